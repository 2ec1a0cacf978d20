"""Puts a game's `Question` to the players as a list, once the line before it has been heard."""

from collections.abc import Callable
from functools import partial

from game.audio.cue import Cue
from game.interaction.modes.mode import Mode
from game.interaction.picker import Choice, Picker
from game.narration.beat import Beat
from game.table.phase import Phase
from game.table.question import Question


class Questions:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self.pending: Question | None = None

    def update(self) -> bool:
        """Asks the pending question if its time has come. Returns whether it did."""
        session, announcer = self._mode.session, self._mode.context.announcer
        if session.table.phase is not Phase.WAITING_FOR_ENTER:  # The players have skipped it.
            self.pending = None
        if self.pending is None or announcer.busy:
            return False
        question, self.pending = self.pending, None
        port = session.acting
        picker = session.pickers[port.seat] = self._as_list(question)
        line, caption = map(picker.introduction, (self._mode.words, port.narrator.words))
        announcer.narrate(Beat(line, [Cue("opening")], caption, resumes=False))
        return True

    def _as_list(self, question: Question) -> Picker:
        words = self._mode.words
        choices = [
            Choice(words(label), partial(self._answer, act))
            for label, act in question.answers.items()
        ]
        return Picker(
            choices, title=words(question.message), remake=partial(self._as_list, question)
        )

    def _answer(self, act: Callable[[], None]) -> None:
        session = self._mode.session
        session.pickers.clear()
        act()
        session.table.move_on()
        session.acting.reply("", Cue("choose"))  # The next move may be a moment in coming.
