"""The table of Mus, where bots also make señas and leave answers to their partners."""

from game.engine.events import Event
from game.mus.bots import MusBot
from game.mus.events import LanceOpened, Signed
from game.mus.hands import GRANDE, PUNTO
from game.mus.narration import MusNarrator
from game.mus.rules import MusMatch
from game.mus.signs import worth_making
from game.mus.view import MusView
from game.table.seats import people
from game.table.table import Table


class MusTable(Table[MusView, MusNarrator]):
    narrator_type = MusNarrator
    bot_type = MusBot
    _match: MusMatch
    # Whether people's señas are made for them too.
    auto_signs = False

    def signs_for(self, seat: int) -> list[str]:
        """Those true both of the hand that the player has heard and of the one the rules are at."""
        told, now = self.perspectives[seat].view, self._match.view(seat)
        same_hand = (told.hand_number, told.hand) == (now.hand_number, now.hand)
        return [sign for sign in told.signs_of(seat) if same_hand and sign in now.signs_of(seat)]

    def sign(self, seat: int, sign: str) -> Signed:
        """Returns the seña as its maker knows it. They are answered at once, not told it later."""
        mine = next(event for event in self._match.sign(seat, sign) if event.seat == seat)
        self.answered.append(mine)
        return mine

    def _make_bot_move(self, move: str) -> None:
        seat, setup = self._match.turn, self._match.setup
        assert seat is not None
        view, bot = self._match.view(seat), self._bots.bots[seat]
        assert isinstance(bot, MusBot)
        partners = set(people(self.sitting.seats)) & set(setup.seats_of(setup.side_of(seat)))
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
        for seat, sitter in enumerate(self.sitting.seats):
            if sitter.is_bot or self.auto_signs:
                view = self._match.view(seat)
                made = [seen.sign for seen in view.signs_seen if seen.signer == seat]
                for sign in worth_making(view.signs_of(seat)):
                    if sign not in made:
                        self._match.sign(seat, sign)
