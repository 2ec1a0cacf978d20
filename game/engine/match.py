"""The part of the rules that is the same for every game: moves, undo, giving up and records."""

import copy
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from game.engine.chance import Chance, Outcome, read_pile, read_roll
from game.engine.errors import IllegalMove, Refusal, shown
from game.engine.events import Conceded, Event, Retired
from game.engine.log import MatchLog
from game.engine.moves import is_same_move
from game.engine.pieces import Piece
from game.engine.record import FORMAT, bad_field, given_up_in
from game.engine.setup import Setup
from game.engine.steps import end_step
from game.engine.view import V


class _Checkpoint(NamedTuple):
    """The state of a match before a move. A list is kept only as its length."""

    values: dict[str, Any]
    lengths: dict[str, int]
    chance: tuple[int, dict[str, int]]


class Match(MatchLog[V], ABC):
    """A match in play.

    A game's subclass implements `_begin` and `_apply`, which change the state only through `_emit`.
    Any other attribute must be an immutable value or a list that only grows, so that a move can be
    undone.
    """

    def __init__(
        self, setup: Setup, pieces: Mapping[str, Piece], seed: int | None, chance: Iterable[object]
    ) -> None:
        """`pieces` are the rulebook's, by code. `chance` lists outcomes to use before the seed."""
        super().__init__(setup, uuid.uuid4().hex)
        self._pieces = pieces
        self._chance = Chance(seed, chance, self._read_outcome)
        self._moves: list[str] = []
        self._checkpoints: list[_Checkpoint] = []
        self._given_up: list[dict[str, Any]] = []
        self._begin()

    @property
    def seed(self) -> int:
        return self._chance.seed

    def moves(self) -> list[str]:
        return [] if self.turn is None else list(self._state.moves_of(self.turn))

    def play(self, move: str) -> list[Event]:
        """Makes a move, runs on until somebody must move again, and returns the new events."""
        seat = self.turn
        if seat is None:
            raise IllegalMove(f"{shown(move)} comes too late: the match is over")
        legal = self._as_listed(move)
        lengths = {name: len(each) for name, each in vars(self).items() if type(each) is list}
        # The lists are left out, or after an undo they would keep the abandoned match in memory.
        values = {name: each for name, each in vars(self).items() if name not in lengths}
        before = _Checkpoint(values, lengths, self._chance.mark())
        try:
            self._apply(seat, legal)
        except Refusal:  # A given outcome did not fit, so the move is rolled back.
            vars(self).update(before.values, _chance=self._chance.rewound_to(before.chance))
            for name, length in lengths.items():
                del getattr(self, name)[length:]
            raise
        self._moves.append(move)
        self._checkpoints.append(before)
        return self.events[lengths["events"] :]

    def can_go_on_without(self, seat: int) -> bool:
        """Returns whether the others could play on if this seat gave up."""
        return self.setup.sides > 2 and seat not in self.retirements

    def give_up(self, seat: int, ends: bool) -> None:
        """Gives up for a seat. If `ends` is false, the match goes on with a bot in that seat."""
        self._check_seat(seat)
        if self.is_over or not (ends or self.can_go_on_without(seat)):
            raise IllegalMove(f"seat {seat} cannot give up now")
        self._given_up.append({"seat": seat, "after": len(self._moves), "ends": ends})
        winners = (1 - self.setup.side_of(seat),) if self.setup.sides == 2 else ()
        self._emit(Conceded(winners, seat) if ends else Retired(seat))

    def before_last_move_of(self, seat: int) -> Self | None:
        """Returns a copy of the match before a seat's last move that is worth undoing, if any.

        The copy will get the same shuffles and rolls.
        """
        if (checkpoint := self._checkpoint_of(seat)) is None:
            return None
        earlier = copy.copy(self)
        lists = {name: getattr(self, name)[:n] for name, n in checkpoint.lengths.items()}
        vars(earlier).update(checkpoint.values, **lists, _witnesses={})
        earlier._chance = self._chance.rewound_to(checkpoint.chance)
        return earlier

    def undo_point(self, seat: int) -> int:
        """Returns the index among the events of the move that a seat would take back, or -1."""
        checkpoint = self._checkpoint_of(seat)
        return checkpoint.lengths["events"] if checkpoint else -1

    def forget_given_outcomes(self) -> None:
        """Drops the given outcomes that are unused, so that the seed decides the rest."""
        self._chance.forget_given()

    def record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "id": self.id,
            "game": self.setup.game,
            "preset": self.setup.preset,
            "players": self.setup.players,
            "options": dict(self.setup.options),
            "first": self.setup.first,
            "seed": self.seed,
            "chance": self._chance.outcomes(),
            "moves": list(self._moves),
            **({"given_up": [dict(each) for each in self._given_up]} if self._given_up else {}),
        }

    def _checkpoint_of(self, seat: int) -> _Checkpoint | None:
        for checkpoint in self._checkpoints[::-1]:
            before = checkpoint.values["_state"]
            if before.turn == seat and self._is_worth_undoing(before):
                return checkpoint
        return None

    def _is_worth_undoing(self, before: V) -> bool:
        """Returns whether an undo stops at the move that was made in this state."""
        return True

    def _replay(self, record: Mapping[str, Any]) -> None:
        self.id = record.get("id") or self.id
        given_up = given_up_in(record)
        for move in record["moves"]:
            end_step()
            self._replay_between_moves(given_up)
            try:
                self.play(move)
            except IllegalMove as error:
                raise Refusal(
                    "record-move",
                    "move {number} of the record is illegal: {reason}",
                    number=len(self._moves) + 1,
                    reason=error,
                ) from error
        self._replay_between_moves(given_up)

    def _replay_between_moves(self, given_up: list[dict[str, Any]]) -> None:
        self._replay_asides()
        try:
            for each in given_up:
                if each["after"] == len(self._moves):
                    self.give_up(each["seat"], each["ends"])
        except ValueError as error:
            raise bad_field("given_up") from error

    def _replay_asides(self) -> None:
        """Replays what the record lists before the next move, such as señas.

        Most games have none.
        """

    def _as_listed(self, move: object) -> str:
        """Returns the move as `moves()` spells it, or raises IllegalMove."""
        legal = self.moves()
        if isinstance(move, str):
            if move in legal:
                return move
            for listed in legal:
                if is_same_move(listed, move):
                    return listed
        raise IllegalMove(
            f"seat {self.turn} cannot play {shown(move)}; it may play {', '.join(legal)}"
        )

    def _read_outcome(self, given: object) -> Outcome | None:
        """Returns a given outcome as the rules use it, or None if this game could never use it.

        By default a game with pieces takes a shuffle of them all, and any other a roll of a die.
        """
        if not self._pieces:
            return read_roll(given)
        pile = read_pile(given, self._pieces)
        return pile if pile and len(pile) == len(self._pieces) else None

    @abstractmethod
    def _begin(self) -> None:
        """Emits the events that come before the first move."""

    @abstractmethod
    def _apply(self, seat: int, move: str) -> None:
        """Emits the events of a legal move, up to the next `Turn` or `Ended`."""
