"""At Mus, bots also make señas and leave answers to their partners."""

from game.engine.events import Event
from game.mus.bots import MusBot
from game.mus.events import LanceOpened
from game.mus.hands import GRANDE, PUNTO
from game.mus.rules import MusMatch
from game.mus.signs import worth_making
from game.mus.view import MusView
from game.table.local_referee import LocalReferee
from game.table.seats import GUEST

# A person's wish to have their señas made for them.
AUTO_SIGNS = "auto-signs"


class MusReferee(LocalReferee[MusView]):
    _match: MusMatch

    def aside(self, seat: int, aside: str) -> None:
        """The aside is a seña. A guest makes each once, or they could drown the table in them."""
        repeated = self.company.seats[seat].kind == GUEST and aside in self._made_by(seat)
        if aside in self._match.signs(seat) and not repeated:
            self._match.sign(seat, aside)

    def _make_bot_move(self, move: str) -> None:
        seat, setup = self._match.turn, self._match.setup
        assert seat is not None
        view, bot = self._match.view(seat), self.bots[seat]
        assert isinstance(bot, MusBot)
        partners = {each for each in setup.seats_of(setup.side_of(seat)) if each not in self.bots}
        if "no-quiero" in view.moves and partners & set(view.lance.waiting):
            self._match.remark(bot.remark(view))
            move = "no-quiero"
        self._make_move(move)

    def _make_move(self, move: str) -> list[Event]:
        events = super()._make_move(move)
        opened = [event.name for event in events if isinstance(event, LanceOpened)]
        if GRANDE in opened or PUNTO in opened:
            self._make_usual_signs()
        return events

    def _make_usual_signs(self) -> None:
        """After the cut, when the cards can no longer change; and the wink for 30 at punto."""
        for seat in range(self._match.setup.players):
            if seat in self.bots or AUTO_SIGNS in self._wishes.get(seat, ()):
                for sign in worth_making(tuple(self._match.signs(seat))):
                    if sign not in self._made_by(seat):
                        self._match.sign(seat, sign)

    def _made_by(self, seat: int) -> list[str]:
        return [seen.sign for seen in self._match.view(seat).signs_seen if seen.signer == seat]
