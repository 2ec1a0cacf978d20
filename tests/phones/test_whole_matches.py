"""Whole matches on phones in Chromium, through reloads and cut links."""

import json
import random
from collections import Counter
from itertools import permutations, product
from urllib.parse import urlsplit

import pytest

from game.engine.events import Dealt
from game.games.domino.events import Drawn
from game.games.mus.signs import SIGNS
from game.interaction.games import ui_of
from game.kit.signs.view import Signed
from game.kit.signs.words import SignWords
from game.kit.tricks.events import Drew, Swapped, TookTurned
from game.locales.words import Words
from game.storage.saves import seated_match_from
from game.table.perspective import narrator_for
from game.table.seated import SeatedLog
from game.table.seats import seats_seen_from
from tests.support.browsers import links_of
from tests.support.handsets import buttons_on
from tests.support.matches import cards_in
from tests.support.network import Tap
from tests.support.processes import until

SELDOM = ("cancel", "corto", "ordago")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("argv", "players"),
    [
        ("mus --option target=15 --option juegos=2", 4),
        ("escoba --option target=1", 2),
        ("oca", 2),
        ("brisca --option target=1", 2),
        ("tute --option target=1", 4),
        ("domino --option target=60", 3),
        ("parchis --preset rapido", 2),
    ],
)
def test_phones_play_a_whole_match_through_reloads_and_cuts_and_see_no_secret(
    computer, phone, home, argv, players
):
    # In the long form, every line of the history is also announced, so a lost one can be found.
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "narration": "full"}', "utf-8")
    host = computer(f"play {argv} --seats {','.join(['phone'] * players)} --seed 6")
    links = links_of(host)
    port = urlsplit(links[0]).port
    taps = [Tap(port) for _ in links]
    phones = [phone(links[n].replace(f":{port}", f":{tap.port}")) for n, tap in enumerate(taps)]
    for each in phones:
        each.is_let_in()
    host.key("Return")
    mishaps = play_through_mishaps(host, phones, taps, random.Random(1))
    [finished] = (home / "finished").iterdir()
    saved = seated_match_from(json.loads(finished.read_bytes()))
    match = saved.match
    assert set(mishaps) == set(product(("reload", "cut"), ("in turn", "waiting")))
    for seat, each in enumerate(phones):
        each.shows("partida")
        mine = SeatedLog(match, seats_seen_from(saved.seats, seat), saved.open_hands)
        narrator = narrator_for(mine, seat, ui_of(match.setup.game).table().narrator, Words("es"))
        check_secrets(each.frames, match.view(seat), narrator)
        each.from_more("phone-history")
        history = each.page.locator("dialog p").all_text_contents()
        assert len(history) > 20
        assert Counter(history) - Counter(each.announced) == {}
        assert {urlsplit(url).port for url in each.requests if "data:" not in url} == {
            taps[seat].port
        }
        taps[seat].__exit__()
    if match.setup.game == "mus":
        assert any(move.startswith("descarte:") for move in match.record()["moves"])
        assert any(sign["caught"] for sign in match.record()["signs"])
        assert any(not sign["caught"] for sign in match.record()["signs"])


def play_through_mishaps(host, phones, taps, rng):
    """Luck is drawn for each tap, never for each look, so every machine plays the same match."""
    mishaps = []
    for step in range(1000):
        if not (mover := next_to_move(host, phones)):
            return mishaps
        key = next_tap(mover.screen, rng, may_risk_all=step > 100)
        seat = rng.randrange(len(phones))
        [mishap] = rng.choices(("reload", "cut", None), (1, 1, 4))
        if mishap == "reload":
            phones[seat].page.reload()
        elif mishap == "cut":
            taps[seat].cut()
            taps[seat].is_cut = phones[seat] is not mover  # Another stays away, to miss the tap.
        if mishap:
            mishaps.append((mishap, "in turn" if phones[seat] is mover else "waiting"))
        mover.insist_on(key)
        taps[seat].is_cut = False
    raise AssertionError("the match did not end")


def next_to_move(host, phones):
    """None once the match is over."""

    def movers():
        phones[0].page.evaluate("0")  # Playwright hands over frames only during a call.
        return [each for each in phones if each.screen.get("mine")]

    until(lambda: movers() or host.of("end"), "a turn, or the end")
    return next(iter(movers()), None)


def next_tap(screen, rng, may_risk_all):
    """Mostly on towards the end, but by way of every kind of screen."""
    if rng.random() < 0.15 and any(tool["id"] == "mus.signs" for tool in screen["tools"]):
        return "mus.signs"
    playable = [item["id"] for item in buttons_on(screen) if not item["idle"]]
    if not may_risk_all:  # Two early órdagos would end the match before a hand had been counted.
        playable = [key for key in playable if key != "ordago"]
    moves = [key for key in playable if not key[0].isdigit() and key not in SELDOM]
    return rng.choice(moves if moves and rng.random() < 0.8 else playable)


def check_secrets(frames, view, narrator):
    given = (e for e in view.history if isinstance(e, Dealt | Drew | Drawn | TookTurned | Swapped))
    dealt = cards_in([e for e in given if e.seat == view.seat])
    parts = [frame["parts"] for frame in frames if frame["type"] == "screen"]
    held = {item["id"] for part in parts for item in part.get("hand") or ()}
    assert held <= set(map(str, dealt))
    assert held or not dealt
    if view.setup.game == "mus":
        sent = json.dumps(frames, ensure_ascii=False)
        seen = {event for event in view.history if isinstance(event, Signed)}
        assert signs_told(sent, view.seat, narrator) == seen != set()
        assert '"sign-' not in sent


def signs_told(sent, seat, narrator):
    """Those that a player makes together, which a hand allows of three, share one sentence."""
    sentences = (
        [Signed(seat, signer, sign) for sign in signs]
        for signer, count in product(range(4), (1, 2, 3))
        for signs in permutations(SIGNS, count)
    )
    return {
        each for made in sentences if SignWords(narrator).tell(made).text in sent for each in made
    }
