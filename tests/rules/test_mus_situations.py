"""The Mus expert in situations that any veteran finds plain."""

import statistics

import pytest

from game.games.mus.bots.expert.blueprint import STRENGTHS, YIELD
from game.games.mus.bots.expert.styles import OPENERS, _openings
from game.games.mus.bots.levels import MusBot
from tools.bench.mus_situations import SITUATIONS, share_right, view_of

BY_NAME = {each.name: each for each in SITUATIONS}


def test_the_set_covers_every_lance_and_the_ends_of_a_juego():
    assert len({(each.hands, each.lance, each.said, each.stones) for each in SITUATIONS}) >= 40
    assert {each.lance for each in SITUATIONS} == {"grande", "chica", "pares", "juego", "punto"}
    assert sum(max(each.stones) >= 35 for each in SITUATIONS) >= 8


def test_the_expert_is_right_nineteen_times_in_twenty():
    assert statistics.fmean(share_right(each, range(1)) for each in SITUATIONS) >= 0.95


@pytest.mark.parametrize("stones", ["two", "three", "five"])
def test_a_31_never_refuses_a_small_bet(stones):
    assert share_right(BY_NAME[f"31 meets {stones} from the mano"]) == pytest.approx(1)


def test_it_does_refuse_once_it_has_seen_the_manos_wink():
    seen = BY_NAME["31 meets five from the mano"]._replace(
        hands="RCSA S654 A7S5 RRCA", caught=((0, "31"),)
    )
    assert MusBot("expert", 1, 1.0).mix(view_of(seen)) == {"no-quiero": 1}


def test_it_expects_another_expert_to_bet_poor_cards_far_more_at_juego_than_at_grande():
    """A refusal at juego also wins the lance's own stones, so there a bet needs no good cards."""

    def poor_bets(at_juego):
        sly = _openings(False, False, at_juego)[list(OPENERS).index("sly")]
        return 1 - sly[STRENGTHS < 0.4, YIELD].mean()

    assert poor_bets(at_juego=False) < 0.2 < 0.5 < poor_bets(at_juego=True)
