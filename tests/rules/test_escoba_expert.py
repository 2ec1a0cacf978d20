"""The parts of the Escoba expert: its samples, its evaluation and its networks."""

import random
from dataclasses import replace

import numpy as np
import pytest

import game
from game.engine.cards import DECK, from_codes
from game.games.escoba.bots.expert import bits, endgame, inference, styles
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.evaluation import Evaluator
from game.games.escoba.bots.expert.moves import Plays
from game.games.escoba.bots.expert.network import Network, margin, trained, weights_file, widths_of
from game.games.escoba.events import DealCounted
from tests.support.matches import stacked
from tools.bench.greedy import best_reply, cards_greedy_may_hold, greedy
from tools.tune_escoba import FAMILIES, dealt, shuffled, some_setup


def among_greedy_players(turns, **set_up):
    match = game.start("escoba", **set_up)
    for _ in range(turns):
        match.play(greedy(match.view(match.turn)))
    return match


def true_hands(match):
    return np.array([[bits.bits_of(match.view(seat).hand)] for seat in range(match.setup.players)])


def test_biased_dealing_samples_what_fair_dealing_would(monkeypatch):
    match = among_greedy_players(36 + 15, players=4, preset="quince", seed=3)

    def chances():
        hands = inference.sample(match.view(match.turn), 40_000, np.random.default_rng(0)).hands
        return bits.members(hands).mean(axis=1)

    favoured = chances()
    monkeypatch.setattr(inference, "_LEAST_BIAS", 1)
    assert np.abs(favoured - chances()).max() < 0.02
    assert any(seat.max() > 3 * seat[seat > 0].min() for seat in favoured)


@pytest.mark.parametrize("seed", range(4))
def test_samples_that_fit_five_rivals_are_still_varied(seed):
    match = among_greedy_players(36 * 2 + 5, players=6, options={"target": 99}, seed=seed)
    hands = inference.sample(match.view(match.turn), 600, np.random.default_rng(0)).hands
    assert np.unique(hands, axis=1).shape[1] > 300
    assert (bits.size(np.bitwise_or.reduce(hands)) == 5 * 2 + 3).all()


@pytest.mark.parametrize(
    ("preset", "options"),
    [("francesa", {}), ("quince", {}), ("scopa", {"asso_piglia_tutto": True}), ("scopone", {})],
)
def test_no_card_that_a_greedy_player_holds_is_ruled_out(preset, options):
    match, ruled_out = game.start("escoba", players=4, preset=preset, options=options, seed=1), 0
    for _ in range(100):
        view, hands = match.view(match.turn), true_hands(match)
        move = greedy(view)
        card, *taken = from_codes(move.replace(":", "+"))
        play = (np.array([bits.bits_of(cards)]) for cards in (view.table, [card], taken))
        rule = Deals.of(view, hands, 0 * hands).rules.capture
        lacks = styles.ruled_out(rule, *play, np.array([styles.SHEDS_HIGH]))[0]
        assert not lacks & bits.bits_of(view.hand)
        ruled_out += len(bits.cards_of(int(lacks) & bits.WHOLE_DECK))
        match.play(move)
    assert ruled_out > 500


def test_the_best_reply_rules_out_many_cards_and_none_that_greedy_holds():
    match, ruled_out = game.start("escoba", players=2, preset="quince", seed=1), 0
    for _ in range(72):
        view = match.view(match.turn)
        possible = cards_greedy_may_hold(view)
        assert {*match.view(1 - view.seat).hand} <= {*possible}
        ruled_out += inference.unseen_by(view).bit_count() - len(possible)
        match.play(greedy(view))
    assert ruled_out > 200


def test_in_the_last_round_the_best_reply_gets_more_out_of_greedy_than_minimax_does():
    def lead(choose, seed):
        match = among_greedy_players(30, players=2, preset="quince", seed=seed)
        while DealCounted() not in match.play(
            (greedy if match.turn else choose)(match.view(match.turn))
        ):
            pass
        return match.scores[0] - match.scores[1]

    minimax = game.bot("escoba", "expert", seed=1).choose
    gains = [lead(best_reply, seed) - lead(minimax, seed) for seed in range(40)]
    assert min(gains) == 0 < max(gains)


@pytest.mark.parametrize("style", range(len(styles.STYLES))[styles.HASTY])
def test_a_hasty_style_has_the_same_logits_in_a_rollout_as_in_the_inference(style):
    setup = some_setup("fifteen-two", random.Random(0))
    deals = dealt(*shuffled(setup, 50, np.random.default_rng(0)))
    deals = deals._replace(styles=np.full_like(deals.styles, style))
    rows, card, taken = plays = deals.plays()
    table, unplayed = deals.table[rows], deals.unplayed()[rows]
    observed = styles.logits(deals.rules.capture, table, unplayed, card, taken)
    assert deals.hasty_logits(plays) == pytest.approx(observed[style], abs=1e-4)


def test_the_seven_of_oros_matters_more_in_the_pile_of_the_rival_who_is_ahead():
    chance = [stacked("1c 2c 3c 4c", "10b 5b 9b", "8e 9e 10e", "8c 9c 10c")]
    match = game.start("escoba", players=3, chance=chance)
    view, hands, seven = match.view(0), true_hands(match), from_codes("7o+7c")

    def chance_with(piles):
        at = replace(view, scores=(8, 8, 0), piles=piles)
        return Evaluator(at, np.ones(3)).evaluate(Deals.of(at, hands, 0 * hands), 0).chance[0]

    assert chance_with(((), seven, ())) + 0.1 < chance_with(((), (), seven))


def test_a_match_against_a_careless_rival_is_judged_likelier_to_be_won():
    match = game.start("escoba", players=2, seed=1)
    view, hands = match.view(0), true_hands(match)
    even, better = (
        Evaluator(view, np.array([1, care])).evaluate(Deals.of(view, hands, 0 * hands), 0).chance[0]
        for care in (1, 0)
    )
    assert 0.35 < even < 0.65
    assert better > even + 0.2


def test_at_three_the_last_cards_are_solved_against_the_rivals_styles():
    """The rey is laid for a five to sweep, which an erratic player may overlook."""
    start = game.start("escoba", players=3, preset="quince", seed=1).view(0)
    hands = [from_codes(codes) for codes in ("10b+9b", "5c+1e", "8c+8e")]
    held = {card for hand in hands for card in hand}
    view = replace(
        start,
        hands=(hands[0], (None, None), (None, None)),
        stock=0,
        table=(),
        piles=((), (), tuple(card for card in DECK if card not in held)),
    )
    sets = np.array([[bits.bits_of(hand)] for hand in hands])
    deals = Deals.of(view, sets, 0 * sets)
    first = Plays(np.array([0]), np.array([bits.BIT[hands[0][0]]]), np.array([0]))

    def rivals_escobas(style):
        chances = np.eye(len(styles.STYLES))[[styles.CAREFUL, style, style]]
        evaluation = endgame.solve(
            Evaluator(view, chances[:, 0]), deals, first, chances, lambda: False
        )
        return 2 * evaluation.forecast[1, 0, 0]

    assert rivals_escobas(styles.SHEDS_HIGH) == pytest.approx(1, abs=0.01)
    assert 0.7 < rivals_escobas(styles.ERRATIC) < 0.97


def test_deals_that_look_alike_share_a_forecast_and_no_others_do():
    match = among_greedy_players(6, players=2, preset="quince", seed=2)
    view, network = match.view(match.turn), trained("fifteen-two")
    deals = Deals.of(view, *inference.sample(view, 40, np.random.default_rng(0)))
    for _ in range(3):
        deals = deals.after_observed(deals.plays())
    count = len(deals.table)
    assert 20 < len(deals.distinct_to(view.seat)[0].table) < count
    alone = [network.forecast(deals.only(slice(at, at + 1)), view.seat) for at in range(count)]
    assert np.allclose(network.forecast(deals, view.seat), np.concatenate(alone, -1), atol=1e-4)


def lead_over_grabbers(network, name):
    """Returns the mean lead in points of a side that makes a network's best plays."""
    choices, leads = random.Random(1), []
    for seed in range(3):
        deals, stock = shuffled(some_setup(name, choices), 200, np.random.default_rng(seed))
        side = -seed % deals.rules.sides
        ours = np.arange(deals.rules.players)[:, None] % deals.rules.sides == side
        deals.styles[:] = np.where(ours, styles.CAREFUL, styles.SHEDS_CHEAP)
        while deals.cards_to_play:
            deals = deals if any(deals.held) else dealt(deals, stock)
            plays = deals.plays()
            if ours[deals.turn]:
                scores = margin(network.forecast(deals.after(plays), deals.turn), deals.rules)
            else:
                scores = deals.hasty_logits(plays)
            deals = deals.after_observed(plays.only(plays.best(scores)))
        leads.append(margin(network.forecast(deals, side), deals.rules).mean())
    return np.mean(leads)


@pytest.mark.slow(but="fifteen-two|house-many|inverse-scopone")
@pytest.mark.parametrize("name", FAMILIES)
def test_every_network_has_learnt_its_own_tables(name):
    weights = np.load(weights_file(name))
    blank = Network(np.zeros(len(weights), np.float32), widths_of(name))
    lead = lead_over_grabbers(trained(name), name)
    assert lead > max(0, lead_over_grabbers(blank, name) + 0.1)
    others = (np.load(weights_file(other)) for other in FAMILIES if other != name)
    assert not any(np.array_equal(weights, other) for other in others)
