"""Matches for tests: stacked deals, random play, and every way to set a table."""

import dataclasses
import random
from unittest.mock import patch

from hypothesis import strategies as st

import game
from game.engine import chance
from game.engine.cards import DECK, Card
from game.engine.registry import GAMES
from game.games.domino.tiles import Tile

# Short enough to play many.
SHORT = {
    "escoba": {"target": range(1, 8)},
    "mus": {"target": range(5, 16), "juegos": (1, 2)},
    "brisca": {"target": (1, 2)},
    "tute": {"target": (1, 2)},
    "domino": {"target": (1, 30, 50)},
    "parchis": {"pieces": (2, 2, 3)},
}
PRESETS = [
    (name, preset.name) for name, entry in GAMES.items() for preset in entry.rulebook.presets
]
TRICK_PRESETS = [(name, preset) for name, preset in PRESETS if name in ("brisca", "tute")]


def seeded_matches(seed):
    """Within this, matches that are given no seed get the same ones in every run."""
    rng = random.Random(seed)
    return patch.object(chance, "_SYSTEM_RNG", rng)


def deck(top="", bottom=""):
    """A whole shuffle with these cards on top, and those at the bottom."""
    named = top.split() + bottom.split()
    return top.split() + [str(card) for card in DECK if str(card) not in named] + bottom.split()


def stacked(table, *hands):
    """A shuffle that lays this table and deals these hands, the leader's first."""
    dealt = [card for each in zip(*map(str.split, hands), strict=True) for card in each]
    return deck(" ".join([table, *dealt]))


@st.composite
def set_ups(draw, name, preset_name):
    rulebook = GAMES[name].rulebook
    preset = rulebook.preset(preset_name)
    players = draw(st.sampled_from(preset.players))
    options = {
        option.name: draw(st.sampled_from(SHORT.get(name, {}).get(option.name, option.allowed)))
        for option in rulebook.options
        if option.name not in preset.fixed
    }
    return {
        "players": players,
        "preset": preset_name,
        "options": options,
        "first": draw(st.integers(0, players - 1)),
        "seed": draw(st.integers(0, 10**6)),
    }


def random_move(match, rng):
    """Kinds of move are equally likely, or Mus's forty bets would drown its one `paso`."""
    kinds = {}
    for move in match.moves():
        kinds.setdefault(move.partition(":")[0], []).append(move)
    weights = [0.1 if kind == "ordago" else 4 if kind == "mus" else 1 for kind in kinds]
    return rng.choice(rng.choices(list(kinds.values()), weights)[0][:8])


def positions(match, seed=0, most=20_000):
    """Plays at random, stopping at every position, the last one too."""
    rng = random.Random(seed)
    for _ in range(most):
        yield match
        if match.turn is None:
            return
        match.play(random_move(match, rng))
    raise AssertionError("the match did not end")


def played_out(name, **set_up):
    return list(positions(game.start(name, **set_up)))[-1]


def cards_in(value):
    """Every card or tile anywhere inside a value."""
    if isinstance(value, Card | Tile):
        return {value}
    if dataclasses.is_dataclass(value):
        value = list(vars(value).values())
    if isinstance(value, tuple | list):
        return set().union(*map(cards_in, value))
    return set()
