"""The chances of winning that hints and reviews quote are those against the levels at the table."""

from dataclasses import replace
from statistics import fmean

import pytest

import game
from game.engine.levels import LEVELS
from game.games.escoba.words.coach import CHANCE_ERROR, EscobaCoach
from game.games.mus.bots.expert.calibration import IF_MET
from game.games.mus.words.coach import MusCoach
from game.table.consultation import levels_of
from game.table.seats import GUEST, PERSON_KINDS, PHONE, Seat
from tests.rules import test_escoba_advice
from tests.rules.test_escoba_bots import last_round
from tests.rules.test_mus import FOUR, play, start
from tests.support.matches import positions
from tools.bench import chances
from tools.bench.advised import BEFORE, Findings, Quote

TABLES = [
    ("mus", "ocho", 2),
    ("mus", "cuatro", 3),
    ("mus", "ocho", 4),
    ("escoba", "quince", 2),
    ("escoba", "francesa", 3),
    ("escoba", "scopa", 4),
]


def advice_for(view, levels, effort=0.05):
    return game.bot(view.setup.game, "expert", seed=0, effort=effort).advise(view, levels)


def chance_of(view, levels):
    advice = advice_for(view, levels)
    return advice.outlook if view.setup.game == "mus" else advice.outlooks[advice.move].chance


def seated(view, rivals, partners="expert"):
    side_of = view.setup.side_of
    return tuple(
        None if seat == view.seat else partners if side_of(seat) == side_of(view.seat) else rivals
        for seat in range(view.setup.players)
    )


def early_views(name, preset, players, seeds):
    """From the first deal of each seed, after a few moves made at random."""
    for seed in seeds:
        match = game.start(name, players=players, preset=preset, seed=seed)
        *_, view = (
            each.view(each.turn)
            for _, each in zip(range(1 + seed % 3), positions(match, seed=seed), strict=False)
        )
        yield view


@pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table[1]}-{table[2]}")
def test_a_match_begins_at_a_fair_share_among_equals_and_higher_the_weaker_the_rivals(table):
    views = list(early_views(*table, range(12)))
    easy, normal, expert, people = (
        fmean(chance_of(view, seated(view, rivals)) for view in views) for rivals in (*LEVELS, None)
    )
    fair = 1 / views[0].setup.sides
    assert easy > normal > expert
    assert easy > fair + 0.2
    assert [expert, people] == pytest.approx([fair, fair], abs=0.07)


@pytest.mark.parametrize(("ours", "theirs", "won"), [(0, 0, 0.97), (0, 6, 0.64), (5, 8, 0.67)])
def test_easy_is_slow_to_finish_a_match_of_escoba_that_it_leads(ours, theirs, won):
    """Each share won is worked out exactly from the points of 1,403 deals against `easy`."""
    chances_said = []
    for seed in range(24):
        match = game.start("escoba", players=2, preset="scopa", options={"target": 11}, seed=seed)
        if seed % 2:  # The dealer has the better seat, so each seat is advised in turn.
            match.play(game.bot("escoba", "easy", seed=seed).choose(match.view(match.turn)))
        view = match.view(match.turn)
        view = replace(view, scores=(theirs, ours) if view.seat else (ours, theirs))
        chances_said.append(chance_of(view, seated(view, "easy")))
    assert fmean(chances_said) == pytest.approx(won, abs=chances.TARGET)


@pytest.mark.parametrize(("players", "won"), [(3, 0.72), (5, 0.64)])
def test_mus_with_more_sides_allows_for_an_ordago_between_two_rivals(players, won):
    """Each share won is from over 100 juegos against `easy` in which the hints were followed."""
    views = early_views("mus", "ocho", players, range(12))
    said = fmean(chance_of(view, seated(view, "easy")) for view in views)
    assert said == pytest.approx(won, abs=chances.TARGET)


@pytest.mark.parametrize(("name", "preset"), [("mus", "ocho"), ("escoba", "scopa")])
def test_a_weak_partner_lowers_the_chance(name, preset):
    for view in early_views(name, preset, 4, range(3)):
        weak, strong = (chance_of(view, seated(view, "expert", p)) for p in ("easy", "expert"))
        assert weak < strong - 0.1


def test_a_bet_that_an_expert_takes_up_is_said_to_win_less_often_than_the_search_finds(monkeypatch):
    view = play(start(*FOUR), "corto").view(0)
    told = advice_for(view, seated(view, "expert"))
    monkeypatch.setitem(IF_MET, "expert", 0.0)
    bare = advice_for(view, seated(view, "expert"))
    assert (told.move, told.costs, told.chance) == (bare.move, bare.costs, bare.chance)
    assert told.bets["envido:2"].chance_if_met < bare.bets["envido:2"].chance_if_met


def test_every_kind_of_person_counts_alike():
    seats = tuple(Seat(kind) for kind in (*PERSON_KINDS, GUEST, PHONE, *LEVELS))
    assert levels_of(seats) == (None,) * 5 + LEVELS


def test_the_levels_change_no_move_or_cost_in_escoba():
    for view in early_views("escoba", "quince", 2, range(4)):
        told, untold = advice_for(view, seated(view, "easy")), advice_for(view, ())
        assert (told.move, told.costs) == (untold.move, untold.costs)


def test_a_last_round_that_is_lost_against_the_best_play_may_be_won_by_a_slip():
    hopes = []
    for seed in range(15):
        match = last_round(seed, preset="quince", options={"target": 3})
        view = match.view(match.turn)
        forced = test_escoba_advice.wins_by_force(view, match.view(1 - view.seat).hand)
        for move, outlook in advice_for(view, seated(view, "easy")).outlooks.items():
            assert (outlook.chance == 1) == forced[move]
            behind = view.scores[view.seat] - view.escobas[view.seat] + outlook.margin
            is_lost = behind < view.scores[1 - view.seat] - view.escobas[1 - view.seat]
            hopes += [outlook.chance] * (is_lost and sum(outlook.theirs.values()) >= 3)
    assert min(hopes) == 0
    assert max(hopes) > 0.05


def test_a_loss_of_chances_within_their_error_is_no_mistake_in_mus():
    view = game.start("mus", players=4, seed=1).view(0)
    advice = advice_for(view, seated(view, "expert"))
    for cost, is_mistake in ((0.025, False), (MusCoach.slight, False), (0.1, True)):
        assert MusCoach.is_mistake(view, "x", replace(advice, costs={"x": cost})) == is_mistake


@pytest.mark.parametrize(
    ("cost", "points", "drop", "told"),
    [
        (0.5, 0.05, CHANCE_ERROR - 0.005, None),
        (0.5, 0.05, 0.09, "de un 60 a un 51 por ciento"),
        (0.5, 0.5, 0.02, "de medio punto"),
        (0.05, 0.5, 0.02, None),
    ],
)
def test_a_mistake_in_escoba_is_beyond_the_error_of_the_unit_it_is_told_in(
    cost, points, drop, told
):
    view = game.start("escoba", players=2, seed=1).view(0)
    advice = advice_for(view, seated(view, "expert"))
    played = next(move for move in view.moves if move != advice.move)
    best = replace(advice.outlooks[advice.move], chance=0.6)
    ours = {**best.ours, "cards": best.ours["cards"] - points}
    outlooks = {advice.move: best, played: replace(best, chance=0.6 - drop, ours=ours)}
    advice = replace(advice, costs={played: cost}, outlooks=outlooks)
    assert EscobaCoach.is_mistake(view, played, advice) == bool(told)
    if told:
        assert told in test_escoba_advice.coach(view, "es").hindsight(view, played, advice)


@pytest.mark.parametrize(("preset", "is_mistake"), [("scopa", True), ("scopone", False)])
def test_a_quarter_of_a_point_is_within_the_error_in_scopone_alone(preset, is_mistake):
    match = game.start("escoba", players=4, preset=preset, seed=1)
    view = match.view(match.turn)
    advice = advice_for(view, seated(view, "expert"))
    played = next(move for move in view.moves if move != advice.move)
    best = advice.outlooks[advice.move]
    worse = replace(best, ours={**best.ours, "cards": best.ours["cards"] - 0.25})
    advice = replace(advice, costs={played: 0.25}, outlooks={advice.move: best, played: worse})
    assert EscobaCoach.is_mistake(view, played, advice) == is_mistake


def test_the_benchmark_marks_a_band_that_does_not_come_true():
    played = [
        Findings([Quote(BEFORE, 0.9, seed % 2 == 0)] * 3 + [Quote(BEFORE, 0.25, seed % 4 == 0)])
        for seed in range(100)
    ]
    cells = [str(each or "") for each in chances.by_band(played, [BEFORE])]
    assert cells == ["", "25 → 25 ± 8", "", "", "**90 → 50 ± 10**"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "table", "seeds"),
    # Against `easy`, a review of Escoba has chances to quote in under half of the matches.
    [("mus", "easy", 32), ("mus", "expert", 32), ("escoba", "easy", 120), ("escoba", "normal", 36)],
)
def test_the_chances_of_winning_come_true(name, table, seeds):
    """So few matches cannot judge a band, so the mean may be off by its interval."""
    played = [chances.play(name, table, 2_000_000 + seed) for seed in range(seeds)]
    found = chances.tally(
        [q for q in each.quotes if q.kind.startswith("review")] for each in played
    )
    assert abs(found.gap) < max(chances.TARGET, found.margin)
