"""What a person can do at Mus."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.engine.cards import Card
from game.games.mus import keys
from game.games.mus.hand import MusHand
from game.games.mus.position import position_of
from game.games.mus.prompts import (
    AmountPrompt,
    AnswerPrompt,
    DiscardPrompt,
    Port,
    Prompt,
    WordPrompt,
)
from game.games.mus.referee import NO_QUESTIONS
from game.games.mus.sayings import SayingList
from game.games.mus.view import MusView
from game.games.mus.words import recount
from game.games.mus.words.narration import MusNarrator
from game.interaction.actions import Action, Commands
from game.interaction.controls import Controls
from game.interaction.offer import Offer
from game.kit.signs.controls import SignList
from game.kit.signs.referee import AUTO_SIGNS
from game.locales.words import sentences
from game.narration.beat import Beat


class MusControls(Controls[MusView, MusNarrator]):
    # This is what the seat was last asked. It has meaning only while the seat may move.
    _prompt: Prompt

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._hand = MusHand(port)
        self._signs, self._sayings = SignList(port, keys.SIGNS), SayingList(port)

    def turn_opened(self) -> None:
        self._hand.mark(())
        if self.port.view.asked == self.port.seat:
            self._prompt = AnswerPrompt(self.port)
        elif self.port.view.phase == "descarte":
            self._prompt = DiscardPrompt(self.port, self._hand)
        else:
            self._prompt = WordPrompt(self.port, self._switch_to)

    def prompt(self) -> Beat:
        return Beat(self._addressed(self._prompt.question()), [Cue("turn")])

    def brisk_prompt(self, has_heard_all: bool) -> str:
        # A phone's screen shows the line that its reader says, so there it must stand alone.
        is_brisk = self.narrator.hurries("mus-brisk-prompt") and not self.words.touch
        question = self._prompt.brisk_question(has_heard_all) if is_brisk else ""
        return question and self._addressed(question)

    def point_to(self, move: str) -> None:
        self._prompt.point_to(move)

    def move_focus(self, step: int) -> None:
        if self.port.may_move:
            self._prompt.move_focus(step)
        else:
            self._hand.move(step)

    def choose(self) -> None:
        self._prompt.choose()

    def commands(self) -> Commands:
        port, narrator, hand = self.port, self.narrator, self._hand
        return {
            **{letter: partial(self._letter, letter) for letter in keys.LETTERS},
            keys.SIGNS: self._signs.open,
            keys.TALK: self._sayings.open,
            keys.STAKES: lambda: port.reply(narrator.state_of_play(port.view)),
            keys.LAST_COUNT: self._repeat_count,
            keys.HAND: hand.read,
            keys.VERY_CARDS: hand.read_with_suits,
            keys.HOLDING: lambda: port.reply(narrator.holding(port.view)),
            **{key: partial(hand.go_to, key.number - 1) for key in keys.CARDS},
        }

    def idle_actions(self) -> Collection[Action]:
        idle = {*keys.LETTERS} - {*(self._prompt.letters() if self.port.may_move else ())}
        view = self.port.view
        unused = {keys.SIGNS: not view.has_signs, keys.TALK: not view.setup.has_partners}
        return idle | {action for action, is_unused in unused.items() if is_unused}

    def field_commands(self) -> Commands:
        return self._field.field_commands() if self._field else {}

    def takes_key(self, key: str) -> bool:
        return self._field is not None and self._field.takes_key(key)

    def preferences(self) -> frozenset[str]:
        settings = self.port.settings
        return frozenset(
            [AUTO_SIGNS] * settings.switches["auto_signs"] + [NO_QUESTIONS] * (not settings.chatter)
        )

    def readings(self, view: MusView, narrator: MusNarrator) -> dict[Action, str]:
        return {keys.STAKES: narrator.state_of_play(view), keys.HAND: narrator.every_hand(view)}

    def position(self, view: MusView, narrator: MusNarrator) -> Offer:
        return position_of(view, narrator, self.players(view, narrator), self._hand)

    def offer(self) -> Offer:
        discarding = self._discarding
        offer = self._hand.offered(
            self.position(self.port.view, self.narrator),
            self._pick_card,
            is_active=bool(discarding),
            shows_focus=bool(discarding),
            advised=discarding.advised_cards if discarding else (),
            mark_tag=self.words("mus-marked-label"),
        )
        moves = self._prompt.offer() if self.port.may_move else Offer()
        asides = [*self._signs.buttons(), *self._sayings.buttons()]
        return replace(offer, buttons=moves.buttons, note=moves.note, asides=asides)

    @property
    def _field(self) -> AmountPrompt | None:
        in_use = self.port.may_move and not self.port.picker
        return self._prompt if in_use and isinstance(self._prompt, AmountPrompt) else None

    @property
    def _discarding(self) -> DiscardPrompt | None:
        return (
            self._prompt if self.port.may_move and isinstance(self._prompt, DiscardPrompt) else None
        )

    def _addressed(self, question: str) -> str:
        # With open hands nobody is "you", so the one to speak is called by name.
        is_you = self.narrator.you == self.port.seat
        return sentences("" if is_you else self.narrator.whose_turn(self.port.view), question)

    def _switch_to(self, prompt: Prompt) -> None:
        self._prompt = prompt

    def _letter(self, letter: Action) -> None:
        port = self.port
        if not port.claim_turn():
            return
        if act := self._prompt.letters().get(letter):
            port.drop_picker()
            act()
        else:
            port.refuse(sentences(self.words("mus-not-now"), port.where_i_am()))

    def _pick_card(self, card: Card) -> None:
        self.port.reach_for_turn()
        self._hand.go_to(self._hand.pieces.index(card))
        if self._discarding:
            self._letter(keys.MARK)

    def _repeat_count(self) -> None:
        port = self.port
        port.reply(recount.last_count(self.narrator, port.view, port.told))
