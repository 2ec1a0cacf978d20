"""Prints the likings of a careful player, for game/games/escoba/bots/expert/styles.py.

They are the weights with which the traits best predict what the trained networks choose.
"""

import random

import numpy as np

from game.games.escoba.bots.expert import styles
from game.games.escoba.bots.expert.bits import Floats, Ints
from game.games.escoba.bots.expert.network import margin, trained
from tools.tune_escoba import PLAIN_FAMILIES, dealt, shuffled, some_setup

_DEALS, _NEWTON_STEPS = 300, 12


def choices(name: str, rng: np.random.Generator) -> list[tuple[Floats, Ints, Ints]]:
    """For each turn, the traits of every play, the row of each, and which were chosen."""
    deals, stock = shuffled(some_setup(name, random.Random(0)), _DEALS, rng)
    deals, turns = deals._replace(styles=np.full_like(deals.styles, styles.CAREFUL)), []
    while deals.cards_to_play:
        deals = deals if any(deals.held) else dealt(deals, stock)
        rows, card, taken = plays = deals.plays()
        forecast = trained(name).forecast(deals.after(plays), deals.turn)
        chosen = plays.best(margin(forecast, deals.rules))
        table, unplayed = deals.table[rows], deals.unplayed()[rows]
        turns.append(
            (styles.traits(deals.rules.capture, table, unplayed, card, taken), rows, chosen)
        )
        deals = deals.watched(plays.only(chosen))
    return turns


def main() -> None:
    rng = np.random.default_rng(0)
    turns = [turn for name in PLAIN_FAMILIES for turn in choices(name, rng)]
    likings = np.zeros(len(styles.LIKINGS))
    for _ in range(_NEWTON_STEPS):
        slope, curve = -likings, np.eye(len(likings))
        for traits, rows, chosen in turns:
            odds = np.exp(likings @ traits)
            weighed = traits * odds / np.bincount(rows, odds)[rows]
            means = np.array([np.bincount(rows, trait) for trait in weighed])
            slope += traits[:, chosen].sum(axis=1) - means.sum(axis=1)
            curve += weighed @ traits.T - means @ means.T
        likings += np.linalg.solve(curve, slope)
    for trait, liking in zip(styles.LIKINGS, likings, strict=True):
        print(f"{trait}: {liking:.1f}")


if __name__ == "__main__":
    main()
