"""The referee of a lesson, which allows only the moves in its script."""

from collections.abc import Sequence
from typing import Any

from game.engine.events import Began, Event
from game.engine.view import V
from game.interaction.lessons.script import LEARNER, Aside, Chapter, Make, Other, Step
from game.table.local_referee import LocalReferee
from game.table.referee import Referee
from game.table.seated import SeatedMatch


class NoSaver:
    """A saver that does nothing, because a lesson is neither saved nor counted as a match."""

    idle = True

    def save(self, seated: SeatedMatch[Any]) -> None:
        pass

    def wait(self) -> None:
        pass

    def close(self) -> None:
        pass


class ScriptedReferee(Referee[V]):
    def __init__(self, referee: LocalReferee[V], chapter: Chapter, place: int) -> None:
        """`place` is the number of steps that have been taken already."""
        super().__init__(referee.seated)
        self._referee = referee
        self._steps = chapter.steps
        self._until = chapter.until
        self.place = 0
        for move in chapter.lead_up.split():
            referee.play(move)
        while self.place < place:
            self.take_step()

    @property
    def step(self) -> Step | None:
        return self._steps[self.place] if self.place < len(self._steps) else None

    @property
    def events(self) -> Sequence[Event]:
        """The events up to the end of the chapter. The match itself runs on into the next deal."""
        events = self._referee.events
        later = (n for n, event in enumerate(events) if n and self._is_after_chapter(event))
        return events[: next(later, None)]

    @property
    def turn(self) -> int | None:
        return self._referee.turn if type(self.step) in (Make, Other) else None

    @property
    def bot_to_move(self) -> bool:
        return isinstance(self.step, Other)

    def let_bot_move(self) -> bool:
        self.take_step()
        return True

    def play(self, move: str) -> None:
        self.take_step()

    @property
    def allows_talk(self) -> bool:
        """False, because a lesson's script has no steps for talk."""
        return False

    def aside(self, seat: int, aside: str) -> None:
        self.take_step()

    def take_step(self) -> None:
        match self.step:
            case Aside(move=aside):
                self._referee.aside(LEARNER, aside)
            case Make(move=move) | Other(move):
                self._referee.play(move)
        self.place += 1

    def close(self) -> None:
        self._referee.close()

    def _is_after_chapter(self, event: Event) -> bool:
        return isinstance(event, Began) or self._until(event)
