"""Narrates a trick game: turns its events into words and sound cues."""

from collections.abc import Sequence

from game.audio.cue import TABLE, Cue, Place
from game.engine.events import Dealt, Event
from game.engine.pieces import face_up
from game.kit.tricks.events import (
    DealBegan,
    DealCounted,
    Drew,
    Played,
    Swapped,
    TookTurned,
    TrickWon,
    TrumpsShown,
)
from game.kit.tricks.view import T
from game.kit.tricks.words import TrickWords
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.narrator import CENTRE, Moment

# The stock lies on the left of the table.
STOCK_PLACE = Place(-35, TABLE)
_RICH_TRICK = 20
_DRAW_SECONDS, _SLIDE_SECONDS = 0.12, 0.45


class TrickNarrator(TrickWords[T]):
    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        if isinstance(passage[0], Dealt):
            return isinstance(event, Dealt | TrumpsShown)
        return isinstance(passage[0], TrickWon) and isinstance(event, Drew | TookTurned)

    def moment(self, passage: Sequence[Event], after: T) -> Moment | None:
        won = passage[0]
        if isinstance(won, TrickWon) and won.points >= _RICH_TRICK:
            return Moment(won.seat, "tricks-reaction-our-trick", "tricks-reaction-their-trick")
        return None

    def _tell(self, passage: Sequence[Event], before: T, after: T) -> Beat | None:
        match passage[0]:
            case DealBegan(leader):
                line = self.words("tricks-deal", number=after.deal, **self.who(leader))
                dealer = self.place(self.setup.round_from(leader)[-1])
                return Beat(line, [Cue.at("shuffle", dealer)], hold=0.9)
            case Dealt():
                return self._dealt(after)
            case Played() as played:
                return self._played(played, before)
            case Swapped(seat, given, taken):
                cards = {"given": self.cards.name(given, "the-rank"), "taken": self.the(taken)}
                cue = Cue.at("swap", STOCK_PLACE, to=self.place(seat), card=taken)
                return Beat(self.words("tricks-swapped", **cards, **self.who(seat)), [cue])
            case TrickWon() as won:
                return self._trick_won(won, passage[1:], before, after)
            case DealCounted(side):
                return self._counted(side, after)
        return None

    def trick_adds(self, view: T) -> str:
        """Returns what else must be said after a trick and its draw, in this game."""
        return ""

    def deal_result(self, view: T) -> list[str]:
        """Returns who has won the deal, and then how."""
        assert view.count is not None
        if view.count.side is None:
            return [self.words("tricks-deal-tied"), self.points(view)]
        return [self.words("tricks-deal-won", **self.side(view.count.side)), self.points(view)]

    def _dealt(self, view: T) -> Beat:
        assert view.turned is not None
        seats, holder = self.setup.round_from(view.first_leader), view.turned_holder
        facts = {
            "suit": self.cards.suit(view.trumps),
            "card": self.cards.name(view.turned, "the-rank"),
        }
        if holder is None:
            trumps, place = self.words("tricks-trumps-turned", **facts), STOCK_PLACE
        else:
            trumps = self.words("tricks-trumps-shown", **facts, **self.who(holder))
            place = self.place(holder)
        cues = [*self.dealing_cues(seats, 3), Cue.at("trumps", place, 1.1, card=view.turned)]
        return Beat(sentences(trumps, self.hands_of(view, seats)), cues, hold=1.2)

    def _played(self, played: Played, before: T) -> Beat:
        card, place = played.card, self.place(played.seat)
        is_plain_trick = bool(before.trick) and before.trick[0].card.suit != before.trumps
        trumps = is_plain_trick and card.suit == before.trumps
        kind = "trump" if trumps else "follow" if before.trick else "lead"
        cues = [Cue.at("lay", place, card=card), *[Cue.at("trumped", place, 0.05)] * trumps]
        if self.hurries("tricks-brisk-played"):
            message, name = "tricks-brisk-played", self.plain(card)
        else:
            message, name = "tricks-played", self.the(card)
        return Beat(self.words(message, card=name, kind=kind, **self.who(played.seat)), cues)

    def _trick_won(self, won: TrickWon, draws: Sequence[Event], before: T, after: T) -> Beat:
        words, brisk = self.words, "tricks-brisk-won"
        message = brisk if self.hurries(brisk) else "tricks-won"
        lines = [words(message, points=before.trick_points, **self.who(won.seat))]
        cues = [Cue.at("trick", CENTRE, to=self.place(won.seat))]
        for n, draw in enumerate(each for each in draws if isinstance(each, Drew | TookTurned)):
            seen = (draw.card,) if isinstance(draw, TookTurned) else face_up(draw.cards)
            lines += [words("tricks-drew", card=self.the(c), **self.who(draw.seat)) for c in seen]
            delay = _SLIDE_SECONDS + n * _DRAW_SECONDS
            cues.append(Cue.at("deal", STOCK_PLACE, delay, to=self.place(draw.seat)))
        if draws and after.stock <= self.setup.players:
            lines.append(words("tricks-last-draw" if after.stock else "tricks-stock-gone"))
        return Beat(sentences(*lines, self.trick_adds(after)), cues, hold=cues[-1].delay + 0.3)

    def _counted(self, side: int | None, view: T) -> Beat:
        is_last = max(view.scores) >= self.setup["target"]
        line = sentences(*self.deal_result(view), "" if is_last else self.scores(view))
        cue = Cue("tie") if side is None else Cue.at("deal-won", self.side_place(side))
        return Beat(line, [cue], waits=True)
