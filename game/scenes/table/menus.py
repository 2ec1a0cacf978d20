"""Holds the menu that Escape opens over a table, and the base of any menu over a table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.interaction import actions
from game.interaction.actions import SHARED_SCOPES, Action, Commands
from game.interaction.history import with_whole
from game.interaction.picker import Choice
from game.interaction.session import Session
from game.scenes.settings.settings_menu import SettingsMenu
from game.scenes.table import exports
from game.scenes.table.seat_voices import SeatVoicesMenu
from game.ui.app import App
from game.ui.dispatch import commands_everywhere
from game.ui.menu import Menu, confirm

_MENUS_OWN = (*actions.MOVING, actions.CHOOSE, actions.BACK, actions.REPEAT, actions.DROP_LINE)
_ASKING = (actions.SCORES, actions.WHOSE_TURN, actions.HELP)
_LOOKING_BACK = (
    *(actions.REVIEW, actions.WHY, actions.SINCE_MY_TURN, actions.EARLIER, actions.LATER),
    *(actions.EARLIEST, actions.LATEST, actions.COPY_HISTORY),
)
_DEVICES = (actions.QUIETER, actions.LOUDER, actions.FULL_SCREEN)
_Listing = Callable[[Menu], Sequence[Choice]]


class OverTable(Menu):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session
        self._offered = [choice.label for choice in self.offered()]

    def offered(self) -> list[Choice]:
        """Returns the mode's choices, which other computers may change while this is open."""
        return []

    def commands(self) -> Commands:
        """Adds the table's keys, except its moves: a jump by first letter must not place a bet."""
        shortcuts: Commands = {
            action: self._closing(command)
            for action, command in self._table_commands().items()
            if action not in _MENUS_OWN and not (action.in_field or action.is_play)
        }
        return super().commands() | shortcuts

    def _closing(self, act: Callable[[], None]) -> Callable[[], None]:
        """Returns a function that closes the menus over the table, and then calls `act`."""

        def close() -> None:
            if isinstance(self.app.stack.top, OverTable):
                self.app.stack.pop(close)
            else:
                act()

        return close

    def _table_commands(self) -> Commands:
        """Returns the table's commands, each acting for whoever chooses it when they do."""
        session = self._session

        def perform(action: Action) -> None:
            session.perform(action, session.acting.seat)

        return {each: partial(perform, each) for each in session.commands(session.acting.seat)}

    def update(self) -> bool:
        before, self._offered = self._offered, [choice.label for choice in self.offered()]
        if before == self._offered:
            return False
        focused = getattr(self.picker.current, "label", "")
        self.refresh()
        labels = [choice.label for choice in self.picker.choices]
        self.picker.index = labels.index(focused) if focused in labels else 0
        return True


class TableMenu(OverTable):
    def offered(self) -> list[Choice]:
        return self._session.mode.choices()

    def title(self) -> str:
        return self.words("table-menu")

    def choices(self) -> Sequence[Choice]:
        app, words, mode = self.app, self.words, self._session.mode
        commands = self._table_commands() | commands_everywhere(app)
        own = [each for each in commands if each.scope not in SHARED_SCOPES and not each.in_field]

        def listed(*wanted: Action) -> list[Choice]:
            present = [action for action in wanted if action in commands]
            return [
                Choice(label, self._closing(commands[action]), key)
                for action, label, key in app.keymap.described(present, words)
            ]

        playing = listed(*(each for each in own if each.is_play), actions.SKIP, actions.REMARK)
        asking = listed(*(each for each in own if not each.is_play), *_ASKING)
        editor = Choice(words("table-menu-editor"), self._closing(self._open_history))
        return [
            Choice(words("table-menu-back"), self.back),
            Choice(words(mode.leave_label), self._leave),
            *(each._replace(act=self._closing(each.act)) for each in self.offered()),
            *(listed(actions.HINT, actions.TAKE_BACK) if mode.parts.coach else ()),
            self._group("table-menu-playing", lambda _: playing) if playing[1:] else playing[0],
            self._group("table-menu-asking", lambda _: asking),
            self._group("table-menu-history", lambda _: [*listed(*_LOOKING_BACK), editor]),
            *listed(actions.RULES, actions.SAVE_AS),
            *(each._replace(act=self._closing(each.act)) for each in mode.ways_out()),
            self._group(
                "table-menu-devices", lambda page: [*self._voices(page), *listed(*_DEVICES)]
            ),
            Choice(words("menu-settings"), lambda: app.stack.push(SettingsMenu(app))),
        ]

    def _group(self, message: str, choices: _Listing) -> Choice:
        title = self.words(message)
        kind = self.words.phrase("table-menu-group")
        return Choice(title, lambda: self.app.stack.push(Group(self, title, choices)), kind)

    def _voices(self, page: Menu) -> list[Choice]:
        app, words, choices = self.app, self.words, []

        def turn(on: bool) -> None:
            app.speech.stop()
            app.speech.muted = not on

        if not any(seat.listens for seat in self._session.seated.seats):
            choices.append(page.switch(words("table-menu-speech"), not app.speech.muted, turn))
        if app.settings.seat_voices and app.announcer.can_use_seat_voices:
            voices = SeatVoicesMenu(app, self._session.acting.narrator)
            choices.append(Choice(words("table-menu-voices"), partial(app.stack.push, voices)))
        return choices

    def _open_history(self) -> None:
        """Opens the history in an editor.

        An editor is both seen and read aloud, so with split channels it gets the public history.
        """
        session = self._session
        reader = session.seats[None if session.table.channels.are_split else session.acting.seat]
        history = reader.perspective.history

        def export() -> None:
            exports.open_as_text(self.app, session, [session.mode.title(), *history.lines])

        with_whole(history, session.mode, export)

    def _leave(self) -> None:
        app, mode = self.app, self._session.mode
        if risk := mode.risk_of_leaving():
            confirm(app, self.words("table-leave"), app.go_home, risk)
        else:
            app.go_home(mode.on_leaving())


class Group(OverTable):
    """A submenu of the table's menu."""

    def __init__(self, menu: TableMenu, title: str, choices: _Listing) -> None:
        super().__init__(menu.app, menu._session)
        self._title = title
        self._choices = choices

    def title(self) -> str:
        return self._title

    def choices(self) -> Sequence[Choice]:
        return self._choices(self)
