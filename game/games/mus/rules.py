"""The rules of Mus: mus and discards, the lances, the count, and señas."""

from collections.abc import Mapping
from typing import Any

from game.engine.cards import DECK, Cards, from_codes
from game.engine.chance import Outcome, read_pile
from game.engine.errors import IllegalMove, shown
from game.engine.events import Dealt, Ended, Turn
from game.engine.pieces import deal_round, face_up
from game.engine.record import bad_field
from game.games.mus import scoring
from game.games.mus.events import (
    Discarded,
    HandBegan,
    HandCounted,
    JuegoWon,
    LanceClosed,
    LanceOpened,
    ManoMoved,
    OrdagoDecided,
    Reshuffled,
    Said,
    Shown,
    Talked,
)
from game.games.mus.hands import CHICA, GRANDE, HAND_CARDS, JUEGO, PARES, PUNTO, Hand
from game.games.mus.talking import STANDINGS, WORDS, can_talk_with
from game.games.mus.view import MusView
from game.kit.signs.rules import SigningMatch, asides_in

_NEXT_LANCE = {GRANDE: CHICA, CHICA: PARES, PARES: JUEGO}
# A released save may list this among its talk. It was a notice about the network, and is skipped.
_OBSOLETE_WORD = "unheard"


class MusMatch(SigningMatch[MusView]):
    view_type = MusView
    _stock: Cards
    _discards: Cards
    _remark = ""

    @property
    def juegos(self) -> list[int]:
        return list(self._state.juegos)

    def remark(self, remark: str) -> None:
        """Attaches a remark for the partner to the `no-quiero` that is about to be played."""
        self._remark = remark

    def talk(self, seat: int, word: str, to: int | None = None) -> None:
        """Has a seat say something to a partner. The caller must ensure that a standing is true."""
        self._check_seat(seat)
        partners = can_talk_with(self._state, seat)
        if (
            word not in WORDS
            or not partners
            or not (to is None or (type(to) is int and to in partners))
        ):
            raise IllegalMove(f"seat {seat} cannot say {shown(word)} to a partner now")
        place = {"after": len(self._moves), "signs": len(self._signs)}
        self._talk.append({**place, "seat": seat, "word": word, "to": to})
        self._emit(Talked(seat, word, to))

    def record(self) -> dict[str, Any]:
        talk = {"talk": [dict(each) for each in self._talk]} if self._talk else {}
        remarks = [dict(each) for each in self._remarks]
        return {**super().record(), "remarks": remarks, **talk}

    # The hand.

    def _read_outcome(self, given: object) -> Outcome | None:
        """Takes a shuffle of any size, because the discards are reshuffled too."""
        return read_pile(given, self._pieces)

    def _begin(self) -> None:
        self._remarks: list[dict[str, Any]] = []
        self._talk: list[dict[str, Any]] = []
        self._begin_hand(self.setup.first, opens_juego=True)

    def _begin_hand(self, mano: int, opens_juego: bool) -> None:
        deck = self._chance.shuffle(DECK, "deal")
        hands, self._stock = deal_round(deck, self.setup.round_from(mano), HAND_CARDS)
        self._discards = ()
        self._emit(HandBegan(mano, opens_juego))
        for seat, cards in hands.items():
            self._emit(Dealt(seat, cards))
        self._emit(Turn(mano))

    def _apply(self, seat: int, move: str) -> None:
        word, _, detail = move.partition(":")
        if word == "descarte":
            self._discard(seat, from_codes(detail))
            return
        remark, self._remark = self._remark if word == "no-quiero" else "", ""
        facing_bet = bool(self._state.lances) and self._state.lance.bettor is not None
        self._emit(Said(seat, word, int(detail or 0), facing_bet, remark))
        if word == "mus":
            self._emit(Turn(self._after(seat)))
        elif word == "corto":
            if self._state.is_corrido and seat != self._state.mano:
                self._emit(ManoMoved(seat))
            self._open(GRANDE)
        else:
            self._go_on_with_lance()
        if remark:
            self._remarks.append({"after": len(self._moves), "remark": remark})

    def _discard(self, seat: int, cards: Cards) -> None:
        self._emit(Said(seat, "descarte", len(cards)))
        self._emit(Discarded(seat, cards))
        self._discards += cards
        if self._after(seat) == self._state.mano:
            self._serve()
        else:
            self._emit(Turn(self._after(seat)))

    def _serve(self) -> None:
        for seat in self.setup.round_from(self._state.mano):
            needed = HAND_CARDS - len(self._state.hands[seat])
            if needed > len(self._stock):
                self._stock += self._chance.shuffle(self._discards, "reshuffle")
                self._discards = ()
                self._emit(Reshuffled())
            self._emit(Dealt(seat, self._stock[:needed]))
            self._stock = self._stock[needed:]
        if self._state.is_corrido:
            self._emit(ManoMoved(self._after(self._state.mano)))
        self._emit(Turn(self._state.mano))

    # The lances.

    def _open(self, name: str) -> None:
        hands, order = self._hands(), self.setup.round_from(self._state.mano)
        if name == JUEGO and not any(hand.holds(JUEGO) for hand in hands):
            name = PUNTO
        self._emit(LanceOpened(name, tuple(seat for seat in order if hands[seat].holds(name))))
        self._go_on_with_lance()

    def _go_on_with_lance(self) -> None:
        lance = self._state.lance
        if lance.waiting:
            self._emit(Turn(lance.waiting[0]))
            return
        if lance.is_refused:
            assert lance.bettor is not None
            self._emit(LanceClosed(self.setup.side_of(lance.bettor), lance.refusal_pays))
            if self._end_juego_if_won():
                return
        else:
            self._emit(LanceClosed())
        if lance.is_ordago and lance.is_accepted:
            seat, by_mano = scoring.best_hand(lance, self._show(), self.setup)
            self._emit(OrdagoDecided(lance.name, seat, by_mano))
            self._win_juego(self.setup.side_of(seat))
        elif lance.name in _NEXT_LANCE:
            self._open(_NEXT_LANCE[lance.name])
        else:
            self._count()

    def _count(self) -> None:
        hands = self._show()
        for lance in self._state.lances:
            if counted := scoring.count(lance, hands, self.setup):
                self._emit(counted)
                if self._end_juego_if_won():
                    return
        self._emit(HandCounted())
        self._begin_hand(self._after(self._state.mano), opens_juego=False)

    def _end_juego_if_won(self) -> bool:
        """Ends the juego if a side has reached the target, and returns whether it did."""
        reached = max(self.scores) >= self.setup["target"]
        if reached:
            self._win_juego(self.scores.index(max(self.scores)))
        return reached

    def _win_juego(self, side: int) -> None:
        self._emit(JuegoWon(side))
        if self.juegos[side] >= self.setup["juegos"]:
            self._emit(Ended((side,)))
        else:
            self._begin_hand(self._after(self._state.mano), opens_juego=True)

    def _show(self) -> list[Hand]:
        self._emit(Shown(tuple(map(face_up, self._state.hands))))
        return self._hands()

    def _hands(self) -> list[Hand]:
        return [self._state.hand_of(seat) for seat in range(self.setup.players)]

    def _after(self, seat: int) -> int:
        return (seat + 1) % self.setup.players

    # Between moves.

    def _replay(self, record: Mapping[str, Any]) -> None:
        self._remarks_to_replay = asides_in(record, "remarks")
        self._talk_to_replay = asides_in(record, "talk")
        super()._replay(record)
        if self._talk_to_replay:
            raise bad_field("talk")
        self._remark = ""
        if self._remarks_to_replay:
            raise bad_field("remarks")

    def _replay_sign(self, made: Mapping[str, Any]) -> None:
        self._replay_talk(signs_made=len(self._signs))
        super()._replay_sign(made)

    def _replay_asides(self) -> None:
        super()._replay_asides()
        remarks, now = self._remarks_to_replay, len(self._moves)
        self._replay_talk()
        self._remark = ""
        if remarks and remarks[0].get("after") == now and remarks[0].get("remark") in STANDINGS:
            self._remark = remarks.popleft()["remark"]

    def _replay_talk(self, signs_made: int | None = None) -> None:
        """Replays the talk that came before the next move.

        With `signs_made`, it replays only the talk that came before the next seña.
        """
        talk = self._talk_to_replay
        while talk and talk[0]["after"] == len(self._moves):
            if signs_made not in (None, talk[0].get("signs")):
                return
            said = talk.popleft()
            if said.get("word") == _OBSOLETE_WORD:
                continue
            try:
                self.talk(said["seat"], said["word"], said.get("to"))
            except (KeyError, TypeError, ValueError) as error:
                raise bad_field("talk") from error
