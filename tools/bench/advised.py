"""Plays a match with an advised person in one seat, and notes how each quoted chance turned out."""

import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

import game
from game.engine.advice import Advice
from game.engine.match import Match
from game.interaction.lessons.scripted_referee import NoSaver
from game.narration.transcript import Transcript
from game.table.coach import Coach
from game.table.consultation import levels_of
from game.table.local_referee import LocalReferee
from game.table.seated import SeatedMatch
from game.table.seats import Seats

# The kinds of quote that every game has: the figures in a review's "from BEFORE to AFTER per cent".
BEFORE, AFTER = "review, before", "review, after"
# How many of a match's decisions are played again with a mistake.
_MISTAKES = 2
# The search that checks a hint's costs has this many times the hint's effort.
_DEEPER = 8
_POLL_SECONDS = 0.0005


class Claim(NamedTuple):
    """A quoted chance whose outcome is not yet known."""

    kind: str
    said: float
    is_settled: Callable[[Match[Any]], bool]
    # This returns None if the claim was conditional on something that did not happen.
    came_true: Callable[[Match[Any]], bool | None]


class Quote(NamedTuple):
    """A quoted chance and its outcome."""

    kind: str
    said: float
    came_true: bool


class Decision(NamedTuple):
    record: dict[str, Any]
    view: Any
    advice: Any


@dataclass
class Findings:
    quotes: list[Quote] = field(default_factory=list)
    # For moves that cost little, the difference between their cost and a deeper search's.
    cost_errors: list[float] = field(default_factory=list)


def wins(kind: str, said: float, view: Any) -> Claim:
    """Returns the claim that this view's side wins the match."""
    side = view.setup.side_of(view.seat)
    return Claim(kind, said, lambda match: match.turn is None, lambda match: side in match.winners)


class AdvisedMatch(ABC):
    """A match with the person in seat 0, and bots run by the referee of a real table.

    Alone with bots, the person follows the hints. With other people, all of them play as `normal`.
    """

    coach: ClassVar[type[Coach[Any]]]
    referee: ClassVar[type[LocalReferee[Any]]] = LocalReferee
    # Below this cost, the search's error can decide whether a review lists the move.
    close: ClassVar[float]

    def __init__(self, match: Match[Any], seats: Seats) -> None:
        self.match, self._seats, self.levels = match, seats, levels_of(seats)
        self._rng = random.Random(f"{match.seed}/mistakes")
        name = match.setup.game
        self._expert = game.bot(name, "expert", seed=0)
        self._deeper = game.bot(name, "expert", seed=1, effort=_DEEPER)
        self._person = game.bot(name, "normal", seed=match.seed)
        self._follows_hints = self.levels.count(None) == 1
        self._findings = Findings()

    @abstractmethod
    def claims(self, match: Match[Any], view: Any, advice: Any, move: str) -> Iterator[Claim]:
        """Yields the chances quoted by a hint or a review that making this move will test."""

    @abstractmethod
    def mistakes(self, view: Any, advice: Any) -> list[str]:
        """Returns the moves for which a review would quote chances."""

    def supposed(self, view: Any, advice: Any) -> tuple[str, str] | None:
        """Returns a move that the hint advises against but quotes a chance for, and its kind."""
        return None

    def prepare(self, referee: LocalReferee[Any]) -> None:
        """Gives the referee the preferences of the people at the table."""

    def answer(self) -> str:
        """Returns a person's reply to a partner's question."""
        raise NotImplementedError

    def play_through(self) -> list[Decision]:
        """Plays the match once, and returns the person's decisions."""
        return self._play_on(self.match, [], is_quoting=True)

    def play(self) -> Findings:
        """Plays the match, and then plays on from some of its decisions with other moves."""
        decisions = self.play_through()
        fallible = [each for each in decisions if self.mistakes(each.view, each.advice)]
        for each in self._rng.sample(fallible, min(_MISTAKES, len(fallible))):
            self._play_instead(each, self._rng.choice(self.mistakes(each.view, each.advice)))
        for each in decisions:
            if supposed := self.supposed(each.view, each.advice):
                self._play_instead(each, *supposed)
        if decisions:
            self._measure_cost_errors(self._rng.choice(decisions))
        return self._findings

    def _play_instead(self, decision: Decision, move: str, only: str = "") -> None:
        """Goes back to a decision and makes another move, with other shuffles to come."""
        match = game.load(decision.record | {"seed": self._rng.getrandbits(48)})
        claims = self.claims(match, decision.view, decision.advice, move)
        self._play_on(match, [c for c in claims if only in ("", c.kind)], not only, move)

    def _play_on(
        self, match: Match[Any], claims: list[Claim], is_quoting: bool, first: str = ""
    ) -> list[Decision]:
        """Plays to the end of the match or, unless `is_quoting`, until the claims are settled."""
        referee = self.referee(SeatedMatch(match, self._seats), NoSaver(), Transcript())
        self.prepare(referee)
        if first:
            referee.play(first)
        decisions = []
        while (seat := referee.turn) is not None:
            if not is_quoting and all(claim.is_settled(match) for claim in claims):
                break
            if referee.bot_to_move:
                while not referee.let_bot_move():
                    time.sleep(_POLL_SECONDS)
            elif seat != match.turn:
                referee.play(self.answer())
            elif seat or len(match.moves()) == 1:
                referee.play(self._person.choose(match.view(seat)))
            else:
                view = match.view(seat)
                advice = self._expert.advise(view, self.levels)
                move = advice.move if self._follows_hints else self._person.choose(view)
                if is_quoting:
                    claims += self.claims(match, view, advice, move)
                    decisions.append(Decision(match.record(), view, advice))
                referee.play(move)
        referee.close()
        for claim in claims:
            if (came_true := claim.came_true(match)) is not None:
                self._findings.quotes.append(Quote(claim.kind, claim.said, came_true))
        return decisions

    def _measure_cost_errors(self, decision: Decision) -> None:
        first: Advice = decision.advice
        second = self._deeper.advise(decision.view, self.levels).costs
        self._findings.cost_errors += [
            cost - max(second[move] - second[first.move], 0)
            for move, cost in first.costs.items()
            if move != first.move and cost < self.close
        ]
