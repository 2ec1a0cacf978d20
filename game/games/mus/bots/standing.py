"""The coarse truth that a player tells a partner: strong, something or nothing."""

import math

from game.games.mus.bots.kinds import Kinds, Vector, kinds_of
from game.games.mus.talking import NOTHING, SOMETHING, STANDINGS, STRONG
from game.games.mus.view import MusView

# Where "something" and "strong" begin: as the share of hands beaten in a lance, and before the
# lances as the stones that a hand stands to win.
_IN_A_LANCE = (0.45, 0.78)
_BEFORE_THE_LANCES = (2.0, 3.3)
# Left to every other hand, so that a record edited by hand cannot rule them all out.
MISHEARD = 1e-4


def hands_that_say(word: str, kinds: Kinds, lance: str) -> Vector:
    """1 for each kind of hand of which it is true. No lance is the mus."""
    measure = kinds.standing[lance] if lance else kinds.worth
    fair, good = _IN_A_LANCE if lance else _BEFORE_THE_LANCES
    bands = {NOTHING: (-math.inf, fair), SOMETHING: (fair, good), STRONG: (good, math.inf)}
    low, high = bands[word]
    return 1.0 * ((low <= measure) & (measure < high))


def standing_of(view: MusView) -> str:
    assert view.seat is not None
    kinds, lance = kinds_of(view.setup), view.lance.name if view.lances else ""
    mine = kinds.index[view.hand_of(view.seat)]
    return next(word for word in STANDINGS if hands_that_say(word, kinds, lance)[mine])
