"""A match at which the player is a guest."""

from game.audio.cue import Cue
from game.engine.events import moves_in
from game.net.guest import Guest
from game.net.remote_referee import RemoteReferee
from game.scenes.games import open_table
from game.scenes.network.company_news import Usher, absence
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
    open_table(Visit(app, guest, RESUME if has_played or after_setback else START))


class Visit(Occasion):
    leave_label = "network-leave"

    def __init__(self, app: App, guest: Guest, opens: str) -> None:
        assert guest.company is not None
        super().__init__(app, guest.company, opens)
        self._guest = guest
        self._usher = Usher(app, guest.roll, guest.seat)
        self._was_linked = True
        self._is_counted = False

    def referee(self) -> RemoteReferee:
        return RemoteReferee(self._guest, self.company)

    def obstacle(self) -> str:
        if not self._guest.is_linked and not self.company.match.winners:
            return self.words("network-lost")
        return absence(self.app, self._guest.roll, self.scene.table.next_turn)

    def allows(self, move: str) -> bool:
        if self._guest.is_linked:
            self.scene.reply("", Cue("choose"))  # The host's answer may be a moment in coming.
        else:
            self.scene.refuse(self.words("network-lost"))
        return self._guest.is_linked

    def commands(self, usual: Commands) -> Commands:
        return usual | {
            actions.TAKE_BACK: lambda: self.scene.refuse(self.words("table-take-back-alone")),
            actions.SAVE_AS: lambda: self.scene.refuse(self.words("network-host-saves")),
        }

    def on_leaving(self) -> str:
        return "" if self.company.match.winners else self.words("network-seat-is-kept")

    def sequels(self) -> list[Choice]:
        def explain() -> None:
            linked = self._guest.is_linked
            self.app.stack.top.reply(
                self.words("network-stay-help" if linked else "network-closed")
            )

        return [Choice(self.words("network-stay"), explain)]

    def update(self) -> bool:
        app, guest, match = self.app, self._guest, self.company.match
        if match.winners and not self._is_counted:
            self._is_counted = True
            app.statistics.record(self.company)
        if match.winners and not self.scene.table.finished:
            return False  # Whatever the host does next, this player hears the end first.
        if guest.refusal:
            app.go_home_after(self.words.refusal(guest.refusal))
        elif guest.company and guest.company is not self.company:
            sit_down(app, guest, after_setback=guest.company.match.id == match.id)
        elif guest.is_linked != self._was_linked:
            self._was_linked = guest.is_linked
            self._tell_of_link()
        else:
            return self._usher.announce(guest.roll)
        return True

    def _tell_of_link(self) -> None:
        if self._guest.is_linked:
            self.app.announcer.narrate(Beat(self.words("network-back"), [Cue("choose")]))
            return
        self.scene.pickers.clear()  # A move chosen in one could not be sent.
        line = self.words("network-closed" if self.company.match.winners else "network-lost")
        self.app.announcer.narrate(Beat(line, [Cue("warning")]))
