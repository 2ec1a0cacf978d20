"""The rules of Parchís. The worked cases are played with every other game's."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.games.parchis.board import ENTRY, EXIT, GOAL, RING, SAFE, WAYS
from game.games.parchis.feats import count_feats
from tests.support.matches import positions, set_ups
from tests.support.parchis import arranged, squares


@pytest.fixture
def rolled(monkeypatch):
    def make(face, *seats, then=(), **options):
        match = arranged(monkeypatch, *seats, rolls=[face, *then], **options)
        match.play("roll")
        return match

    return make


def test_the_board_has_its_exits_entries_and_safe_squares():
    assert [(way[EXIT], way[ENTRY]) for way in WAYS] == [(5, 68), (22, 17), (39, 34), (56, 51)]
    assert sorted(SAFE) == [5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68]


@pytest.mark.parametrize(
    ("face", "mine", "theirs", "moves"),
    [
        (4, "10 20", "", ["10", "20"]),
        (4, "10 10", "", ["10"]),
        (5, "10 20", "", ["casa"]),
        (5, "5 5 20", "", ["20", "5"]),
        (5, "10 20 30 40", "", ["10", "20", "30", "40"]),
        (4, "10 20", "12 12", ["20"]),
        (4, "10 12 12", "", ["12"]),
        (2, "10 12", "12", ["12"]),
        (4, "10 12", "12", ["10", "12"]),
        (6, "10 20 20", "", ["20"]),
        (6, "10 20 20", "23 23", ["10"]),
        (3, "p5 p6", "", ["p5"]),
        (3, "68 p2 p2", "", ["p2"]),
    ],
)
def test_which_pieces_may_move(rolled, face, mine, theirs, moves):
    assert sorted(rolled(face, mine, theirs).moves()) == moves


@pytest.mark.parametrize(
    ("face", "mine", "theirs", "move", "after", "bonus"),
    [
        (3, "10", "13", "10", ("13 casa casa casa", "casa casa casa casa"), 20),
        (2, "10", "12", "10", ("12 casa casa casa", "12 casa casa casa"), 0),
        (5, "", "5", "casa", ("5 casa casa casa", "5 casa casa casa"), 0),
        (5, "5", "5", "casa", ("5 5 casa casa", "casa casa casa casa"), 20),
        (5, "", "5 5", "casa", ("5 casa casa casa", "5 casa casa casa"), 20),
        (6, "10 20 30 40", "", "10", ("40 30 20 17", "casa casa casa casa"), 0),
        (3, "p5 9", "", "p5", ("meta 9 casa casa", "casa casa casa casa"), 10),
    ],
)
def test_what_a_move_does(rolled, face, mine, theirs, move, after, bonus):
    match = rolled(face, mine, theirs)
    match.play(move)
    assert ((squares(match, 0), squares(match, 1)), match.view(0).count) == (after, bonus)


def test_a_barrier_on_the_exit_keeps_a_piece_in_only_by_the_option(rolled):
    match = rolled(5, "30", "5 5", exit_breaks_barrier=False)
    assert match.moves() == ["30"]


def test_a_third_six_with_no_move_in_the_turn_costs_nothing(rolled):
    match = rolled(6, "10", "11 11", then=[6, 6])
    match.play("roll")
    match.play("roll")
    assert (squares(match, 0), match.turn) == ("10 casa casa casa", 1)
    assert count_feats(match.setup, match.events, 0)["third_sixes"] == 1


def test_the_last_piece_home_wins_at_once_even_with_a_six_to_roll_again(rolled):
    match = rolled(6, "meta meta meta p1", "")
    match.play("p1")
    assert (match.winners, match.scores) == ([0], [4, 0])


def test_feats_count_each_capture_for_both_seats(rolled):
    match = rolled(3, "10", "13 33")
    match.play("10")
    match.play("13")
    mine, theirs = (count_feats(match.setup, match.events, seat) for seat in (0, 1))
    assert (mine["captures"], mine["captured"], theirs["captured"]) == (2, 0, 2)


@settings(max_examples=6)
@given(data=st.data())
def test_no_square_is_overfilled_and_rivals_share_only_safe_ones(data):
    for match in positions(game.start("parchis", **data.draw(set_ups("parchis", "tradicional")))):
        pieces = match.view(0).pieces
        for square, count in Counter(each.square for each in pieces.all if each.is_out).items():
            assert count <= 2
            is_shared = len({each.seat for each in pieces.on(square)}) > 1
            assert not is_shared or (square in RING and square in SAFE)
        seats = range(match.setup.players)
        assert match.scores == [sum(p.step == GOAL for p in pieces.of(seat)) for seat in seats]
