"""Measures how the levels fare against each other, for the chances that hints and reviews quote.

`python -m tools.tune_chances escoba` prints `LEVEL_STATS`, and `python -m tools.tune_chances mus`
prints the two fits, for that game's `bots/expert/calibration.py`. `mus-lances` prints what to add
to the discounts there.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from statistics import fmean, variance

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import game
from game.engine.advice import Levels
from game.engine.levels import LEVELS
from game.engine.match import Match
from game.games.escoba.bots.expert.calibration import LevelStats
from game.games.escoba.bots.expert.deals import Rules
from game.games.escoba.bots.expert.evaluation import later_deals, usual_points
from game.games.escoba.events import DealCounted
from game.games.escoba.view import EscobaView
from game.games.mus.bots.expert.calibration import Fit, matchup_at
from game.games.mus.bots.expert.win_chance import win_chances
from game.games.mus.view import MusView
from tools.bench import mus_chances
from tools.bench.advised import Quote

# For each kind of table in Escoba: the presets and sizes to cycle through, and how many seeds.
_TABLES = {
    "sum, two": (("francesa", "scopa"), (2,), 60),
    "sum, teams": (("francesa", "scopa"), (4, 4, 6), 21),
    "sum, alone": (("francesa", "scopa"), (3, 4, 6), 30),
    "fifteen, two": (("quince",), (2,), 60),
    "fifteen, teams": (("quince",), (4, 4, 6), 21),
    "fifteen, alone": (("quince",), (3, 4, 6), 30),
    "scopone": (("scopone",), (4,), 16),
}
# The deals played for each seed, which is as many as a usual match has.
_DEALS = 4
# For each fit of Mus, the number of seeds at each table.
_MUS_TABLES = {
    "TWO_SIDES": {"easy": 300, "normal": 350, "expert": 100, "mixed": 200},
    "MORE_SIDES": {"more sides": 1200},
}
_LANCE_SEEDS = 150
_NEWTON_STEPS, _DELTA = 10, 1e-4


def _escoba_match(kind: str, seed: int) -> Match[EscobaView]:
    presets, sizes, _ = _TABLES[kind]
    options = {"target": 99, "teams": "alone" not in kind}
    preset, players = presets[seed % len(presets)], sizes[seed % len(sizes)]
    return game.start("escoba", players=players, preset=preset, options=options, seed=seed)


def _escoba_stats(kind: str, level: str, seeds: int) -> LevelStats:
    shortfalls, variances, paces = [], [], []
    for seed in range(seeds):
        # The two levels take alternate seats, and then swap.
        for ours in (0, 1):
            match = _escoba_match(kind, seed)
            rules, scores = Rules.of(match.setup), [match.scores]
            bots = [game.bot("escoba", each, seed=seed) for each in (level, "expert")]
            while len(scores) <= _DEALS and (seat := match.turn) is not None:
                if DealCounted() in match.play(bots[seat % 2 == ours].choose(match.view(seat))):
                    scores.append(match.scores)
            points, expected = np.diff(scores, axis=0), later_deals(rules, np.ones(rules.players))
            lead = points[:, ours::2].mean() - points[:, 1 - ours :: 2].mean()
            shortfalls.append(lead / usual_points(rules))
            gaps = points[:, 0] - points[:, 1]
            variances.append(variance(gaps.tolist()) / expected.variance)
            paces.append(max(scores[-1]) / len(points) / expected.pace)
    return LevelStats(*(round(fmean(each), 2) for each in (shortfalls, variances, paces)))


def tune_escoba() -> None:
    for kind, (*_, seeds) in _TABLES.items():
        easy, normal = (_escoba_stats(kind, level, seeds) for level in ("easy", "normal"))
        print(f'"{kind}": (LevelStats{tuple(easy)}, LevelStats{tuple(normal)}),', flush=True)


def _hands_begun(table_and_seed: tuple[str, int]) -> list[tuple[MusView, Levels, bool]]:
    """Returns the person's first view of each hand, the levels, and whether the person won."""
    table = mus_chances.table(*table_and_seed)
    views = {each.view.hand_number: each.view for each in reversed(table.play_through())}
    return [(view, table.levels, 0 in table.match.winners) for view in views.values()]


def _fit_mus(tables: dict[str, int]) -> Fit:
    """Fits a logistic regression of who won the juego on the score at the start of each hand."""
    juegos = [(name, seed) for name, seeds in tables.items() for seed in range(seeds)]
    with ProcessPoolExecutor() as pool:
        hands = list(chain.from_iterable(pool.map(_hands_begun, juegos)))

    def log_odds(weights: np.ndarray) -> np.ndarray:
        fit, chances = Fit(weights[0], weights[1], 1 / weights[2]), []
        for view, levels, _ in hands:
            needs = view.setup["target"] - np.array(view.scores)[:, None]
            chances.append(
                win_chances(needs[0], needs[1:], matchup_at(levels, view.setup, 0, fit))[0]
            )
        return np.asarray(-np.log(1 / np.array(chances) - 1))

    results, weights = np.array([won for *_, won in hands]), np.array([1.0, 1.0, 0.3])
    for _ in range(_NEWTON_STEPS):
        odds = log_odds(weights)
        slopes = np.array([log_odds(weights + step) - odds for step in _DELTA * np.eye(3)]) / _DELTA
        chances = 1 / (1 + np.exp(-odds))
        curvature = slopes * (chances * (1 - chances)) @ slopes.T
        weights += np.linalg.solve(curvature, slopes @ (results - chances))
    easy, normal, steepness = weights.tolist()
    return Fit(round(easy, 2), round(normal, 2), round(1 / steepness, 2))


def tune_mus() -> None:
    for name, tables in _MUS_TABLES.items():
        print(f"{name} = {_fit_mus(tables)}", flush=True)


def missing_discount(quotes: list[Quote]) -> float:
    """Returns the log-odds to subtract from each quote so that their mean matches the outcomes."""
    said, true = np.array([(quote.said, quote.came_true) for quote in quotes]).T
    discounts = np.arange(-2, 2, 0.05)
    wins = said * np.exp(-discounts)[:, None]
    gaps = (wins / (wins + 1 - said) - true).mean(axis=1)
    return round(float(discounts[abs(gaps).argmin()]), 2)


def tune_mus_lances() -> None:
    for level in LEVELS:
        played = (mus_chances.table(level, seed).play() for seed in range(_LANCE_SEEDS))
        quotes = [quote for findings in played for quote in findings.quotes]
        for kind in (mus_chances.CUT, mus_chances.IF_MET):
            missing = missing_discount([quote for quote in quotes if quote.kind == kind])
            print(f"{level}, {kind}: {missing:+}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tuners = {"escoba": tune_escoba, "mus": tune_mus, "mus-lances": tune_mus_lances}
    parser.add_argument("what", choices=tuners)
    tuners[parser.parse_args().what]()


if __name__ == "__main__":
    main()
