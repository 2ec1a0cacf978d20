"""Continuing, opening and deleting saved matches."""

from collections.abc import Sequence
from functools import partial

from game.scenes.damaged_files import FileMenu, report_damage
from game.scenes.friendly import Friendly
from game.scenes.games import open_table
from game.scenes.occasion import RESUME
from game.scenes.save_labels import described
from game.storage.folder import cause_of
from game.storage.saves import Save
from game.ui.app import App
from game.ui.menu import Question, confirm
from game.ui.picker import Choice


def open_save(app: App, save: Save) -> None:
    if save.sitting.hosting:
        from game.scenes.network import hosted

        hosted.resume(app, save)
    else:
        open_table(Friendly(app, save.sitting, RESUME, app.saves.keeper(save)))


def resume(app: App) -> None:
    """Open the most recent unfinished match, once any damaged file has been dealt with."""
    latest = app.saves.latest()
    if app.folder.damage:
        if not app.stack:
            app.go_home()
        report_damage(app, then=partial(resume, app))
    elif latest:
        open_save(app, latest)
    else:
        app.go_home(app.words("saves-nothing-to-resume"))


class SavesMenu(FileMenu):
    lines_a_row = 2

    def title(self) -> str:
        return self.words("saves-title")

    def choices(self) -> Sequence[Choice]:
        saves = [
            Choice(described(self.words, save), partial(self._offer, save))
            for save in self.app.saves.newest_first()
        ]
        return saves or [Choice(self.words("saves-none"), self.back)]

    def _offer(self, save: Save) -> None:
        app, words = self.app, self.words
        ask = partial(confirm, app, words("saves-delete-question"), partial(self._delete, save))
        choices = [
            Choice(words("saves-open"), partial(open_save, app, save)),
            Choice(words("saves-delete"), ask),
        ]
        title = save.name or words(f"{save.sitting.match.setup.game}-name")
        app.stack.push(Question(app, title, choices))

    def _delete(self, save: Save) -> None:
        try:
            self.app.saves.delete(save)
        except OSError as error:
            self.changed(self.words.refusal(cause_of(error)))
        else:
            self.changed(self.words("saves-deleted"))
