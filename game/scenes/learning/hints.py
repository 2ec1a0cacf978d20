"""The hint key."""

from typing import TYPE_CHECKING, Any

from game.audio.cue import Cue
from game.table.consultation import Consultation

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene


class Hints:
    """The key is answered with a sound at once, and with words when the expert has thought."""

    def __init__(self, scene: "TableScene[Any, Any]") -> None:
        self._scene = scene
        self._consultation: Consultation[Any] | None = None
        self._asked_at = -1

    @property
    def is_working(self) -> bool:
        return self._consultation is not None

    def ask(self) -> None:
        scene, match = self._scene, self._scene.company.match
        if scene.coach_type is None:
            scene.refuse(scene.words("table-no-decisions"))
        elif scene.claim_turn():
            assert scene.seat is not None
            if self._consultation is None:
                self._consultation = Consultation(match.setup.game, [match.view(scene.seat)])
                self._asked_at = scene.perspective.moves_told
            scene.reply("", Cue("choose"))

    def update(self) -> bool:
        scene, seat = self._scene, self._scene.table.open_turn
        if self._consultation is None or scene.coach_type is None:
            return False
        if seat is None or scene.table.perspectives[seat].moves_told != self._asked_at:
            self.cancel()  # They did not wait for it.
            return False
        if not self._consultation.is_done:
            return False
        [(view, advice)], self._consultation = self._consultation.advice(), None
        coach = scene.coach_type(scene.table.perspectives[seat].narrator)
        scene.point_to(seat, advice.move)
        scene.reply_to(seat, coach.hint(view, advice))
        return True

    def cancel(self) -> None:
        if self._consultation:
            self._consultation.cancel()
        self._consultation = None
