"""What a person can do at Tute, besides what every trick game allows: the duties and the cantes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.engine.cards import Card
from game.games.tute import keys as own_keys
from game.games.tute.view import TuteView
from game.games.tute.words import TuteNarrator
from game.interaction.actions import Action
from game.interaction.controls import SeatPort
from game.interaction.offer import Offer, Player
from game.interaction.picker import step_within
from game.kit.tricks.controls import TrickControls
from game.kit.tricks.hand import TrickHand
from game.locales.words import capitalised, sentences
from game.narration.beat import Beat


class TuteHand(TrickHand):
    """In its turn, a seat's focus goes only over the cards that it may play."""

    _port: SeatPort[TuteView, TuteNarrator]

    @property
    def reachable(self) -> Sequence[Card]:
        port = self._port
        duty = port.view.duty_of(port.seat) if port.seat is not None and port.may_move else None
        return [card for card in self.pieces if not duty or card in duty.cards]

    def why_not(self, piece: Card) -> str:
        view, narrator = self._port.view, self._port.narrator
        assert view.seat is not None
        if not (view.winning and (duty := view.duty_of(view.seat))):
            return self._words("tute-sing-first")
        suit, best = narrator.cards.suit(view.trick[0].card.suit), narrator.the(view.winning.card)
        return self._words("tute-duty", duty=duty.name, suit=suit, card=best)

    def label(self, piece: Card) -> str:
        if piece in self.reachable:
            return super().label(piece)
        return self._words.phrase("tute-barred", card=self.name(piece))


class TuteControls(TrickControls[TuteView, TuteNarrator]):
    keys, hand_type = own_keys.TRICKS, TuteHand

    def turn_opened(self) -> None:
        super().turn_opened()
        self._button = next(iter(self._due), "")

    def prompt(self) -> Beat:
        if not self._due:
            return super().prompt()
        question = self.words("tute-prompt", **self._who)
        return Beat(sentences(question, self._swap_line(), self._focus_line()), [Cue("turn")])

    def move_focus(self, step: int) -> None:
        """While a cante is due, the focus goes over the cantes and not over the cards."""
        if not (due := self._due):
            super().move_focus(step)
            return
        here = due.index(self._button) if self._button in due else -1
        index, at_edge = step_within(here, step, len(due))
        self._button = due[index]
        self.port.reply(self._focus_line(), Cue("edge" if at_edge else "focus"))

    def questions(self, narrator: TuteNarrator) -> dict[Action, Callable[[TuteView], str]]:
        return super().questions(narrator) | {own_keys.CANTES: narrator.cantes}

    def players(self, view: TuteView, narrator: TuteNarrator) -> list[Player]:
        """A cante stays in its singer's bubble until the next card, and an arrastre for a trick."""
        says = {each.seat: narrator.cry(view, each) for each in view.fresh_cantes}
        if view.tute:
            says[view.tute.seat] = narrator.cry(view, view.tute)
        if view.trick and view.drags(view.trick[0].card):
            says[view.trick[0].seat] = narrator.words("tute-arrastro")
        return [p._replace(says=says.get(p.seat, "")) for p in super().players(view, narrator)]

    def position(self, view: TuteView, narrator: TuteNarrator) -> Offer:
        position, sung = super().position(view, narrator), narrator.sung(view)
        return replace(position, facts=[*position.facts, *[sung] * bool(sung and not view.count)])

    @property
    def _due(self) -> tuple[str, ...]:
        port = self.port
        return port.view.cantes_due(port.seat) if port.seat is not None and port.may_move else ()

    def _label(self, move: str) -> str:
        if move not in self._due:
            return super()._label(move)
        return capitalised(self.narrator.cante(self.port.view, move))

    def _focus_line(self) -> str:
        if self._button not in (due := self._due):
            return super()._focus_line()
        label, index = self._label(self._button), due.index(self._button) + 1
        return self.words("table-card-in-row", label=label, index=index, count=len(due))

    def _go_to(self, index: int) -> None:
        if self._due:
            self.port.refuse(sentences(self.words("tute-sing-first"), self._focus_line()))
        else:
            super()._go_to(index)
