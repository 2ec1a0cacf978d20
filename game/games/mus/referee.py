"""The referee of Mus, which adds señas and talk between partners, for both people and bots."""

from game.engine.errors import IllegalMove
from game.engine.events import Event
from game.games.mus.bots.standing import standing_of
from game.games.mus.events import LanceOpened
from game.games.mus.hands import GRANDE, PUNTO
from game.games.mus.rules import MusMatch
from game.games.mus.signs import worth_making
from game.games.mus.talking import (
    ANSWER,
    ASK,
    MINE,
    STANDING,
    STRONG,
    YOURS,
    partners_to_come,
    partners_yet_to_answer,
    quiet_move,
    request_of,
    said_by,
    sayings_of,
    topic_of,
)
from game.games.mus.view import MusView
from game.kit.signs.referee import SigningReferee

# A person's preference for bots to ask them nothing.
NO_QUESTIONS = "no-questions"
# The stake from which a bot that is not sure of its own cards asks its partner.
_LARGE_STAKE = 7


class MusReferee(SigningReferee[MusView]):
    _match: MusMatch

    @property
    def turn(self) -> int | None:
        return self._match.awaited if self._is_owed_an_answer else self._match.turn

    @property
    def bot_to_move(self) -> bool:
        return self.bots.to_move and not self._is_owed_an_answer

    def play(self, move: str) -> None:
        if not self._is_owed_an_answer:
            super().play(move)
        elif move in (ANSWER + STANDING, ANSWER + YOURS):
            assert self.turn is not None
            self._say(self.turn, move.removeprefix(ANSWER))
        else:
            raise IllegalMove(f"seat {self.turn} has been asked a question")

    def aside(self, seat: int, aside: str) -> None:
        """Makes a seña, or says the talk that is spelt WORD@TOPIC."""
        word, is_talk, topic = aside.partition("@")
        if is_talk:
            self._talk(seat, word, topic)
        else:
            super().aside(seat, aside)

    # Talk.

    @property
    def _is_owed_an_answer(self) -> bool:
        """Whether a person must answer a partner. A question lapses if a bot takes their seat."""
        awaited = self._match.awaited
        return awaited is not None and awaited != self._match.turn and self._is_person(awaited)

    def _is_person(self, seat: int) -> bool:
        return seat not in self.bots

    def _talk(self, seat: int, word: str, topic: str) -> None:
        view = self._match.view(seat)
        if topic != topic_of(view) or word not in sayings_of(view, seat):
            return
        if word == ASK:
            self._ask(seat, partners_yet_to_answer(view, seat))
        else:
            self._say(seat, word)

    def _say(self, seat: int, word: str) -> None:
        self._match.talk(seat, standing_of(self._match.view(seat)) if word == STANDING else word)

    def _ask(self, seat: int, partners: list[int]) -> None:
        """Asks partners how they stand. Bots answer at once, and the first person is waited for."""
        self._match.talk(seat, ASK, next(filter(self._is_person, partners), None))
        for partner in partners:
            if partner in self.bots:
                self._say(partner, STANDING)

    # Bots.

    def _make_bot_move(self, move: str) -> None:
        seat = self._match.turn
        assert seat is not None
        view = self._match.view(seat)
        to_come = [each for each in partners_to_come(view, seat) if each not in self.bots]
        requests = {request_of(view, person) for person in to_come}
        if "no-quiero" in view.moves and requests - {YOURS}:
            self._match.remark(standing_of(view))
            self._make_move("no-quiero")
        elif MINE in requests:
            self._make_move(quiet_move(view))
        elif _is_in_doubt(view, move) and (people := self._to_consult(seat, view)):
            self._ask(seat, people)
        else:
            self._make_move(move)

    def _to_consult(self, seat: int, view: MusView) -> list[int]:
        """Returns the people whom a bot may ask how they stand."""
        if ASK in said_by(view, seat):
            return []
        people = filter(self._is_person, partners_yet_to_answer(view, seat))
        return [each for each in people if NO_QUESTIONS not in self._preferences.get(each, ())]

    def _make_move(self, move: str) -> list[Event]:
        events = super()._make_move(move)
        opened = [event.name for event in events if isinstance(event, LanceOpened)]
        if GRANDE in opened or PUNTO in opened:
            self._make_usual_signs()
        return events

    def _make_usual_signs(self) -> None:
        """Makes the usual señas for the bots, and for people who have asked to have theirs made.

        It is called after the cut, when the cards can no longer change, and again at punto for the
        seña of 30.
        """
        for seat in range(self._match.setup.players):
            for sign in worth_making(tuple(self._match.signs(seat))):
                self._sign_for(seat, sign)


def _is_in_doubt(view: MusView, move: str) -> bool:
    """Returns whether a move makes or accepts a large bet on cards that are not strong."""
    word, _, amount = move.partition(":")
    if word not in ("envido", "quiero", "ordago"):
        return False
    lance = view.lance
    is_large = word == "ordago" or lance.is_ordago or lance.stake + int(amount or 0) >= _LARGE_STAKE
    return is_large and standing_of(view) != STRONG
