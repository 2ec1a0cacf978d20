"""The Oca in the window, where the tokens and the die keep step with their sounds."""

from pygame import FRect

from game.engine.view import put
from game.games.oca.drawing import Moment, draw_game
from game.games.oca.events import Rolled, Walked
from game.games.oca.narration import RATTLE_SECONDS, STEP_SECONDS, OcaNarrator
from game.games.oca.view import OcaView
from game.interaction.offer import Offer, State, ids_in
from game.scenes.table.scene import TableScene
from game.ui.canvas import Canvas
from game.ui.layout import centred

_TUMBLE = (3, 6, 2, 5, 1, 4)


class OcaScene(TableScene):
    def draw_board(
        self, canvas: Canvas, area: FRect, view: OcaView, narrator: OcaNarrator, offer: Offer
    ) -> None:
        focus = next(map(int, ids_in(offer.board, State.FOCUSED)), None)
        controls = draw_game(canvas, area, view, narrator, self._moment(), focus, self.click)
        if not self.draw_controls(canvas, controls, offer):
            button = centred(controls, controls.w, canvas.line(28) + 44)
            self.draw_button(canvas, offer.buttons[0], button, size=28)

    def draw_position(
        self, canvas: Canvas, area: FRect, view: OcaView, narrator: OcaNarrator
    ) -> FRect:
        moment = Moment(view.scores, view.last_roll.face if view.last_roll else 1)
        return draw_game(canvas, area, view, narrator, moment, None, None)

    def is_animating(self) -> bool:
        return self._moment() != self._moment(settled=True)

    def _moment(self, settled: bool = False) -> Moment:
        """The tokens and the die as the sound now has them, which is behind the view."""
        view, announcer = self.session.on_screen.view, self.app.announcer
        squares, face = view.scores, view.last_roll.face if view.last_roll else 1
        if settled or announcer.pace.is_instant:
            return Moment(squares, face)
        passage, began = self.session.table.passage
        elapsed = (announcer.clock() - began) / announcer.pace.stretch
        match passage:
            case [Walked(seat, path)]:
                squares = put(squares, seat, path[min(int(elapsed / STEP_SECONDS), len(path) - 1)])
            case [Rolled()] if elapsed < RATTLE_SECONDS:
                tumbling = self.app.settings.animations
                face = _TUMBLE[int(elapsed / RATTLE_SECONDS * len(_TUMBLE))] if tumbling else 0
                return Moment(squares, face, rolling=True)
        return Moment(squares, face)
