import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.cards import DECK, from_codes
from game.engine.events import Dealt
from game.games.escoba import scoring
from game.games.escoba.captures import opening_escobas
from game.games.escoba.events import DealBegan, LeftoversTaken, Played, Redealt, TableLaid
from game.games.escoba.rules import too_many_reyes
from tests.rules.seen_cards import cards_seen
from tests.support.matches import cards_in, deck, played_out, positions, set_ups, stacked

every_preset = pytest.mark.parametrize("preset", ["francesa", "quince", "scopa", "scopone"])


def start(table, *hands, **set_up):
    return game.start("escoba", players=len(hands), chance=[stacked(table, *hands)], **set_up)


def test_the_rule_books_count_of_opening_tables():
    tables = list(combinations(DECK, 4))
    assert len(tables) == 91_390
    escobas = Counter(map(opening_escobas, tables))
    assert (escobas[1], escobas[2]) == (3_120, 876)
    assert sum(map(too_many_reyes, tables)) == 145


def test_what_is_left_in_quince_is_ten_more_than_a_multiple_of_fifteen():
    matches = [played_out("escoba", players=3, preset="quince", seed=seed) for seed in range(12)]
    deals = sum(isinstance(event, DealBegan) for match in matches for event in match.events)
    left = [e.cards for match in matches for e in match.events if isinstance(e, LeftoversTaken)]
    assert len(left) == deals > 100
    assert {sum(card.value for card in cards) % 15 for cards in left} == {10}


@pytest.mark.slow
def test_random_scopone_favours_the_dealer_as_published():
    deals, rng, results = 3000, random.Random(0), Counter()
    for seed in range(deals):
        match = game.start("escoba", players=4, preset="scopone", seed=seed)
        for _ in range(36):
            match.play(rng.choice(match.moves()))
        leader, dealer = match.scores
        results[(leader > dealer) - (leader < dealer)] += 100 / deals
    # Three standard errors, and half a point for the rounding of the published figures.
    assert results == {
        1: pytest.approx(42, abs=3.2),
        -1: pytest.approx(45, abs=3.2),
        0: pytest.approx(13, abs=2.4),
    }


@pytest.mark.slow(but="quince")
@every_preset
@settings(max_examples=20)
@given(data=st.data())
def test_forty_cards_are_accounted_for_and_no_view_holds_a_hidden_one(preset, data):
    for match in positions(game.start("escoba", **data.draw(set_ups("escoba", preset)))):
        views = [match.view(seat) for seat in range(match.setup.players)]
        public = [*views[0].table, *(card for pile in views[0].piles for card in pile)]
        in_play = public + [card for view in views for card in view.hand]
        assert len(set(in_play)) == len(in_play) == 40 - views[0].stock
        for view in views:
            assert cards_seen(view, since=TableLaid) == {*public, *view.hand}


@every_preset
@given(seed=st.integers(0, 1000))
@settings(max_examples=15)
def test_reshuffling_what_a_seat_cannot_see_changes_neither_its_view_nor_its_bot(preset, seed):
    order = game.start("escoba", players=4, preset=preset, seed=seed).record()["chance"][-1]
    one = game.start("escoba", players=4, preset=preset, chance=[order])
    known = {str(card) for card in cards_in(one.view(0))}
    hidden = [code for code in order if code not in known]
    swapped = [code if code in known else hidden.pop() for code in order]
    other = game.start("escoba", players=4, preset=preset, chance=[swapped])
    assert one.view(1) != other.view(1)
    assert one.view(0) == other.view(0)
    bot = game.bot("escoba", "normal", seed=1, effort=0.2)
    assert bot.analyse(one.view(0)) == bot.analyse(other.view(0))


def test_the_nth_deal_of_a_seed_does_not_depend_on_the_play_or_on_redeals():
    def tables(play_seed, chance=()):
        match = game.start("escoba", players=2, preset="scopa", seed=9, chance=chance)
        list(positions(match, play_seed))
        return [event.cards for event in match.events if isinstance(event, TableLaid)][1:3]

    assert tables(1) == tables(2) == tables(3, chance=[deck("10o 10c 10e")])


def test_three_reyes_mean_a_new_shuffle_only_in_the_italian_games():
    def redeals(preset):
        match = game.start(
            "escoba", players=4, preset=preset, chance=[deck("10o 10c 10e 1b"), deck()]
        )
        return sum(isinstance(event, Redealt) for event in match.events)

    assert [redeals(each) for each in ("francesa", "quince", "scopa", "scopone")] == [0, 0, 1, 1]


def test_a_card_that_can_capture_must_but_another_may_be_laid():
    match = start("7c 3c 4b 10e", "7o 9o 1b", "1c 2c 2b")
    assert match.moves() == ["7o:7c", "7o:3c+4b", "9o", "1b"]
    match.play("9o")
    assert match.view(1).table == from_codes("7c+3c+4b+10e+9o")


def test_single_first_leaves_only_the_equal_cards():
    match = start("7c 3c 4b 7e", "7o 9o 1b", "1c 2c 2b", options={"single_first": True})
    assert match.moves() == ["7o:7c", "7o:7e", "9o", "1b"]


def test_the_cards_after_the_colon_may_come_in_any_order_but_not_twice():
    match = start("7c 3c 4b 10e", "7o 9o 1b", "1c 2c 2b")
    with pytest.raises(game.IllegalMove):
        match.play("7o:3c+4b+4b")
    assert match.play("7o:4b+3c")[0] == Played(0, *from_codes("7o"), from_codes("3c+4b"), False)


@pytest.mark.parametrize(("scientifico", "table", "each"), [(False, 4, 9), (True, 0, 10)])
def test_scopone_deals_the_whole_stock(scientifico, table, each):
    match = game.start("escoba", players=4, preset="scopone", options={"scientifico": scientifico})
    assert len(match.view(0).table) == table
    assert [len(event.cards) for event in match.events if isinstance(event, Dealt)] == [each] * 4


@pytest.mark.parametrize(
    ("players", "teams", "sides"),
    [(2, True, 2), (3, True, 3), (4, True, 2), (4, False, 4), (6, True, 2), (6, False, 6)],
)
def test_only_four_or_six_form_teams(players, teams, sides):
    assert len(game.start("escoba", players=players, options={"teams": teams}).scores) == sides


def count(first_pile, **options):
    mine = from_codes(first_pile.replace(" ", "+"))
    setup = game.start("escoba", players=2, preset="quince", options=options).setup
    piles = [mine, tuple(card for card in DECK if card not in mine)]
    return {point.point: (point.side, point.worth) for point in scoring.count(setup, piles)}


def test_a_tie_scores_for_nobody():
    half = " ".join(
        f"{value}{suit}" for value in range(1, 11) for suit in ("oc" if value % 2 else "eb")
    )
    assert count(half) == {
        "cards": (None, 0),
        "oros": (None, 0),
        "sevens": (None, 0),
        "seven": (0, 1),
    }


def test_bonuses_double_a_rout():
    nine = "1c 2c 3c 4c 5c 6c 8c 9c 10c"
    assert count(nine, bonuses=True) == {
        "cards": (1, 2),
        "oros": (1, 2),
        "sevens": (1, 2),
        "seven": (1, 1),
    }
    assert {worth for _, worth in count(nine).values()} == {1}
    assert {worth for _, worth in count(nine + " 7o", bonuses=True).values()} == {1}


def test_a_primiera_needs_all_four_suits():
    assert scoring.primiera(from_codes("7o+6o+6c+1e+10b")) == 21 + 18 + 16 + 10
    assert count("7o 7c 7e", primiera=True)["primiera"] == (1, 1)
