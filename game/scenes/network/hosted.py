"""A match that this computer holds for guests."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.errors import Refusal
from game.locales.words import sentences
from game.net.host import Host
from game.net.invitation import Invitation
from game.net.roll import AWAY
from game.scenes.friendly import Friendly
from game.scenes.games import open_table
from game.scenes.network.company_news import Nudge, Usher, absence, name_at
from game.scenes.occasion import RESUME, START
from game.storage.autosave import Autosave
from game.storage.saves import Save
from game.table.local_referee import LocalReferee
from game.table.seats import Seats, people
from game.table.sitting import Sitting
from game.telling.beat import Beat
from game.ui.app import App
from game.ui.picker import Choice


def way_in(app: App, host: Host) -> str:
    """The code is spelt out, or a reader would say it as thousands."""
    addresses = app.words.listing(map(str, host.addresses[:3]), "or")
    return app.words(
        "network-code-and-address", code=" ".join(host.invitation.code), address=addresses
    )


def nick_of(app: App, seats: Seats) -> str:
    """Whose table it is, in the list of those nearby."""
    return next((seats[seat].name for seat in people(seats)), app.settings.name)


def resume(app: App, save: Save) -> None:
    sitting, invitation = save.sitting, Invitation.from_json(save.sitting.hosting)
    nick = nick_of(app, sitting.seats)
    try:
        host = Host(
            invitation, sitting.match.setup, sitting.seats, sitting.open_hands, nick, app.wake
        )
    except Refusal as refusal:
        app.go_home_after(app.words.refusal(refusal))
        return
    app.connection = host
    open_table(Hosted(app, host, sitting, RESUME, app.saves.keeper(save)))


class Hosted(Friendly):
    def __init__(
        self,
        app: App,
        host: Host,
        sitting: Sitting[Any],
        opens: str,
        keeper: Autosave | None = None,
    ) -> None:
        super().__init__(app, replace(sitting, hosting=host.invitation.to_json()), opens, keeper)
        self._host = host
        self._usher: Usher | None = None
        self._nudge = Nudge()
        self._has_moved = (sitting.hosting or {}).get("port") not in (None, host.invitation.port)

    def referee(self) -> LocalReferee[Any]:
        referee = super().referee()
        self._host.begin(referee)
        return referee

    def obstacle(self) -> str:
        return absence(self.app, self._host.roll, self.scene.table.next_turn)

    def choices(self) -> list[Choice]:
        words, scene = self.words, self.scene
        stand_ins = [
            Choice(words("network-seat-a-bot", name=name), partial(self._stand_in, seat))
            for seat, name in self._away()
        ]
        way = Choice(words("network-way-in"), lambda: scene.reply(way_in(self.app, self._host)))
        return [*stand_ins, way]

    def on_leaving(self) -> str:
        return sentences(super().on_leaving(), self.words("network-closes-for-all"))

    def tell_news(self) -> bool:
        self._nudge.give(self.scene)
        if self._usher:
            return self._usher.announce(self._host.roll, self.company.match.turn is not None)
        self._usher = Usher(self.app, self._host.roll)
        if names := [name for _, name in self._away()]:
            line = self.words("network-expected", names=self.words.listing(names), count=len(names))
            way = way_in(self.app, self._host) if self._has_moved else ""
            self.app.announcer.narrate(Beat(sentences(line, way)))
        return True

    def _away(self) -> list[tuple[int, str]]:
        return [
            (index, name_at(self.app, index, seat.name))
            for index, (seat, state) in enumerate(self._host.roll)
            if state == AWAY
        ]

    def _stand_in(self, seat: int) -> None:
        self._host.stand_in(seat)
        self.scene.returned()

    def _play_again(self) -> None:
        open_table(Hosted(self.app, self._host, self.company.rematch(), START))
