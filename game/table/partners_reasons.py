"""Has a bot explain its decisions in deals that are over, from what it knew when it made them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from game.engine.events import moves_in
from game.engine.view import View
from game.locales.words import Words, sentences
from game.table.bot_seats import bot_for
from game.table.coach import Coach
from game.table.consultation import Consultation
from game.table.narrator import Narrator
from game.table.review import finished_deals
from game.table.seated import SeatedLog, SeatedMatch


class Answer(Protocol):
    # Whether this computer works it out, and so must keep looking for it.
    is_local: bool

    def line(self) -> str | None:
        """Returns the answer, or None while it is being worked out."""

    def cancel(self) -> None: ...


class Explained(NamedTuple):
    line: str
    # The move's index among the events.
    place: int
    view: View


def bot_partners(seated: SeatedLog[Any], seat: int) -> list[int]:
    setup = seated.match.setup
    side = setup.seats_of(setup.side_of(seat))
    return [each for each in side if each != seat and seated.seats[each].is_bot]


class BotsReasons:
    """Explains a bot's main decision in each of some deals, or with `every` all of them."""

    def __init__(
        self,
        seated: SeatedMatch[Any],
        deals: Sequence[range],
        seat: int,
        coach: Coach[Any],
        every: bool = False,
    ) -> None:
        self._coach, self._seat, self._every = coach, seat, every
        self._events = seated.match.events[: deals[-1].stop]
        self._witness = seated.match.witness(seat, deals[0].start)
        # The index and the move of each view that has been put to the bot.
        self._chosen: list[tuple[int, str]] = []
        bot = bot_for(seated.match, seated.seats, seat, seated.seats[seat].kind)
        self.consultation = Consultation(bot, bot.explain, self._views(deals), len(deals))

    def explained(self) -> list[Explained]:
        found = zip(self._chosen, self.consultation.advice(), strict=True)
        return [
            Explained(self._coach.explanation(view, move, grounds), place, view)
            for (place, move), (view, grounds) in found
        ]

    def _views(self, deals: Sequence[range]) -> Iterator[View]:
        for deal in deals:
            decisions = []
            for place, mover, move in moves_in(self._events[: deal.stop], deal.start):
                if mover == self._seat:
                    self._witness.watch(self._events[self._witness.cursor : place])
                    view = self._witness.view()
                    if (weight := self._coach.weight(view, move)) is not None:
                        decisions.append((weight, place, move, view))
            for _, place, move, view in decisions if self._every else sorted(decisions)[-1:]:
                self._chosen.append((place, move))
                yield view


class Why:
    """What each bot partner of a seat says of its main decision in one finished deal."""

    is_local = True

    def __init__(
        self,
        seated: SeatedMatch[Any],
        narrator_type: type[Narrator[Any]],
        coach_type: type[Coach[Any]] | None,
        seat: int,
        deal: int,
        words: Words,
    ) -> None:
        self._narrator = narrator_type(words, seated.match.setup, seated.seats, seat, seat)
        span = finished_deals(seated.match.events, len(seated.match.events))[deal]
        self._reasons = {
            bot: BotsReasons(seated, [span], bot, coach_type(self._narrator))
            for bot in bot_partners(seated, seat)
            if coach_type and coach_type.explains
        }

    def line(self) -> str | None:
        if not all(each.consultation.is_done for each in self._reasons.values()):
            return None
        words, lines = self._narrator.words, []
        for seat, reasons in self._reasons.items():
            said = sentences(*(each.line for each in reasons.explained()))
            said = said or words("review-nothing-decided")
            lines.append(words("table-reaction", called=self._narrator.called(seat), said=said))
        return sentences(*lines) or words("review-no-bot-partner")

    def cancel(self) -> None:
        for each in self._reasons.values():
            each.consultation.cancel()
