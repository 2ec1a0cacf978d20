"""A match at which the player is a guest."""

from functools import partial

from game.audio.cue import Cue
from game.engine.events import moves_in
from game.net.guest import Guest
from game.net.remote_referee import RemoteReferee
from game.net.roll import STAND_IN
from game.scenes.games import open_table
from game.scenes.network.company_news import Nudge, Usher, absence
from game.scenes.occasion import RESUME, START, Occasion
from game.telling.beat import Beat
from game.ui import actions
from game.ui.actions import Commands
from game.ui.app import App
from game.ui.picker import Choice


def sit_down(app: App, guest: Guest, after_setback: bool = False) -> None:
    """A match is told from its start, unless this seat has already played in it."""
    assert guest.company is not None
    has_played = any(seat == guest.seat for _, seat, _ in moves_in(guest.company.match.events))
    preface = app.words("network-set-back") if after_setback else ""
    open_table(Visit(app, guest, RESUME if has_played or after_setback else START, preface))


def link_state(app: App, guest: Guest) -> Beat:
    if guest.is_linked:
        return Beat(app.words("network-back"), [Cue("choose")])
    if guest.refusal:
        return Beat(app.words.refusal(guest.refusal), [Cue("closing")])
    line = app.words("network-adjourned" if guest.is_adjourned else "network-lost")
    return Beat(line, [Cue("warning")])


class Visit(Occasion):
    leave_label = "network-leave"

    def __init__(self, app: App, guest: Guest, opens: str, preface: str) -> None:
        assert guest.company is not None
        super().__init__(app, guest.company, opens)
        self._guest = guest
        self._usher = Usher(app, guest.roll, guest.seat)
        self._was_linked = True
        self._preface = preface
        self._nudge = Nudge()
        self._is_counted = False
        # For the next match: whether the player is waiting for it, and has been told of it.
        self._is_staying = self._told_of_next = False

    def referee(self) -> RemoteReferee:
        return RemoteReferee(self._guest, self.company)

    def preface(self) -> str:
        return self._preface or super().preface()

    def obstacle(self) -> str:
        if not self._guest.is_linked and not self.company.match.winners:
            return link_state(self.app, self._guest).text
        return absence(self.app, self._guest.roll, self.scene.table.next_turn)

    def allows(self, move: str) -> bool:
        if self._guest.is_linked:
            self.scene.reply("", Cue("choose"))  # The host's answer may be a moment in coming.
        else:
            self.scene.refuse(self.obstacle())
        return self._guest.is_linked

    def commands(self, usual: Commands) -> Commands:
        return usual | {
            actions.TAKE_BACK: lambda: self.scene.refuse(self.words("table-take-back-alone")),
            actions.SAVE_AS: lambda: self.scene.refuse(self.words("network-host-saves")),
        }

    def on_leaving(self) -> str:
        return "" if self.company.match.winners else self.words("network-seat-is-kept")

    def sequels(self) -> list[Choice]:
        if self._is_superseded:
            return [
                Choice(self.words("network-sit-again"), partial(sit_down, self.app, self._guest))
            ]
        return [] if self._guest.refusal else [Choice(self.words("network-stay"), self._stay)]

    def tell_news(self) -> bool:
        app, guest, match = self.app, self._guest, self.company.match
        self._nudge.give(self.scene)
        if match.winners and not self._is_counted:
            self._is_counted = True
            stand_ins = [index for index, place in enumerate(guest.roll) if place.state == STAND_IN]
            app.statistics.record(self.company.with_stand_ins(stand_ins))
        if match.winners and not self.scene.table.finished:
            return False  # Whatever the host does next, this player hears the end first.
        if not match.winners and guest.refusal:
            app.go_home_after(self.words.refusal(guest.refusal))
        elif not match.winners and self._is_superseded:
            assert guest.company is not None
            sit_down(app, guest, after_setback=guest.company.match.id == match.id)
        elif self._is_superseded and not (self._told_of_next or self._is_staying):
            self._told_of_next = True
            app.announcer.narrate(Beat(self.words("network-another"), [Cue("hand-over")]))
        elif guest.is_linked != self._was_linked:
            self._was_linked = guest.is_linked
            self.scene.pickers.clear()  # A move chosen in one could not be sent.
            app.announcer.narrate(link_state(app, guest))
        else:
            return self._usher.announce(guest.roll)
        return True

    def update(self) -> bool:
        if goes_on := self._is_staying and self._is_superseded:
            sit_down(self.app, self._guest)
        return goes_on

    @property
    def _is_superseded(self) -> bool:
        return self._guest.company is not self.company

    def _stay(self) -> None:
        self._is_staying = True
        self.app.stack.top.reply(self.words("network-stay-help"))
