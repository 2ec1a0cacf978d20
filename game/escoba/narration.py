"""Escoba in words and cues."""

from collections.abc import Sequence
from dataclasses import replace

from game.audio.cue import TABLE, Cue
from game.engine.cards import DECK, OROS, SEVEN_OF_OROS, Card, Cards, face_up
from game.engine.events import Dealt, Event
from game.escoba import scoring
from game.escoba.captures import Play
from game.escoba.events import (
    DealBegan,
    DealCounted,
    LeftoversTaken,
    OpeningSwept,
    Played,
    PointCounted,
    Redealt,
    TableLaid,
)
from game.escoba.view import EscobaView
from game.locales.cards import CardNames
from game.locales.words import sentences
from game.table.narrator import CENTRE, Narrator, row_cues, row_place
from game.telling.beat import Beat

_TAKING_SECONDS = 0.11


def in_order(cards: Cards) -> Cards:
    """A hand as it is held, read and drawn: low to high."""
    return tuple(sorted(cards))


class EscobaNarrator(Narrator[EscobaView]):
    @property
    def cards(self) -> CardNames:
        return CardNames(self.words, "french" if self.setup.preset == "francesa" else "spanish")

    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        return isinstance(passage[0], Dealt) and isinstance(event, Dealt)

    def _tell(self, passage: Sequence[Event], before: EscobaView, after: EscobaView) -> Beat | None:
        words, cards = self.words, self.cards
        match passage[0]:
            case DealBegan(leader):
                line = words("escoba-deal", number=after.deal, **self.who(leader))
                return Beat(line, [Cue.at("shuffle", self.place(after.dealer))], hold=0.9)
            case Redealt():
                return Beat(words("escoba-redealt"), [Cue.at("shuffle", self.place(after.dealer))])
            case TableLaid(laid):
                return Beat(self.table(after), row_cues("lay", laid, TABLE), hold=0.6)
            case Dealt():
                return self._dealt(passage, after)
            case OpeningSwept(seat, escobas):
                line = words("escoba-opening-swept", escobas=escobas, **self.who(seat))
                return Beat(line, [Cue.at("escoba", self.place(seat))])
            case Played() as played:
                return self._played(played, before, after)
            case LeftoversTaken(side, left):
                line = words(
                    "escoba-leftovers", cards=cards.listing(left, "the"), **self.side(side)
                )
                return Beat(line, [Cue.at("capture", CENTRE, to=self.side_place(side))])
            case PointCounted() as point:
                return self._point(point, first=not before.count)
            case DealCounted():
                return self._totals(after)
        return None

    def situation(self, view: EscobaView) -> str:
        return sentences(self.scores(view), self.on_taking_over(view))

    def on_taking_over(self, view: EscobaView) -> str:
        return sentences(self.table(view), self.hand(view) if view.hand else "")

    def standing(self, view: EscobaView) -> str:
        return sentences(
            self.scores(view), self.words("escoba-target", target=self.setup["target"])
        )

    def table(self, view: EscobaView, form: str = "full") -> str:
        if view.stock == len(DECK) and form != "full":
            return self.words("table-not-dealt")
        if not view.table:
            return self.words("escoba-table-empty")
        return self.words("escoba-table", cards=self.cards.listing(view.table, form))

    def table_in_full(self, view: EscobaView) -> str:
        total = sum(card.value for card in view.table)
        adds_up = self.words("escoba-table-total", total=total) if len(view.table) > 1 else ""
        return sentences(self.table(view, "valued"), adds_up)

    def hand(self, view: EscobaView, form: str = "full") -> str:
        if not view.hand:
            return self.no_hand(view, more_to_come=not any(view.hands) and view.stock > 0)
        assert view.seat is not None
        listed = self.cards.listing(in_order(view.hand), form)
        return self.words("table-hand", cards=listed, **self.who(view.seat))

    def every_hand(self, view: EscobaView) -> str:
        hands = self._known_hands(view, self.setup.round_from(self.front))
        return sentences(*hands) or self.words("table-empty-hands")

    def card_in_hand(self, view: EscobaView, card: Card, hints: bool) -> str:
        """A card, and what it would capture."""
        words, name = self.words, self.cards.name(card, "valued")
        plays = best_first(view, card)
        if not hints:
            return name
        if not plays[0].taken:
            return words.phrase("escoba-hint-none", card=name)
        # A suit is worth the time to say only for an oro, or to tell two of a value apart.
        suited, plain = ("full", "bare") if words.brief else ("the", "the-rank")
        values = [each.value for each in plays[0].taken]
        names = (
            self.cards.name(
                each, suited if each.suit == OROS or values.count(each.value) > 1 else plain
            )
            for each in plays[0].taken
        )
        taken = words.listing(names, "plain" if words.brief else "and")
        kind = "escoba" if view.is_escoba(plays[0]) else "several" if len(plays) > 1 else "one"
        return words.phrase(f"escoba-hint-{kind}", card=name, taken=taken)

    def captured(self, view: EscobaView) -> str:
        stock = self.words("escoba-stock", count=view.stock)
        if view.seat is None:
            return stock
        side = self.setup.side_of(view.seat)
        pile = view.piles[side]
        mine = self.words(
            "escoba-pile",
            cards=len(pile),
            oros=sum(card.suit == OROS for card in pile),
            sevens=sum(card.value == 7 for card in pile),
            escobas=view.escobas[side],
            deck=self.cards.deck,
            **self.side(side),
        )
        holder = next((s for s, won in enumerate(view.piles) if SEVEN_OF_OROS in won), None)
        if holder is None:
            return sentences(mine, stock)
        return sentences(
            mine, self.words("escoba-seven-held", deck=self.cards.deck, **self.side(holder)), stock
        )

    def point_name(self, point: str) -> str:
        return self.words(f"escoba-point-{point}", deck=self.cards.deck)

    def _known_hands(self, view: EscobaView, seats: Sequence[int]) -> list[str]:
        return [
            self.words("table-hand", cards=self.cards.listing(in_order(known)), **self.who(seat))
            for seat in seats
            if (known := face_up(view.hands[seat]))
        ]

    def _dealt(self, passage: Sequence[Event], view: EscobaView) -> Beat:
        words, seats = self.words, [event.seat for event in passage if isinstance(event, Dealt)]
        last = view.stock == 0 and self.setup.preset != "scopone"
        hands = self._known_hands(view, seats)
        line = sentences(
            words("escoba-last-round") if last else "", *hands or [words("table-dealt")]
        )
        return Beat(line, self.dealing_cues(seats, rounds=3), hold=0.7)

    def _played(self, played: Played, before: EscobaView, after: EscobaView) -> Beat:
        cards, seat = self.cards, self.place(played.seat)
        form = "full" if self.words.brief else "the"
        facts = {"card": cards.name(played.card, form), **self.who(played.seat)}
        if not played.taken:
            spot = row_place(len(before.table), len(after.table), TABLE)
            cues = [Cue.at("deal", seat, to=spot), Cue.at("lay", spot, 0.13, card=played.card)]
            return Beat(self.words("escoba-laid", **facts), cues)
        taken = [cue for cue in row_cues("card", before.table, TABLE) if cue.card in played.taken]
        cues = [Cue.at("card", seat, card=played.card)]
        cues += [replace(cue, delay=_TAKING_SECONDS * n) for n, cue in enumerate(taken, 1)]
        gathered = _TAKING_SECONDS * len(cues)
        cues.append(Cue.at("capture", taken[-1].place, gathered, to=seat))
        facts["taken"] = cards.listing(played.taken, form)
        if played.escoba:
            line = self.words("escoba-swept", **facts)
            return Beat(line, [*cues, Cue.at("escoba", seat, gathered + 0.2)], hold=1)
        return Beat(self.words("escoba-captured", **facts), cues)

    def _point(self, point: PointCounted, first: bool) -> Beat:
        words, name = self.words, self.point_name(point.point)
        heading = words("escoba-count") if first else ""
        shown: Sequence[object] = point.figures
        if point.point == "primiera":
            shown = [figure or words.phrase("escoba-no-primiera") for figure in point.figures]
        figures = words("escoba-figures", point=name, figures=self.figures(shown))
        if point.side is None:
            return Beat(sentences(heading, figures, words("escoba-tie")), [Cue("tie")])
        facts = {"worth": point.worth, **self.side(point.side)}
        if point.point == "seven":
            line = words("escoba-seven-goes-to", point=name, **facts)
        else:
            line = sentences(heading, figures, words("escoba-goes-to", **facts))
        return Beat(line, [Cue.at("point", self.side_place(point.side))])

    def _totals(self, view: EscobaView) -> Beat:
        words, target = self.words, self.setup["target"]
        escobas = (
            words("escoba-escobas", figures=self.figures(view.escobas)) if any(view.escobas) else ""
        )
        gains = words("escoba-gains", figures=self.figures(view.gains))
        if scoring.winner(view.scores, target) is not None:  # The result gives the scores.
            return Beat(sentences(escobas, gains), waits=True)
        level = words("escoba-level") if max(view.scores) >= target else ""
        gains = gains if view.deal > 1 else ""  # After one deal they are the scores.
        return Beat(sentences(escobas, gains, self.scores(view), level), waits=True)


def best_first(view: EscobaView, card: Card) -> list[Play]:
    worths = scoring.card_worths(view.setup)
    return sorted(view.plays(card), key=lambda play: -scoring.play_worth(play, view.table, worths))
