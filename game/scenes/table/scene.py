"""The scene of every game's table: it passes keys and clicks to a session, and draws its offer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.audio.cue import Cue
from game.interaction.absence import Absence
from game.interaction.actions import Action, Commands
from game.interaction.games import ui_of
from game.interaction.modes.mode import Mode
from game.interaction.offer import Offer
from game.interaction.picker import Choice, Picker
from game.interaction.session import Session
from game.locales.words import Words
from game.scenes.table import exports
from game.scenes.table.drawing.buttons import Buttons
from game.scenes.table.drawing.places import Places
from game.scenes.table.drawing.table import draw_recap, draw_table
from game.scenes.table.ending import Ending
from game.scenes.table.menus import TableMenu
from game.scenes.table.phone_links import invite_phones
from game.scenes.table.remembered import remember_played
from game.scenes.table.review import ReviewMenu
from game.scenes.table.rules_page import open_rules
from game.scenes.table.seat_voices import SeatVoicesOffer, is_time_to_offer
from game.table.plan import Plan
from game.table.seated import SeatedMatch
from game.ui import clipboard, preload
from game.ui.app import App
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_right, cut_top
from game.ui.menu import ask
from game.ui.page import Page
from game.ui.poll import poll
from game.ui.progress import StepByStep
from game.ui.text_field import TextField


class TableScene(Page):
    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self.session = Session(mode, _WindowPages(self))
        self._absence: Absence | None = None

    # A game's own scene may fill these in.

    def as_drawn(self, offer: Offer, view: Any) -> Offer:
        """Returns the offer as it is to be drawn in this frame."""
        return offer

    def draw_middle(self, canvas: Canvas, area: FRect, view: Any, narrator: Any) -> bool:
        """Draws in the middle of the table. Returns True if that replaces the zones there."""
        return False

    @classmethod
    def extra_starts(cls, app: App, plan: Plan, start: Callable[[Plan], None]) -> list[Choice]:
        """Returns the game's other ways to begin, for the set-up menu."""
        return []

    # These are the methods of any scene.

    def enter(self) -> None:
        session, channels = self.session, self.session.table.channels
        # A table that must first ask about headphones or the mouse has questions enough.
        is_ready = not (channels.need_headphones or channels.mouse_only)
        if session.mode.offers_seat_voices and is_ready and is_time_to_offer(self.app):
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

    def screen_words(self) -> Words:
        return self.session.on_screen.narrator.words

    def task(self) -> str:
        return self.session.obstacle()

    def awaited(self) -> str:
        session = self.session
        is_asking = session.acting.may_move or session.table.phase.is_stopped
        return session.acting.where_i_am() if is_asking else ""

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
        return self.session.update_covered()

    def is_working(self) -> bool:
        return not self._absence and self.session.is_working

    def draw(self, canvas: Canvas, area: FRect) -> None:
        shown, buttons = self.session.on_screen, Buttons(canvas, self._click)
        offer = self.session.offer(shown.seat)
        header, area = cut_top(area, 14 + canvas.line(20))
        for tool in offer.tools:
            button, header = cut_right(header, 70 + 60 * canvas.text_scale)
            buttons.one(tool, button, size=20)
        heading = offer.heading.rstrip(".")
        canvas.text(heading, header, 22, canvas.theme.accent, bold=True, align=LEFT)
        if offer.lesson:
            panel, area = cut_top(area, (2 if canvas.text_scale > 1 else 3) * canvas.line(20) + 12)
            _draw_lesson(canvas, panel, offer, buttons)
        places = self.draw_position(canvas, area, offer, shown.view, shown.narrator)
        buttons.side_by_side(offer.asides, places.asides)
        if shown.picker:
            buttons.choices(offer, places.controls, turn_to=shown.picker.focus)
        elif offer.buttons:
            buttons.moves(offer, places.controls)
        elif offer.recap:
            draw_recap(canvas, places.controls, offer.recap)

    def draw_position(
        self, canvas: Canvas, area: FRect, offer: Offer, view: Any, narrator: Any
    ) -> Places:
        """Draws the players and zones of this table, or of a position that is under review."""
        draw_middle = partial(self.draw_middle, canvas, view=view, narrator=narrator)
        return draw_table(canvas, area, self.as_drawn(offer, view), self._click, draw_middle)

    def _click(self, item_id: str) -> None:
        self.session.pick(item_id, self.session.on_screen.seat)


def _draw_lesson(canvas: Canvas, panel: FRect, offer: Offer, buttons: Buttons) -> None:
    canvas.panel(panel, canvas.theme.paper, canvas.theme.accent, width=4)
    room = panel.inflate(-24, -10)
    for item in offer.lesson_buttons:
        button, room = cut_right(room, 220)
        buttons.one(item, centred(button, button.w, 66), size=20)
    canvas.passage(offer.lesson, room, 20, canvas.theme.dark_ink, align=LEFT)


class _WindowPages:
    """Shows the pages that a session asks for, as scenes on the stack."""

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
        invite_phones(self._app)

    def show_games(self) -> None:
        self._app.destinations.another_game(self._app)

    def show_players(self) -> None:
        self._app.destinations.who_plays(self._app)

    def play_again(self, plan: Plan, first: int, news: str) -> None:
        self._app.destinations.play_again(self._app, plan, first, news)

    def show_ending(self, interrupt: bool) -> None:
        scene = self._scene
        self._app.stack.push(Ending(self._app, scene.session, scene.draw_position), interrupt)

    def save_under_a_name(self, seated: SeatedMatch[Any]) -> None:
        exports.save_under_a_name(self._app, self._scene.session, seated)

    def ask(self, question: str, answers: Sequence[Choice], way_out: str) -> None:
        ask(self._app, question, answers, way_out)

    def ask_for_text(self, question: str, longest: int, then: Callable[[str], None]) -> None:
        self._app.stack.push(TextField(self._app, question, "", longest, then))

    def poll(self, question: str, answers: Sequence[Choice], is_open: Callable[[], bool]) -> None:
        poll(self._app, question, answers, is_open)

    def work_through(
        self, title: str, steps: Sequence[Callable[[], object]], then: Callable[[], None]
    ) -> None:
        self._app.stack.push(StepByStep(self._app, title, steps, then))

    def copy(self, text: str) -> bool:
        return clipboard.copy(text)


def scene_of(game: str) -> type[TableScene]:
    own = ui_of(game).scene
    scene = own() if own else TableScene
    assert issubclass(scene, TableScene)
    return scene


def open_table(app: App, mode: Mode) -> None:
    remember_played(app, mode.seated.match.setup.game)
    app.stack.clear()
    app.stack.push(scene_of(mode.seated.match.setup.game)(app, mode))
    preload.start_loading(mode.seated.match.setup.game, app.words.language)
