"""Mus in words and cues. The bots' passes are told in one breath, as they go by at a bar."""

from collections.abc import Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.engine.cards import face_up
from game.engine.events import Dealt, Event
from game.locales.words import sentences
from game.mus import recount, talk
from game.mus.events import (
    Discarded,
    HandBegan,
    HandCounted,
    JuegoWon,
    LanceClosed,
    LanceCounted,
    LanceOpened,
    ManoMoved,
    OrdagoDecided,
    Reshuffled,
    Said,
    Shown,
    Signed,
)
from game.mus.hand_words import HandWords
from game.mus.hands import CHICA, GRANDE, HAND_CARDS
from game.mus.scoring import STONES_AN_AMARRACO
from game.mus.view import MusView
from game.table.narrator import Narrator
from game.telling.beat import Beat


class MusNarrator(Narrator[MusView]):
    @property
    def hand_words(self) -> HandWords:
        return HandWords(self.words)

    def side_name(self, side: int) -> str:
        """Two names are slow to say at every stone."""
        rivals = (
            self.you is not None
            and self.setup.has_partners
            and self.setup.side_of(self.you) != side
        )
        return self.words.phrase("mus-rivals") if rivals else super().side_name(side)

    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        first, last = passage[0], passage[-1]
        match event:
            case Said(seat):
                return self.runs_on(passage) and self.seats[seat].is_bot
            case Dealt() | Reshuffled():
                return isinstance(first, HandBegan | Dealt | Reshuffled)
            case Signed(signer=signer, sign=sign):
                return (
                    isinstance(last, Signed)
                    and (last.signer, last.sign) == (signer, sign)
                    and last.seat < event.seat
                )
            case LanceOpened(name):
                # Señas follow these openings. Ending the passage here keeps an unseen one
                # from showing as a break in the wording.
                return name in (GRANDE, CHICA) and not isinstance(last, Signed)
        return isinstance(event, Discarded | ManoMoved | LanceClosed)

    def runs_on(self, passage: Sequence[Event]) -> bool:
        return all(
            isinstance(event, Said) and talk.is_quiet(event) and self.seats[event.seat].is_bot
            for event in passage
            if not isinstance(event, Discarded)
        )

    def _tell(self, passage: Sequence[Event], before: MusView, after: MusView) -> Beat | None:
        match passage[0]:
            case HandBegan() | Dealt() | Reshuffled():
                return self._cards_dealt(passage, after)
            case Signed() as signed:
                return self.signed(signed)
            case Shown():
                return recount.shown(self, after)
            case LanceCounted() as count:
                return recount.counted(self, count, after)
            case OrdagoDecided(name, seat, by_mano):
                line = recount.winner(self, name, seat, by_mano, after)
                return Beat(line, [Cue.at("card", self.place(seat))])
            case HandCounted():
                return Beat(self.scores(after), waits=True)
            case JuegoWon(side):
                return self._juego_won(side, after)
        return talk.tell(self, passage, before)

    # Answers.

    def scores(self, view: MusView) -> str:
        return self.words("mus-stones", figures=self.figures(view.scores))

    def final(self, view: MusView) -> str:
        return self.words("mus-juegos", figures=self.figures(view.juegos))

    def standing(self, view: MusView) -> str:
        figures = [self.amarracos(stones) for stones in view.scores]
        goal = self.words("mus-goal", target=self.setup["target"], juegos=self.setup["juegos"])
        return sentences(
            self.words("mus-stones", figures=self.figures(figures, "long")), self.final(view), goal
        )

    def amarracos(self, stones: int) -> str:
        amarracos, loose = divmod(stones, STONES_AN_AMARRACO)
        return self.words.phrase("mus-amarracos", stones=stones, amarracos=amarracos, loose=loose)

    def bearings(self, view: MusView) -> str:
        if view.phase != "lances" or view.turn is None or view.turn != self.you:
            return ""
        return self.words("mus-you-speak", lance=recount.lance_name(self.words, view.lance.name))

    def situation(self, view: MusView) -> str:
        return sentences(self.scores(view), self.final(view), self.on_taking_over(view))

    def in_brief(self, view: MusView) -> str:
        stones, juegos = self.figures(view.scores), self.figures(view.juegos)
        if not any(view.juegos):
            return stones
        return self.words.phrase("mus-in-brief", stones=stones, juegos=juegos)

    def on_taking_over(self, view: MusView) -> str:
        return sentences(
            self.stakes(view), self.hand(view) if view.hand else "", self._signs_seen(view)
        )

    def hand(self, view: MusView) -> str:
        if view.seat is None or not view.hand:
            return self.no_hand(view, more_to_come=True)
        return self._hand_of(view, view.seat)

    def every_hand(self, view: MusView) -> str:
        seats = [seat for seat in self.setup.round_from(self.front) if face_up(view.hands[seat])]
        hands = (self._hand_of(view, seat) for seat in seats)
        return sentences(*hands) or self.words("table-empty-hands")

    def holding(self, view: MusView) -> str:
        """My pares and points, and the señas that I have seen."""
        if view.seat is None or len(view.hand) < HAND_CARDS:
            return self.hand(view)
        return sentences(self.hand_words.holding(view.hand_of(view.seat)), self._signs_seen(view))

    def _signs_seen(self, view: MusView) -> str:
        lines = (
            self.words("mus-sign-seen", sign=self.sign_name(each.sign), **self.who(each.signer))
            for each in view.signs_seen
        )
        return sentences(*lines)

    def stakes(self, view: MusView) -> str:
        """The lance, what has been bet so far, and who is mano."""
        mano = self.words("mus-mano", **self.who(view.mano)) if view.hand_number else ""
        if not view.lances:
            return sentences(
                self.words("mus-phase", phase=view.phase if view.hand_number else "none"), mano
            )
        *earlier, current = (
            self.words("mus-lance-is", **talk.lance_facts(self, lance)) for lance in view.lances
        )
        return sentences(current, *earlier, mano)

    def sign_name(self, sign: str) -> str:
        return self.words.phrase(f"mus-sign-{sign}")

    # Passages.

    def _cards_dealt(self, passage: Sequence[Event], view: MusView) -> Beat:
        words, lines = self.words, []
        seats = [event.seat for event in passage if isinstance(event, Dealt)]
        began = passage[0] if isinstance(passage[0], HandBegan) else None
        shuffled = began or any(isinstance(event, Reshuffled) for event in passage)
        if began:
            if began.opens_juego and self.setup["juegos"] > 1:
                lines.append(words("mus-juego-begins", number=sum(view.juegos) + 1))
            lines += [
                words("mus-corrido") if view.is_corrido else "",
                words("mus-mano", **self.who(view.mano)),
            ]
        elif shuffled:
            lines.append(words("mus-reshuffled"))
        hands = [self._hand_of(view, seat) for seat in seats if face_up(view.hands[seat])]
        lines += hands or ([] if began else [words("table-dealt")])
        if isinstance(passage[-1], ManoMoved):
            lines.append(words("mus-mano-moves", **self.who(view.mano)))
        cues = self.dealing_cues(seats, HAND_CARDS if began else 1)
        if shuffled:
            postre = self.place(self.setup.round_from(view.mano)[-1])
            cues = [
                Cue.at("shuffle", postre),
                *(replace(cue, delay=cue.delay + 0.8) for cue in cues),
            ]
        return Beat(sentences(*lines), cues, hold=cues[-1].delay)

    def _hand_of(self, view: MusView, seat: int) -> str:
        return self.words(
            "mus-hand", cards=self.hand_words.cards(view.hand_of(seat).ranks), **self.who(seat)
        )

    def signed(self, signed: Signed) -> Beat:
        caught = self.setup.side_of(signed.seat) != self.setup.side_of(signed.signer)
        who = self.who(signed.signer)
        line = self.words(
            "mus-sign-caught" if caught else "mus-sign-made",
            gesture=self.words.phrase(f"mus-gesture-{signed.sign}", who=who["who"]),
            sign=self.sign_name(signed.sign),
            **who,
        )
        return Beat(line, [Cue.at(f"sign-{signed.sign}", self.place(signed.signer))], lead=0.3)

    def _juego_won(self, side: int, view: MusView) -> Beat:
        stones = view.scores[side] if view.scores[side] >= self.setup["target"] else 0
        line = self.words("mus-juego-won", stones=stones, **self.side(side))
        last = view.juegos[side] >= self.setup["juegos"]
        cue = Cue.at("juego-won", self.side_place(side))
        return Beat(sentences(line, "" if last else self.final(view)), [cue], waits=True)
