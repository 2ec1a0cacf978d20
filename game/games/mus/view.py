"""A match of Mus as one seat knows it. `scores` are the stones in this juego."""

from dataclasses import dataclass
from itertools import combinations
from typing import Self

from game.engine.cards import DECK
from game.engine.events import Dealt, Event
from game.engine.pieces import codes, face_up, without
from game.engine.setup import Setup
from game.engine.view import plus, put
from game.games.mus.betting import Lance
from game.games.mus.events import (
    CALLS,
    Discarded,
    HandBegan,
    JuegoWon,
    LanceClosed,
    LanceCounted,
    LanceOpened,
    ManoMoved,
    Reshuffled,
    Said,
    Shown,
    Talked,
)
from game.games.mus.hands import HAND_CARDS, PUNTO, Hand
from game.games.mus.signs import SIGNS, is_true
from game.kit.signs.view import Signed, SigningView


@dataclass(frozen=True, kw_only=True)
class MusView(SigningView):
    juegos: tuple[int, ...]
    # Each seat's last move, as it was said.
    words: tuple[Said | None, ...]
    # How often each seat has made each of `CALLS` in this juego.
    calls: tuple[tuple[int, ...], ...]
    hand_number: int = 0
    mano: int = 0
    # "mus", "descarte", "lances" or "shown".
    phase: str = "mus"
    # How many rounds of discards this hand has had.
    servings: int = 0
    lances: tuple[Lance, ...] = ()
    count: tuple[LanceCounted, ...] = ()
    # How many cards each seat asked for at the last serving.
    drawn: tuple[int, ...] = ()
    # The seat that threw each card of the discard pile, from the bottom up.
    thrown_by: tuple[int, ...] = ()
    # What partners have said in this lance or round of mus, and how many of those remarks have come
    # since the last move.
    talk: tuple[Talked, ...] = ()
    fresh_talk: int = 0
    # The person who owes a partner an answer.
    asked: int | None = None

    @classmethod
    def opening(cls, setup: Setup, seat: int | None) -> Self:
        return cls(
            setup=setup,
            seat=seat,
            scores=(0,) * setup.sides,
            juegos=(0,) * setup.sides,
            hands=((),) * setup.players,
            words=(None,) * setup.players,
            calls=((0,) * len(CALLS),) * setup.players,
        )

    @property
    def lance(self) -> Lance:
        return self.lances[-1]

    @property
    def stock(self) -> int:
        """The number of cards that are left to deal."""
        return len(DECK) - sum(map(len, self.hands)) - len(self.thrown_by)

    @property
    def stones(self) -> tuple[int, ...]:
        """Each side's stones as they are said and drawn, which is never more than the target."""
        return tuple(min(score, self.setup["target"]) for score in self.scores)

    @property
    def is_corrido(self) -> bool:
        """Whether mus corrido is still passing the mano round the table."""
        return bool(self.setup["corrido"]) and self.hand_number == 1 and not self.lances

    @property
    def hand_in_play(self) -> object:
        return self.hand_number, self.hand

    @property
    def awaited(self) -> int | None:
        return self.turn if self.asked is None or self.is_over else self.asked

    def times_made(self, said: Said) -> int:
        """Returns how often a seat has made the same call in this juego."""
        return self.calls[said.seat][CALLS.index(said.call)]

    def hand_of(self, seat: int) -> Hand:
        return Hand.of(face_up(self.hands[seat]), self.setup)

    def moves_of(self, seat: int) -> tuple[str, ...]:
        if self.phase == "mus":
            return ("mus", "corto")
        if self.phase == "descarte":
            hand, sizes = face_up(self.hands[seat]), range(1, HAND_CARDS + 1)
            return tuple(
                f"descarte:{codes(cards)}" for n in sizes for cards in combinations(hand, n)
            )
        return self.lance.moves(self.setup["target"])

    def may_sign(self, seat: int) -> bool:
        holds_four = len(face_up(self.hands[seat])) == HAND_CARDS
        in_play = self.phase != "shown" and not self.is_over
        return self.has_signs and holds_four and in_play and not self.is_corrido

    def signs_of(self, seat: int) -> tuple[str, ...]:
        """Returns the señas that a seat can truthfully make now. The view must know its cards."""
        if not self.may_sign(seat):
            return ()
        hand, at_punto = self.hand_of(seat), bool(self.lances) and self.lance.name == PUNTO
        return tuple(sign for sign in SIGNS if is_true(sign, hand) and (sign != "30" or at_punto))

    def _changed_by(self, event: Event) -> Self:
        silence = (None,) * self.setup.players
        match event:
            case HandBegan(mano, opens_juego):
                return self._new_hand(mano, opens_juego)
            case Dealt(seat, cards):
                hands = put(self.hands, seat, self.hands[seat] + cards)
                return self.but(hands=hands, phase="mus", words=silence, talk=())
            case Said(seat):
                calls = put(self.calls, seat, plus(self.calls[seat], CALLS.index(event.call), 1))
                return self._after_word(event).but(fresh_talk=0, asked=None, calls=calls)
            case Talked(seat, _, to):
                asked = to if to is not None else None if seat == self.asked else self.asked
                talk = (*self.talk, event)
                return self.but(talk=talk, fresh_talk=self.fresh_talk + 1, asked=asked)
            case Discarded(seat, cards):
                return self._without_signs_of(seat).but(
                    hands=put(self.hands, seat, without(self.hands[seat], cards)),
                    drawn=put(self.drawn or (0,) * self.setup.players, seat, len(cards)),
                    thrown_by=self.thrown_by + (seat,) * len(cards),
                )
            case Reshuffled():
                return self.but(thrown_by=())
            case ManoMoved(mano):
                return self.but(mano=mano)
            case LanceOpened(name, speakers):
                lances = (*self.lances, Lance.open(name, speakers, self.setup))
                return self.but(lances=lances, phase="lances", talk=())
            case LanceClosed(side, stones) if side is not None:
                return self.but(scores=plus(self.scores, side, stones))
            case Shown(shown):
                return self.but(hands=shown, phase="shown", words=silence)
            case LanceCounted(seat=seat):
                scores = plus(self.scores, self.setup.side_of(seat), event.stones)
                return self.but(scores=scores, count=(*self.count, event))
            case JuegoWon(side):
                return self.but(juegos=plus(self.juegos, side, 1))
            case Signed():
                return self._seeing(event)
        return self

    def _new_hand(self, mano: int, opens_juego: bool) -> Self:
        fresh = self.opening(self.setup, self.seat)
        if not opens_juego:
            fresh = fresh.but(scores=self.scores, calls=self.calls)
        return fresh.but(juegos=self.juegos, hand_number=self.hand_number + 1, mano=mano)

    def _after_word(self, said: Said) -> Self:
        words = self.words
        if self.phase == "lances":
            if self.lance.bettor is None and self.lance.waiting == self.lance.speakers:
                # The last lance's words are kept until the first word of this one.
                words = (None,) * len(words)
            lance = self.lance.after(said.seat, said.word, said.amount, self.setup)
            return self.but(words=put(words, said.seat, said), lances=(*self.lances[:-1], lance))
        view = self.but(words=put(words, said.seat, said))
        if said.word == "mus" and said.seat == self.setup.round_from(self.mano)[-1]:
            return view.but(phase="descarte", servings=self.servings + 1)
        return view
