"""The menus that open over a table: Escape's, saving under a name, and the end of a match."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.audio.cue import Cue
from game.locales.words import sentences
from game.scenes import table_history
from game.scenes.learning.review import open_review
from game.scenes.settings_menu import SettingsMenu
from game.storage.folder import cause_of
from game.storage.saves import LONGEST_SAVE_NAME
from game.table.sitting import Sitting
from game.ui import actions
from game.ui.actions import Commands
from game.ui.canvas import Canvas
from game.ui.dispatch import commands_everywhere
from game.ui.layout import centred, cut_top
from game.ui.menu import Menu, confirm
from game.ui.picker import Choice
from game.ui.text_field import TextField

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene

# These would only act on the menu itself.
_NOT_LISTED = (*actions.MOVING, actions.CHOOSE, actions.BACK, actions.REPEAT, actions.DROP_LINE)
# The mouse has no other way to these, so they go on the first page.
_LEADING = (actions.RULES, actions.HINT, actions.TAKE_BACK, actions.REVIEW)


class OverTable(Menu):
    def __init__(self, table: "TableScene[Any, Any]") -> None:
        super().__init__(table.app)
        self._table = table
        self._offered = [choice.label for choice in self.offered()]

    def commands(self) -> Commands:
        """The table's keys work here too."""
        listed = self._table.commands().items()
        shortcuts: Commands = {
            action: partial(self.app.stack.pop, command)
            for action, command in listed
            if action not in _NOT_LISTED and not action.in_field
        }
        return super().commands() | shortcuts

    def offered(self) -> list[Choice]:
        """The occasion's choices, which other computers may change while this is open."""
        raise NotImplementedError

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
        return self._table.occasion.choices()

    def title(self) -> str:
        return self.words("table-menu")

    def choices(self) -> Sequence[Choice]:
        app, words, table = self.app, self.words, self._table
        commands = table.commands() | commands_everywhere(app)
        leading = [action for action in _LEADING if action in commands]
        listed = leading + [action for action in commands if action not in (*_NOT_LISTED, *leading)]
        return [
            Choice(words("table-menu-back"), self.back),
            Choice(words(table.occasion.leave_label), self._ask_to_leave),
            *(Choice(each.label, partial(app.stack.pop, each.act)) for each in self.offered()),
            *self._speech_switch(),
            Choice(words("settings-title"), lambda: app.stack.push(SettingsMenu(app))),
            *(
                Choice(label, partial(app.stack.pop, commands[action]), key)
                for action, label, key in app.keymap.described(listed, words)
            ),
            Choice(
                words("table-menu-editor"),
                partial(app.stack.pop, partial(table_history.open_history, table)),
            ),
        ]

    def _speech_switch(self) -> list[Choice]:
        speech = self.app.speech
        if any(seat.listens for seat in self._table.company.seats):
            return []

        def turn(on: bool) -> None:
            speech.stop()
            speech.muted = not on

        return [self.switch(self.words("table-menu-speech"), not speech.muted, turn)]

    def _ask_to_leave(self) -> None:
        warning = self._table.occasion.on_leaving()
        confirm(self.app, self.words("table-leave"), self.app.go_home, warning)


class Ending(OverTable):
    def title(self) -> str:
        return self.words("table-ending")

    def choices(self) -> Sequence[Choice]:
        return [
            *self.offered(),
            Choice(self.words("table-review"), partial(open_review, self._table)),
            Choice(self.words("table-menu-back"), self.back),
            Choice(self.words("menu-main"), self.app.go_home),
        ]

    def commands(self) -> Commands:
        return super().commands() | {actions.REVIEW: partial(open_review, self._table)}

    def update(self) -> bool:
        return self._table.occasion.update() or super().update()

    def offered(self) -> list[Choice]:
        return self._table.occasion.sequels()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """The result has just been spoken, so it is only drawn here."""
        perspective, theme = self._table.on_screen, canvas.theme
        narrator, view = perspective.narrator, perspective.view
        panel, area = cut_top(centred(area, 860, area.h), area.h * 0.45, 20)
        canvas.panel(panel, theme.felt, theme.accent, width=4, radius=24)
        headline, figures = cut_top(panel.inflate(-40, -30), panel.h * 0.45)
        canvas.text(narrator.winner(view), headline, 48, theme.accent, bold=True)
        canvas.text(narrator.final(view), figures, 30)
        self.picker.draw(canvas, centred(area, 600, area.h), canvas.line(26) + 28, 26)


def ask_for_save_name(table: "TableScene[Any, Any]", sitting: Sitting[Any]) -> None:
    app, words = table.app, table.words
    if sitting.match.turn is None:
        table.refuse(words("table-over"))
        return

    def save(name: str) -> None:
        try:
            app.saves.save_as(name, sitting)
        except OSError as error:
            table.refuse(sentences(words("saves-not-saved"), words.refusal(cause_of(error))))
        else:
            table.reply(words("saves-saved-as", name=name), Cue("choose"))

    def named(name: str) -> None:
        if not name:
            table.refuse(words("saves-needs-name"))
        elif app.saves.has_name(name):
            confirm(app, words("saves-overwrite", name=name), partial(save, name))
        else:
            save(name)

    offered = words(f"{sitting.match.setup.game}-name")
    app.stack.push(TextField(app, words("saves-ask-name"), offered, LONGEST_SAVE_NAME, named))
