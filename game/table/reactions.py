"""Decides when a bot reacts to the game, and with which of its lines."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.engine.events import Began, Ended, Event
from game.table.narrator import Moment
from game.table.perspective import Perspective

# The share of the moments that get a reaction. The result always gets one.
_SHARE = 0.5
# A reaction is stale after this many more moves.
_MOST_MOVES = 5
_COMMON_LINES = ("common-1", "common-2", "common-3")


class Reaction(NamedTuple):
    seat: int
    message: str
    # The bot's manner, or one of the lines that any bot may say.
    manner: str
    facts: Mapping[str, object]


class Reactions:
    """Follows the onlookers' perspective, so that a reaction cannot give a secret away."""

    def __init__(self, onlooker: Perspective[Any, Any]) -> None:
        self._onlooker = onlooker
        self._said: set[tuple[str, str]] = set()
        self._due: Reaction | None = None
        self._due_at = 0

    def follow(self, passage: Sequence[Event]) -> None:
        """Notes a passage that the onlookers have just been told."""
        narrator, view, moves = self._onlooker.narrator, self._onlooker.view, self._moves
        if isinstance(passage[0], Began | Ended) or moves > self._due_at + _MOST_MOVES:
            self._due = None
        if not narrator.words.chatty or narrator.is_whole:
            return
        if not isinstance(passage[0], Ended):
            moment, share = narrator.moment(passage, view), _SHARE
        elif view.winners and view.conceded_by is None:
            winner = view.setup.seats_of(view.winners[0])[0]
            moment, share = Moment(winner, "table-reaction-won", "table-reaction-lost"), 1
        else:
            return
        if moment:
            # Every device at the table draws the same lots.
            lots = random.Random(f"{moves} {view.scores} {moment.theirs}")
            if lots.random() < share and (options := self._options(moment)):
                self._due, self._due_at = lots.choice(options), moves

    def take(self) -> Reaction | None:
        """Returns the reaction that is waiting, if any. No line is used twice in a match."""
        due, self._due = self._due, None
        if due:
            self._said.add((due.message, due.manner))
        return due

    def drop(self) -> None:
        self._due = None

    @property
    def _moves(self) -> int:
        return self._onlooker.moves_told

    def _options(self, moment: Moment) -> list[Reaction]:
        narrator, options = self._onlooker.narrator, []
        side_of = narrator.setup.side_of
        for seat, regular in narrator.regulars.items():
            message = moment.ours if side_of(seat) == side_of(moment.seat) else moment.theirs
            if message and narrator.words.is_translated(message):
                # A bot's own line comes as often as all the common ones together.
                for manner in (*_COMMON_LINES, *[regular.manner] * len(_COMMON_LINES)):
                    if (message, manner) not in self._said:
                        options.append(Reaction(seat, message, manner, moment.facts))
        return options
