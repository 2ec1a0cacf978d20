"""A person's turn at Mus: saying a word, naming an amount, or choosing discards."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.audio.cue import Cue, row_azimuth
from game.engine.cards import Card, codes, from_codes
from game.locales.words import sentences
from game.mus import keys, talk
from game.mus.discards import suggested_discard
from game.mus.hands import in_order, rank_of
from game.mus.recount import lance_name
from game.ui import actions
from game.ui.actions import ALL_THE_WAY, Commands
from game.ui.canvas import Canvas
from game.ui.layout import columns, rows
from game.ui.picker import Choice, Picker

if TYPE_CHECKING:
    from game.mus.scene import MusScene

# In the order offered. Refusing comes first, so that Enter alone never accepts a bet.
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
_PATIENCE = 3


class Turn:
    def __init__(self, scene: "MusScene", seat: int) -> None:
        self.scene = scene
        self.seat = seat
        self.words = scene.words
        self.view = scene.table.perspectives[seat].view
        self.narrator = scene.table.perspectives[seat].narrator
        # The move that a hint has named, which is then the one offered.
        self.advised = ""

    def question(self) -> str:
        raise NotImplementedError

    def letters(self) -> Commands:
        """The letter keys that mean something now."""
        raise NotImplementedError

    def move_focus(self, step: int) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError


class WordTurn(Turn):
    def __init__(self, scene: "MusScene", seat: int) -> None:
        super().__init__(scene, seat)
        view = self.view
        legal = {move.partition(":")[0] for move in view.moves}
        self._offered = [word for word in _WORDS if word in legal]
        self._facing_a_bet = "quiero" in legal
        impatient = view.phase == "mus" and view.servings >= _PATIENCE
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

    def letters(self) -> Commands:
        return {_WORDS[word]: partial(self._say, word) for word in self._offered}

    def move_focus(self, step: int) -> None:
        options = self._options()
        cue, self._index = options.move(step), options.index
        self.scene.reply(options.line(self.words), cue)

    def choose(self) -> None:
        if self._index is None:
            self.move_focus(1)
        else:
            self._say(self._offered[self._index])

    def draw(self, canvas: Canvas, area: FRect) -> None:
        self._options().draw(canvas, area, canvas.line(22) + 26, every_row=True)

    def _options(self) -> Picker:
        raising = int(self._facing_a_bet)
        labels = (
            self.words.phrase(f"mus-choice-{word}", raising=raising) for word in self._offered
        )
        acts = (partial(self._say, word) for word in self._offered)
        return Picker(list(map(Choice, labels, acts)), self._index)

    def _say(self, word: str) -> None:
        scene = self.scene
        if word == "envido":
            scene.turn = AmountTurn(self)
            scene.reply(scene.turn.question(), Cue("opening"))
        elif word == "ordago" or (word == "quiero" and self.view.lance.is_ordago):
            question = self.words(
                f"mus-confirm-{word}", lance=lance_name(self.words, self.view.lance.name)
            )
            scene.confirm(question, partial(scene.play, word))
        else:
            scene.play(word)


class AmountTurn(Turn):
    """The field in which an envido's amount is typed or stepped."""

    def __init__(self, opened_from: WordTurn) -> None:
        super().__init__(opened_from.scene, opened_from.seat)
        self._opened_from = opened_from
        self._allowed = self.view.lance.amounts(self.view.setup["target"])
        word, _, amount = opened_from.advised.partition(":")
        self._amount = int(amount) if word == "envido" else self._allowed[0]
        # The first digit typed replaces the amount offered.
        self._typed = ""

    def question(self) -> str:
        raising = int(self.view.lance.bettor is not None)
        return self.words("mus-how-many", amount=self._amount, raising=raising)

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
        self.scene.reply(self.words("mus-amount", amount=self._amount), Cue("typing"))
        return True

    def move_focus(self, step: int) -> None:
        self._step(step if abs(step) == ALL_THE_WAY else -step)

    def choose(self) -> None:
        if self._amount in self._allowed:
            self.scene.play(f"envido:{self._amount}")
            return
        self._set(self._amount)  # Back within bounds, so that Enter alone still gets on.
        low, high = self._allowed[0], self._allowed[-1]
        self.scene.refuse(self.words("mus-amount-bounds", low=low, high=high, amount=self._amount))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        stepper, accept, back = rows(area, 3, 6)
        less, figure, more = columns(stepper, 3, 6)
        canvas.button("-", less, partial(self._step, -1), size=34, repeats=True)
        canvas.text(str(self._amount), figure, 40, canvas.theme.accent, bold=True)
        canvas.button("+", more, partial(self._step, 1), size=34, repeats=True)
        label = self.words("mus-bet-button", amount=self._amount)
        canvas.button(label, accept, self.choose, focused=True)
        canvas.button(self.words("menu-cancel"), back, self._close, size=18)

    def _set(self, amount: int) -> None:
        self._amount, self._typed = min(max(amount, self._allowed[0]), self._allowed[-1]), ""

    def _step(self, step: int) -> None:
        before = self._amount
        self._set(before + step)
        at_edge = self._amount == before
        line = self.words("mus-amount-limit" if at_edge else "mus-amount", amount=self._amount)
        self.scene.reply(line, Cue("edge" if at_edge else "piedra"))

    def _close(self) -> None:
        self.scene.turn = self._opened_from
        self.scene.reply(self.scene.where_i_am(), Cue("closing"))


class DiscardTurn(Turn):
    def __init__(self, scene: "MusScene", seat: int) -> None:
        super().__init__(scene, seat)
        self.marked: set[Card] = set()
        self._hand = in_order(self.view.hand, self.view.setup)
        scene.focus[seat] = 0

    @property
    def focused(self) -> Card:
        return self._hand[self.scene.focus[self.seat]]

    def question(self) -> str:
        how = self._read_back() if self.marked else self.words("mus-prompt-discard", **self._keys())
        return sentences(how, self.scene.card_line(self.seat))

    def letters(self) -> Commands:
        return {keys.MARK: self.mark}

    def move_focus(self, step: int) -> None:
        self.scene.move_in_hand(step)

    def mark(self) -> None:
        self.marked ^= {self.focused}
        place = row_azimuth(self.scene.focus[self.seat], len(self._hand))
        cue = Cue("descarte" if self.focused in self.marked else "card", place)
        self.scene.reply(self._read_back(), cue)

    def choose(self) -> None:
        scene = self.scene
        if not self.marked:
            self.marked = set(
                from_codes(self.advised.partition(":")[2])
                or suggested_discard(self.view, self.seat)
            )
            line = self.words("mus-suggested", cards=self._marked_ranks(), **self._keys())
            scene.reply(line, Cue("descarte"))
            return
        move = f"descarte:{codes(card for card in self.view.hand if card in self.marked)}"
        if scene.app.settings.confirm_cards:
            question = self.words("mus-confirm-discard", cards=self._marked_ranks())
            scene.confirm(question, partial(scene.play, move))
        else:
            scene.play(move)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        note, button = rows(area, 2)
        canvas.text(self.words("mus-discard-note"), note, 20)
        label = self.words("mus-discard-button", count=len(self.marked))
        canvas.button(label, button, self.choose, focused=bool(self.marked))

    def _keys(self) -> dict[str, str]:
        app = self.scene.app
        return {"mark": app.key(keys.MARK), "enter": app.key(actions.CHOOSE)}

    def _marked_ranks(self) -> str:
        ranks = (rank_of(card, self.view.setup) for card in self._hand if card in self.marked)
        return self.narrator.hand_words.cards(ranks)

    def _read_back(self) -> str:
        if not self.marked:
            return self.words("mus-none-marked")
        return self.words("mus-marked", cards=self._marked_ranks())
