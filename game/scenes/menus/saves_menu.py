"""Lets the player continue, open or delete a saved match."""

from functools import partial

from pygame import FRect

from game.interaction.picker import Choice
from game.locales.words import sentences
from game.scenes.menus.damaged_files import FileMenu, report_damage
from game.scenes.menus.save_labels import doubts_told
from game.scenes.menus.save_list import SavePicker, SaveRows
from game.scenes.table.connections import open_save
from game.storage.folder import cause_of
from game.storage.saves import Entry, Save
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.lists import draw_list
from game.ui.menu import Question, confirm, draw_heading


def resume(app: App) -> None:
    """Opens the most recent unfinished match, once any damaged file has been dealt with."""
    latest = app.saves.latest()
    if app.folder.damage:
        if not app.stack:
            app.go_home()
        report_damage(app, then=partial(resume, app))
    elif latest:
        _continue_match(app, latest)
    else:
        app.go_home(app.words("saves-nothing-to-resume"))


def _continue_match(app: App, save: Save) -> None:
    if doubts := doubts_told(app.words, save.doubts):
        kept = app.words("saves-original-kept", folder=str(app.folder.aside))
        app.notify(sentences(doubts, "" if save.is_named else kept))
    open_save(app, save)


class SavesMenu(FileMenu):
    picker: SavePicker

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows = SaveRows(app.saves, self.words, self._offer)

    def title(self) -> str:
        return self.words("menu-saves")

    def choices(self) -> SaveRows:
        self._rows.list_again()
        return self._rows

    def refresh(self) -> None:
        none = Choice(self.words("saves-none"), self.back)
        self.picker = SavePicker(self.choices(), self.picker.index or 0, none)

    def update(self) -> bool:
        picker, index = self.picker, self.picker.index or 0
        has_news = picker.rows.read_ahead(index)
        if picker.said_in_part == index and (scores := picker.rows.scores(index)) is not None:
            picker.said_in_part = None
            if scores:
                self.greet(self.words("saves-scores", scores=scores))
            else:  # The match is damaged or over. Saying its row again finds out which.
                self.greet(picker.line(self.words))
        return super().update() or has_news

    def is_working(self) -> bool:
        return self.picker.rows.next_to_read(self.picker.index or 0) is not None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area = draw_heading(self, canvas, area, self.title(), "", self.back)
        draw_list(canvas, area, self.picker, 2 * canvas.line(24) + 24, 24, LEFT)

    def _offer(self, entry: Entry) -> None:
        app, words = self.app, self.words
        outline = app.saves.outline(entry)
        ask = partial(confirm, app, words("saves-delete-question"), partial(self._delete, entry))
        choices = [
            Choice(words("saves-open"), partial(self._open, entry)),
            Choice(words("saves-delete"), ask),
        ]
        title = (outline.name or words(f"{outline.game}-name")) if outline else self.title()
        app.stack.push(Question(app, title, choices))

    def _open(self, entry: Entry) -> None:
        save = self.app.saves.open(entry)
        if save and not self.app.folder.damage:
            _continue_match(self.app, save)
        else:
            self.returned()

    def _delete(self, entry: Entry) -> None:
        try:
            self.app.saves.delete(entry)
        except OSError as error:
            self.changed(self.words.refusal(cause_of(error)))
        else:
            self.changed(self.words("saves-deleted"))
