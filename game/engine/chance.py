"""The shuffles and rolls of a match. Given outcomes are used first, and then seeded ones."""

import copy
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping

from game.engine.errors import Refusal
from game.engine.pieces import P, Piece

# A roll of a die, or a shuffled pile with its top piece first.
Outcome = int | tuple[Piece, ...]
DIE_FACES = range(1, 7)
_SYSTEM_RNG = random.SystemRandom()
# The most rolls or pieces to read from an iterator, which may have no end.
_MOST_DRAWN = 200_000
# Python will not write out a longer number.
_LONGEST_SEED_BITS = 14_280


def checked_seed(seed: object) -> int:
    """Returns the seed, or a fresh one for None. Raises Refusal if it is not a whole number."""
    if seed is None:
        return _SYSTEM_RNG.getrandbits(53)  # Every JSON reader keeps 53 bits exactly.
    if type(seed) is not int or seed.bit_length() > _LONGEST_SEED_BITS:
        raise Refusal("seed", "the seed must be a whole number, not {given}", given=seed)
    return seed


def read_roll(given: object) -> int | None:
    """Returns the face of a die, or None if `given` is not one."""
    return given if type(given) is int and given in DIE_FACES else None


def read_pile(given: object, pieces: Mapping[str, P]) -> tuple[P, ...] | None:
    """Returns the pile that a list of codes or pieces names, or None if there is no such pile."""
    if not isinstance(given, list | tuple) or len(given) > len(pieces):
        return None
    kinds = (str, *set(map(type, pieces.values())))
    if not all(isinstance(code, kinds) and str(code) in pieces for code in given):
        return None
    pile = tuple(pieces[str(code)] for code in given)
    return pile if 0 < len(pile) == len(set(pile)) else None


class Chance:
    """The source of one match's shuffles and rolls, and the list of those made so far.

    Each named stream counts its own draws, so that drawing from one never changes another.
    """

    def __init__(
        self, seed: int | None, given: Iterable[object], read: Callable[[object], Outcome | None]
    ) -> None:
        self.seed = checked_seed(seed)
        self._outcomes: list[Outcome] = []
        self._used = 0
        self._draws: Counter[str] = Counter()
        if not isinstance(given, Iterable):
            raise self._bad_outcome(0)
        drawn = 0
        for index, raw in enumerate(given):
            outcome = read(raw)
            if outcome is None:
                raise self._bad_outcome(index)
            drawn += 1 if isinstance(outcome, int) else len(outcome)
            if drawn > _MOST_DRAWN and not isinstance(given, list | tuple):
                raise ValueError(f"chance seems endless: it has over {_MOST_DRAWN} rolls or cards")
            self._outcomes.append(outcome)

    def shuffle(self, pieces: Collection[Piece], stream: str) -> tuple[Piece, ...]:
        given = self._next_given()
        if given is not None and (isinstance(given, int) or set(given) != set(pieces)):
            raise self._bad_outcome(self._used)
        rng = self.rng(stream)
        # Only random() is promised to stay the same from one Python to the next.
        order = given or tuple(sorted(sorted(pieces), key=lambda _: rng.random()))
        self._use(order)
        return order

    def roll(self) -> int:
        given, rng = self._next_given(), self.rng("roll")
        face = given if isinstance(given, int) else DIE_FACES[int(rng.random() * len(DIE_FACES))]
        self._use(face)
        return face

    def rng(self, stream: str) -> random.Random:
        """Returns the generator for a stream's next draw."""
        self._draws[stream] += 1
        return random.Random(f"{self.seed}/{stream}/{self._draws[stream]}")

    def outcomes(self) -> list[int | list[str]]:
        """Returns the outcomes for a record: those used so far, then the given ones to come."""
        return [
            outcome if isinstance(outcome, int) else list(map(str, outcome))
            for outcome in self._outcomes
        ]

    def forget_given(self) -> None:
        """Drops the given outcomes that have not been used."""
        del self._outcomes[self._used :]

    def mark(self) -> tuple[int, dict[str, int]]:
        """Returns the present position, for `rewound_to`."""
        return self._used, dict(self._draws)

    def rewound_to(self, mark: tuple[int, dict[str, int]]) -> "Chance":
        """Returns a copy at an earlier position. It will repeat the outcomes used since then."""
        earlier = copy.copy(self)
        earlier._outcomes = list(self._outcomes)
        earlier._used, earlier._draws = mark[0], Counter(mark[1])
        return earlier

    def _next_given(self) -> Outcome | None:
        return self._outcomes[self._used] if self._used < len(self._outcomes) else None

    def _use(self, outcome: Outcome) -> None:
        if self._used == len(self._outcomes):
            self._outcomes.append(outcome)
        self._used += 1

    @staticmethod
    def _bad_outcome(index: int) -> Refusal:
        return Refusal(
            "chance",
            "chance outcome {number} is not a roll or a shuffle that fits this match",
            number=index + 1,
        )
