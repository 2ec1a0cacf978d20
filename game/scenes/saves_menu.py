"""Continuing, opening and deleting saved matches, and what to do about a damaged file."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from game.locales.words import Words, sentences
from game.scenes.friendly import Friendly
from game.scenes.games import open_table, scene_type
from game.scenes.occasion import RESUME
from game.storage.folder import Damage, cause_of
from game.storage.saves import Save
from game.storage.settings import Settings
from game.table.seats import lone_person
from game.ui.app import App
from game.ui.menu import Menu, Question, confirm
from game.ui.picker import Choice


def open_save(app: App, save: Save) -> None:
    if save.sitting.hosting:
        from game.scenes.network import hosted

        hosted.resume(app, save)
    else:
        open_table(Friendly(app, save.sitting, RESUME, app.saves.keeper(save)))


def game_of(words: Words, save: Save) -> str:
    """Opening a match with guests opens the network, so the player is told beforehand."""
    name = words(f"{save.sitting.match.setup.game}-name")
    return words("saves-with-guests", game=name) if save.sitting.hosting else name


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


def _kind_of(app: App, damage: Damage) -> str:
    if damage.path.parent == app.statistics.directory:
        return "statistics"
    return "settings" if damage.path == app.settings_file.path else "save"


def damage_report(app: App, damage: Damage) -> str:
    words = app.words
    what = words("saves-bad-file", what=_kind_of(app, damage))
    aside = words("saves-set-aside", folder=str(damage.moved_to.parent)) if damage.moved_to else ""
    return sentences(what, words.refusal(damage.cause), aside)


def report_damage(app: App, then: Callable[[], None] | None = None) -> bool:
    """Tell of the next damaged file, and offer its last good copy. True if there was one."""
    if not app.folder.damage:
        return False
    words, damage = app.words, app.folder.damage.pop(0)
    go_on = then or app.stack.top.returned

    def leave_it() -> None:
        app.folder.set_aside(damage.path)
        go_on()

    def start_afresh() -> None:
        app.change(**vars(Settings(welcomed=True)))
        go_on()

    choices = [Choice(words("saves-use-copy" if damage.recovered else "saves-no-copy"), go_on)]
    if damage.recovered and _kind_of(app, damage) == "settings":
        choices.append(Choice(words("saves-defaults"), start_afresh))
    elif damage.recovered and _kind_of(app, damage) == "save":
        choices.append(Choice(words("saves-leave-it"), leave_it))
    report = damage_report(app, damage)
    app.stack.push(Question(app, words("saves-damage-title"), choices, report))
    return True


class SavesMenu(Menu):
    lines_a_row = 2

    def title(self) -> str:
        return self.words("saves-title")

    def choices(self) -> Sequence[Choice]:
        saves = [
            Choice(self._describe(save), partial(self._offer, save))
            for save in self.app.saves.newest_first()
        ]
        return saves or [Choice(self.words("saves-none"), self.back)]

    def update(self) -> bool:
        return report_damage(self.app)

    def _describe(self, save: Save) -> str:
        sitting, when = save.sitting, time.localtime(save.time)
        game = sitting.match.setup.game
        narrator_type = scene_type(game).narrator_type
        narrator = sitting.narrator(lone_person(sitting.seats), narrator_type, self.words)
        return self.words(
            "saves-entry",
            named=int(bool(save.name)),
            name=save.name,
            game=game_of(self.words, save),
            day=when.tm_mday,
            month=self.words.phrase("saves-month", month=when.tm_mon),
            time=time.strftime("%H:%M", when),
            scores=narrator.figures(sitting.match.scores),
        )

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
