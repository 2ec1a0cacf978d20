"""The referee of a game with señas."""

from typing import Any

from game.kit.signs.rules import S, SigningMatch
from game.table.local_referee import LocalReferee
from game.table.seats import GUEST, PHONE

# A person's preference to have their señas made for them.
AUTO_SIGNS = "auto-signs"


class SigningReferee(LocalReferee[S]):
    _match: SigningMatch[Any]

    def aside(self, seat: int, aside: str) -> None:
        """Makes a seña. A guest or a phone cannot repeat one, or it could flood the table."""
        repeated = self.seated.seats[seat].kind in (GUEST, PHONE) and aside in self._made_by(seat)
        if aside in self._match.signs(seat) and not repeated:
            self._match.sign(seat, aside)

    def _sign_for(self, seat: int, sign: str) -> None:
        """Makes a seña for a bot, or for a person who has asked to have theirs made."""
        is_wanted = seat in self.bots or AUTO_SIGNS in self._preferences.get(seat, ())
        if is_wanted and sign not in self._made_by(seat):
            self._match.sign(seat, sign)

    def _made_by(self, seat: int) -> list[str]:
        made: list[str] = self._match.view(seat).signs_made_by(seat)
        return made
