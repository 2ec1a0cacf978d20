"""The rough idea of the other hands that `easy` and `normal` go by."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

import numpy as np

from game.engine.cards import AS, REY
from game.engine.events import Dealt, Event
from game.mus.events import LanceOpened, Said
from game.mus.hands import DECLARED, JUEGO, PUNTO, rank_of
from game.mus.kinds import Vector, above, kinds_of
from game.mus.view import MusView

# How often anybody is taken to bet with nothing.
_USUAL_BLUFF = 0.15


class Guesses:
    """The hands are taken to be independent, given my own cards."""

    def __init__(self, view: MusView, reads_bets: bool) -> None:
        assert view.seat is not None
        setup = view.setup
        self._view = view
        self._kinds = kinds = kinds_of(setup)
        seen = [rank_of(card, setup) for card in view.hand]
        self._hands = [kinds.chances(seen)] * setup.players
        for seat, likelihood in self._evidence(reads_bets):
            if seat != view.seat:
                weighed = self._hands[seat] * likelihood
                self._hands[seat] = weighed / weighed.sum()
        self._hands[view.seat] = 1.0 * (
            np.arange(len(kinds.hands)) == kinds.index[view.hand_of(view.seat)]
        )

    def chance_to_win(self, lance: str, ours: Iterable[int], rivals: Iterable[int]) -> float:
        """That one of our hands is the best of them all. Ties go to the seat nearer the mano."""
        ours, levels = list(ours), self._kinds.levels[lance]
        seats = [s for s in self._view.setup.round_from(self._view.mano) if s in (*ours, *rivals)]
        exactly = np.array([np.bincount(levels, self._hands[seat]) for seat in seats])
        at_most = exactly.cumsum(axis=1)
        below = at_most - exactly
        return float(
            sum(
                (
                    exactly[place] * below[:place].prod(axis=0) * at_most[place + 1 :].prod(axis=0)
                ).sum()
                for place, seat in enumerate(seats)
                if seat in ours
            )
        )

    def own_stones(self, lance: str, seats: Iterable[int]) -> float:
        return float(sum(self._hands[seat] @ self._kinds.own[lance] for seat in seats))

    @property
    def usual_worth(self) -> float:
        return float(self._kinds.dealt @ self._kinds.worth)

    def worth(self, seat: int) -> float:
        return float(self._hands[seat] @ self._kinds.worth)

    def _evidence(self, reads_bets: bool) -> Iterator[tuple[int, Vector]]:
        view, kinds = self._view, self._kinds
        for seen in view.signs_seen:
            yield seen.signer, 1.0 * kinds.signs[seen.sign]
        if view.servings:  # Players keep their reyes, and often their ases.
            kept = (
                1.9 ** kinds.counts[:, kinds.ranks.index(REY)]
                * 1.2 ** kinds.counts[:, kinds.ranks.index(AS)]
            )
            yield from ((seat, kept) for seat in range(view.setup.players))
        lance, bets = "", 0
        for event in _since_the_last_card(view):
            if isinstance(event, LanceOpened):
                lance, bets = event.name, 0
                declared = JUEGO if lance == PUNTO else lance
                for seat in range(view.setup.players) if declared in DECLARED else ():
                    holds = seat in event.speakers and lance != PUNTO
                    yield seat, 1.0 * (kinds.holds[declared] == holds)
            elif isinstance(event, Said) and reads_bets:
                yield event.seat, self._likelihood(event, lance, bets)
                bets += event.word in ("envido", "ordago")

    def _likelihood(self, said: Said, lance: str, bets: int) -> Vector:
        """How likely each kind of hand was to say that."""
        if not lance:
            good = above(self._kinds.worth, 3.4, 0.6)
            return 0.25 + 0.75 * (good if said.word == "corto" else 1 - good)
        standing = self._kinds.standing[lance]
        if said.word in ("envido", "ordago"):
            boldness = 0.2 if said.word == "ordago" else min(0.015 * (said.amount - 2), 0.15)
            bar = min(0.66 + 0.13 * bets + boldness, 0.92)
            bluff = _USUAL_BLUFF / (1 + bets + 4 * boldness)
            return bluff + (1 - bluff) * above(standing, bar, 0.05)
        strong = above(standing, 0.66, 0.07)
        return 0.2 + 0.8 * (
            strong
            if said.word == "quiero" or said.remark in ("strong", "something")
            else 1 - strong
        )


def _since_the_last_card(view: MusView) -> list[Event]:
    recent = takewhile(lambda event: not isinstance(event, Dealt), reversed(view.history))
    return list(recent)[::-1]
