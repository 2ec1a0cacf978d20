"""Short narration of Escoba: half the words, and the whole deal can be rebuilt from it."""

import re

import pytest

import game
from game.engine.cards import DECK
from game.engine.events import Dealt
from game.escoba.events import DealCounted, Played, PointCounted, TableLaid
from game.locales.words import LANGUAGES


def deal_as_heard(player, preset, seed, narration):
    """The lines of the first deal, and its events."""
    player.app.change(narration=narration)
    mark = len(player.entries)
    player.sit(game.start("escoba", players=2, preset=preset, seed=seed), "human,easy")
    while (
        len(
            shuffles := [
                n for n, e in enumerate(player.entries) if n > mark and e.get("name") == "shuffle"
            ]
        )
        < 2
    ):
        player.press("enter")
    entries, events = player.entries[shuffles[0] - 1 : shuffles[1] - 1], player.match.events
    lines = [entry["text"] for entry in entries if entry["kind"] == "speech"]
    return lines, events[: events.index(DealCounted())]


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_takes_half_the_words(launch, language):
    player, words = launch("play", "escoba", "--lang", language), {"full": 0, "short": 0}
    for seed, preset in enumerate(("francesa", "quince") * 3):
        for narration in words:
            words[narration] += len(
                " ".join(deal_as_heard(player, preset, seed, narration)[0]).split()
            )
    assert words["short"] <= words["full"] / 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("preset", "seed"), [("francesa", 1), ("quince", 2), ("quince", 3)])
def test_it_loses_no_fact(launch, language, preset, seed):
    player = launch("play", "escoba", "--lang", language)
    events = deal_as_heard(player, preset, seed, "short")[1]
    narrator = player.scene.narrator
    names = {narrator.cards.name(card): card for card in DECK}
    lines = iter(player.scene.perspective.history.lines[1:])

    def cards_in(line):
        return tuple(names[name] for name in re.findall("|".join(names), line.lower()))

    for event in events:
        match event:
            case TableLaid(cards):
                assert cards_in(next(lines)) == cards
            case Dealt(0, cards):
                assert set(cards_in(next(lines))) == set(cards)
            case Played(seat, card, taken, escoba):
                line = next(lines)
                # An escoba takes whatever is on the table.
                assert cards_in(line) == (card, *(() if escoba else taken))
                assert ("escoba" in line.lower(), narrator.name(1) in line) == (escoba, seat == 1)
            case PointCounted(point, figures, side):
                line = next(line for line in lines if line.startswith(narrator.point_name(point)))
                assert point == "seven" or tuple(map(int, re.findall(r"\d+", line))) == figures
                assert (narrator.name(1) in re.split("[.:] ", line)[-1]) == (side == 1)
