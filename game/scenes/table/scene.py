"""A session in the window: keys and clicks go to it, and each game draws its board."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.audio.cue import Cue
from game.engine.cards import BY_CODE, Card
from game.interaction.absence import Absence
from game.interaction.actions import Action, Commands
from game.interaction.games import ui_of
from game.interaction.modes.mode import Mode
from game.interaction.offer import GO_ON, Item, Offer, State, ids_in
from game.interaction.picker import Choice, Picker
from game.interaction.session import Session
from game.scenes.table import exports
from game.scenes.table.menus import Ending, TableMenu
from game.scenes.table.phone_links import PhoneLinks
from game.scenes.table.review import ReviewMenu
from game.scenes.table.rules_page import open_rules
from game.scenes.table.seat_voices import SeatVoicesOffer, is_time_to_offer
from game.table.plan import Plan
from game.table.seated import SeatedMatch
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.card_art import CardMarks
from game.ui.layout import centred, cut_bottom, cut_right, cut_top
from game.ui.lists import draw_list
from game.ui.menu import Question
from game.ui.page import Page
from game.ui.progress import StepByStep


class TableScene(Page):
    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self.session = Session(mode, _WindowPages(self))
        self._absence: Absence | None = None

    # What each game fills in, with its own view and narrator.

    @abstractmethod
    def draw_board(
        self, canvas: Canvas, area: FRect, view: Any, narrator: Any, offer: Offer
    ) -> None: ...

    @abstractmethod
    def draw_position(self, canvas: Canvas, area: FRect, view: Any, narrator: Any) -> FRect:
        """A position under review. Returns the room left for buttons."""

    @classmethod
    def extra_starts(cls, app: App, plan: Plan, start: Callable[[Plan], None]) -> list[Choice]:
        """Other ways to begin from the set-up."""
        return []

    # What it can draw with.

    def click(self, thing: object) -> None:
        """On an item of the offer, by its id: a card or a square will do."""
        self.session.pick(str(thing), self.session.on_screen.seat)

    def card_marks(self, offer: Offer) -> CardMarks:
        def cards(state: State) -> list[Card]:
            return [BY_CODE[code] for code in ids_in([*offer.hand, *offer.board], state)]

        focus = next(iter(cards(State.FOCUSED)), None)
        return CardMarks(focus, cards(State.MARKED), self.click, cards(State.ADVISED))

    def draw_button(
        self, canvas: Canvas, item: Item, rect: FRect, size: float = 22, repeats: bool = False
    ) -> None:
        click, focused = partial(self.click, item.id), State.FOCUSED in item.state
        canvas.button(item.label, rect, click, focused=focused, size=size, repeats=repeats)
        if State.ADVISED in item.state:
            canvas.star(rect)

    def draw_buttons(self, canvas: Canvas, area: FRect, items: Sequence[Item]) -> None:
        draw_list(canvas, area, self._as_list(items), canvas.line(22) + 26, every_row=True)

    def draw_controls(self, canvas: Canvas, area: FRect, offer: Offer) -> bool:
        """Draws an open list, or the button that the table is waiting for. True if it did."""
        if picker := self.session.on_screen.picker:
            cancel, area = cut_bottom(area, min(canvas.line(18) + 10, area.h / 5), 6)
            lines = self._as_list(offer.choices)
            draw_list(canvas, area, lines, canvas.line(20) + 26, 19, turn_to=picker.focus)
            self.draw_button(canvas, offer.buttons[0], cancel, size=18)
        elif go_on := offer.find(GO_ON):
            self.draw_button(canvas, go_on, centred(area, area.w, canvas.line(26) + 40), size=26)
        else:
            return False
        return True

    # The scene.

    def enter(self) -> None:
        session = self.session
        if session.mode.offers_seat_voices and is_time_to_offer(self.app):
            self.app.stack.push(SeatVoicesOffer(self.app, session.acting.narrator, session.begin))
        else:
            session.begin()

    def returned(self) -> None:
        self.session.returned()

    def leave(self) -> None:
        self.app.speech.muted = False
        self.session.close()

    def commands(self) -> Commands:
        return self.session.commands(self.session.acting.seat)

    def key_hints(self) -> list[Action]:
        return self.session.useful_actions(self.session.acting.seat)

    def takes_key(self, key: str) -> bool:
        return self.session.acting.controls.takes_key(key)

    def open_list(self) -> Picker | None:
        return self.session.acting.picker

    def scrolled(self, step: int) -> None:
        self.session.acting.move_focus(step)

    def reply(self, text: str, *cues: Cue) -> None:
        self.session.acting.reply(text, *cues)

    def task(self) -> str:
        return self.session.obstacle()

    def caption_action(self) -> Callable[[], None] | None:
        return self.session.move_on if self.session.click_may_hurry else None

    def audio_changed(self) -> None:
        if self.session.audio_changed():
            self.app.stack.forget_unheard()
            if self._absence:
                self._absence.forget_unheard()

    def update(self) -> bool:
        app = self.app
        is_away = not (app.has_focus or app.connections)  # Nobody elsewhere is kept waiting.
        if is_away and not self._absence:
            voice = app.speech.traits()
            self._absence = Absence(self.session, not (voice and voice.is_screen_reader))
        elif self._absence and not is_away:
            self._absence.end()
            self._absence = None
        return not is_away and self.session.update()

    def update_covered(self) -> bool:
        return self.session.mode.tell_news()

    def is_working(self) -> bool:
        return not self._absence and self.session.is_working

    def draw(self, canvas: Canvas, area: FRect) -> None:
        shown = self.session.on_screen
        offer = self.session.offer(shown.seat)
        header, area = cut_top(area, 14 + canvas.line(20))
        for tool in offer.tools:
            button, header = cut_right(header, 70 + 60 * canvas.text_scale)
            self.draw_button(canvas, tool, button, size=20)
        heading = offer.heading.rstrip(".")
        canvas.text(heading, header, 22, canvas.theme.accent, bold=True, align=LEFT)
        if offer.lesson:
            panel, area = cut_top(area, (2 if canvas.text_scale > 1 else 3) * canvas.line(20) + 12)
            self._draw_lesson(canvas, panel, offer)
        self.draw_board(canvas, area, shown.view, shown.narrator, offer)

    def _draw_lesson(self, canvas: Canvas, panel: FRect, offer: Offer) -> None:
        canvas.panel(panel, canvas.theme.paper, canvas.theme.accent, width=4)
        room = panel.inflate(-24, -10)
        for item in offer.lesson_buttons:
            button, room = cut_right(room, 220)
            self.draw_button(canvas, item, centred(button, button.w, 66), size=20)
        canvas.passage(offer.lesson, room, 20, canvas.theme.dark_ink, align=LEFT)

    def _as_list(self, items: Sequence[Item]) -> Picker:
        focus = next((n for n, item in enumerate(items) if State.FOCUSED in item.state), None)
        choices = [
            Choice(
                item.label,
                partial(self.click, item.id),
                is_grave=State.GRAVE in item.state,
                is_advised=State.ADVISED in item.state,
            )
            for item in items
        ]
        return Picker(choices, focus)


class _WindowPages:
    """A session's `Pages`, as scenes on the stack."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._app = scene.app

    @property
    def is_in_front(self) -> bool:
        return self._app.stack.top is self._scene

    def sit_down(self, mode: Mode) -> None:
        open_table(self._app, mode)

    def leave_because(self, trouble: str) -> None:
        self._app.go_home_after(trouble)

    def show_menu(self) -> None:
        self._app.stack.push(TableMenu(self._app, self._scene.session))

    def show_rules(self) -> None:
        open_rules(self._app, self._scene.session.seated.match.setup)

    def show_review(self) -> None:
        self._app.stack.push(ReviewMenu(self._app, self._scene.session, self._scene.draw_position))

    def show_phone_links(self) -> None:
        self._app.stack.push(PhoneLinks(self._app))

    def show_ending(self, interrupt: bool) -> None:
        self._app.stack.push(Ending(self._app, self._scene.session), interrupt)

    def save_under_a_name(self, seated: SeatedMatch[Any]) -> None:
        exports.save_under_a_name(self._app, self._scene.session, seated)

    def ask(self, question: str, answers: Sequence[Choice], way_out: str) -> None:
        stack = self._app.stack
        stack.push(Question(self._app, question, [*answers, Choice(way_out, stack.top.returned)]))

    def work_through(
        self, title: str, steps: Sequence[Callable[[], object]], then: Callable[[], None]
    ) -> None:
        self._app.stack.push(StepByStep(self._app, title, steps, then))

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True


def scene_of(game: str) -> type[TableScene]:
    own = ui_of(game).scene
    scene = own() if own else TableScene
    assert issubclass(scene, TableScene)
    return scene


def open_table(app: App, mode: Mode) -> None:
    app.stack.clear()
    app.stack.push(scene_of(mode.seated.match.setup.game)(app, mode))
