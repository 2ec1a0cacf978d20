import json
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

import game
from game.interaction import actions
from game.interaction.offer import GO_ON, State
from game.table.plan import Plan
from game.table.seats import Seat
from tests.interaction.windowless import Windowless, ids_in
from tests.support.processes import ROOT


@pytest.fixture
def sit():
    with ExitStack() as stack:
        yield lambda plan, seed=4: stack.enter_context(closing(Windowless(plan, seed)))


@pytest.mark.slow(but="^mus")
@pytest.mark.parametrize(
    ("name", "query", "hint"),
    [("escoba", "En la mesa", "Coge|Echa"), ("oca", "Estás en la", None), ("mus", "Llevas", "mus")],
)
def test_a_whole_match_is_played_where_pygame_cannot_be_imported(home, name, query, hint):
    command = [sys.executable, "-m", "tests.interaction.without_pygame", name]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stderr == ""
    heard = json.loads(done.stdout)
    assert [bool(answer) for answer in heard["queries"]] == [True] * 5
    assert query in " ".join(heard["queries"])
    before, after, undone = heard["made"]
    if hint:
        assert any(word in heard["hint"] for word in hint.split("|"))
        assert heard["undo"].startswith("Jugada deshecha.")
        assert undone == before < after
    else:
        assert heard["hint"] == heard["undo"] == "Aquí no hay nada que decidir: manda el dado."
        assert undone == after
    [finished] = (home / "finished").iterdir()
    won = game.load(json.loads(finished.read_bytes())).winners == [0]
    assert [cue for cue in heard["cues"] if cue != "chat"][-1] == ("win" if won else "loss")


@pytest.mark.parametrize("name", ["escoba", "oca", "mus", "brisca", "tute", "domino", "parchis"])
def test_a_whole_match_is_played_from_the_offer_alone(sit, name):
    options = {
        "escoba": {"target": 1},
        "brisca": {"target": 1},
        "tute": {"target": 1},
        "domino": {"target": 30},
        "parchis": {"pieces": 2, "out_at_start": True},
        "mus": {"target": 10, "juegos": 1},
    }.get(name, {})
    person = sit(replace(Plan.usual(name), options=options))
    for _ in range(500):
        offer = person.session.offer(0)
        ids = [item.id for item in offer]
        assert len(ids) == len(set(ids))
        assert all(item.label for item in offer)
        if not person.has_ended:
            hand = [item for item in offer.hand if State.IDLE not in item.state]
            person.pick((offer.choices or offer.buttons or hand)[0].id)
    assert person.match.winners


def test_what_is_not_on_offer_is_refused_and_changes_nothing(sit):
    person = sit(Plan.usual("escoba"))
    person.pick(GO_ON)
    rivals_card = str(person.match.view(1).hand[0])
    for item_id in (rivals_card, GO_ON, "choice-0", ""):
        assert person.pick(item_id).startswith("Te toca")
        assert person.cues[-1] == "refused"
    assert person.match.moves_made == 0


def test_each_seat_has_its_own_focus_and_is_offered_only_its_own_cards(sit):
    person = sit(replace(Plan.usual("escoba"), seats=(Seat("ears"), Seat("eyes"))))
    person.do()
    person.do(actions.FIRST, seat=0)
    person.do(actions.LAST, seat=1)
    for seat, focus in ((0, 0), (1, -1)):
        hand, held = person.session.offer(seat).hand, sorted(person.match.view(seat).hand)
        assert [item.id for item in hand] == [str(card) for card in held]
        assert ids_in(hand, State.FOCUSED) == [str(held[focus])]
    assert person.session.offer(None).hand == []


@pytest.mark.parametrize("name", ["phase", "open_turn", "passage"])
def test_the_tables_state_cannot_be_written_from_outside(sit, name):
    with pytest.raises(AttributeError, match="no setter"):
        setattr(sit(Plan.usual("oca")).session.table, name, None)
