"""The señas, and which of them are true of a hand."""

from game.engine.cards import AS, REY
from game.games.mus.hands import DUPLES, JUEGO, MEDIAS, Hand

# The señas that say most about a hand come first.
SIGNS = (
    "duples",
    "tres-reyes",
    "tres-ases",
    "medias",
    "dos-reyes",
    "dos-ases",
    "31",
    "30",
    "ciego",
)
_OF_POINTS = ("31", "30", "ciego")


def is_true(sign: str, hand: Hand) -> bool:
    pares, reyes, ases = hand.pares, hand.ranks.count(REY), hand.ranks.count(AS)
    return {
        "duples": pares is not None and pares.kind == DUPLES,
        "tres-reyes": reyes == 3,
        "tres-ases": ases == 3,
        "medias": pares is not None and pares.kind == MEDIAS and pares.high not in (REY, AS),
        "dos-reyes": reyes == 2,
        "dos-ases": ases == 2,
        "31": hand.points == 31,
        "30": hand.points == 30,
        "ciego": pares is None and not hand.holds(JUEGO),
    }[sign]


def worth_making(true_signs: tuple[str, ...]) -> list[str]:
    """Returns the señas that a player usually makes: the best for pares, and any for the points."""
    of_pares = [sign for sign in true_signs if sign not in _OF_POINTS]
    return of_pares[:1] + [sign for sign in true_signs if sign in _OF_POINTS]
