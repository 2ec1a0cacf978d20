"""Random matches under every mix of house rules, checked by a plain reading of the rules."""

import json
from itertools import combinations

import pytest

import game
from game.games.escoba.events import DealBegan, DealCounted, LeftoversTaken, Played, TableLaid
from game.games.escoba.presets import HOUSE_RULES
from tests.support.matches import played_out

MIXES = [mix for size in range(1, 5) for mix in combinations(HOUSE_RULES, size)]
TABLES = [("scopa", 2), ("scopa", 3), ("scopone", 4), ("scopa", 6)]
TARGET = 9


def house_points(mix, pile):
    oros = {card.value for card in pile if card.suit == "o"}
    run = min(set(range(1, 12)) - oros) - 1
    return ("re_bello" in mix and 10 in oros) + run * ("napola" in mix and run >= 3)


def usual_points(piles):
    worth = [16, 12, 13, 14, 15, 18, 21, 10, 10, 10]

    def primiera(pile):
        best = [max([worth[c.value - 1] for c in pile if c.suit == s], default=0) for s in "oceb"]
        return sum(best) * all(best)

    points = [0] * len(piles)
    for figure in (
        len,
        lambda pile: sum(card.suit == "o" for card in pile),
        primiera,
        lambda pile: "7o" in map(str, pile),
    ):
        figures = list(map(figure, piles))
        points[figures.index(max(figures))] += figures.count(max(figures)) == 1
    return points


def check_play(mix, play, table, is_last):
    aces = [card for card in table if card.value == 1]
    if "asso_piglia_tutto" in mix and play.card.value == 1 and not aces:
        assert (set(play.taken), play.escoba) == (set(table), False)
        return
    if play.card.value == 1:
        assert len(play.taken) == bool(aces)
    assert sum(card.value for card in play.taken) in (0, play.card.value)
    assert play.escoba == (0 < len(play.taken) == len(table) and not is_last)


@pytest.mark.parametrize(("preset", "players"), TABLES)
@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_every_capture_count_and_ending_follows_the_rules(mix, preset, players):
    options = dict.fromkeys(mix, True) | {"target": TARGET}
    seed = MIXES.index(mix)
    match = played_out("escoba", players=players, preset=preset, options=options, seed=seed)
    sides = match.setup.sides
    scores, winners = [0] * sides, []
    for event in match.events:
        match event:
            case DealBegan():
                assert not winners
                piles, played = [[] for _ in scores], 0
            case TableLaid(cards):
                table = list(cards)
            case Played(seat, card, taken, escoba):
                played += 1
                check_play(mix, event, table, is_last=played == 36)
                table = [each for each in table if each not in taken] if taken else [*table, card]
                piles[seat % sides] += [card, *taken] if taken else []
                scores[seat % sides] += escoba
            case LeftoversTaken(side):
                piles[side] += table
            case DealCounted():
                for side, points in enumerate(usual_points(piles)):
                    scores[side] += points + house_points(mix, piles[side])
                best = min(scores) if "inverse" in mix else max(scores)
                if max(scores) >= TARGET and scores.count(best) == 1:
                    winners = [scores.index(best)]
    assert (match.scores, match.winners) == (scores, winners)
    assert game.load(json.loads(json.dumps(match.record()))).events == match.events
