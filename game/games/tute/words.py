"""What Tute's narrator and coach add to a trick game's: the cantes, the arrastre and the duties."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from game.audio.cue import Cue
from game.engine.cards import BY_CODE, REY, Card
from game.engine.events import Event
from game.games.tute.cantes import FORTY, PAIRS, SING, TUTE, Sang, TuteCalled
from game.games.tute.view import HAND_SIZES, TuteView
from game.kit.coach import Form
from game.kit.tricks.cards import of_suit
from game.kit.tricks.coach import MESSAGES as COACH_MESSAGES
from game.kit.tricks.coach import TrickCoach
from game.kit.tricks.events import SWAP, Played
from game.kit.tricks.narration import TrickNarrator
from game.locales.words import capitalised, sentences
from game.narration.beat import Beat
from game.table.narrator import Moment

MESSAGES = (
    *(f"tute-advice-{form}" for form in get_args(Form)),
    *COACH_MESSAGES,
    "tute-review-too-soon",
)


class TuteNarrator(TrickNarrator[TuteView]):
    def cante(self, view: TuteView, move: str) -> str:
        """Names a cante, as in "las cuarenta". A tute is the one called, or else the view's own."""
        if move == TUTE:
            value = view.tute.value if view.tute else view.four_of(view.seat or 0)
            return self.words.phrase("tute-four", kings=int(value == REY))
        suit = move.removeprefix(SING)
        forty = int(suit == view.trumps)
        return self.words.phrase("tute-cante", forty=forty, suit=self.cards.suit(suit))

    def cry(self, view: TuteView, event: Sang | TuteCalled) -> str:
        """Returns what the singer calls out. The view must have seen the event."""
        return self.words("tute-cry", cante=capitalised(self.cante(view, event.spelt(None))))

    def cantes(self, view: TuteView) -> str:
        """Says what has been sung, and what the listener holds to sing."""
        held = [] if view.seat is None else view.pairs_of(view.seat)
        names = [self.cante(view, SING + suit) for suit in held]
        mine = self.words("tute-can-sing", cantes=self.words.listing(names)) if held else ""
        return sentences(self.sung(view) or self.words("tute-none-sung"), mine)

    def sung(self, view: TuteView) -> str:
        lines = (
            self.words("tute-has-sung", cante=self.cante(view, SING + s.suit), **self.who(s.seat))
            for s in view.cantes
        )
        return sentences(*lines)

    def moment(self, passage: Sequence[Event], after: TuteView) -> Moment | None:
        if isinstance(sang := passage[0], Sang) and sang.points == FORTY:
            return Moment(sang.seat, "", "tute-reaction-forty")
        return super().moment(passage, after)

    def trick_adds(self, view: TuteView) -> str:
        """Returns a line on the last trick's points, or on the duties once the stock has gone."""
        if not any(view.hands):
            return self.words("tute-last-trick")
        tricks_left = len(view.hands[0])
        has_just_gone = view.setup.players == 2 and not view.stock and tricks_left == HAND_SIZES[2]
        return self.words("tute-duties-begin") if has_just_gone else ""

    def deal_result(self, view: TuteView) -> list[str]:
        won, points = super().deal_result(view)
        if view.tute:
            return [won]
        return [won, points, *[self.words("tute-tie")] * (len({*view.points}) == 1)]

    def _tell(self, passage: Sequence[Event], before: TuteView, after: TuteView) -> Beat | None:
        if not isinstance(event := passage[0], Sang | TuteCalled):
            return super()._tell(passage, before, after)
        name = "tute" if isinstance(event, TuteCalled) else f"cante-{event.points}"
        cue, cry = Cue.at(name, self.place(event.seat)), self.cry(after, event)
        line = self.words("tute-sings", cry=cry, **self.who(event.seat))
        return Beat(line, [cue], hold=1, aloud=[self.call(event.seat, cry, cue)])

    def _played(self, played: Played, before: TuteView) -> Beat:
        beat = super()._played(played, before)
        if before.trick or not before.drags(played.card):
            return beat
        cry, cue = self.words("tute-arrastro"), Cue.at("arrastro", self.place(played.seat), 0.05)
        aloud = [self.call(played.seat, cry, *beat.cues, cue), Beat(beat.text)]
        return replace(beat, text=sentences(beat.text, cry), cues=[*beat.cues, cue], aloud=aloud)


class TuteCoach(TrickCoach[TuteView]):
    narrator: TuteNarrator

    def worded(self, view: TuteView, move: str, form: Form) -> str:
        if move in BY_CODE or move == SWAP:
            return super().worded(view, move, form)
        return self.words(f"tute-advice-{form}", cante=self.narrator.cante(view, move))

    def reasons(self, view: TuteView, move: str) -> Iterator[str]:
        return super().reasons(view, move) if move in BY_CODE or move == SWAP else iter(())

    def own_reasons(self, view: TuteView, card: Card) -> Iterator[str]:
        assert view.seat is not None
        words, suit_name = self.words, self.narrator.cards.suit
        for suit in view.pairs_of(view.seat):
            if card not in PAIRS[suit] and len(view.hand) > len(PAIRS[suit]) + 1:
                yield words("tute-reason-keeps-pair", suit=suit_name(suit))
        trumps_out = len(of_suit(view.trumps, view.unseen))
        if not view.trick and view.drags(card) and trumps_out:
            yield words("tute-reason-drags", count=trumps_out)
        is_last_of_suit = card.suit != view.trumps and of_suit(card.suit, view.hand) == {card}
        can_be_led = of_suit(card.suit, view.unseen) and not view.stock
        if is_last_of_suit and can_be_led and of_suit(view.trumps, view.hand):
            yield words("tute-reason-void", suit=suit_name(card.suit))
