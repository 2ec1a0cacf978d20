"""Tells what is said around the game, by bots and by people, when nobody has to wait for it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.gathering.remarks import APPLAUSE, GROAN, LINE, LONGEST_LINE, TEASE, Remark, tidy_line
from game.interaction.modes.mode import ControlledSeat, Mode
from game.interaction.picker import Choice, Picker
from game.narration.beat import Beat
from game.narration.history import Wording
from game.table.narrator import CENTRE, Narrator
from game.table.reactions import Reaction

_MOST_WAITING = 4
_WAYS_TO_TEASE = 8
_LONGEST_BUBBLE = 44
_CUES = {APPLAUSE: "applause", GROAN: "groan", TEASE: "tease", LINE: "chat"}


class Banter:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._context = mode.context
        self._words = mode.words
        self._table = mode.session.table
        self._read = mode.remarks.count if mode.remarks else 0
        # The remarks whose sound has been heard, with their words, which have not.
        self._waiting: deque[Beat] = deque(maxlen=_MOST_WAITING)
        # The names of the others who have made a remark at this table.
        self._speakers: dict[str, None] = {}
        self._bubbles: dict[int, str] = {}
        self._bubbles_at = 0

    @property
    def bubbles(self) -> dict[int, str]:
        """What each seat has exclaimed since the last move."""
        return self._bubbles if self._bubbles_at == self._moves_told else {}

    def update(self, is_idle: bool) -> bool:
        """Sounds any new remarks at once, and says one line if the table `is_idle`."""
        has_news = self._receive()
        if not is_idle or self._context.announcer.busy:
            return has_news
        if self._waiting:
            self._context.announcer.narrate(self._waiting.popleft())
        elif reaction := self._table.reactions.take():
            self._react(reaction)
        else:
            return has_news
        return True

    # What a person here says.

    def open_list(self, port: ControlledSeat) -> None:
        def make() -> Picker:
            typing = Choice(self._words("remark-choice-line"), partial(self._ask_for_line, port))
            choices = [Choice(label, act) for _, label, act in self.options(port)]
            choices.insert(len((APPLAUSE, GROAN, TEASE)), typing)
            return Picker(choices, title=self._words("remark-which"))

        port.open(make)

    def options(self, port: ControlledSeat) -> list[tuple[str, str, Callable[[], None]]]:
        """Returns an id, a label and an act for each remark but a typed one, and for muting."""
        words, options = self._words, list[tuple[str, str, Callable[[], None]]]()
        for kind in (APPLAUSE, GROAN, TEASE):
            options.append((kind, words(f"remark-choice-{kind}"), partial(self.say, port, kind)))
        for name in self._speakers:
            message = "remark-unmute" if name in self._context.muted else "remark-mute"
            label = words(message, name=words.person(self._called(name)))
            options.append((f"mute-{name}", label, partial(self._switch_muting, port, name)))
        return options

    def say(self, port: ControlledSeat, kind: str, text: str = "") -> None:
        port.drop_picker()
        self._receive()
        assert self._mode.remarks is not None
        way = (self._read + self._moves_told) % _WAYS_TO_TEASE
        if kind == LINE and not tidy_line(text):
            port.refuse(self._words("remark-nothing-typed"))
        elif obstacle := self._mode.remark(Remark("", port.seat, kind, text, way)):
            port.refuse(obstacle)
        else:
            (remark,), self._read = self._mode.remarks.since(self._read), self._mode.remarks.count
            port.reply(self._note(remark, is_mine=True).text, self._cue(remark))

    def _ask_for_line(self, port: ControlledSeat) -> None:
        port.drop_picker()
        say = partial(self.say, port, LINE)
        self._mode.session.pages.ask_for_text(self._words("remark-type"), LONGEST_LINE, say)

    def _switch_muting(self, port: ControlledSeat, name: str) -> None:
        port.drop_picker()
        self._context.muted ^= {name}
        self._waiting.clear()
        message = "remark-muted" if name in self._context.muted else "remark-unmuted"
        line = self._words(message, name=self._words.person(self._called(name)))
        port.reply(line, Cue("choose"))

    # What the others say.

    def _receive(self) -> bool:
        if (remarks := self._mode.remarks) is None or remarks.count == self._read:
            return False
        new, self._read = remarks.since(self._read), remarks.count
        for remark in new:
            self._speakers[remark.name] = None
            if remark.name not in self._context.muted:
                self._context.announcer.answer(Beat(cues=[self._cue(remark)]))
                self._waiting.append(self._note(remark, is_mine=False))
        return True

    def _note(self, remark: Remark, is_mine: bool) -> Beat:
        """Puts a remark in its bubble and in the histories, and returns the beat that says it."""
        words, seat, way = self._words, self._seat_of(remark), remark.way % _WAYS_TO_TEASE + 1

        def said() -> str:
            return remark.text or words(f"remark-said-{remark.kind}", way=way)

        def wording() -> Wording:
            who = {"who": "me" if is_mine else "other", "called": self._called(remark.name)}
            name = words.person(who["called"])
            line = words("remark-told", kind=remark.kind, said=said(), name=name, **who)
            return Wording(line, line)

        for perspective in self._table.perspectives.values():
            perspective.history.add(wording(), wording)
        if seat is None:
            return Beat(wording().told, resumes=False)
        self._show(seat, said())
        aloud = [self._narrator.call(seat, said())] if remark.kind in (TEASE, LINE) else []
        return Beat(wording().told, resumes=False, aloud=aloud)

    def _react(self, reaction: Reaction) -> None:
        seat, narrator = reaction.seat, self._narrator
        said = self._words(reaction.message, manner=reaction.manner, **reaction.facts)
        line = self._words("table-reaction", called=narrator.called(seat), said=said)
        cue = Cue.at("chat", narrator.place(seat))
        self._show(seat, said)
        # The prompt stays on the screen, and is still the line that is repeated.
        aloud = [narrator.call(seat, said)]
        beat = Beat(line, [cue], caption="", resumes=False, repeats=False, aloud=aloud)
        self._context.announcer.narrate(beat)

    def _show(self, seat: int, said: str) -> None:
        if len(said) > _LONGEST_BUBBLE:
            said = f"{said[: _LONGEST_BUBBLE - 1].rstrip()}…"
        self._bubbles, self._bubbles_at = self.bubbles | {seat: said}, self._moves_told

    def _cue(self, remark: Remark) -> Cue:
        seat = self._seat_of(remark)
        place = CENTRE if seat is None else self._narrator.place(seat)
        return Cue.at(_CUES[remark.kind], place)

    def _seat_of(self, remark: Remark) -> int | None:
        return remark.seat if remark.seat in range(self._narrator.setup.players) else None

    def _called(self, name: str) -> str:
        return name or self._words("remark-somebody")

    @property
    def _narrator(self) -> Narrator[Any]:
        """The narrator of whoever listens, who hears each seat from its place."""
        narrator: Narrator[Any] = self._table.perspectives[self._table.channels.ears].narrator
        return narrator

    @property
    def _moves_told(self) -> int:
        return self._table.perspectives[None].moves_told
