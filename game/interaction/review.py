"""Goes back over a match: a move at a time, or by the decisions of a person or their partner."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.audio.cue import Cue
from game.engine.events import Began
from game.engine.view import View
from game.interaction import actions
from game.interaction.actions import Commands, moving_commands
from game.interaction.offer import Offer
from game.interaction.session import Session
from game.locales.words import Words, sentences
from game.narration.beat import Beat
from game.table.partners_reasons import BotsReasons, Explained
from game.table.review import Frame, Regret, Retelling, SecondThoughts
from game.table.seated import SeatedMatch


def _deal_name(words: Words, view: View, number: int) -> str:
    return words(words.own_or_shared(view.setup.game, "review-deal"), number=number)


class Walk:
    """Steps through a stretch of the match, forwards and back."""

    def __init__(
        self, session: Session, span: range, before: int, done: Callable[[], None]
    ) -> None:
        """The walk starts just before the event with the index `before`, or at the start if 0."""
        self._session = session
        self._context = session.context
        self._controls = session.seats[None].controls
        self._done = done
        self._telling = Retelling(session.seated, span, session.mode.parts.narrator, session.words)
        self._index = self._telling.frame_before(before) if before else self._telling.reach(0)
        self._position: Offer | None = None
        self.narrator = self._telling.narrator

    @property
    def frame(self) -> Frame[Any]:
        return self._telling.frames[self._index]

    @property
    def position(self) -> Offer:
        """The players and zones of the present frame."""
        if self._position is None:
            self._position = self._controls.position(self.frame.view, self.narrator)
        return self._position

    def introduction(self) -> str:
        context = self._context
        keys = {"next": context.key(actions.NEXT), "previous": context.key(actions.PREVIOUS)}
        how = "" if context.pointing else context.words("review-how", **keys)
        if how and (self._telling.has_several_deals or not self._telling.has_deals):
            jump = "review-jump" if self._telling.has_deals else "review-jump-to-setback"
            how = sentences(how, context.words(jump, key=context.key(actions.NEXT_HEADING)))
        return sentences(how, self.frame.beat.text)

    def commands(self) -> Commands:
        view, narrator = self.frame.view, self.narrator
        readings = self._controls.readings(view, narrator) | {actions.SCORES: narrator.scores(view)}
        answer = self._context.announcer.answer
        return {
            **moving_commands(self.step),
            actions.CHOOSE: self._read_on,
            actions.NEXT_HEADING: partial(self._jump, 1),
            actions.PREVIOUS_HEADING: partial(self._jump, -1),
            **{action: partial(answer, Beat(line)) for action, line in readings.items()},
            actions.BACK: self._done,
        }

    def step(self, step: int) -> None:
        self._go_to(self._telling.reach(self._index + step), step)

    def _jump(self, step: int) -> None:
        index = self._telling.jump_from(self._index, step)
        if index == self._index and step > 0:  # The last deal may have far to go.
            none_left = self._context.words("menu-no-more-headings")
            self._context.announcer.answer(Beat(none_left, [Cue("edge")]))
            return
        frame = self._telling.frames[index]
        number = sum(deal.start < frame.cursor for deal in self._session.finished_deals)
        heading = _deal_name(self._context.words, frame.view, number)
        is_wanted = self._telling.has_several_deals and heading not in frame.beat.text
        self._go_to(index, step, heading * is_wanted)

    def _go_to(self, index: int, step: int, heading: str = "") -> None:
        announcer, words = self._context.announcer, self._context.words
        before, self._index, self._position = self._index, index, None
        announcer.drop_line()  # This also stops the cues of the move before.
        beat = self.frame.beat
        if self._index != before:
            announcer.answer(Beat(sentences(heading, beat.text), beat.cues))
            return
        end = words("table-history-start" if step < 0 else "table-history-end")
        announcer.answer(Beat(sentences(end, beat.text), [Cue("edge")]))

    def _read_on(self) -> None:
        if self._telling.reach(self._index + 1) == self._index:
            self._done()
        else:
            self.step(1)


class Verdict(NamedTuple):
    line: str
    # These are the indices of its deal's events, and of the move's own.
    deal: range
    place: int


class Decisions:
    """Finds a seat's costliest decisions, once the expert has gone over them all."""

    def __init__(self, session: Session, span: range, seat: int) -> None:
        assert session.mode.parts.coach is not None
        self._coach = session.mode.parts.coach(session.seats[seat].narrator)
        self._session = session
        self._thoughts = SecondThoughts(session.seated, span, seat)
        self.consultation = self._thoughts.consultation

    def verdicts(self) -> list[Verdict]:
        coach = self._coach
        return [
            _verdict(coach.hindsight(each.view, each.played, each.advice), each, self._session)
            for each in self._thoughts.costliest(coach.is_mistake)
        ]


class PartnersDecisions:
    """Has a bot explain each of its decisions in one deal, or its main one in each of several."""

    def __init__(self, session: Session, span: range, seat: int, listener: int) -> None:
        assert session.mode.parts.coach is not None
        assert isinstance(session.seated, SeatedMatch)
        coach = session.mode.parts.coach(session.seats[listener].narrator)
        deals = [deal for deal in session.finished_deals if deal.start in span]
        self._session = session
        self._reasons = BotsReasons(session.seated, deals, seat, coach, every=len(deals) == 1)
        self.consultation = self._reasons.consultation

    def verdicts(self) -> list[Verdict]:
        return [_verdict(each.line, each, self._session) for each in self._reasons.explained()]


def _verdict(line: str, move: Regret[Any] | Explained, session: Session) -> Verdict:
    deals = enumerate(session.finished_deals, 1)
    number, deal = next(each for each in deals if move.place in each[1])
    has_deals = isinstance(session.seated.match.events[deal.start], Began)
    name = _deal_name(session.words, move.view, number) if has_deals else ""
    return Verdict(sentences(name, line), deal, move.place)
