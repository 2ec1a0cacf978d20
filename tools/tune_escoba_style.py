"""Prints the careful style's weights, for game/games/escoba/bots/expert/styles.py.

They are fitted by logistic regression to the plays that the trained networks choose.
"""

import random

import numpy as np

from game.games.escoba.bots.expert import styles
from game.games.escoba.bots.expert.network import margin, trained
from game.kit.arrays import Floats, Ints
from tools.tune_escoba import PLAIN_FAMILIES, dealt, shuffled, some_setup

_DEALS, _NEWTON_STEPS = 300, 12


def choices(name: str, rng: np.random.Generator) -> list[tuple[Floats, Ints, Ints]]:
    """Returns, for each turn, every play's features, each play's row, and the plays chosen."""
    deals, stock = shuffled(some_setup(name, random.Random(0)), _DEALS, rng)
    deals, turns = deals._replace(styles=np.full_like(deals.styles, styles.CAREFUL)), []
    while deals.cards_to_play:
        deals = deals if any(deals.held) else dealt(deals, stock)
        rows, card, taken = plays = deals.plays()
        forecast = trained(name).forecast(deals.after(plays), deals.turn)
        chosen = plays.best(margin(forecast, deals.rules))
        table, unplayed = deals.table[rows], deals.unplayed()[rows]
        turns.append(
            (styles.play_features(deals.rules.capture, table, unplayed, card, taken), rows, chosen)
        )
        deals = deals.after_observed(plays.only(chosen))
    return turns


def main() -> None:
    rng = np.random.default_rng(0)
    turns = [turn for name in PLAIN_FAMILIES for turn in choices(name, rng)]
    weights = np.zeros(len(styles.WEIGHTS))
    for _ in range(_NEWTON_STEPS):
        gradient, hessian = -weights, np.eye(len(weights))
        for features, rows, chosen in turns:
            odds = np.exp(weights @ features)
            weighed = features * odds / np.bincount(rows, odds)[rows]
            means = np.array([np.bincount(rows, feature) for feature in weighed])
            gradient += features[:, chosen].sum(axis=1) - means.sum(axis=1)
            hessian += weighed @ features.T - means @ means.T
        weights += np.linalg.solve(hessian, gradient)
    for feature, weight in zip(styles.WEIGHTS, weights, strict=True):
        print(f"{feature}: {weight:.1f}")


if __name__ == "__main__":
    main()
