import doctest
import itertools
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.registry import GAMES
from tests.support.matches import deck, played_out
from tests.support.processes import ROOT


def nested(depth=100_000):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def test_the_api_loads_no_pygame():
    code = "import game, sys; game.bot('escoba', 'normal'); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_examples_in_the_api_page_run():
    result = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"name": "truco"}, "unknown game 'truco'"),
        ({"players": 5}, "36 cards do not deal out evenly"),
        ({"players": 7}, "36 cards do not deal out evenly"),
        ({"players": 1}, "must be one of 2, 3, 4, 6"),
        ({"players": "2"}, "must be one of"),
        ({"players": 2.0}, "must be one of"),
        ({"preset": "scopone"}, "must be one of 4"),
        ({"preset": "brisca"}, "unknown preset"),
        ({"first": 2}, "from 0 to 1"),
        ({"first": -1}, "from 0 to 1"),
        ({"seed": "7"}, "whole number"),
        ({"options": {"target": 0}}, "from 1 to 99"),
        ({"options": {"target": 100}}, "from 1 to 99"),
        ({"options": {"target": True}}, "from 1 to 99"),
        ({"options": {"teams": "no"}}, "true or false"),
        ({"options": {"colour": 1}}, "unknown option 'colour'"),
        ({"options": {"bonuses": True}}, "cannot be changed in francesa"),
        ({"preset": "quince", "options": {"single_first": True}}, "cannot be changed"),
        ({"preset": "scopa", "options": {"scientifico": True}}, "cannot be changed"),
        ({"preset": "scopone", "players": 4, "options": {"teams": False}}, "cannot be changed"),
        ({"chance": [3]}, "outcome 1"),
        ({"chance": [deck(), deck()[1:]]}, "outcome 2"),
        ({"chance": [["7o"] * 40]}, "outcome 1"),
        ({"chance": [nested()]}, "outcome 1"),
        ({"chance": itertools.repeat(deck())}, "endless"),
        ({"name": "oca", "chance": itertools.cycle([1, 2])}, "endless"),
        ({"options": {"target": nested()}}, "from 1 to 99"),
        ({"players": 10**5000}, "a huge number"),
        ({"seed": 10**5000}, "a huge number"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_reason(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        game.start(**{"name": "escoba", "players": 2, **arguments})


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("escoba", "hard", 1), "unknown level"),
        (("truco", "easy", 1), "unknown game"),
        (("escoba", "easy", 0), "effort"),
        (("escoba", "expert", 10**30), "up to 1000"),
        (("mus", "expert", float("nan")), "effort"),
        (("mus", nested(), 1), "unknown level"),
    ],
)
def test_a_bad_bot_is_refused_with_the_reason(arguments, reason):
    name, level, effort = arguments
    with pytest.raises(ValueError, match=reason):
        game.bot(name, level, effort=effort)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "newer"),
        ({"format": "1"}, "format"),
        ({"moves": "7o"}, "moves"),
        ({"moves": ["11o"]}, "move 1 "),
        ({"options": None}, "options"),
        ({"id": 4}, "id"),
        ({"moves": nested()}, "nested more than 20 deep"),
        ({"seed": nested()}, "nested more than 20 deep"),
    ],
)
def test_a_bad_record_is_refused_with_the_reason(change, reason):
    with pytest.raises(ValueError, match=reason):
        game.load(game.start("escoba", players=2).record() | change)


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize("name", GAMES)
def test_a_bot_takes_only_a_view_of_its_own_game(name, level):
    bot = game.bot(name, level)
    for wrong in (None, "roll", game.start(name, players=2)):
        with pytest.raises(ValueError, match="needs a view"):
            bot.choose(wrong)
    for other in GAMES.keys() - {name}:
        with pytest.raises(ValueError, match=f"for {name} cannot play from a view of {other}"):
            bot.choose(game.start(other, players=2).view(0))


def test_a_generator_that_ends_gives_its_outcomes():
    match = game.start("oca", players=2, chance=(3 for _ in range(20_000)))
    assert match.record()["chance"] == [3] * 20_000


def test_a_record_with_capitals_in_its_fields_is_the_same_match():
    record = game.start("mus", players=4, seed=5).record()
    assert game.load({name.title(): value for name, value in record.items()}).record() == record


SHORTEST = {
    "escoba": {"target": 1},
    "brisca": {"target": 1},
    "tute": {"target": 1},
    "domino": {"target": 30},
    "parchis": {"pieces": 2, "out_at_start": True},
    "oca": {},
    "mus": {"target": 5, "juegos": 1},
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 70) | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=6,
)


@pytest.mark.slow(but="mus")
@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=200)
@given(data=st.data())
def test_a_mangled_record_loads_or_raises_value_error(name, data):
    record = played_out(name, players=4, seed=1, options=SHORTEST[name]).record()
    holder, key = record, data.draw(st.sampled_from(sorted(record)))
    while isinstance(holder[key], list | dict) and holder[key] and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[key] = data.draw(JSON)
    try:
        loaded = game.load(record)
    except ValueError as error:
        assert str(error)  # noqa: PT017
    else:
        assert game.load(loaded.record()).events == loaded.events


def test_a_record_holds_every_option_and_a_fresh_seed_and_id():
    one, other = (game.start("escoba", players=2).record() for _ in range(2))
    assert one["options"] == {
        "target": 11, "teams": False, "single_first": False, "primiera": False,
        "last_sweep": True, "bonuses": False, "scientifico": False,
        "napola": False, "re_bello": False, "asso_piglia_tutto": False, "inverse": False,
    }  # fmt: skip
    assert one["seed"] != other["seed"]
    assert one["id"] != other["id"]
    assert game.load(one).record() == one


def test_a_seed_deals_the_same_in_every_release():
    view = game.start("escoba", players=2, seed=7).view(0)
    assert (str(view.table), str(view.hand)) == ("(8c, 9e, 4c, 6c)", "(6e, 10e, 7e)")
