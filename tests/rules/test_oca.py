from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.games.oca.board import GOAL, SIDE, cells
from game.games.oca.events import Freed, Stranded, TurnMissed
from tests.support.matches import set_ups

# Two players, the first of whom reaches 62 while the other idles.
TO_62 = [4, 5, 5, 5, 5, 5, 6, 1, 2, 1]


def after(rolls, players=2, **options):
    match = game.start("oca", players=players, chance=rolls, options=options)
    for _ in rolls:
        match.play("roll")
    return match


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "shares", "rolls"), [(2, [51.4, 48.6], 30), (4, [26.9, 25.8, 24.3, 23.0], 44)]
)
def test_the_rule_books_odds_and_lengths(players, shares, rolls):
    games, wins, rolled = 4000, Counter(), 0
    for seed in range(games):
        match = game.start("oca", players=players, seed=seed)
        while match.turn is not None:
            match.play("roll")
            rolled += 1
        wins[match.winners[0]] += 100 / games
    # Three standard errors, and the half point that the rule book allows itself.
    assert [wins[seat] for seat in range(players)] == pytest.approx(shares, abs=2.9)
    assert rolled / games == pytest.approx(rolls, abs=1.5)


def test_from_62_a_six_is_death_and_a_five_wins():
    assert after(TO_62).scores[0] == 62
    assert after([*TO_62, 6]).scores[0] == 1
    assert after([*TO_62, 5]).winners == [0]


@settings(max_examples=150)
@given(set_up=set_ups("oca", "tradicional"), rolls=st.lists(st.integers(1, 6), max_size=120))
def test_no_rolls_can_lock_a_game(set_up, rolls):
    match = game.start("oca", **set_up, chance=rolls)
    for _ in range(3000):
        if match.turn is None:
            break
        assert not match.view(0).is_waiting(match.turn)
        match.play("roll")
    assert match.scores[match.winners[0]] == GOAL


def test_the_well_changes_hands_and_reports_each_missed_turn():
    match = after([4, 5, 5, 4, 4, 5, 5, 4])
    assert match.scores == [31, 31]
    assert Freed(0, by=1) in match.events
    assert Stranded(1) in match.events
    assert match.turn == 0
    assert TurnMissed(1) in after([4, 5, 5, 4, 4, 5, 5, 4, 2]).events[len(match.events) :]


def test_the_nth_roll_of_a_seed_is_the_same_for_any_table():
    def rolls(players):
        match = game.start("oca", players=players, seed=3)
        for _ in range(8):
            match.play("roll")
        return match.record()["chance"]

    assert rolls(2) == rolls(6)


@pytest.mark.parametrize("roll", [0, 7, "3", True, 2.0])
def test_only_a_dies_faces_can_be_given(roll):
    with pytest.raises(ValueError, match="outcome 1"):
        game.start("oca", players=2, chance=[roll])


def test_the_spiral_is_one_unbroken_track():
    places = list(cells().values())
    assert len(set(places)) == GOAL
    assert all(0 <= each < SIDE for place in places for each in place)
    for (x, y), (next_x, next_y) in pairwise(places[:-1]):
        assert abs(x - next_x) + abs(y - next_y) == 1
