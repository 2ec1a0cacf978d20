"""The main menu, which is the first page after the launch."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.art.cards import BACK, Face
from game.engine.cards import from_codes
from game.engine.registry import GAMES
from game.interaction.picker import Choice
from game.scenes.menus.damaged_files import FileMenu
from game.scenes.menus.save_labels import game_of
from game.scenes.startup import destinations
from game.table.plan import expected_plan
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import centred, cut_left, cut_top
from game.ui.lists import draw_list
from game.ui.pieces import draw_picture, fan
from game.ui.quitting import QuitQuestion, quit_or_warn

_EMBLEM = from_codes("8b+9c+10o")
# The list takes the first of these sizes at which all of it fits. If none does, it has pages.
_SIZES = (24, 22, 20, 18)
# The index of the quick match in a menu that begins with "Continue".
_QUICK_AFTER_CONTINUE = 1
# Background loading waits this long, so that the menu is spoken and drawn first.
_GET_READY_SECONDS = 0.1
# The quick match's game is loaded once the focus has rested on that item for this long.
_LINGER_SECONDS = 0.4


def quick_game() -> str:
    """Returns the game that the quick match opens."""
    return next(iter(GAMES))


class MainMenu(FileMenu):
    game_to_continue: str | None = None
    # When to start replaying the save that "Continue" offers.
    _get_ready_at = math.inf
    # When to start loading the quick match's game, while that item has the focus.
    _preload_quick_at = math.inf

    def update(self) -> bool:
        now = self.app.announcer.clock()
        if now >= self._get_ready_at:
            self._get_ready_at = math.inf
            self.app.saves.get_latest_ready()
        # With no match to continue, the launch has loaded the quick match's game.
        if self.game_to_continue and self.picker.index == _QUICK_AFTER_CONTINUE:
            self._preload_quick_at = min(self._preload_quick_at, now + _LINGER_SECONDS)
            if now >= self._preload_quick_at:
                destinations.preload_game(self.app, quick_game())
        else:
            self._preload_quick_at = math.inf
        return super().update()

    def title(self) -> str:
        return self.words("menu-main")

    def choices(self) -> Sequence[Choice]:
        app, words = self.app, self.words
        latest, first_game = app.saves.outline_of_latest(), quick_game()
        self.game_to_continue = latest.game if latest else None
        quick = expected_plan(first_game, app.settings.setups, words.language)
        self._get_ready_at = app.announcer.clock() + _GET_READY_SECONDS if latest else math.inf

        def item(message: str, go: Callable[[App], None], value: str = "") -> Choice:
            return Choice(words(message), partial(go, app), value)

        return [
            *(
                [item("menu-continue", destinations.resume, game_of(words, latest))]
                if latest
                else []
            ),
            item(
                "menu-quick",
                partial(destinations.quick_match, game=first_game),
                words(f"{first_game}-preset-{quick.preset}") if quick else "",
            ),
            item("menu-games", destinations.games),
            item("menu-create", destinations.create_table),
            item("menu-join", destinations.join_table),
            *([item("setup-close", destinations.close_table)] if self._is_table_open else []),
            item("menu-lessons", destinations.lessons),
            item("menu-family", destinations.family),
            item("menu-saves", destinations.saves),
            item("menu-statistics", destinations.statistics),
            item("menu-sounds", destinations.sounds),
            item("menu-settings", destinations.settings),
            item("menu-help", destinations.help_pages),
            *(
                [item("saves-owed", destinations.save_what_is_owed)]
                if app.folder.writer.error
                else []
            ),
            item("menu-quit", quit_or_warn),
        ]

    @property
    def _is_table_open(self) -> bool:
        gathering = self.app.gathering_if_any
        return bool(gathering and gathering.listeners)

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
        for card, rect in zip(
            _EMBLEM, fan(centred(cards, cards.w, 200), len(_EMBLEM), BACK.size), strict=True
        ):
            # Numbered as on a real deck, which has no eights or nines.
            draw_picture(canvas, Face(card, "spanish", str(card.value + 2)), rect)
        sizes = _SIZES if canvas.text_scale == 1 else ()  # Enlarged text is never shrunk.
        size = next((each for each in sizes if self._fits(canvas, area, each)), _SIZES[0])
        row = canvas.line(size) + 24
        draw_list(
            canvas,
            centred(area, area.w, len(self.picker.choices) * (row + 6)),
            self.picker,
            row,
            size,
        )

    def _fits(self, canvas: Canvas, area: FRect, size: int) -> bool:
        rows = (canvas.button_height(c.label, c.value, area.w, size) for c in self.picker.choices)
        return sum(row + 6 for row in rows) - 6 <= area.h
