"""The first page."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.cards import from_codes
from game.registry import GAMES
from game.scenes import saves_menu
from game.scenes.damaged_files import FileMenu
from game.scenes.help_menu import HelpMenu
from game.scenes.learning.lessons_menu import LessonsMenu
from game.scenes.learning.statistics_menu import StatisticsMenu
from game.scenes.plan import Plan, last_plan
from game.scenes.save_labels import game_of
from game.scenes.settings_menu import SettingsMenu
from game.scenes.setup_menu import SetupMenu, sit_down, with_plan
from game.scenes.sounds_menu import SoundsMenu
from game.ui.canvas import Canvas
from game.ui.card_art import Face, card_row, draw_card
from game.ui.layout import centred, cut_left, cut_top
from game.ui.picker import Choice
from game.ui.quitting import QuitQuestion, quit_or_warn

_QUICK_GAME = "escoba"
_EMBLEM = from_codes("8b+9c+10o")


class MainMenu(FileMenu):
    def title(self) -> str:
        return self.words("menu-main")

    def choices(self) -> Sequence[Choice]:
        app, words, push = self.app, self.words, self.app.stack.push
        latest, quick = app.saves.latest(), last_plan(_QUICK_GAME, app.settings.setups)
        choices = []
        if latest:
            name = game_of(words, latest)
            choices.append(Choice(words("menu-continue"), partial(saves_menu.resume, app), name))
        return [
            *choices,
            Choice(
                words("menu-quick"),
                partial(with_plan, app, _QUICK_GAME, partial(sit_down, app)),
                words(f"{_QUICK_GAME}-preset-{quick.preset}") if quick else "",
            ),
            *(
                Choice(words(f"{game}-name"), partial(with_plan, app, game, self._set_up))
                for game in GAMES
            ),
            Choice(words("menu-create"), self._create),
            Choice(words("menu-join"), self._join),
            Choice(words("lesson-menu"), lambda: push(LessonsMenu(app))),
            Choice(words("saves-title"), lambda: push(saves_menu.SavesMenu(app))),
            Choice(words("statistics-title"), lambda: push(StatisticsMenu(app))),
            Choice(words("sounds-title"), lambda: push(SoundsMenu(app))),
            Choice(words("settings-title"), lambda: push(SettingsMenu(app))),
            Choice(words("help-title"), lambda: push(HelpMenu(app))),
            Choice(words("menu-quit"), partial(quit_or_warn, app)),
        ]

    def back(self) -> None:
        self.app.stack.push(QuitQuestion(self.app))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        theme = canvas.theme
        area = centred(area, 1100, area.h)
        emblem, area = cut_left(area, area.w * 0.44, 24)
        canvas.panel(emblem, theme.felt, theme.edge, radius=28)
        name, rest = cut_top(centred(emblem, emblem.w - 40, 460), 100, 0)
        canvas.text(self.words("app-name"), name, 68, theme.accent, bold=True)
        tagline, cards = cut_top(rest, 100)
        canvas.text(self.words("app-tagline"), tagline, 24)
        for card, rect in zip(_EMBLEM, card_row(cards, len(_EMBLEM), tallest=200), strict=True):
            # Numbered as on a real deck, which has no eights or nines.
            draw_card(canvas, Face(card, "spanish", str(card.value + 2)), rect)
        row = canvas.line(24) + 24
        self.picker.draw(
            canvas, centred(area, area.w, len(self.picker.choices) * (row + 6)), row, 24
        )

    def _set_up(self, plan: Plan, _asked: bool) -> None:
        self.app.stack.push(SetupMenu(self.app, plan))

    def _create(self) -> None:
        from game.scenes.network.hosting import create

        create(self.app)

    def _join(self) -> None:
        from game.scenes.network.nearby import look_for_tables

        look_for_tables(self.app)
