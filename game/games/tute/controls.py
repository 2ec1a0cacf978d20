"""What a person can do at Tute, besides what every trick game allows: the duties and the cantes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.engine.cards import Card
from game.games.tute import keys as own_keys
from game.games.tute.view import TuteView
from game.games.tute.words import TuteNarrator
from game.interaction.actions import Action
from game.interaction.controls import SeatPort
from game.interaction.offer import Item, Offer, Player, State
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
    # Which of the cantes that are due has the focus.
    _cante = 0

    def turn_opened(self) -> None:
        super().turn_opened()
        self._cante = 0

    def prompt(self) -> Beat:
        if not self._due:
            return super().prompt()
        question = self.words("tute-prompt", **self._who)
        return Beat(sentences(question, self._swap_line(), self._cante_line()), [Cue("turn")])

    def point_to(self, move: str) -> None:
        super().point_to(move)
        self._cante = self._due.index(move) if move in self._due else self._cante

    def move_focus(self, step: int) -> None:
        if self._due:
            self._cante, at_edge = step_within(self._cante, step, len(self._due))
            self.port.reply(self._cante_line(), Cue("edge" if at_edge else "focus"))
        else:
            super().move_focus(step)

    def choose(self) -> None:
        if self._due:
            self.port.play(self._due[self._cante])
        else:
            super().choose()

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

    def offer(self) -> Offer:
        offer = super().offer()
        buttons = [
            Item(
                move,
                self._label(move),
                partial(self.port.play, move),
                State.FOCUSED.when(n == self._cante) | State.ADVISED.when(move == self._advised),
            )
            for n, move in enumerate(self._due)
        ]
        return replace(offer, buttons=[*buttons, *offer.buttons])

    @property
    def _due(self) -> tuple[str, ...]:
        port = self.port
        return port.view.cantes_due(port.seat) if port.seat is not None and port.may_move else ()

    def _label(self, move: str) -> str:
        view = self.port.view
        return capitalised(self.narrator.cante(view, move, view.four_of(self.port.seat or 0)))

    def _cante_line(self) -> str:
        label, count = self._label(self._due[self._cante]), len(self._due)
        return self.words("table-card-in-row", label=label, index=self._cante + 1, count=count)
