"""The narration that every game shares: who "you" is, where seats sound from, and the result."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from game.audio.cue import FAR, HAND, TABLE, Cue, Place, row_azimuth, seat_azimuth
from game.engine.cards import Cards
from game.engine.events import Ended, Event, Retired, Secret
from game.engine.setup import Setup
from game.engine.view import V
from game.locales.words import Words, sentences
from game.narration.beat import Beat
from game.speech.line import Caller
from game.table.question import Question
from game.table.regulars import Regular, regulars_at
from game.table.seats import Seats, people

CENTRE = Place(0, TABLE)
_ROW_SECONDS = 0.65
_CARD_SECONDS = 0.14


def row_place(index: int, length: int, distance: float = HAND) -> Place:
    return Place(row_azimuth(index, length), distance)


def row_cues(name: str, cards: Cards, distance: float = HAND) -> list[Cue]:
    """Returns a cue for each card of a row, from left to right, all within a second."""
    spacing = min(_CARD_SECONDS, _ROW_SECONDS / max(len(cards), 1))
    return [
        Cue.at(name, row_place(index, len(cards), distance), index * spacing, card=card)
        for index, card in enumerate(cards)
    ]


class Moment(NamedTuple):
    """Something that a bot may react to. It comes only from what the whole table has seen."""

    # The seat to which it happened.
    seat: int
    # The messages for a bot of that seat's side, and for a rival. An empty one means silence.
    ours: str
    theirs: str
    facts: Mapping[str, object] = {}


class Narrator(ABC, Generic[V]):
    """Turns one match's events into words and cues for one listener, using only their view.

    A passage is a run of events that are told together as one beat.
    """

    # Whether a recap of the news starts with the listener's own move. In the Oca, a square makes no
    # sense without its roll.
    recalls_my_move = False

    def __init__(
        self, words: Words, setup: Setup, seats: Seats, seat: int | None, you: int | None
    ) -> None:
        self.words = words
        self.setup = setup
        self.seats = seats
        # The seat addressed as "you", if any.
        self.you = you
        # The seat from which the table is seen and heard.
        self.front = next(iter(people(seats)), 0) if seat is None else seat
        # Whether it tells everything, whatever the player has chosen.
        self.is_whole = False

    @cached_property
    def in_full(self) -> Self:
        """The narrator for the history, a review or a lesson, which leaves nothing out."""
        whole = copy(self)
        whole.is_whole = True
        return whole

    @property
    def is_brisk(self) -> bool:
        return self.words.brisk and not self.is_whole

    def hurries(self, message: str) -> bool:
        """Returns whether to use a message of brisk narration, in place of the long form."""
        return self.is_brisk and self.words.is_translated(message)

    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        """Returns whether an event belongs to the same passage as those before it."""
        return False

    def runs_on(self, passage: Sequence[Event]) -> bool:
        """Returns whether to let the next bot move first, since its move may join this passage."""
        return False

    def after_telling(self, passage: Sequence[Event]) -> Question | None:
        """Returns a question for the players to answer before the match goes on, if any.

        The table calls this once for each passage, on the onlookers' narrator. That is the one
        whose `joins` divides the events into passages for everybody.
        """
        return None

    def moment(self, passage: Sequence[Event], after: V) -> Moment | None:
        """Returns what in a passage is worth a bot's reaction, if anything."""
        return None

    def tell(self, passage: Sequence[Event], before: V, after: V) -> Beat | None:
        if isinstance(passage[0], Ended):
            return Beat(self.result(after), [Cue(self._cue_at_the_end(after))], hold=1.5)
        if isinstance(passage[0], Retired):
            return Beat(self.retirement(passage[0].seat), [Cue("remark")])
        return self._tell(passage, before, after)

    def _cue_at_the_end(self, view: V) -> str:
        if not view.winners:
            gave_up = self.you is not None and view.conceded_by == self.you
            return "loss" if gave_up else "closing"
        won = self.you is None or self.setup.side_of(self.you) in view.winners
        return "win" if won else "loss"

    @abstractmethod
    def _tell(self, passage: Sequence[Event], before: V, after: V) -> Beat | None: ...

    def bearings(self, view: V) -> str:
        """Returns where the play has got to, for a review, which has no prompts to say so."""
        return ""

    def situation(self, view: V) -> str:
        """Returns how the match stands, for somebody who has just come back to it."""
        return self.scores(view)

    def in_brief(self, view: V) -> str:
        """Returns a few words that tell this match from others in a list."""
        return self.figures(view.scores)

    def on_taking_over(self, view: V) -> str:
        """Returns what a person must hear on taking the headphones or skipping their news."""
        return ""

    def concerned_in(self, passage: Sequence[Event]) -> set[int]:
        """Returns the seats that need to hear this passage before they can play on."""
        return {event.seat for event in passage if isinstance(event, Secret)}

    def standing(self, view: V) -> str:
        """Returns the answer to the key that asks for the scores."""
        return self.scores(view)

    def no_hand(self, view: V, more_to_come: bool) -> str:
        """Returns the answer to a key that asks for a hand when there is none."""
        if view.seat is None:
            return self.words("table-no-hand")
        return self.words("table-not-dealt" if more_to_come else "table-empty-hand")

    def introduction(self) -> str:
        words, setup = self.words, self.setup
        if self.you is None:
            names = [self.side_name(side) for side in range(setup.sides)]
            if setup.has_partners:
                return words("table-teams-play", first=names[0], second=names[1])
            return words("table-these-play", names=words.listing(names))
        others = setup.round_from(self.you)[1:]
        partners = [seat for seat in others if setup.side_of(seat) == setup.side_of(self.you)]
        rivals = self.names([seat for seat in others if seat not in partners])
        if partners:
            return words("table-you-play-with", partners=self.names(partners), rivals=rivals)
        return words("table-you-play", rivals=rivals)

    def result(self, view: V) -> str:
        return sentences(self.winner(view), self.final(view))

    def winner(self, view: V) -> str:
        """Returns a line that says who won, if anybody, and first who gave up if that ended it."""
        cause = "" if view.conceded_by is None else self.given_up(view.conceded_by)
        if not view.winners:
            return sentences(cause, self.words("table-no-winner"))
        if (side := view.winners[0]) in view.retired:
            return self.words("table-stand-in-wins", name=self.name(side))
        return sentences(cause, self.words("table-winner", **self.side(side)))

    def given_up(self, seat: int) -> str:
        return self.words("table-given-up", **self.side(self.setup.side_of(seat)))

    def retirement(self, seat: int) -> str:
        return self.words("table-retired", **self.who(seat))

    def final(self, view: V) -> str:
        """Returns the scores as they are said at the end of the match."""
        return self.scores(view)

    def scores(self, view: V) -> str:
        return self.words("table-scores", scores=self.figures(view.scores))

    def whose_turn(self, view: V, next_turn: int | None = None) -> str:
        turn = next_turn if view.awaited is None else view.awaited
        if view.is_over:
            return self.words("table-over")
        if turn is None:
            return self.words("table-no-turn")
        return self.words("table-turn", **self.who(turn))

    def figures(
        self, figures: Sequence[object], style: str = "plain", order: Sequence[int] = ()
    ) -> str:
        """Returns a figure for each side, the listener's first, as in "tú 7, Maite 5"."""
        parts = [
            self.words.phrase("table-figure", figure=figures[side], **self.side(side))
            for side in order or self.sides_from_mine()
        ]
        return self.words.listing(parts, style)

    def sides_from_mine(self) -> list[int]:
        seats = self.setup.round_from(self.front)[: self.setup.sides]
        return [self.setup.side_of(seat) for seat in seats]

    def name(self, seat: int) -> str:
        """Returns a seat's name as it goes inside a sentence, such as "el abuelo"."""
        return self.words.person(self.called(seat))

    def called(self, seat: int) -> str:
        """Returns a seat's name as it is addressed or as it heads a line, such as "Abuelo"."""
        return self.seats[seat].name or self.words("table-numbered-player", number=seat + 1)

    def label(self, seat: int) -> str:
        """Returns a seat's name as the screen shows it."""
        is_me = not self.seats[seat].name and seat in people(self.seats)
        return self.words("table-you") if is_me else self.called(seat)

    def names(self, seats: Sequence[int]) -> str:
        return self.words.listing(map(self.name, seats))

    def names_and_you(self, seats: Sequence[int]) -> str:
        names = [self.name(seat) for seat in seats if seat != self.you]
        return self.words.and_you(names) if self.you in seats else self.words.listing(names)

    def side_name(self, side: int) -> str:
        return self.names(self.setup.seats_of(side))

    def side_label(self, side: int) -> str:
        return self.words.listing(map(self.label, self.setup.seats_of(side)))

    def who(self, seat: int) -> dict[str, object]:
        """Returns the variables with which a message speaks of a seat as "you" or by name."""
        who = "me" if seat == self.you else "other"
        return {"who": who, "name": self.name(seat), "called": self.called(seat)}

    def side(self, side: int) -> dict[str, object]:
        """Returns the same variables as `who`, for a side."""
        if not self.setup.has_partners:
            return self.who(side)
        mine = self.you is not None and self.setup.side_of(self.you) == side
        return {"who": "us" if mine else "them", "name": self.side_name(side)}

    def place(self, seat: int) -> Place:
        """Returns the place from which a seat's sounds come."""
        azimuth = seat_azimuth(seat, self.front, self.setup.players)
        return Place(azimuth, HAND if seat == self.front else FAR)

    def call(self, seat: int, text: str, *cues: Cue) -> Beat:
        """Returns the part of a beat that a seat says in its own voice."""
        names = tuple(each.name for each in self.seats)
        own = tuple((bot, regular.looks) for bot, regular in self.regulars.items())
        return Beat(text, cues, caller=Caller(seat, self.place(seat), names, own))

    @property
    def regulars(self) -> dict[int, Regular]:
        return regulars_at(self.seats, self.words.language)

    def greeting(self, seat: int) -> Beat:
        """Returns a seat's introduction, so that its voice can be recognised later."""
        return self.call(seat, self.words("table-i-am", **self.who(seat)))

    def side_place(self, side: int) -> Place:
        """Returns the place of a side's first seat, counting from the listener's seat."""
        seats = self.setup.round_from(self.front)
        return self.place(next(seat for seat in seats if self.setup.side_of(seat) == side))

    def dealing_cues(self, seats: Sequence[int], rounds: int) -> list[Cue]:
        """Returns a cue for each card dealt, moving from the table's middle to its seat."""
        order = list(seats) * rounds
        spacing = min(_CARD_SECONDS, 1 / len(order))
        return [Cue.at("deal", CENTRE, n * spacing, to=self.place(s)) for n, s in enumerate(order)]


N = TypeVar("N", bound=Narrator[Any])
