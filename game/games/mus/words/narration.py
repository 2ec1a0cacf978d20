"""Narrates Mus: turns its events and views into words and sound cues.

A run of bots' passes is told as one line, as quickly as it goes by at a real table.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.engine.cards import face_up
from game.engine.events import Dealt, Event
from game.games.mus.events import (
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
    Talked,
)
from game.games.mus.hands import CHICA, DECLARED, GRANDE, HAND_CARDS
from game.games.mus.scoring import STONES_AN_AMARRACO
from game.games.mus.view import MusView
from game.games.mus.words import brisk_count, consulting, recount, talk
from game.games.mus.words.hand_words import HandWords
from game.games.mus.words.moments import moment_in
from game.kit.signs.view import Signed
from game.kit.signs.words import SignWords
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.narrator import Moment, Narrator


class MusNarrator(Narrator[MusView]):
    @property
    def hand_words(self) -> HandWords:
        return HandWords(self.words)

    def side_name(self, side: int) -> str:
        """Calls the other pair "the rivals", since two names are slow to say at every stone."""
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
            case Signed():
                return isinstance(last, Signed)
            case LanceOpened(name):
                # Señas may follow a lance's opening. The passage ends there even if none does, so
                # that a break in the wording cannot give away a seña that went unseen.
                return name in (GRANDE, CHICA) and not isinstance(last, Signed)
        return isinstance(event, Discarded | ManoMoved | LanceClosed)

    def runs_on(self, passage: Sequence[Event]) -> bool:
        return all(
            isinstance(event, Said) and talk.is_quiet(event) and self.seats[event.seat].is_bot
            for event in passage
            if not isinstance(event, Discarded)
        )

    def moment(self, passage: Sequence[Event], after: MusView) -> Moment | None:
        return moment_in(passage, after, self.words)

    def _tell(self, passage: Sequence[Event], before: MusView, after: MusView) -> Beat | None:
        match passage[0]:
            case HandBegan() | Dealt() | Reshuffled():
                return self._cards_dealt(passage, after)
            case Signed():
                return SignWords(self).tell(
                    [event for event in passage if isinstance(event, Signed)]
                )
            case Talked() as talked:
                return consulting.tell(self, talked, before)
            case Shown():
                beat = recount.shown(self, after)
                is_brisk = self.hurries("mus-brisk-count")
                return replace(beat, text=self.words("mus-cards-up")) if is_brisk else beat
            case LanceCounted() as count if self.hurries("mus-brisk-count"):
                return brisk_count.counted(self, count, after)
            case LanceCounted() as count:
                return recount.counted(self, count, after)
            case OrdagoDecided(name, seat, by_mano):
                line = recount.winner(self, name, seat, by_mano, after)
                return Beat(line, [Cue.at("card", self.place(seat))])
            case HandCounted():
                return Beat(sentences(self.scores(after), self._adentro(after)), waits=True)
            case JuegoWon(side):
                return self._juego_won(side, after)
        return talk.tell(self, passage, before)

    # Answers to the player's keys.

    def scores(self, view: MusView) -> str:
        return self.words("mus-stones", figures=self.figures(view.stones))

    def final(self, view: MusView) -> str:
        return self.words("mus-juegos", figures=self.figures(view.juegos))

    def standing(self, view: MusView) -> str:
        figures = [self.amarracos(stones) for stones in view.stones]
        goal = self.words("mus-goal", target=self.setup["target"], juegos=self.setup["juegos"])
        stones = self.words("mus-stones", figures=self.figures(figures, "long"))
        return sentences(stones, self.final(view) * (self.setup["juegos"] > 1), goal)

    def result(self, view: MusView) -> str:
        """Says the result, without the score in juegos if the match had only one."""
        return super().result(view) if self.setup["juegos"] > 1 else self.winner(view)

    def amarracos(self, stones: int) -> str:
        amarracos, loose = divmod(stones, STONES_AN_AMARRACO)
        return self.words.phrase("mus-amarracos", stones=stones, amarracos=amarracos, loose=loose)

    def bearings(self, view: MusView) -> str:
        if view.phase != "lances" or view.turn is None or view.turn != self.you:
            return ""
        return self.words("mus-you-speak", lance=recount.lance_name(self.words, view.lance.name))

    def situation(self, view: MusView) -> str:
        return sentences(self.scores(view), self._juegos_so_far(view), self.on_taking_over(view))

    def in_brief(self, view: MusView) -> str:
        stones, juegos = self.figures(view.scores), self.figures(view.juegos)
        if not any(view.juegos):
            return stones
        return self.words.phrase("mus-in-brief", stones=stones, juegos=juegos)

    def on_taking_over(self, view: MusView) -> str:
        """Says how things stand, leaving out the open lance if a prompt is about to name it."""
        is_prompted = view.seat is not None and view.turn == view.seat and view.asked is None
        return sentences(
            self.stakes(view, with_the_present=not is_prompted),
            self.hand(view) if view.hand else "",
            SignWords(self).seen(view.signs_seen),
            consulting.so_far(self, view),
            consulting.question_to(self, view),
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
        """Says the listener's pares and points, and the señas that they have seen."""
        if view.seat is None or len(view.hand) < HAND_CARDS:
            return self.hand(view)
        return sentences(
            self.hand_words.holding(view.hand_of(view.seat)), SignWords(self).seen(view.signs_seen)
        )

    def state_of_play(self, view: MusView) -> str:
        """Says the stakes, who holds pares and juego, and how many cards each seat drew."""
        words = self.words
        holders = [
            words(
                "mus-holders",
                lance=recount.lance_name(words, lance.name),
                names=self.names_and_you(lance.speakers),
            )
            for lance in view.lances
            if lance.name in DECLARED and lance.speakers
        ]
        drawn = [
            talk.cards_asked(self, seat, view.drawn[seat])
            for seat in self.setup.round_from(self.front)
            if view.drawn and view.phase != "descarte"
        ]
        cards = words("mus-drawn", figures=words.listing(drawn, "plain")) if drawn else ""
        return sentences(self.stakes(view), self._postre(view), *holders, cards)

    def stakes(self, view: MusView, with_the_present: bool = True) -> str:
        """Says the open lance if `with_the_present`, the earlier bets, and who is mano."""
        mano = self.words("mus-mano", **self.who(view.mano)) if view.hand_number else ""
        if not view.lances:
            phase = self.words("mus-phase", phase=view.phase if view.hand_number else "none")
            return sentences(phase * with_the_present, mano)
        *earlier, current = (
            self.words("mus-lance-is", **talk.lance_facts(self, lance)) for lance in view.lances
        )
        if view.phase == "shown":  # No lance is open, so all are said in the order of play.
            return sentences(*earlier, current, mano)
        return sentences(current * with_the_present, *earlier, mano)

    def at_a_glance(self, view: MusView) -> list[str]:
        has_hand = view.seat is not None and len(view.hand) == HAND_CARDS
        stakes = sentences(self.stakes(view), self._juegos_so_far(view))
        return [stakes, self.holding(view) if has_hand else ""]

    def _juegos_so_far(self, view: MusView) -> str:
        return self.final(view) if any(view.juegos) else ""

    # The telling of passages of events.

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
                "" if words.brief else self._postre(view, only_mine=True),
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

    def _postre(self, view: MusView, only_mine: bool = False) -> str:
        postre = self.setup.round_from(view.mano)[-1]
        is_said = (
            view.hand_number and self.setup.players > 2 and (postre == self.you or not only_mine)
        )
        return self.words("mus-postre", **self.who(postre)) if is_said else ""

    def _adentro(self, view: MusView) -> str:
        """Says "adentro" of each side that the count has left within an amarraco of the juego."""
        side_of, near = self.setup.side_of, self.setup["target"] - STONES_AN_AMARRACO
        lines = (
            self.words("mus-adentro", **self.side(side))
            for side in self.sides_from_mine()
            if 0 < near <= view.scores[side] and any(side_of(c.seat) == side for c in view.count)
        )
        return sentences(*lines)

    def _juego_won(self, side: int, view: MusView) -> Beat:
        by_stones = int(view.scores[side] >= self.setup["target"])
        line = self.words("mus-juego-won", by_stones=by_stones, **self.side(side))
        last = view.juegos[side] >= self.setup["juegos"]
        cue = Cue.at("juego-won", self.side_place(side))
        return Beat(sentences(line, "" if last else self.final(view)), [cue], waits=True)
