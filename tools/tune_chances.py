"""Measures how the levels fare against each other, for the chances that hints and reviews quote.

`python -m tools.tune_chances escoba` prints `FORMS`, and `python -m tools.tune_chances mus` prints
`FIT`, for that game's `bots/expert/seating.py`. `mus-lances` prints what to add to the discounts
there.
"""

import argparse
import os
from statistics import fmean, variance

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import game
from game.engine.levels import LEVELS
from game.engine.match import Match
from game.escoba.bots.expert.deals import Rules
from game.escoba.bots.expert.judge import later_deals, usual_points
from game.escoba.bots.expert.seating import Form
from game.escoba.events import DealCounted
from game.escoba.view import EscobaView
from game.mus.bots.expert.outlook import outlooks
from game.mus.bots.expert.seating import Fit, form_at
from tools.bench import mus_chances
from tools.bench.advised import Quote

# For each kind of table in Escoba: the presets and players that take turns, and the seeds.
_TABLES = {
    "sum, two": (("francesa", "scopa"), (2,), 60),
    "sum, teams": (("francesa", "scopa"), (4, 4, 6), 21),
    "sum, alone": (("francesa", "scopa"), (3, 4, 6), 30),
    "fifteen, two": (("quince",), (2,), 60),
    "fifteen, teams": (("quince",), (4, 4, 6), 21),
    "fifteen, alone": (("quince",), (3, 4, 6), 30),
    "scopone": (("scopone",), (4,), 16),
}
# As many as a usual match has.
_DEALS = 4
# The seeds for each table of Mus.
_MUS_TABLES = {"easy": 300, "normal": 350, "expert": 100, "mixed": 200}
_LANCE_SEEDS = 150
_NEWTON_STEPS = 20


def _escoba_match(kind: str, seed: int) -> Match[EscobaView]:
    presets, sizes, _ = _TABLES[kind]
    options = {"target": 99, "teams": "alone" not in kind}
    preset, players = presets[seed % len(presets)], sizes[seed % len(sizes)]
    return game.start("escoba", players=players, preset=preset, options=options, seed=seed)


def _escoba_form(kind: str, level: str, seeds: int) -> Form:
    shortfalls, variances, paces = [], [], []
    for seed in range(seeds):
        for ours in (0, 1):  # The levels sit in turn, and then change places.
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
    return Form(*(round(fmean(each), 2) for each in (shortfalls, variances, paces)))


def tune_escoba() -> None:
    for kind, (*_, seeds) in _TABLES.items():
        easy, normal = (_escoba_form(kind, level, seeds) for level in ("easy", "normal"))
        print(f'"{kind}": (Form{tuple(easy)}, Form{tuple(normal)}),', flush=True)


def tune_mus() -> None:
    """A logistic regression of who won the juego on the score at the start of each hand."""
    rows, results = [], []
    # The log-odds are a sum of three terms, and each of these fits leaves one of them alone.
    terms = (Fit(1, 0, np.inf), Fit(0, 1, np.inf), Fit(0, 0, 1))
    for name, seeds in _MUS_TABLES.items():
        for seed in range(seeds):
            table = mus_chances.table(name, seed)
            decisions = reversed(table.play_through())
            for view in {each.view.hand_number: each.view for each in decisions}.values():
                needs = view.setup["target"] - np.array(view.scores)[:, None]
                forms = (form_at(table.levels, view.setup, 0, term) for term in terms)
                rows.append([outlooks(needs[0], needs[1:], form)[0] for form in forms])
                results.append(0 in table.match.winners)
    odds, weights = -np.log(1 / np.array(rows) - 1), np.zeros(len(terms))
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-odds @ weights))
        curvature = odds.T * (chances * (1 - chances)) @ odds
        weights += np.linalg.solve(curvature, odds.T @ (np.array(results) - chances))
    easy, normal, steepness = weights.tolist()
    print(Fit(round(easy, 2), round(normal, 2), round(1 / steepness, 2)))


def missing_discount(quotes: list[Quote]) -> float:
    """The log-odds to take from every quote, so that their mean is the share that came true."""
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
