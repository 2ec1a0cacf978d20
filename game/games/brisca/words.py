"""What Brisca's narrator and coach add to a trick game's: the señas and the partners' peek."""

from collections.abc import Iterator, Sequence

from game.audio.cue import Cue
from game.engine.cards import DECK, Card
from game.engine.events import Event
from game.games.brisca.signs import BRISCA, CIEGO, SIGNS, cards_meant
from game.games.brisca.view import BriscaView, Peeked
from game.kit.signs.view import Signed
from game.kit.signs.words import SignWords, sign_messages
from game.kit.tricks.cards import beats, points_of
from game.kit.tricks.coach import MESSAGES as COACH_MESSAGES
from game.kit.tricks.coach import TrickCoach
from game.kit.tricks.narration import TrickNarrator
from game.locales.words import sentences
from game.narration.beat import Beat

MESSAGES = (*sign_messages("brisca", SIGNS), *COACH_MESSAGES, "brisca-review-too-soon")
_HALF_THE_POINTS = points_of(*DECK) // 2


class BriscaNarrator(TrickNarrator[BriscaView]):
    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        is_alike = isinstance(event, Signed | Peeked) and type(event) is type(passage[0])
        return is_alike or super().joins(passage, event)

    def _tell(self, passage: Sequence[Event], before: BriscaView, after: BriscaView) -> Beat | None:
        if signs := [event for event in passage if isinstance(event, Signed)]:
            return SignWords(self).tell(signs)
        if partners := [event.partner for event in passage if isinstance(event, Peeked)]:
            cues = [Cue.at("card", self.place(partner)) for partner in partners]
            return Beat(self.hands_of(after, partners), cues)
        return super()._tell(passage, before, after)

    def my_points(self, view: BriscaView) -> str:
        return sentences(super().my_points(view), SignWords(self).seen(view.signs_seen))

    def on_taking_over(self, view: BriscaView) -> str:
        return sentences(super().on_taking_over(view), SignWords(self).seen(view.signs_seen))


class BriscaCoach(TrickCoach[BriscaView]):
    def wins_the_deal(self, view: BriscaView, points: int) -> bool:
        assert view.seat is not None
        ours = view.points[view.setup.side_of(view.seat)]
        return ours <= _HALF_THE_POINTS < ours + points

    def own_reasons(self, view: BriscaView, card: Card) -> Iterator[str]:
        """Yields a reason to risk points: a partner yet to play has signed a trump that wins."""
        assert view.seat is not None
        side_of = view.setup.side_of
        best = view.winning.card if view.winning and not view.would_win(card) else card
        for seen in view.signs_seen if points_of(card) else ():
            is_partners = seen.signer != view.seat and side_of(seen.signer) == side_of(view.seat)
            is_to_come = all(each.seat != seen.signer for each in view.trick)
            if is_partners and is_to_come and seen.sign not in (BRISCA, CIEGO):
                [trump] = cards_meant(seen.sign, view.trumps)
                if beats(trump, best, view.trumps):
                    name, card_name = self.narrator.name(seen.signer), self.narrator.the(trump)
                    yield self.words("brisca-reason-signed", name=name, card=card_name)
