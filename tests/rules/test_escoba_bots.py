import random
from dataclasses import replace
from functools import cache, partial
from itertools import product
from operator import add

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.cards import DECK, from_codes
from game.games.escoba import scoring
from game.games.escoba.bots.expert import bits, inference
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.moves import every_play
from game.games.escoba.bots.search import Search
from game.games.escoba.captures import CaptureRule, Play
from game.games.escoba.events import DealCounted
from tests.support.matches import cards_in, positions, set_ups, stacked
from tools.bench.escoba import Contest, player

LEVELS = ["easy", "normal", "expert"]
PRESETS = ["francesa", "quince", "scopa", "scopone"]
any_table = st.sampled_from(PRESETS).flatmap(lambda preset: set_ups("escoba", preset))


def choice(level, seed, table, hand, **set_up):
    match = game.start("escoba", players=2, chance=[stacked(table, hand, "8e 9e 10e")], **set_up)
    return game.bot("escoba", level, seed=seed).choose(match.view(0))


def last_round(seed, **set_up):
    """Returns the first position of a two-player deal in which no card is hidden."""
    match = game.start("escoba", players=2, seed=seed, **set_up)
    return next(each for each in positions(match, seed) if each.view(0).stock == 0)


def brute_force(view, other_hand, value):
    """Returns each move's result with best play, using the rules' own cards and count."""
    setup, me, rule = view.setup, view.seat, CaptureRule.of(view.setup)

    @cache
    def best(seat, hands, table, piles, escobas, taker):
        if not any(hands):
            piles = [pile + table * (side == taker) for side, pile in enumerate(piles)]
            points = list(scoring.count(setup, piles))
            gains = [escobas[s] + sum(p.worth for p in points if p.side == s) for s in (0, 1)]
            return value(gains[me], gains[1 - me])
        results = options(seat, hands, table, piles, escobas, taker).values()
        return max(results) if seat == me else min(results)

    def options(seat, hands, table, piles, escobas, taker):
        def mine(values, changed):
            return tuple(changed if side == seat else each for side, each in enumerate(values))

        found = {}
        for card in hands[seat]:
            rest = mine(hands, tuple(each for each in hands[seat] if each != card))
            for play in rule.plays(card, table):
                won = (card, *play.taken) if play.taken else ()
                left = tuple(each for each in (*table, card) if each not in won)
                by_ace = card.value == 1 and all(each.value > 1 for each in table)
                by_ace = by_ace and setup["asso_piglia_tutto"]
                swept = not left and not by_ace and (any(rest) or setup["last_sweep"])
                found[str(play)] = best(
                    1 - seat,
                    rest,
                    left,
                    mine(piles, piles[seat] + won),
                    mine(escobas, escobas[seat] + swept),
                    seat if won else taker,
                )
        return found

    hands = (view.hand, other_hand) if me == 0 else (other_hand, view.hand)
    return options(me, hands, view.table, view.piles, view.escobas, view.last_taker)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_bots_see_an_escoba_and_the_seven_of_oros(level, seed):
    assert choice(level, seed, "1c 2c 3c 4c", "10b 5b 9b") == "10b:1c+2c+3c+4c"
    assert choice(level, seed, "7o 7c 10c 9c", "7b 2b 1b") == "7b:7o"


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("preset", ["francesa", "quince", "scopone"])
def test_the_seven_of_oros_is_never_laid_while_there_is_another_move(level, preset):
    bot, tempted = game.bot("escoba", level, seed=1, effort=0.2), 0
    for match in positions(
        game.start("escoba", players=4, preset=preset, options={"target": 40}, seed=2)
    ):
        if "7o" in match.moves() and len(match.moves()) > 1:
            tempted += 1
            assert bot.choose(match.view(match.turn)) != "7o"
    assert tempted > 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "seeds"), [("normal", "easy", 8), ("expert", "normal", 30)]
)
def test_the_levels_are_in_order(better, worse, seeds):
    """By two standard errors, in the points of single deals played from both sides."""
    leads = []
    for preset, seed in product(["francesa", "quince"], range(seeds)):
        contest = Contest(preset, better, worse, effort=0.2 if better == "expert" else 1)
        leads.append(sum(contest.lead(seed, side, one_deal=True)[0] for side in (0, 1)))
    assert np.mean(leads) > 2 * np.std(leads) / np.sqrt(len(leads))


@settings(max_examples=12, deadline=None, derandomize=True)
@given(any_table)
def test_the_arrays_follow_the_rules(set_up):
    match = game.start("escoba", **set_up)
    rng = random.Random(set_up["seed"])
    while True:
        view = match.view(match.turn)
        hands = np.array([[bits.bits_of(match.view(s).hand)] for s in range(match.setup.players)])
        deals = Deals.of(view, hands, 0 * hands)
        legal = [(bits.BIT[c], bits.bits_of(taken)) for c, taken in map(Play.parse, view.moves)]
        every = every_play(deals.rules.capture, deals.table, deals.cards_in_turn())
        listed, quick = (
            list(zip(p.card.tolist(), p.taken.tolist(), strict=True))
            for p in (every, deals.plays())
        )
        assert sorted(listed) == sorted(legal)
        assert set(quick) <= set(legal)
        assert sorted((c, bits.tallies(t)) for c, t in quick) == sorted(
            {(c, bits.tallies(t)) for c, t in legal}
        )
        index = rng.randrange(len(legal))
        after = deals.after(every.only([listed.index(legal[index])]))
        events = match.play(view.moves[index])
        if DealCounted() in events:
            break
        assert after.table[0] == bits.bits_of(match.view(0).table)
    for event in events[: events.index(DealCounted())]:
        view = view.after(event)
    assert after.counted().sum(axis=1)[:, 0].tolist() == view.gains


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("preset", "players"), [("francesa", 2), ("quince", 3), ("scopa", 6), ("scopone", 4)]
)
@pytest.mark.parametrize("turns", [1, 7, 19])
def test_changing_the_hidden_cards_never_changes_a_move(level, preset, players, turns):
    one = game.start("escoba", players=players, preset=preset, seed=turns)
    for _ in range(turns):
        one.play(one.moves()[0])
    record, seat = one.record(), one.turn
    known = {str(card) for card in cards_in(one.view(seat))}
    hidden = [code for code in record["chance"][-1] if code not in known]
    record["chance"][-1] = [c if c in known else hidden.pop() for c in record["chance"][-1]]
    other = game.load(record)
    assert any(one.view(each).hand != other.view(each).hand for each in range(players))
    bots = [game.bot("escoba", level, seed=1, effort=0.05) for _ in range(2)]
    assert bots[0].analyse(one.view(seat)) == bots[1].analyse(other.view(seat))


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        ("francesa", {}),
        ("scopa", {}),
        ("quince", {"bonuses": True, "last_sweep": False}),
        ("scopa", {"napola": True, "re_bello": True, "asso_piglia_tutto": True}),
        ("scopa", {"napola": True, "inverse": True}),
    ],
)
def test_the_last_round_is_solved_exactly(preset, options):
    bot, decisive = game.bot("escoba", "expert", seed=1, effort=0.05), 0
    for seed in range(12):
        match = last_round(seed, preset=preset, options={**options, "target": 99})
        for _ in range(3):
            view = match.view(match.turn)
            other, sign = match.view(1 - view.seat).hand, scoring.point_sign(view.setup)
            margins = brute_force(view, other, lambda us, them, sign=sign: sign * (us - them))
            advice = bot.advise(view)
            assert {move: sign * each.margin for move, each in advice.outlooks.items()} == margins
            assert margins[advice.move] == max(margins.values())
            decisive += len(set(margins.values())) > 1
            match.play(advice.move)
    assert decisive > 10


def test_the_expert_plays_for_the_match_rather_than_the_deal():
    """At every score that this deal could settle, it wins if it can, even at a cost in points."""
    bot, sacrifices = game.bot("escoba", "expert", seed=1), 0
    for seed in range(26, 30):
        match = last_round(seed, preset="quince")
        start, other = match.view(match.turn), match.view(1 - match.turn).hand
        margins = brute_force(start, other, lambda us, them: us - them)
        for ours, theirs in product(range(16, 21, 2), repeat=2):
            wins = brute_force(start, other, partial(result, start.setup, ours, theirs))
            before = (ours, theirs) if start.seat == 0 else (theirs, ours)
            move = bot.choose(replace(start, scores=tuple(map(add, before, start.escobas))))
            assert wins[move] == max(wins.values())
            sacrifices += margins[move] < max(margins.values())
    assert sacrifices


def result(setup, ours, theirs, us, them):
    return {0: 1, 1: -1, None: 0}[scoring.winner([ours + us, theirs + them], setup)]


def test_before_the_last_round_too_a_point_counts_for_more_in_a_close_finish():
    chance = [stacked("1c 2c 3c 4c", "10b 5b 9b", "8e 9e 10e")]
    view = game.start("escoba", players=2, chance=chance).view(0)
    bot = game.bot("escoba", "expert", seed=1, effort=0.2)
    opening, close, decided = (
        max(bot.advise(replace(view, scores=scores)).costs.values())
        for scores in [(0, 0), (9, 9), (10, 0)]
    )
    assert close > 1.2 * opening > 3 * decided > 0


def share_holding(view, seat, value):
    hands = inference.sample(view, 2000, np.random.default_rng(0)).hands[seat]
    return np.mean(hands & bits.bits_of(card for card in DECK if card.value == value) != 0)


def test_a_rival_who_passes_up_an_escoba_is_not_believed_to_hold_the_card():
    def after(table):
        match = game.start("escoba", players=2, chance=[stacked(table, "10e 10b 10c", "8b 8e 8o")])
        match.play("10e")
        return match.view(1)

    # A nine would sweep the first table, and could take nothing from the second.
    declined, untold = (share_holding(after(t), 0, 9) for t in ("1c 1e 2c 5c", "7c 7e 6c 6e"))
    assert declined < untold / 2


@pytest.mark.parametrize(("rival", "style"), [("greedy", 1), ("beginner", 2), ("normal", 0)])
def test_the_expert_learns_how_a_rival_plays(rival, style):
    match = game.start("escoba", players=2, preset="quince", seed=4)
    choose = player(rival, seed=1)
    while match.view(0).deal < 4:
        match.play(choose(match, match.view(match.turn)))
    sampled = inference.sample(match.view(0), 200, np.random.default_rng(0)).styles[1]
    assert np.mean(sampled == style) > 0.8


@pytest.mark.parametrize(("teams", "move"), [(True, "5o"), (False, "9b")])
def test_the_expert_sets_up_an_escoba_for_a_partner_and_not_for_a_rival(teams, move):
    """The other three hold a five each, so a five laid now is swept up by the seat opposite."""
    start = game.start("escoba", players=4, preset="quince", options={"teams": teams}).view(0)
    hand, sides = from_codes("5o+9b"), start.setup.sides
    won = tuple(card for card in DECK if card.value != 5 and card not in hand)
    view = replace(
        start,
        hands=(hand, (None,), (None,), (None,)),
        leader=1,
        stock=0,
        table=(),
        piles=((), won, (), ())[:sides],
        scores=(0,) * sides,
        escobas=(0,) * sides,
        history=(),
    )
    assert game.bot("escoba", "expert", seed=1).choose(view) == move


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_cancelled_search_stops_and_still_gives_a_legal_move(level, monkeypatch):
    view = game.start("escoba", players=4, preset="scopone", seed=1).view(0)
    bot, steps = game.bot("escoba", level, seed=1, effort=5), []
    owner, name = (Search, "values") if level == "normal" else (Deals, "plays")
    step = getattr(owner, name)

    def cancel_at_the_third(*arguments):
        steps.append(name)
        if len(steps) == 3:
            bot.cancel()
        return step(*arguments)

    monkeypatch.setattr(owner, name, cancel_at_the_third)
    assert bot.choose(view) in view.moves
    assert len(steps) == 3


@pytest.mark.slow
@settings(max_examples=6, deadline=None, derandomize=True)
@given(any_table)
def test_the_expert_plays_a_whole_deal_at_any_table(set_up):
    match, bot = game.start("escoba", **set_up), game.bot("escoba", "expert", seed=1, effort=0.02)
    while DealCounted() not in match.play(bot.choose(match.view(match.turn))):
        pass
