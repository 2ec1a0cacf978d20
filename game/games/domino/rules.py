"""The rules of Dominó: the deal, who opens, the draw and the count. The view has what fits."""

from game.engine.events import Dealt, Ended, Turn
from game.engine.match import Match
from game.engine.pieces import deal_round, face_up
from game.games.domino.events import (
    DRAW,
    PASS,
    DealBegan,
    DealCounted,
    Drawn,
    Drew,
    Passed,
    Play,
    Played,
)
from game.games.domino.tiles import TILES, Tiles, opening_rank, pips_of
from game.games.domino.view import HAND_SIZE, DominoView


class DominoMatch(Match[DominoView]):
    view_type = DominoView
    # The tiles that are left to draw, top first.
    _stock: Tiles

    def _begin(self) -> None:
        hands = self._deal()
        self._emit(Turn(max(hands, key=lambda seat: max(map(opening_rank, hands[seat])))))

    def _deal(self) -> dict[int, Tiles]:
        tiles, seats = self._chance.shuffle(TILES, "deal"), self.setup.round_from(self.setup.first)
        hands, self._stock = deal_round(tiles, seats, HAND_SIZE)
        self._emit(DealBegan())
        for seat, hand in hands.items():
            self._emit(Dealt(seat, hand))
        return hands

    def _apply(self, seat: int, move: str) -> None:
        if move == DRAW:
            drawn, self._stock = self._stock[:1], self._stock[1:]
            self._emit(Drew(seat))
            self._emit(Drawn(seat, drawn))
            self._emit(Turn(seat))
            return
        self._emit(Passed(seat) if move == PASS else Played(seat, *Play.of(move)))
        if self._state.hands[seat] and not self._state.is_closed:
            self._emit(Turn((seat + 1) % self.setup.players))
        else:
            self._end_deal(seat)

    def _end_deal(self, last_seat: int) -> None:
        state, setup = self._state, self.setup
        hands = tuple(map(face_up, state.hands))
        pips = [sum(map(pips_of, hands[side :: setup.sides])) for side in range(setup.sides)]
        winner: int | None = setup.side_of(last_seat)
        if hands[last_seat]:
            winner = pips.index(min(pips)) if pips.count(min(pips)) == 1 else None
        points = 0 if winner is None else sum(pips) - pips[winner] * setup["rivals_only"]
        self._emit(DealCounted(hands, winner, points))
        if winner is not None and self.scores[winner] >= setup["target"]:
            self._emit(Ended((winner,)))
        else:
            self._deal()
            self._emit(Turn((state.chain[state.start].seat + 1) % setup.players))
