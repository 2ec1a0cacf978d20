"""Narrates Escoba: turns its events and views into words and sound cues."""

from collections.abc import Sequence
from dataclasses import replace

from game.art.cards import Face
from game.audio.cue import TABLE, Cue
from game.engine.cards import DECK, OROS, SOTA, Card, Cards, face_up
from game.engine.events import Dealt, Event
from game.games.escoba.captures import Play
from game.games.escoba.events import (
    DealBegan,
    DealCounted,
    LeftoversTaken,
    OpeningSwept,
    Played,
    PointCounted,
    Redealt,
    TableLaid,
)
from game.games.escoba.view import EscobaView
from game.games.escoba.words.count import point_counted, totals
from game.games.escoba.worths import card_worths, play_worth
from game.locales.cards import CardNames
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.narrator import CENTRE, Moment, Narrator, row_cues, row_place

_TAKING_SECONDS = 0.11


def in_order(cards: Cards) -> Cards:
    """Sorts a hand from low to high, the order in which it is read and drawn."""
    return tuple(sorted(cards))


class EscobaNarrator(Narrator[EscobaView]):
    @property
    def cards(self) -> CardNames:
        return CardNames(self.words, "french" if self.setup.preset == "francesa" else "spanish")

    def say(self, message: str, /, **facts: object) -> str:
        """Words a line that may name a sweep, which is an escoba or a scopa by the preset."""
        return self.words(message, preset=self.setup.preset, **facts)

    def face(self, card: Card) -> Face:
        names = self.cards
        is_figure = names.deck == "spanish" and card.value >= SOTA
        return Face(
            card, names.deck, str(card.value), names.name(card, "bare") if is_figure else ""
        )

    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        return isinstance(passage[0], Dealt) and isinstance(event, Dealt)

    def moment(self, passage: Sequence[Event], after: EscobaView) -> Moment | None:
        played = passage[0]
        if isinstance(played, Played) and played.escoba and not self.setup["inverse"]:
            return Moment(played.seat, "escoba-reaction-our-sweep", "escoba-reaction-their-sweep")
        return None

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
                how = words("escoba-opening-swept", escobas=escobas, **self.who(seat))
                cry, cue = (
                    self.say("escoba-call", escobas=escobas),
                    Cue.at("escoba", self.place(seat)),
                )
                aloud = [Beat(how, [cue]), self.call(seat, cry)]
                return Beat(sentences(how, cry), [cue], aloud=aloud)
            case Played() as played:
                return self._played(played, before, after)
            case LeftoversTaken(side, left):
                rest = "escoba-brisk-rest"
                message = rest if self.hurries(rest) else "escoba-leftovers"
                line = words(message, cards=cards.listing(left, "the"), **self.side(side))
                return Beat(line, [Cue.at("capture", CENTRE, to=self.side_place(side))])
            case PointCounted() as point:
                return point_counted(self, point, is_first=not before.count)
            case DealCounted():
                return totals(self, after)
        return None

    def situation(self, view: EscobaView) -> str:
        return sentences(self.scores(view), self.on_taking_over(view))

    def on_taking_over(self, view: EscobaView) -> str:
        return sentences(self.table(view), self.hand(view) if view.hand else "")

    def standing(self, view: EscobaView) -> str:
        return sentences(self.scores(view), self.goal())

    def introduction(self) -> str:
        return sentences(super().introduction(), self.goal() if self.setup["inverse"] else "")

    def in_brief(self, view: EscobaView) -> str:
        figures = super().in_brief(view)
        if self.setup["inverse"]:
            return self.words.phrase("escoba-figures-inverse", figures=figures)
        return figures

    def goal(self) -> str:
        line = "escoba-target-inverse" if self.setup["inverse"] else "escoba-target"
        return self.words(line, target=self.setup["target"])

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

    def card_in_hand(self, view: EscobaView, card: Card, hints: bool, name: str = "") -> str:
        """Names a card, by `name` if that is given, and with `hints` says what it would capture."""
        words, name = self.words, name or self.cards.name(card, "valued")
        plays = best_first(view, card)
        if not hints:
            return name
        if not (cards := plays[0].taken):
            return words.phrase("escoba-hint-none", card=name)
        # A suit is worth the time to say only for an oro, or to tell two of a value apart.
        suited = {each for each in cards if each.suit == OROS} | _same_valued(cards)
        names = (self.cards.name(each, "the" if each in suited else "the-rank") for each in cards)
        taken = self.cards.known(cards, suited) if words.brief else words.listing(names)
        if view.is_escoba(plays[0]):
            kind = "against" if self.setup["inverse"] else "escoba"
        else:
            kind = "all" if _takes_several(view, card) else "several" if len(plays) > 1 else "one"
        return words.phrase(f"escoba-hint-{kind}", card=name, taken=taken, preset=self.setup.preset)

    def among(self, cards: Cards, row: Cards) -> str:
        """Names some cards of a row that the listener knows, giving suits only where needed."""
        return self.cards.known(cards, _same_valued(row))

    def point_name(self, point: str) -> str:
        return self.say(f"escoba-point-{point}", deck=self.cards.deck)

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
        seat = self.place(played.seat)
        facts = self._facts_of(played, before)
        if not played.taken:
            spot = row_place(len(before.table), len(after.table), TABLE)
            cues = [Cue.at("deal", seat, to=spot), Cue.at("lay", spot, 0.13, card=played.card)]
            return Beat(self.words("escoba-laid", **facts), cues)
        taken = [cue for cue in row_cues("card", before.table, TABLE) if cue.card in played.taken]
        cues = [Cue.at("card", seat, card=played.card)]
        cues += [replace(cue, delay=_TAKING_SECONDS * n) for n, cue in enumerate(taken, 1)]
        gathered = _TAKING_SECONDS * len(cues)
        cues.append(Cue.at("capture", taken[-1].place, gathered, to=seat))
        if before.takes_all(played.card):
            cues.append(Cue.at("take-all", seat, gathered + 0.2))
            line = "escoba-took-all" if len(played.taken) > 1 else "escoba-took-last"
            return Beat(self.say(line, **facts), cues, hold=1)
        if played.escoba and self.setup["inverse"]:  # Nobody calls out a point against them.
            cues.append(Cue.at("penalty", seat, gathered + 0.2))
            return Beat(self.say("escoba-swept-against", **facts), cues, hold=1)
        if played.escoba:
            cues.append(Cue.at("escoba", seat, gathered + 0.2))
            cry = self.call(played.seat, self.say("escoba-call", escobas=1), *cues)
            aloud = [cry, Beat(self.words("escoba-swept-with", **facts))]
            return Beat(self.say("escoba-swept", **facts), cues, hold=1, aloud=aloud)
        return Beat(self.words("escoba-captured", **facts), cues)

    def _facts_of(self, played: Played, before: EscobaView) -> dict[str, object]:
        """Returns the variables for the message that tells a play.

        Short narration leaves out suits that have been heard. With `implied` it also leaves out the
        listener's own card, where the sum identifies it, or the name of their only rival.
        """
        cards, taken, hand = self.cards, played.taken, face_up(before.hands[played.seat])
        card, is_mine = cards.name(played.card, "the"), played.seat == self.you
        listed = cards.listing(taken, "the") if taken else ""
        if self.words.brief:
            card = self.among((played.card,), hand) if is_mine else cards.name(played.card)
            listed = self.among(taken, before.table) if taken else ""
        has_one_rival = self.you is not None and self.setup.players == 2
        is_implied = played.card not in _same_valued(hand) if is_mine else has_one_rival
        return {"card": card, "taken": listed, "implied": int(is_implied), **self.who(played.seat)}


def _takes_several(view: EscobaView, card: Card) -> bool:
    """Returns whether an ace takes a table of several cards, so that "all" is quicker to say."""
    return view.takes_all(card) and len(view.table) > 1


def _same_valued(row: Cards) -> set[Card]:
    """Returns the cards that share their value with another in the row."""
    values = [card.value for card in row]
    return {card for card in row if values.count(card.value) > 1}


def best_first(view: EscobaView, card: Card) -> list[Play]:
    worths = card_worths(view)
    return sorted(view.plays(card), key=lambda play: -play_worth(play, view, worths))
