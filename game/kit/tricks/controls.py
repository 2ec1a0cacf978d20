"""What a person can do in any trick game."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, TypeVar

from game.audio.cue import Cue
from game.audio.language import as_notes
from game.engine.cards import BY_CODE, Card
from game.interaction.actions import Action, Commands
from game.interaction.controls import Controls, SeatPort
from game.interaction.offer import Item, Offer, State
from game.kit.tricks.cards import swap_for
from game.kit.tricks.events import SWAP
from game.kit.tricks.hand import TrickHand
from game.kit.tricks.keys import TrickKeys
from game.kit.tricks.narration import TrickNarrator
from game.kit.tricks.position import position_of
from game.kit.tricks.view import T
from game.locales.words import sentences
from game.narration.beat import Beat

N = TypeVar("N", bound=TrickNarrator[Any])
_CARD_SECONDS = 0.16


class TrickControls(Controls[T, N]):
    keys: ClassVar[TrickKeys]
    hand_type: ClassVar[type[TrickHand]] = TrickHand

    def __init__(self, port: SeatPort[T, N]) -> None:
        super().__init__(port)
        self._hand = self.hand_type(port)
        self._advised = ""
        # The move that has the focus if no card does, such as a swap that a hint has advised.
        self._button = ""
        # The deal and turned card of the last swap that was mentioned, and whether it is news.
        self._swap_mentioned: object = None
        self._mentions_swap = False

    def turn_opened(self) -> None:
        view, self._advised, self._button = self.port.view, "", ""
        swap = view.deal, view.turned
        self._mentions_swap = SWAP in view.moves and swap != self._swap_mentioned
        if self._mentions_swap:
            self._swap_mentioned = swap

    def prompt(self) -> Beat:
        view = self.port.view
        turn = self.words("tricks-prompt", leads=int(not view.trick), **self._who)
        trick = self.narrator.trick(view) if view.trick else ""
        return Beat(sentences(turn, trick, self._swap_line(), self._focus_line()), [Cue("turn")])

    def brisk_prompt(self, has_heard_all: bool) -> str:
        """Says who is winning a trick that has just been heard, and leaves out its other cards."""
        narrator, view, message = self.narrator, self.port.view, "tricks-brisk-prompt"
        is_brisk = has_heard_all and narrator.hurries(message) and not self.words.touch
        if not (is_brisk and view.winning and narrator.you == self.port.seat):
            return ""
        facts = {"card": narrator.the(view.winning.card), **narrator.who(view.winning.seat)}
        points = view.trick_points * (len(view.trick) > 1)
        line = self.words(message, points=points, last=int(view.winning == view.trick[-1]), **facts)
        return sentences(line, self._hand.line())

    def point_to(self, move: str) -> None:
        self._advised, self._button = move, "" if move in BY_CODE else move
        if move in BY_CODE:
            self._hand.focus_on(BY_CODE[move])

    def move_focus(self, step: int) -> None:
        self._button = ""
        self._hand.move(step)

    def choose(self) -> None:
        card, port = self._hand.focused, self.port
        if self._button:
            port.play(self._button)
        elif port.confirms_cards:
            question = partial(self._question, card)
            port.confirm(question, partial(port.play, str(card)), (str(card),))
        else:
            port.play(str(card))

    def questions(self, narrator: N) -> dict[Action, Callable[[T], str]]:
        """Returns the actions that only read a view, each with the function that answers it."""
        return {
            self.keys.trick: narrator.trick,
            self.keys.last_trick: narrator.last_trick,
            self.keys.hand: narrator.hand,
            self.keys.trumps: narrator.trumps,
            self.keys.stock: narrator.stock,
            self.keys.points: narrator.my_points,
            self.keys.all_points: narrator.points,
        }

    def commands(self) -> Commands:
        keys, asked = self.keys, self.questions(self.narrator)
        return {
            keys.swap: self._swap,
            **{key: partial(self._answer, word) for key, word in asked.items()},
            keys.trick: self._read_trick,
            keys.hand_sounds: self._sound_hand,
            **{key: partial(self._go_to, key.number - 1) for key in keys.cards},
        }

    def idle_actions(self) -> Collection[Action]:
        return () if self._may_swap else (self.keys.swap,)

    def readings(self, view: T, narrator: N) -> dict[Action, str]:
        answers = {key: word(view) for key, word in self.questions(narrator).items()}
        return answers | {self.keys.hand: narrator.every_hand(view)}

    def position(self, view: T, narrator: N) -> Offer:
        hand = TrickHand(self.port, view.trumps)
        return position_of(view, narrator, self.players(view, narrator), hand)

    def offer(self) -> Offer:
        port = self.port
        is_active = port.may_move and any(move in BY_CODE for move in port.view.moves)
        offer = self._hand.offered(
            self.position(port.view, self.narrator),
            self._pick,
            is_active=is_active,
            shows_focus=not (port.may_move and self._button),
            advised=[BY_CODE[self._advised]] if is_active and self._advised in BY_CODE else (),
        )
        moves = [move for move in port.view.moves if port.may_move and move not in BY_CODE]
        buttons = [
            Item(
                move,
                self._label(move),
                partial(port.play, move),
                State.FOCUSED.when(move == self._button)
                | State.ADVISED.when(move == self._advised),
            )
            for move in moves
        ]
        return replace(offer, buttons=buttons)

    def _label(self, move: str) -> str:
        """Returns the label of a move that is no card."""
        return self.words("tricks-swap-button")

    def _focus_line(self) -> str:
        if not self._button:
            return self._hand.line()
        return self.words("table-card-in-row", label=self._label(self._button), index=1, count=1)

    def _go_to(self, index: int) -> None:
        self._button = ""
        self._hand.go_to(index)

    @property
    def _who(self) -> dict[str, object]:
        assert self.port.seat is not None
        return self.narrator.who(self.port.seat)

    @property
    def _may_swap(self) -> bool:
        return self.port.may_move and SWAP in self.port.view.moves

    def _swap_line(self) -> str:
        view = self.port.view
        if not (self._mentions_swap and view.turned):
            return ""
        card, key = self.narrator.the(view.turned), self.port.key(self.keys.swap)
        return self.words("tricks-may-swap", card=card, key=key)

    def _question(self, card: Card) -> str:
        return self.words("tricks-confirm", card=self.narrator.the(card))

    def _pick(self, card: Card) -> None:
        port = self.port
        port.drop_picker()
        if not port.claim_turn():
            self._hand.focus_on(card)
        elif str(card) in port.view.moves:
            self._button = ""
            self._hand.focus_on(card)
            self.choose()
        else:
            port.refuse(self._hand.why_not(card))

    def _swap(self) -> None:
        port, view = self.port, self.port.view
        if port.reach_for_turn() and self._may_swap:
            port.play(SWAP)
            return
        low = swap_for(view.on_table) if view.on_table and view.allows_swaps else None
        why = "off" if not view.allows_swaps else "none" if not low else "card"
        why = "later" if low in view.hand else why
        port.refuse(
            self.words("tricks-no-swap", why=why, card=self.narrator.the(low) if low else "")
        )

    def _answer(self, word: Callable[[T], str]) -> None:
        self.port.reply(word(self.port.view))

    def _read_trick(self) -> None:
        view, place = self.port.view, self.narrator.place
        cues = (
            Cue.at("card", place(each.seat), n * _CARD_SECONDS, card=each.card)
            for n, each in enumerate(view.trick)
        )
        self.port.reply(self.narrator.trick(view), *cues)

    def _sound_hand(self) -> None:
        cues = self._hand.cues()
        self.port.reply("" if cues else self._hand.in_words(), *as_notes(cues))
