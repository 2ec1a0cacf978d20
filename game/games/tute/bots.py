"""Tute's bots, which also learn from the duties that were not met and from the cantes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from game.engine.events import Event
from game.games.tute.cantes import FORTY, FOURS, LAST_TRICK, PAIRS, TWENTY, Sang
from game.games.tute.view import TuteView
from game.kit.arrays import Floats, Ints
from game.kit.guessing import Clue
from game.kit.sampling import Skill
from game.kit.tricks.bots import bits
from game.kit.tricks.bots.bits import BEATEN_BY, BIT, TRUMPS, bits_of
from game.kit.tricks.bots.bot import TrickBot
from game.kit.tricks.bots.deals import TrickDeals
from game.kit.tricks.bots.features import FEATURES, describe
from game.kit.tricks.events import Played

_PAIRS = np.array([[bits_of(pair)] for pair in PAIRS.values()])
_FOURS = np.array([[bits_of(four)] for four in FOURS.values()])
_CANTE_POINTS = np.array([FORTY, TWENTY, TWENTY, TWENTY])
# A search gives a tute these points and plays the deal on, so that all its deals keep in step.
_TUTE_POINTS = 1000


@dataclass(frozen=True, kw_only=True)
class TuteDeals(TrickDeals):
    """Whoever can sing does so at once."""

    # The reyes and caballos of the suits that have been sung.
    sung: Ints

    width = FEATURES + 89

    def playable(self) -> Ints:
        playable = hand = super().playable()
        for duty in reversed(self._duties()):
            playable = np.where(hand & duty, hand & duty, playable)
        return playable

    def laid(self, moves: Ints) -> Self:
        failed, is_unmet = np.zeros_like(moves), np.ones(len(moves), bool)
        for duty in self._duties():
            is_unmet &= duty & BIT[moves] == 0
            failed |= duty * is_unmet
        return super().laid(moves).but(lacks=self.lacks | self.for_seat(self.turn, failed))

    def ready_to_lead(self) -> Self:
        deals = super().ready_to_lead()
        for step in range(0, self.setup.players, self.setup.sides):
            deals = deals._sung_by((self.turn + step) % self.setup.players)
        last = self.for_side_of(self.turn, LAST_TRICK * (self.left == 0))
        return deals.but(points=deals.points + last)

    def wins(self) -> Floats:
        has_last = np.arange(self.setup.players)[:, None] % 2 == self.turn % 2
        wins: Floats = np.heaviside(self.leads(), has_last, dtype=float)
        return wins

    def keys(self) -> Ints:
        return np.vstack([super().keys(), self.sung])

    def features(self) -> Floats:
        at, count = self.position(), np.bitwise_count
        mine, unseen = bits.by_suit(at.mine), bits.by_suit(at.unseen)
        is_open, has_duties = at.to_come > 0, not len(self.stock)
        # What the next seat, the partner and the seat before may hold. With two, all are the rival.
        seats = np.arange(1, 4) % len(at.lacks) if len(at.lacks) > 2 else [1, 1, 1]
        others = np.bitwise_or.reduce(at.shown) & ~at.shown[seats]
        may_hold = at.unseen & ~at.lacks[seats] & ~others
        is_void = np.stack([bits.by_suit(each) == 0 for each in may_hold])
        ruffs = is_void & ~is_void[:, :1]
        sets = [
            bits.joined(mine * (count(mine) == 1)),
            bits.joined(mine * (count(unseen) <= 3)),
            bits.joined(unseen * (mine == 0)),
            bits.joined(mine * (ruffs[0] | ruffs[2])),
            at.unseen & at.led * is_open,
        ]
        unsung, held = _PAIRS & ~self.sung > 0, count(at.mine & _PAIRS)
        is_live = unsung & ((at.mine | at.unseen | BIT[at.turned]) & _PAIRS == _PAIRS)
        kinds = [is_live & (held == n) for n in range(3)]
        is_possible = ((at.mine | at.unseen) & _FOURS == _FOURS) * self.setup["tutes"]
        fours = (count(at.mine & _FOURS) * is_possible).max(axis=0)
        higher = BEATEN_BY[at.best] * is_open
        amounts = [
            *(kind[0] for kind in kinds),
            *(kind[1:].sum(axis=0) for kind in kinds),
            *(fours == n for n in (2, 3, 4)),
            *((count(mine[1:]) == n).sum(axis=0) for n in range(5)),
            *(count(may_hold & TRUMPS) / 4),
            *is_void[:, 0],
            *(count(may_hold & at.led * is_open) / 4),
            *(may_hold & at.led * is_open == 0) * is_open,
            *(count(may_hold & at.led & higher) / 3),
            *(count(may_hold & TRUMPS & higher) / 3),
            *ruffs.sum(axis=1),
            (at.led == TRUMPS) * is_open,
            np.full(len(fours), has_duties),
            np.full(len(fours), len(self.stock) / 27),
            count(at.mine) / 6,
        ]
        return np.vstack([describe(at), bits.plain_ranks(sets), np.array(amounts, np.float32)])

    def _duties(self) -> list[Ints]:
        """Returns the cards of each of `TuteView.duties`."""
        higher = BEATEN_BY[self.best]
        return [self.led & higher, self.led, higher] if self.played and not len(self.stock) else []

    def _sung_by(self, seats: Ints) -> Self:
        hand = self.hands[seats, self.columns]
        can_sing = hand & ~self.sung & _PAIRS == _PAIRS
        sings, suit = can_sing.any(axis=0), can_sing.argmax(axis=0)
        has_tute = (hand & _FOURS == _FOURS).any(axis=0) & (self.points.max(axis=0) < _TUTE_POINTS)
        points = _CANTE_POINTS[suit] * sings + _TUTE_POINTS * has_tute * self.setup["tutes"]
        return self.but(
            sung=self.sung | _PAIRS[suit, 0] * sings,
            shown=self.shown | self.for_seat(seats, _PAIRS[suit, 0] * sings),
            points=self.points + self.for_side_of(seats, points),
        )


class TuteBot(TrickBot[TuteView]):
    deals_type = TuteDeals
    folder = Path(__file__).with_name("weights")
    skills: ClassVar = {
        "easy": Skill(guesses=2, depth=0, foresight=0.1, carelessness=0.1),
        "normal": Skill(guesses=12, depth=0, foresight=0.4, carelessness=0.015),
        "expert": Skill(guesses=120, depth=2),
    }

    @classmethod
    def own_fields(cls, view: TuteView) -> dict[str, Any]:
        return {"sung": sum(bits_of(PAIRS[each.suit], view.trumps) for each in view.cantes)}

    def shown_by(self, before: TuteView, event: Event) -> Iterator[Clue]:
        if isinstance(event, Sang):
            yield Clue.holds(event.seat, *PAIRS[event.suit])
            if event.points == TWENTY and before.trumps in before.unsung:
                yield Clue(event.seat, PAIRS[before.trumps], 0, 1)
        elif isinstance(event, Played):
            for duty in takewhile(lambda duty: event.card not in duty.cards, before.duties):
                yield Clue.lacks(event.seat, duty.cards)
            for silent in filter(before.may_sing, range(before.setup.players)):
                yield from (Clue(silent, PAIRS[suit], 0, 1) for suit in before.unsung)
