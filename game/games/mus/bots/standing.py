"""Classes a hand as strong, something or nothing, which is what a player tells a partner."""

import math

from game.games.mus.bots.kinds import Kinds, Vector, kinds_of
from game.games.mus.talking import NOTHING, SOMETHING, STANDINGS, STRONG
from game.games.mus.view import MusView

# The thresholds for "something" and "strong". In a lance they are shares of hands beaten; before
# the lances, the stones that a hand stands to win.
_IN_A_LANCE = (0.45, 0.78)
_BEFORE_THE_LANCES = (2.0, 3.3)
# The likelihood kept by hands that do not fit the word, so that an edited record cannot rule out
# every hand.
MISHEARD = 1e-4


def hands_that_say(word: str, kinds: Kinds, lance: str) -> Vector:
    """Returns 1 for each kind of hand that the word is true of. `lance` is "" during the mus."""
    measure = kinds.standing[lance] if lance else kinds.worth
    fair, good = _IN_A_LANCE if lance else _BEFORE_THE_LANCES
    bands = {NOTHING: (-math.inf, fair), SOMETHING: (fair, good), STRONG: (good, math.inf)}
    low, high = bands[word]
    return 1.0 * ((low <= measure) & (measure < high))


def standing_of(view: MusView) -> str:
    """Returns the word that truthfully describes this seat's hand now."""
    assert view.seat is not None
    kinds, lance = kinds_of(view.setup), view.lance.name if view.lances else ""
    mine = kinds.index[view.hand_of(view.seat)]
    return next(word for word in STANDINGS if hands_that_say(word, kinds, lance)[mine])
