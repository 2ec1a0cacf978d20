"""The simple beliefs about the other hands that `easy` and `normal` use."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

import numpy as np

from game.engine.events import Dealt, Event
from game.games.mus.bots.kinds import Vector, kinds_of
from game.games.mus.bots.observations import SERVED, likelihood, of_call, of_declarations
from game.games.mus.bots.standing import MISHEARD, hands_that_say
from game.games.mus.events import LanceOpened, Said, Talked
from game.games.mus.hands import rank_of
from game.games.mus.talking import STANDINGS
from game.games.mus.view import MusView


class HandEstimates:
    """A distribution over each seat's hand. Given my cards, hands are treated as independent."""

    def __init__(self, view: MusView, reads_bets: bool) -> None:
        assert view.seat is not None
        setup = view.setup
        self._view = view
        self._kinds = kinds = kinds_of(setup)
        seen = [rank_of(card, setup) for card in view.hand]
        self._hands = [kinds.chances(seen)] * setup.players
        for seat, likely in self._evidence(reads_bets):
            if seat != view.seat:
                weighed = self._hands[seat] * likely
                self._hands[seat] = weighed / weighed.sum()
        self._hands[view.seat] = 1.0 * (
            np.arange(len(kinds.hands)) == kinds.index[view.hand_of(view.seat)]
        )

    def chance_to_win(self, lance: str, ours: Iterable[int], rivals: Iterable[int]) -> float:
        """Returns the chance that one of our hands is best. Ties go to the seat nearer the mano."""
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
        """Returns the stones that these seats' hands are expected to score, apart from bets."""
        return float(sum(self._hands[seat] @ self._kinds.own[lance] for seat in seats))

    @property
    def usual_worth(self) -> float:
        return float(self._kinds.dealt @ self._kinds.worth)

    def worth(self, seat: int) -> float:
        return float(self._hands[seat] @ self._kinds.worth)

    def _evidence(self, reads_bets: bool) -> Iterator[tuple[int, Vector]]:
        """Yields each seat and the likelihood, by kind of hand, of something known about it."""
        view, kinds = self._view, self._kinds
        for seen in view.signs_seen:
            yield seen.signer, 1.0 * kinds.signs[seen.sign]
        if view.servings:
            kept = likelihood(SERVED, kinds)
            yield from ((seat, kept) for seat in range(view.setup.players))
        lance, bets = "", 0
        for event in _since_the_last_card(view):
            if isinstance(event, LanceOpened):
                lance, bets = event.name, 0
                for seat, declared in of_declarations(event, view.setup.players):
                    yield seat, likelihood(declared, kinds)
            elif isinstance(event, Talked) and event.word in STANDINGS:
                if view.seat in view.setup.seats_of(view.setup.side_of(event.seat)):
                    yield event.seat, MISHEARD + hands_that_say(event.word, kinds, lance)
            elif isinstance(event, Said) and reads_bets:
                yield event.seat, likelihood(of_call(event, lance, bets), kinds)
                bets += event.word in ("envido", "ordago")


def _since_the_last_card(view: MusView) -> list[Event]:
    recent = takewhile(lambda event: not isinstance(event, Dealt), reversed(view.history))
    return list(recent)[::-1]
