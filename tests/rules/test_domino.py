"""Dominó's rules beyond the worked cases, what a view infers, and the shape of the chain."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.domino.events import DealCounted
from game.games.domino.feats import count_feats
from game.games.domino.snake import snake
from game.games.domino.tiles import BY_CODE, TILES
from game.games.domino.view import Link
from game.interaction.offer import bounds
from tests.support.domino import (
    FIVE_ROUNDS,
    FOR_TWO,
    ONE_ROUND,
    first_where,
    stacked_domino,
    with_turns,
)

any_match = given(st.sampled_from(["espanol", "latino"]), st.integers(2, 4), st.integers(0, 10**6))


def test_the_opening_tile_has_its_higher_half_on_the_left_and_level_ends_grow_on_the_right():
    chain = stacked_domino(moves=ONE_ROUND).view(0).chain
    assert [link[:2] for link in chain] == [(5, 1), (1, 6), (6, 6), (6, 3)]
    no_doubles = ("6-5 1-0 2-0 3-0 4-0 5-0 6-0", "2-1 3-1 4-1 5-1 6-1 3-2 4-2")
    assert stacked_domino(no_doubles, "6-5").view(1).ends == (6, 5)


@pytest.mark.parametrize(
    ("options", "scores"),
    [({}, [34, 0]), ({"rivals_only": True}, [25, 0]), ({"teams": False}, [34, 0, 0, 0])],
)
def test_a_cierre_goes_to_the_lightest_side(options, scores):
    match = stacked_domino(moves=FIVE_ROUNDS + " 4-2:2", **options)
    assert match.scores == scores
    assert match.turn == 1


def test_a_drawn_tile_is_secret_until_the_count_shows_every_hand():
    match = stacked_domino(FOR_TWO, "6-6 robo robo", stock="5-1 6-3")
    assert "high=5, low=1" in repr(match.view(0))
    assert "high=5, low=1" not in repr(match.view(1))
    assert match.view(1).hands[0] == (None,) * 9
    history = stacked_domino(moves=FIVE_ROUNDS + " 4-2:2").view(0).history
    [count] = [event for event in history if isinstance(event, DealCounted)]
    assert [" ".join(map(str, hand)) for hand in count.hands[2:]] == ["3-3 1-0", "2-2 2-0"]


def test_a_number_stays_lacking_only_until_an_unplayed_tile_is_drawn():
    hands = ("6-6 6-5 5-1 1-0 2-0 2-1 0-0", "5-4 4-4 4-3 3-3 3-2 4-2 2-2")
    moves = "6-6 robo 6-1:6 1-0:1 robo"
    at_once = stacked_domino(hands, moves + " 3-0:0", stock="6-1 3-0").view(0).traces[1]
    assert at_once.lacks == at_once.failed == {6, 0}
    hands = ("6-6 6-5 5-1 1-0 6-0 2-1 0-0", "4-4 4-3 3-3 3-2 4-2 2-2 4-0")
    moves = "6-6 robo 6-1:6 6-5:6 robo robo 5-3:5"
    later = stacked_domino(hands, moves, stock="6-1 6-4 5-3").view(0).traces[1]
    assert (later.lacks, later.failed) == ({1, 5}, {1, 5, 6})


@settings(max_examples=15)
@any_match
def test_whatever_the_table_has_ruled_out_is_true_of_the_hands(preset, players, seed):
    for match in with_turns(preset, players, seed):
        for seat, trace in enumerate(match.view(0).traces):
            hand = match.view(seat).hand
            assert len(trace.ruled_out) == len(hand)
            for older, out in enumerate(trace.ruled_out):
                assert sum(tile not in out for tile in hand) > older
            assert not any(number in tile for number in trace.lacks for tile in hand)


def test_the_feats_count_a_cierre_for_its_maker_and_a_capicua_as_a_domino_too():
    match = stacked_domino(moves=FIVE_ROUNDS + " 4-2:2")
    mine, partners = (count_feats(match.setup, match.events, seat) for seat in (0, 2))
    assert +mine == {"deals": 1, "deals_won": 1, "cierres": 1}
    assert +partners == {"deals": 1, "deals_won": 1}
    match = first_where(lambda view: len(view.hand) == 1 and len(view.moves) == 2)
    match.play(match.moves()[0])
    feats = count_feats(match.setup, match.events, 0)
    assert +feats == {"deals": 1, "deals_won": 1, "dominoes": 1, "capicuas": 1}


def whole_chain(rng):
    """All 28 tiles in one line, found by trying until a walk uses them all."""
    while True:
        left, end, chain = rng.sample(TILES, len(TILES)), rng.randrange(7), []
        while tile := next((tile for tile in left if end in tile), None):
            left.remove(tile)
            chain.append(Link(end, end := tile.other(end), 0))
        if not left:
            return chain


def halves(link, place):
    """The centres of a tile's higher half and its lower one."""
    x, y = {0: (0, -0.5), 90: (0.5, 0), 180: (0, 0.5), 270: (-0.5, 0)}[place.turn]
    assert (place.width, place.height) == ((2, 1) if x else (1, 2))
    high, low = (place.x + x, place.y + y), (place.x - x, place.y - y)
    return (high, low) if link.left > link.right else (low, high)


def gap(one, other):
    across = abs(one.x - other.x) - (one.width + other.width) / 2
    return max(across, abs(one.y - other.y) - (one.height + other.height) / 2)


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.integers(0, 27))
def test_all_28_tiles_snake_with_like_halves_touching_and_doubles_crosswise(rng, start):
    chain = whole_chain(rng)
    if chain[start].left < chain[start].right:
        chain, start = [Link(each.right, each.left, 0) for each in reversed(chain)], 27 - start
    left, *places, right = snake(chain, start)
    assert all(gap(one, other) >= 0 for one, other in combinations([left, *places, right], 2))
    assert gap(left, places[0]) == gap(right, places[-1]) == 0
    for (link, place), (following, beside) in pairwise(zip(chain, places, strict=True)):
        assert gap(place, beside) == 0
        ends = halves(link, place)[1], halves(following, beside)[0]
        if not (link.tile.is_double or following.tile.is_double):
            assert sum(abs(one - other) for one, other in zip(*ends, strict=True)) == 1
    for n, link in enumerate(chain):
        if link.tile.is_double and n != start:
            assert places[n].width != places[n - 1 if n > start else n + 1].width
    whole = bounds([left, *places, right])
    assert whole.width <= 22
    assert whole.height <= 12.5
    assert snake(chain[: start + 1], start)[1:-1] == places[: start + 1]


def test_every_tile_has_the_code_that_the_api_gives_it():
    assert len(BY_CODE) == 28
    assert BY_CODE["6-4"] == (6, 4)
