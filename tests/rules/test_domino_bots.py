"""What Dominó's bots infer and how they search, and the reasons that the coach gives."""

import random
from copy import deepcopy
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.games.domino.bots import bot as domino_bot
from game.games.domino.bots.bits import BIT, MOVED, bits_of, number_of, pips_in
from game.games.domino.bots.deals import POINTS_UNIT
from game.games.domino.events import DRAW, PASS, Play
from game.games.domino.tiles import BY_CODE, bearing
from game.kit.sampling import best_in_each
from tests.support.coaches import coach_of
from tests.support.domino import (
    FIVE_ROUNDS,
    HANDS,
    ONE_ROUND,
    THREE_ROUNDS,
    TWO_ROUNDS,
    first_where,
    stacked_domino,
    with_turns,
)
from tools import tune_domino
from tools.bench.domino import Contest

any_match = given(st.sampled_from(["espanol", "latino"]), st.integers(2, 4), st.integers(0, 10**6))
EXPERT = game.bot("domino", "expert", seed=1)


def guesses(view, count=200):
    return EXPERT.guess(view, [], count, np.random.default_rng(0))


def true_deal(match):
    hands = [[bits_of(match.view(seat).hand)] for seat in range(match.setup.players)]
    stock = np.array([BIT[tile] for tile in match._stock], int)[:, None]
    return domino_bot.deals_of(match.view(match.turn), np.array(hands), stock, None)


def can_play(match):
    return match.moves()[0] not in (DRAW, PASS)


@settings(max_examples=6)
@any_match
def test_every_guess_is_a_whole_deal_that_agrees_with_the_passes_and_draws(preset, players, seed):
    for match in islice(with_turns(preset, players, seed), 0, 60, 3):
        view = match.view(match.turn)
        deals = guesses(view, 20).deals
        left = np.bitwise_or.reduce([*deals.hands, *deals.stock])
        assert (left == bits_of([*view.hand, *view.unseen])).all()
        for hand, trace in zip(deals.hands, view.traces, strict=True):
            assert (np.bitwise_count(hand) == len(trace.ruled_out)).all()
            for older, out in enumerate(trace.ruled_out):
                assert (np.bitwise_count(hand & ~bits_of(out)) > older).all()


@settings(max_examples=15)
@any_match
def test_the_light_deals_play_draw_and_count_as_the_rules_do(preset, players, seed):
    match, rng = (
        game.start("domino", preset=preset, players=players, seed=seed),
        random.Random(seed),
    )
    deals, is_first = true_deal(match), True
    while match.view(0).deal == 1:
        legal = sorted(number_of(Play.of(move)) for move in match.moves())
        assert is_first or deals.options()[1].tolist() == legal
        assert deals.turn[0] == match.turn
        move, is_first = rng.choice(match.moves()), False
        deals = deals.after(np.array([number_of(Play.of(move))]))
        match.play(move)
        while match.view(0).deal == 1 and not can_play(match):
            match.play(match.moves()[0])
        if match.view(0).deal == 1:
            truth = true_deal(match)
            assert (deals.hands == truth.hands).all()
            assert (deals.marks[1:] == truth.marks[1:]).all()
        if match.is_over:
            return
    assert not len(deals.options()[0])
    gains = (deals.results()[: match.setup.sides, 0] - 0.5) * POINTS_UNIT
    assert gains.clip(0) == pytest.approx(match.scores)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_seat_in_a_search_judges_by_what_it_could_know_and_not_by_the_guess(players):
    view = first_where(lambda view: len(view.chain) > 5 and len(view.moves) > 1, players).view(0)
    deals, move = guesses(view, 30).deals, number_of(Play.of(view.moves[0]))
    assert len({*deals.hands[1].tolist()}) > 1
    assert np.ptp(deals.judge(np.full(30, move))) < 1e-5


def test_a_guess_is_less_likely_to_give_a_seat_a_double_that_it_did_not_play():
    # Seat 1 has played on sixes and fives, seat 2 on sixes and twos, and seat 3 on ones alone.
    hands = guesses(stacked_domino(moves=TWO_ROUNDS).view(0), 2000).deals.hands
    holds = (hands & BIT[BY_CODE["2-2"]] > 0).mean(axis=1)
    assert holds[2] < 0.6 * holds[3]


def test_nobody_is_guessed_to_hold_a_double_higher_than_the_one_that_opened():
    hands = ("3-3 6-5 6-4 6-3 5-4 5-3 4-3", "0-0 1-0 2-0 3-0 4-0 5-0 6-0")
    deals = guesses(stacked_domino(hands, "3-3 3-0:3").view(0)).deals
    assert not (deals.hands[1] & bits_of(BY_CODE[code] for code in ("4-4", "5-5", "6-6"))).any()


def test_the_expert_closes_when_its_side_is_light_and_not_when_it_is_heavy():
    assert EXPERT.choose(stacked_domino(moves=FIVE_ROUNDS).view(0)) == "4-2:2"

    def could_close(view):
        closing = [play for play in view.plays_of(0) if view.closes(play)]
        mine = sum(tile.pips for tile in view.hand) - sum(play.tile.pips for play in closing)
        return closing and len(view.moves) > 1 and mine > sum(t.pips for t in view.unseen) / 2

    view = first_where(could_close).view(0)
    assert not view.closes(Play.of(EXPERT.choose(view)))
    assert "No conviene cerrar" in coach_of(view).hint(view, EXPERT.advise(view))


@pytest.mark.slow
def test_given_the_choice_the_expert_mostly_covers_a_rivals_number_and_backs_its_partners():
    bot, backed = game.bot("domino", "expert", seed=1, effort=0.1), []
    for seed in range(8):
        match = game.start("domino", players=4, seed=seed)
        while (seat := match.turn) is not None:
            view = match.view(seat)
            match.play(move := bot.choose(view) if len(view.moves) > 1 else view.moves[0])
            partners = {*view.traces[seat - 2].opened} & {*view.ends}
            rivals = {*view.traces[seat - 1].opened, *view.traces[seat - 3].opened} & {*view.ends}
            covering = {str(p): p.on for p in view.plays_of(seat) if not p.tile.is_double}
            is_a_choice = len(partners) == len(rivals) == len({*covering.values()}) - 1 == 1
            if is_a_choice and partners != rivals and move in covering:
                backed.append(covering[move] in rivals)
    assert len(backed) > 100
    assert np.mean(backed) > 0.6


def best_lead(match):
    """Seat 0's gain in this deal if both play their best, found by the rules themselves."""
    if match.view(0).deal > 1:
        return match.scores[0] - match.scores[1]
    leads = []
    for move in match.moves():
        (tried := deepcopy(match)).play(move)
        leads.append(best_lead(tried))
    return (min if match.turn % 2 else max)(leads)


@pytest.mark.slow(but="6")
@pytest.mark.parametrize("left", [6, 7, 8])
def test_once_the_stock_has_gone_two_players_tiles_are_known_and_the_end_is_exact(left):
    def is_late(view):
        return not view.stock and sum(map(len, view.hands)) == left and len(view.moves) > 1

    match = first_where(is_late, players=2)
    advice = EXPERT.advise(match.view(0))
    assert advice.is_certain
    assert (advice.worths[advice.move] - 0.5) * POINTS_UNIT == pytest.approx(best_lead(match))


def test_passes_can_settle_the_hands_of_four_and_nothing_is_certain_before():
    assert not EXPERT.advise(stacked_domino(moves=THREE_ROUNDS).view(0)).is_certain
    match = first_where(lambda view: len(view.moves) > 1 and guesses(view, 1).is_solvable)
    advice = EXPERT.advise(match.view(0))
    assert (advice.worths[advice.move] - 0.5) * POINTS_UNIT == pytest.approx(best_lead(match))


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_searches_as_many_deals_for_one_playable_tile_as_for_several(level, monkeypatch):
    def tried(view):
        rows, play_on = [], domino_bot.DominoBot._play_on
        with monkeypatch.context() as patch:
            patch.setattr(
                domino_bot.DominoBot,
                "_play_on",
                lambda bot, deals, seat: rows.append(len(deals.turn)) or play_on(bot, deals, seat),
            )
            game.bot("domino", level, seed=0).choose(view)
        return sum(rows)

    one, several = stacked_domino().view(0), stacked_domino(moves=ONE_ROUND).view(0)
    assert (len(one.moves), len(several.moves)) == (1, 2)
    assert tried(one) == tried(several) > 0


def network_against_heaviest(network, players):
    """The points that the network gains in a deal, on average."""
    rng, gains = np.random.default_rng(1), []
    view = tune_domino.DominoView.opening(game.start("domino", players=players).setup, 0)
    for opener in (0, 1):
        deals = tune_domino.shuffled(view.but(turn=opener), network, 1000, rng)
        while len(deals.turn):
            rows, moves = deals.options()
            heavy = pips_in(MOVED[moves]) + rng.random(len(moves))
            worths = np.where(deals.turn[rows] % 2, heavy, deals.only(rows).judge(moves))
            deals = deals.after(moves[best_in_each(rows, worths)])
            gains += [*(deals.results()[0, deals.is_over] - 0.5) * POINTS_UNIT]
            deals = deals.only(np.flatnonzero(~deals.is_over))
    return np.mean(gains)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "size"), [(2, "few"), (4, "four")])
def test_each_shipped_network_gains_ten_points_a_deal_on_the_heaviest_tile(players, size):
    assert network_against_heaviest(domino_bot._network(size), players) > 10


@pytest.mark.slow
def test_self_play_learns(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(tune_domino, "weights_file", lambda size: tmp_path / size)
    tune_domino.train("four", 10, 0.002, 0)
    weights = np.load(tmp_path / "four.npy").astype(np.float32)
    assert network_against_heaviest(tune_domino.Perceptron(weights, tune_domino.WIDTHS), 4) > 2
    tune_domino.fit_tells("four", 1)
    opened, covered, *_ = map(float, capsys.readouterr().out.splitlines()[-1][1:-1].split(","))
    assert opened > covered


@pytest.mark.slow
def test_the_benchmark_plays_both_sides_and_its_heaviest_loses_to_the_expert():
    contest = Contest(4, "expert", "heaviest")
    assert sum(contest(seed, side).won for seed in range(3) for side in (0, 1)) > 3


def reasons(moves, move, hands=HANDS):
    match = stacked_domino(hands, moves)
    view = match.view(match.turn)
    return list(coach_of(view).reasons(view, move))


def test_the_reasons_are_a_players():
    before_my_fifth = THREE_ROUNDS + " paso 5-3:3 6-5:5 6-0:6"
    assert reasons(before_my_fifth, "0-0:0")[0].startswith("Te quitas un doble")
    assert reasons(before_my_fifth, "4-0:0")[0].endswith("ha fallado a cuatros.")
    assert "Deja abierto un número de" in " ".join(
        reasons(before_my_fifth + " 4-0:0 paso", "4-4:4")
    )
    assert reasons(FIVE_ROUNDS, "4-2:2") == [
        "Cierra, y se cuentan los tantos: calcula 10 para tu pareja y 24 para la otra."
    ]


def test_keeping_the_last_of_a_number_is_a_reason_only_when_no_other_is_out():
    def has_the_last(view):
        return len(view.moves) > 1 and any(
            len(bearing(end) - view.down) == 1 and bearing(end) & {*view.hand} for end in view.ends
        )

    view = first_where(has_the_last).view(0)
    firmes = {
        tile for end in view.ends for tile in bearing(end) if len(bearing(end) - view.down) == 1
    }
    for play in view.plays_of(0):
        said = " ".join(coach_of(view).reasons(view, str(play)))
        assert ("Guardas la firme" in said) == (play.tile not in firmes)


@pytest.mark.slow(but="es-4")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("language", ["es", "en", "it"])
def test_every_hint_and_review_names_the_move_and_gives_a_reason(players, language):
    adviser = game.bot("domino", "expert", seed=1, effort=0.1)
    for match in islice(with_turns("espanol", players, 5), 45):
        view = match.view(match.turn)
        coach, advice = coach_of(view, language), adviser.advise(view)
        hint, review = coach.hint(view, advice), coach.hindsight(view, view.moves[-1], advice)
        assert hint.startswith(coach.worded(view, advice.move, "do") + " ")
        assert coach.worded(view, view.moves[-1], "did") + " " in review
        assert "domino-" not in hint + review
