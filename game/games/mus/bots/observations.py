"""A simple model of what each call or declaration reveals about the speaker's hand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.cards import AS, REY
from game.games.mus.bots.kinds import Kinds, Vector, soft_threshold
from game.games.mus.events import LanceOpened, Said
from game.games.mus.hands import DECLARED, JUEGO, PUNTO

# How often any player is assumed to bet with a poor hand.
_USUAL_BLUFF = 0.15


class Observation(NamedTuple):
    """Something that a player said or did, reduced to what it reveals about their hand."""

    # The call made; or "served" for a draw; or "holds" or "lacks" for a declaration.
    word: str
    # The lance's name, or "" during the mus.
    lance: str = ""
    amount: int = 0
    # The number of bets made before it in the lance.
    bets: int = 0


SERVED = Observation("served")


def of_call(said: Said, lance: str, bets: int) -> Observation:
    if said.word in ("envido", "ordago"):
        return Observation(said.word, lance, said.amount, bets)
    return Observation("quiero" if said.remark in ("strong", "something") else said.word, lance)


def of_declarations(opened: LanceOpened, players: int) -> list[tuple[int, Observation]]:
    declared = JUEGO if opened.name == PUNTO else opened.name
    holders = () if opened.name == PUNTO else opened.speakers
    return [
        (seat, Observation("holds" if seat in holders else "lacks", declared))
        for seat in range(players)
        if declared in DECLARED
    ]


@lru_cache(maxsize=256)
def likelihood(observation: Observation, kinds: Kinds) -> Vector:
    """Returns the likelihood of an observation, for each kind of hand."""
    word, lance, amount, bets = observation
    if observation == SERVED:  # Players keep their reyes, and often their ases.
        reyes, ases = (kinds.counts[:, kinds.ranks.index(rank)] for rank in (REY, AS))
        return np.asarray(1.9**reyes * 1.2**ases)
    if word in ("holds", "lacks"):
        return np.asarray(kinds.holds[lance] == (word == "holds"), float)
    if not lance:
        good = soft_threshold(kinds.worth, 3.4, 0.6)
        return 0.25 + 0.75 * (good if word == "corto" else 1 - good)
    standing = kinds.standing[lance]
    if word in ("envido", "ordago"):
        boldness = 0.2 if word == "ordago" else min(0.015 * (amount - 2), 0.15)
        threshold = min(0.66 + 0.13 * bets + boldness, 0.92)
        bluff = _USUAL_BLUFF / (1 + bets + 4 * boldness)
        return bluff + (1 - bluff) * soft_threshold(standing, threshold, 0.05)
    strong = soft_threshold(standing, 0.66, 0.07)
    return 0.2 + 0.8 * (strong if word == "quiero" else 1 - strong)
