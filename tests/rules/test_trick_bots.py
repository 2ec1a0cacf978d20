"""The sampling bot and the coach, at Brisca and Tute."""

import copy
import random
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.cards import BY_CODE, from_codes
from game.engine.events import Began
from game.kit.guessing import Clue, Unseen
from game.kit.sampling import best_in_each
from game.kit.tricks.bots.bits import BEATEN_BY, BIT, POINTS, bits_of, places
from game.kit.tricks.bots.clues import clues_of
from game.kit.tricks.events import SWAP, DealCounted, TrickWon
from tests.support.coaches import coach_of
from tests.support.matches import TRICK_PRESETS, positions, set_ups
from tests.support.tricks import TUTE_HANDS, after, stacked_tricks
from tools import tune_tricks
from tools.bench.tricks import Contest, greedy

every_preset = pytest.mark.parametrize(("name", "preset"), TRICK_PRESETS)


def guesses(view, count=200):
    cards = [move for move in view.moves if move in BY_CODE]
    bot = game.bot(view.setup.game, "expert")
    return bot.guess(view, cards, count, np.random.default_rng(0))


def true_hands(match):
    trumps = match.view(0).trumps
    return [bits_of(match.view(seat).hand, trumps) for seat in range(match.setup.players)]


def with_signs(match, seed):
    """Plays at random, with a true seña now and then, and stops wherever a card may be played."""
    rng = random.Random(seed)
    for _ in positions(match, seed):
        seat = rng.randrange(match.setup.players)
        if signs := getattr(match, "signs", lambda _: [])(seat):
            match.sign(seat, rng.choice(signs))
        if any(move in BY_CODE for move in match.moves()):
            yield match.view(match.turn)


@every_preset
@settings(max_examples=8)
@given(data=st.data())
def test_every_clue_is_true_and_every_guess_agrees_with_the_clues(name, preset, data):
    match, bot = game.start(name, **data.draw(set_ups(name, preset))), game.bot(name, "expert")
    for step, view in zip(range(45), with_signs(match, 1), strict=False):
        clues = clues_of(view, bot.shown_by)
        for clue in clues:
            assert clue.least <= len(clue.pieces & {*match.view(clue.seat).hand}) <= clue.most
        if step % 5 == 4:
            deals = guesses(view, 20).deals
            assert np.bitwise_count(deals.hands).T.tolist() == [list(map(len, view.hands))] * 20
            assert (deals.left == bits_of([*view.unseen, *sum(view.hands, ())], view.trumps)).all()
            for clue in clues:
                held = np.bitwise_count(deals.hands[clue.seat] & bits_of(clue.pieces, view.trumps))
                assert clue.least <= held.min() <= held.max() <= clue.most


@every_preset
@settings(max_examples=12)
@given(data=st.data())
def test_the_light_deals_play_as_the_rules_do(name, preset, data):
    """Each step starts from the true deal. A swap is always made, and of two twenties the first."""
    match, rng = game.start(name, **data.draw(set_ups(name, preset))), random.Random(1)
    bot, players = type(game.bot(name, "expert")), match.setup.players
    while True:
        view = match.view(match.turn)
        place, hands = places(view.trumps), np.array(true_hands(match))[:, None]
        stock = list(match._stock)
        deals = bot.deals_of(view, hands, np.zeros((len(stock), 1), int), [], None)
        assert {*deals.options()[1]} == {place[BY_CODE[move]] for move in view.moves}
        move = rng.choice(view.moves)
        events = match.play(move)
        # The light deals give each seat its own card of the stock, until the last draw.
        if won := next((event for event in events if isinstance(event, TrickWon)), None):
            drawn = stock[:players]
            if len(stock) > players:
                stock[:players] = drawn[-won.seat :] + drawn[: -won.seat]
        cards = np.array([1 << place[card] for card in stock], int)[:, None]
        deals = deals.but(stock=cards, left=deals.left + cards.sum())
        deals = deals.after(np.array([place[BY_CODE[move]]]))
        while others := [move for move in match.moves() if move not in BY_CODE]:
            events += match.play(SWAP if SWAP in others else others[0])
        if count := next((event for event in events if isinstance(event, DealCounted)), None):
            winners = np.flatnonzero(deals.wins()[: match.setup.sides, 0] == 1)
            assert list(winners) == ([] if count.side is None else [count.side])
            return
        assert (deals.turn[0], list(deals.hands[:, 0])) == (match.turn, true_hands(match))
        assert tuple(deals.points[:, 0]) == match.view(0).points


@every_preset
@settings(max_examples=3)
@given(data=st.data())
def test_a_seat_in_a_search_judges_by_what_it_could_know_and_not_by_the_guess(name, preset, data):
    match = game.start(name, **data.draw(set_ups(name, preset)))
    for view in (
        view for step, view in zip(range(36), with_signs(match, 2), strict=False) if step % 7
    ):
        deals, moves, _ = guesses(view, 8)
        features = deals.laid(np.repeat(moves[:1], 8)).features()
        assert (features == features[:, :1]).all()


def test_a_guess_knows_what_was_not_followed_not_beaten_sung_and_not_sung():
    match = after(stacked_tricks("tute", *TUTE_HANDS), "4c 5c 7c 9c canto:e 3b 4o")
    hands = guesses(match.view(1)).deals.hands
    assert not (hands[0] & bits_of(from_codes("6b+7b+8b+9b+10b"))).any()
    assert (hands[3] & bits_of(from_codes("9e+10e+8o")) == bits_of(from_codes("9e+10e+8o"))).all()
    forty = bits_of(from_codes("9o+10o"))
    assert not (hands[3] & forty == forty).any()
    assert (hands[2] & forty == forty).any()
    match = after(stacked_tricks("tute", *TUTE_HANDS), "1c 2c 3c 8c canto:o 9o 2o")
    assert not (guesses(match.view(2)).deals.hands[1] & bits_of(from_codes("1o"))).any()


def test_a_tight_set_of_clues_is_met_and_known_to_settle_the_hands():
    clues = [Clue.lacks(0, "abcd"), Clue.lacks(1, "ab")]
    unseen = Unseen("abcdef", [2, 2, 2, 0], clues, np.ones((6, 1)))
    assert unseen.is_settled
    assert (unseen.holders(5, np.random.default_rng(0)).T == [2, 2, 1, 1, 0, 0]).all()
    assert not Unseen("abcdef", [2, 2, 2, 0], clues[:1], np.ones((6, 1))).is_settled


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_risks_its_points_only_when_its_partner_has_signed_the_ace_of_trumps(level):
    def choice(sign):
        hands = ("3c 4e 5e", "3b 4b 6e", "5c 6c 7c", "1o 7e 5b")
        match = stacked_tricks("brisca", *hands, turned="2o")
        if sign == "ciego":
            match = stacked_tricks("brisca", *hands[:3], "7b 7e 5b", turned="2o")
        match.sign(3, sign)
        values = game.bot("brisca", level, seed=1).analyse(after(match, "3c").view(1))
        return values["3b"] - values["4b"]

    assert choice("as") > 0 > choice("ciego")


def test_the_expert_loads_its_partners_trick_and_not_a_rivals():
    def choice(first_three):
        hands = ("1o 4c 5c", "6c 2e 3o", "7c 4e 5e", "1b 4b 5b")
        match = after(stacked_tricks("brisca", *hands, turned="2o"), first_three)
        return game.bot("brisca", "expert", seed=1).choose(match.view(3))

    assert choice("4c 3o 7c") == "1b"
    assert choice("1o 6c 7c") != "1b"


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_always_swaps(level):
    match = after(stacked_tricks("brisca", "1c 7o 5b", "2c 6b 7b", turned="3o"), "1c 2c")
    bot = game.bot("brisca", level, seed=1)
    assert bot.choose(match.view(0)) == bot.advise(match.view(0)).move == SWAP


def best_lead(match, side):
    """Plays every line out by the rules themselves, and returns a side's lead in points."""
    results = {}
    for move in match.moves():
        again = copy.deepcopy(match)
        if any(isinstance(event, Began) for event in again.play(move)) or again.is_over:
            view = again.opening_view(None)
            for event in again.events[: again.deals(len(again.events))[0].stop]:
                view = view.after(event)
            results[move] = view.points[side] - view.points[1 - side]
        else:
            pick = max if again.turn == side else min
            results[move] = pick(best_lead(again, side).values())
    return results


@pytest.mark.slow(but="-0$")
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", ["brisca", "tute"])
def test_with_the_hands_known_the_expert_finds_the_exact_result(name, seed):
    match = game.start(name, players=2, seed=seed, options={"target": 1})
    while (
        sum(map(len, match.view(0).hands)) > 6 or match.view(0).stock or "canto" in match.moves()[0]
    ):
        match.play(greedy(match.view(match.turn)))
    advice = game.bot(name, "expert").advise(match.view(match.turn))
    leads = best_lead(match, match.turn)
    assert advice.is_certain
    for move, lead in leads.items():
        assert advice.worths[move] == pytest.approx((lead > 0) + 0.003 * lead, abs=1 * (not lead))


def test_tutes_six_last_tricks_are_solved_but_nothing_is_certain_before_them():
    match, bot = game.start("tute", players=2, seed=3), game.bot("tute", "expert", effort=0.02)
    while match.view(0).stock or "canto" in match.moves()[0]:
        if match.view(0).stock == 2:
            assert not bot.advise(match.view(match.turn)).is_certain
        match.play(greedy(match.view(match.turn)))
    assert len(match.view(0).hand) == 6
    assert bot.advise(match.view(match.turn)).is_certain


def test_a_cancelled_bot_searches_nothing_and_still_names_a_legal_move():
    bot, view = game.bot("tute", "expert"), game.start("tute", players=4, seed=1).view(0)
    bot.cancel()
    assert {*bot.analyse(view).values()} == {0}
    assert bot.choose(view) in view.moves


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"), [("brisca", 2), ("brisca", 4), ("tute", 2), ("tute", 4)]
)
def test_each_shipped_network_beats_a_player_who_only_saves_cards(name, players):
    view = game.start(name, players=players, seed=0).view(0)
    deals = guesses(view, 1).deals
    deals = tune_tricks.shuffled(view, deals.network, 2000, np.random.default_rng(1))
    while deals.left.any():
        deals = deals.after(network_against_cheapest(deals))
    assert deals.wins()[deals.columns % 2, deals.columns].mean() > 0.55


def network_against_cheapest(deals):
    """The network has each side in half of the deals. The other takes cheaply, or plays low."""
    rows, moves = deals.options()
    each, cost = deals.only(rows), (moves < 10) * 20 + moves % 10
    takes = (
        (BEATEN_BY[each.best] & BIT[moves] > 0) & (each.winner % 2 == rows % 2) & (deals.played > 0)
    )
    cheapest = np.where(takes, 100 - cost, -100 * POINTS[moves] - cost)
    return moves[
        best_in_each(rows, np.where(each.turn % 2 != rows % 2, cheapest, each.judge(moves)))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["brisca", "tute"])
def test_self_play_learns(name, tmp_path, monkeypatch):
    bot = tune_tricks.bot_of(name)
    monkeypatch.setattr(bot, "folder", tmp_path)
    tune_tricks.train(name, "two", 6, 0.002, 0)
    view = game.start(name, players=2, seed=0).view(0)
    deals = tune_tricks.shuffled(
        view, guesses(view, 1).deals.network, 1000, np.random.default_rng(1)
    )
    while deals.left.any():
        deals = deals.after(network_against_cheapest(deals))
    assert deals.wins()[deals.columns % 2, deals.columns].mean() > 0.45


@pytest.mark.slow
def test_the_benchmark_plays_both_sides_and_its_greedy_loses_to_the_expert():
    contest = Contest("brisca", "briscola", 2, "expert", "greedy")
    assert sum(contest(seed, side).won for seed in range(10) for side in (0, 1)) > 10


@cache
def advised_positions(name, preset, players):
    match, found = game.start(name, players=players, preset=preset, seed=players), []
    bot = game.bot(name, "expert", seed=1, effort=0.05)
    for _ in zip(range(50), positions(match), strict=False):
        found.append((match.view(match.turn), bot.advise(match.view(match.turn))))
    return found


@pytest.mark.slow(but="es-4-tute")
@every_preset
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("language", ["es", "en", "it"])
def test_every_hint_and_review_names_the_move_and_gives_a_reason(name, preset, players, language):
    for view, advice in advised_positions(name, preset, players):
        coach = coach_of(view, language)
        move, _, why = coach.hint(view, advice).partition(". ")
        assert move + "." == coach.worded(view, advice.move, "do")
        assert why.endswith(".")
        worst = max(advice.costs, key=advice.costs.get)
        review = coach.hindsight(view, worst, advice)
        assert coach.worded(view, worst, "did") in review
        if coach.is_mistake(view, worst, advice):
            assert coach.worded(view, advice.move, "better") in review


@every_preset
@settings(max_examples=6)
@given(data=st.data())
def test_a_trick_that_a_reason_calls_sure_is_won(name, preset, data):
    match, promised, kept = game.start(name, **data.draw(set_ups(name, preset))), {}, 0
    rng, side_of = random.Random(1), match.setup.side_of
    while match.turn is not None:
        view = match.view(match.turn)
        move = rng.choice(view.moves)
        reasons = " ".join(coach_of(view).reasons(view, move))
        if any(sure in reasons for sure in ("Asegura la baza", "es segura", "ya es de", "sesenta")):
            promised[side_of(view.seat)] = "sesenta" in reasons
        for won in (event for event in match.play(move) if isinstance(event, TrickWon)):
            assert {*promised} <= {side_of(won.seat)}
            if any(promised.values()):
                assert view.points[side_of(won.seat)] + won.points > 60
            kept, promised = kept + len(promised), {}
    assert kept or match.moves_made < 12
