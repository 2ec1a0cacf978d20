"""The event of a seña, and what a seat knows of the señas."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

from game.engine.cards import Card
from game.engine.events import Secret
from game.engine.view import CardView

CATCH_CHANCE = 1 / 5


class Signed(Secret):
    """`seat` has seen a seña. Each such seat gets its own event, so none learns who else saw it."""

    signer: int
    sign: str


@dataclass(frozen=True, kw_only=True)
class SigningView(CardView[Card]):
    # The señas that this seat has made, received or caught, and that have not lapsed.
    signs_seen: tuple[Signed, ...] = ()

    @property
    def has_signs(self) -> bool:
        return bool(self.setup["signs"]) and self.setup.has_partners

    @property
    @abstractmethod
    def hand_in_play(self) -> object:
        """A value that changes whenever this seat's cards do, even for the same ones dealt anew."""

    @abstractmethod
    def may_sign(self, seat: int) -> bool: ...

    @abstractmethod
    def signs_of(self, seat: int) -> tuple[str, ...]:
        """Returns the señas that a seat can truthfully make now. The view must know its cards."""

    def signs_made_by(self, seat: int) -> list[str]:
        """Returns the señas that this view has seen a seat make."""
        return [seen.sign for seen in self.signs_seen if seen.signer == seat]

    def _seeing(self, signed: Signed) -> Self:
        is_new = signed not in self.signs_seen
        return self.but(signs_seen=(*self.signs_seen, signed)) if is_new else self

    def _without_signs_of(self, seat: int) -> Self:
        return self.but(signs_seen=tuple(seen for seen in self.signs_seen if seen.signer != seat))
