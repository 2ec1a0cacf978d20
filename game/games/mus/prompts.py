"""What a person is asked at Mus: a word, an amount, an answer to a partner, or a discard."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import partial

from game.audio.cue import Cue
from game.engine.advice import Advice
from game.engine.cards import Card, codes
from game.games.mus import keys
from game.games.mus.bots.discards import cards_of
from game.games.mus.bots.standing import standing_of
from game.games.mus.events import Talked
from game.games.mus.hand import MusHand
from game.games.mus.hands import rank_of
from game.games.mus.talking import ANSWER, STANDING, YOURS
from game.games.mus.view import MusView
from game.games.mus.words import consulting, talk
from game.games.mus.words.narration import MusNarrator
from game.games.mus.words.recount import lance_name
from game.interaction import actions
from game.interaction.actions import ALL_THE_WAY, Commands
from game.interaction.controls import SeatPort
from game.interaction.offer import CANCEL, Item, Offer, State
from game.interaction.picker import Choice, Picker
from game.locales.words import sentences

Port = SeatPort[MusView, MusNarrator]
# Words are offered in this order. Refusing comes first, so that Enter alone never accepts a bet.
_WORDS = {
    "mus": keys.YES,
    "corto": keys.NO,
    "paso": keys.PASS,
    "no-quiero": keys.NO,
    "quiero": keys.YES,
    "envido": keys.BET,
    "ordago": keys.ORDAGO,
}
# After this many servings the focus starts on cutting, so that Enter alone always gets on.
_MOST_SERVINGS = 3


class Prompt(ABC):
    """One question at a seat's turn, with the keys and the buttons that answer it."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self.narrator = port.narrator
        self.words = port.narrator.words
        self.view = port.view
        # The move that a hint has named.
        self.advised = ""

    def point_to(self, move: str) -> None:
        """Marks an advised move, and gives it the focus."""
        self.advised = move

    @abstractmethod
    def question(self) -> str: ...

    def brisk_question(self, has_heard_all: bool) -> str:
        """Returns the question without what the listener knows, or "" if they need all of it."""
        return ""

    @abstractmethod
    def letters(self) -> Commands:
        """Returns the commands of the letter keys that mean something now."""

    @abstractmethod
    def move_focus(self, step: int) -> None: ...

    @abstractmethod
    def choose(self) -> None: ...

    @abstractmethod
    def offer(self) -> Offer:
        """Returns an offer that holds only this prompt's buttons and note."""


class WordPrompt(Prompt):
    def __init__(self, port: Port, switch_to: Callable[[Prompt], None]) -> None:
        """`switch_to` puts another prompt in this one's place, to ask for an amount and back."""
        super().__init__(port)
        self.switch_to = switch_to
        view = self.view
        legal = {move.partition(":")[0] for move in view.moves}
        self._offered = [word for word in _WORDS if word in legal]
        self._facing_a_bet = "quiero" in legal
        impatient = view.phase == "mus" and view.servings >= _MOST_SERVINGS
        self._index = None if self._facing_a_bet else int(impatient)

    def question(self) -> str:
        words, view, options = self.words, self.view, self._options()
        if view.phase == "mus":
            return words("mus-prompt-cut" if self._index else "mus-prompt-mus")
        line = words(
            "mus-prompt-lance",
            offered=words.listing((choice.label for choice in options.choices), "or"),
            **talk.lance_facts(self.narrator, view.lance),
        )
        has_moved = self._index not in (None, 0) or (self._index == 0 and self._facing_a_bet)
        return sentences(line, options.line(words) if has_moved else "")

    def brisk_question(self, has_heard_all: bool) -> str:
        view = self.view
        if view.phase == "mus":
            return ""
        if self._facing_a_bet:
            is_known = has_heard_all and not view.fresh_talk
        else:
            is_known = self.port.has_learnt("words")
        facts = talk.lance_facts(self.narrator, view.lance)
        return self.words("mus-brisk-prompt", **facts) if is_known else ""

    def point_to(self, move: str) -> None:
        super().point_to(move)
        self._index = self._offered.index(move.partition(":")[0])

    def letters(self) -> Commands:
        return {_WORDS[word]: partial(self._say, word) for word in self._offered}

    def move_focus(self, step: int) -> None:
        options = self._options()
        cue, self._index = options.move(step), options.index
        self.port.reply(options.line(self.words), cue)

    def choose(self) -> None:
        if self._index is None:
            self.move_focus(1)
        else:
            self._say(self._offered[self._index])

    def offer(self) -> Offer:
        choices = zip(self._offered, self._options().choices, strict=True)
        advised = self.advised.partition(":")[0]
        buttons = [
            Item(
                word,
                choice.label,
                choice.act,
                State.FOCUSED.when(index == self._index) | State.ADVISED.when(word == advised),
            )
            for index, (word, choice) in enumerate(choices)
        ]
        return Offer(buttons=buttons)

    def _options(self) -> Picker:
        raising = int(self._facing_a_bet)
        labels = (
            self.words.phrase(f"mus-choice-{word}", raising=raising) for word in self._offered
        )
        acts = (partial(self._say, word) for word in self._offered)
        return Picker(list(map(Choice, labels, acts)), self._index)

    def _say(self, word: str) -> None:
        if word == "envido":
            self.switch_to(field := AmountPrompt(self))
            self.port.reply(field.question(), Cue("opening"))
        elif word == "ordago" or (word == "quiero" and self.view.lance.is_ordago):
            question = partial(self._warning, word)
            self.port.confirm(question, partial(self.port.play, word), is_grave=True)
        else:
            self.port.play(word)

    def _warning(self, word: str) -> str:
        return self.words(f"mus-confirm-{word}", lance=lance_name(self.words, self.view.lance.name))


class AmountPrompt(Prompt):
    """The field in which an envido's amount is typed or stepped."""

    def __init__(self, opened_from: WordPrompt) -> None:
        super().__init__(opened_from.port)
        self._opened_from = opened_from
        self._allowed = self.view.lance.amounts(self.view.setup["target"])
        self.advised = opened_from.advised
        word, _, amount = self.advised.partition(":")
        self._amount = int(amount) if word == "envido" else self._allowed[0]
        # The first digit typed replaces the amount offered.
        self._typed = ""

    def question(self) -> str:
        raising = int(self.view.lance.bettor is not None)
        return self.words("mus-how-many", amount=self._amount, raising=raising)

    def point_to(self, move: str) -> None:
        """Takes the amount of an advised bet, or closes the field for any other advice."""
        words = self._opened_from
        words.point_to(move)
        words.switch_to(AmountPrompt(words) if move.startswith("envido") else words)

    def letters(self) -> Commands:
        return self._opened_from.letters()

    def field_commands(self) -> Commands:
        return {
            keys.MORE: partial(self._step, 1),
            keys.LESS: partial(self._step, -1),
            actions.BACK: self._close,
        }

    def takes_key(self, key: str) -> bool:
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif key in tuple("0123456789"):  # No amount has three digits, so a third starts again.
            self._typed = self._typed + key if len(self._typed) < 2 else key
        else:
            return False
        self._amount = int(self._typed or self._allowed[0])
        self.port.reply(self.words("mus-amount", amount=self._amount), Cue("typing"))
        return True

    def move_focus(self, step: int) -> None:
        self._step(step if abs(step) == ALL_THE_WAY else -step)

    def choose(self) -> None:
        if self._amount in self._allowed:
            self.port.play(f"envido:{self._amount}")
            return
        self._set(self._amount)  # This puts it within bounds, so that Enter alone gets on.
        low, high = self._allowed[0], self._allowed[-1]
        self.port.refuse(self.words("mus-amount-bounds", low=low, high=high, amount=self._amount))

    def offer(self) -> Offer:
        amount, stake = self._amount, self.view.lance.stake
        label = (
            self.words("mus-raise-button", amount=amount, stake=stake + amount)
            if stake
            else self.words("mus-bet-button", amount=amount)
        )
        advised = State.ADVISED.when(self.advised == f"envido:{amount}")
        buttons = [
            Item(keys.LESS.id, self.words("mus-less-button"), partial(self._step, -1), State.STEPS),
            Item(keys.MORE.id, self.words("mus-more-button"), partial(self._step, 1), State.STEPS),
            Item("bet", label, self.choose, State.FOCUSED | advised),
            Item(CANCEL, self.words("menu-cancel"), self._close),
        ]
        return Offer(buttons=buttons, note=str(self._amount))

    def _set(self, amount: int) -> None:
        self._amount, self._typed = min(max(amount, self._allowed[0]), self._allowed[-1]), ""

    def _step(self, step: int) -> None:
        before = self._amount
        self._set(before + step)
        at_edge = self._amount == before
        line = self.words("mus-amount-limit" if at_edge else "mus-amount", amount=self._amount)
        self.port.reply(line, Cue("edge" if at_edge else "piedra"))

    def _close(self) -> None:
        self._opened_from.switch_to(self._opened_from)
        self.port.reply(self.port.where_i_am(), Cue("closing"))


class AnswerPrompt(Prompt):
    """The answers to a partner's question. The partner waits for as long as it takes."""

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._said = {STANDING: standing_of(port.view), YOURS: YOURS}
        self._index: int | None = 0

    @property
    def _answers(self) -> Picker:
        port = self.port
        assert port.seat is not None
        choices = [
            Choice(
                consulting.phrase(self.words, Talked(port.seat, word), self.view),
                partial(port.play, ANSWER + answer),
            )
            for answer, word in self._said.items()
        ]
        return Picker(choices, self._index)

    def question(self) -> str:
        return sentences(self.words("mus-prompt-answer"), self._answers.line(self.words))

    def letters(self) -> Commands:
        return {}

    def move_focus(self, step: int) -> None:
        answers = self._answers
        cue, self._index = answers.move(step), answers.index
        self.port.reply(answers.line(self.words), cue)

    def choose(self) -> None:
        self._answers.activate(self._index or 0)

    def offer(self) -> Offer:
        answers = self._answers
        buttons = [
            Item(f"answer{n}", choice.label, choice.act, State.FOCUSED.when(n == answers.index))
            for n, choice in enumerate(answers.choices)
        ]
        return Offer(buttons=buttons)


class DiscardPrompt(Prompt):
    def __init__(self, port: Port, hand: MusHand) -> None:
        super().__init__(port)
        self._hand = hand
        hand.focus(0)
        port.adviser.think()  # It thinks during the question, so that Enter need not wait.

    @property
    def advised_cards(self) -> Collection[Card]:
        return cards_of(self.advised) if self.advised else ()

    def point_to(self, move: str) -> None:
        super().point_to(move)
        self._hand.mark(self.advised_cards)

    def question(self) -> str:
        how = (
            self._read_back()
            if self._hand.marked
            else self.words("mus-prompt-discard", **self._keys())
        )
        return sentences(how, self._hand.line())

    def brisk_question(self, has_heard_all: bool) -> str:
        is_known = self.port.has_learnt("discard")
        return sentences(self.words("mus-brisk-discard"), self._hand.line()) if is_known else ""

    def letters(self) -> Commands:
        return {keys.MARK: self.mark}

    def move_focus(self, step: int) -> None:
        self._hand.move(step)

    def mark(self) -> None:
        name = "descarte" if self._hand.toggle_mark() else "card"
        self.port.reply(self._read_back(), Cue(name, self._hand.cue(name).azimuth))

    def choose(self) -> None:
        if not self._hand.marked:
            if not self.port.adviser.ask(self._suggest):
                self.port.reply("", Cue("choose"))
            return
        move = f"descarte:{codes(card for card in self.view.hand if card in self._hand.marked)}"
        if self.port.confirms_cards:
            self.port.confirm(
                lambda: self.words("mus-confirm-discard", cards=self._marked_ranks()),
                partial(self.port.play, move),
            )
        else:
            self.port.play(move)

    def offer(self) -> Offer:
        label = self.words("mus-discard-button", count=len(self._hand.marked))
        advised = State.ADVISED.when(
            self._hand.marked and self._hand.marked == {*self.advised_cards}
        )
        button = Item(
            "discard", label, self.choose, State.FOCUSED.when(self._hand.marked) | advised
        )
        return Offer(buttons=[button], note=self.words("mus-discard-note"))

    def _keys(self) -> dict[str, str]:
        return {"mark": self.port.key(keys.MARK), "enter": self.port.key(actions.CHOOSE)}

    def _suggest(self, _view: MusView, advice: Advice) -> None:
        if not self._hand.marked:  # The player may have begun to choose meanwhile.
            self._hand.mark(cards_of(advice.move))
            if self.port.has_learnt("suggestion") and not self.words.touch:
                line = self.words("mus-confirm-discard", cards=self._marked_ranks())
            else:
                line = self.words("mus-suggested", cards=self._marked_ranks(), **self._keys())
            self.port.reply(line, Cue("descarte"))

    def _marked_ranks(self) -> str:
        ranks = (
            rank_of(card, self.view.setup)
            for card in self._hand.pieces
            if card in self._hand.marked
        )
        return self.narrator.hand_words.cards(ranks, singled_out=True)

    def _read_back(self) -> str:
        if not self._hand.marked:
            return self.words("mus-none-marked")
        return self.words("mus-marked", cards=self._marked_ranks())
