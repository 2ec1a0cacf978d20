"""Many deals at the same turn, as arrays whose last axis runs over the deals."""

from typing import Any, NamedTuple

import numpy as np

from game.engine.setup import Setup
from game.engine.view import plus
from game.escoba.captures import CaptureRule
from game.escoba.expert import bits
from game.escoba.expert.bits import Floats, Ints
from game.escoba.expert.moves import Plays, legal_plays
from game.escoba.expert.styles import appeal
from game.escoba.scoring import FEW_CARDS, PRIMIERA
from game.escoba.view import EscobaView

# What a side scores for, in the order of every array of points.
HEADINGS = ("escobas", "cards", "oros", "sevens", "seven")
NOBODY = -1


class Rules(NamedTuple):
    capture: CaptureRule
    players: int
    sides: int
    primiera: bool
    last_sweep: bool
    bonuses: bool
    all_dealt: bool

    @classmethod
    def of(cls, setup: Setup) -> "Rules":
        primiera, last_sweep, bonuses = (
            bool(setup[option]) for option in ("primiera", "last_sweep", "bonuses")
        )
        capture, all_dealt = CaptureRule.of(setup), setup.preset == "scopone"
        return cls(capture, setup.players, setup.sides, primiera, last_sweep, bonuses, all_dealt)


class Deals(NamedTuple):
    rules: Rules
    leader: int
    turn: int
    stock: int
    # How many cards each seat holds.
    held: tuple[int, ...]
    hands: Ints
    table: Ints
    piles: Ints
    escobas: Ints
    last_taker: Ints
    # How each seat plays, as an index into STYLES.
    styles: Ints

    @classmethod
    def of(cls, view: EscobaView, hands: Ints, styles: Ints) -> "Deals":
        """The view's position, once for each guess at the hands and the styles."""
        assert view.turn is not None
        each = np.ones(hands.shape[1], np.int64)
        return cls(
            Rules.of(view.setup),
            view.leader,
            view.turn,
            view.stock,
            tuple(map(len, view.hands)),
            hands,
            bits.bits_of(view.table) * each,
            np.outer([bits.bits_of(pile) for pile in view.piles], each),
            np.outer(view.escobas, each),
            (NOBODY if view.last_taker is None else view.last_taker) * each,
            styles,
        )

    @property
    def cards_to_play(self) -> int:
        return self.stock + sum(self.held)

    def part(self, start: int, count: int) -> "Deals":
        arrays = {
            name: each for name, each in self._asdict().items() if isinstance(each, np.ndarray)
        }
        cut: dict[str, Any] = {
            name: each[..., start : start + count] for name, each in arrays.items()
        }
        return self._replace(**cut)

    def unplayed(self) -> Ints:
        played: Ints = self.table | np.bitwise_or.reduce(self.piles)
        return played ^ bits.WHOLE_DECK

    def cards_in_turn(self) -> Ints:
        return bits.one_by_one(self.hands[self.turn], self.held[self.turn])

    def plays(self) -> Plays:
        return legal_plays(self.rules.capture, self.table, self.cards_in_turn())

    def appeal(self, plays: Plays) -> Floats:
        """The log-odds of plays, in the style of the seat in turn."""
        rows, card, taken = plays
        each = appeal(self.rules.capture, self.table[rows], self.unplayed()[rows], card, taken)
        odds: Floats = each[self.styles[self.turn, rows], np.arange(len(rows))]
        return odds

    def after(self, plays: Plays) -> "Deals":
        """One deal for each play."""
        rules, seat, (rows, card, taken) = self.rules, self.turn, plays
        side, captures = seat % rules.sides, taken != 0
        hands, piles, escobas = (
            each.take(rows, axis=1) for each in (self.hands, self.piles, self.escobas)
        )
        won = (card | taken) * captures
        table = (self.table[rows] | card) ^ won
        hands[seat] ^= card
        piles[side] |= won
        if rules.last_sweep or self.cards_to_play > 1:
            escobas[side] += table == 0
        return self._replace(
            turn=(seat + 1) % rules.players,
            held=plus(self.held, seat, -1),
            hands=hands,
            table=table,
            piles=piles,
            escobas=escobas,
            last_taker=np.where(captures, side, self.last_taker[rows]),
            styles=self.styles.take(rows, axis=1),
        )

    def counted(self) -> Floats:
        """The points of finished deals, by side and heading."""
        rules = self.rules
        piles = self.piles | self.table * (self.last_taker == np.arange(rules.sides)[:, None])
        cards, oros, sevens, seven = (
            bits.size(piles & kind)
            for kind in (bits.WHOLE_DECK, bits.OROS, bits.SEVENS, bits.BEST_SEVEN)
        )
        figures = np.stack([cards, oros, _primiera(piles) if rules.primiera else sevens, seven], 1)
        leads = figures == figures.max(axis=0)
        points = (leads & (leads.sum(axis=0) == 1)).astype(np.float32)
        if rules.bonuses:
            points[:, 0] *= 1 + (np.sort(cards, axis=0)[-2] < FEW_CARDS)
            points[:, 1] *= 1 + (oros == 10)
            points[:, 2] *= 1 + (sevens == 4)
        return np.concatenate([self.escobas[:, None].astype(np.float32), points], axis=1)


def _primiera(piles: Ints) -> Ints:
    best = np.zeros((4, *piles.shape), np.int64)
    suits = np.arange(4)[:, None, None]
    for value, worth in PRIMIERA.items():
        np.maximum(best, (piles >> (4 * (value - 1) + suits) & 1) * worth, out=best)
    totals: Ints = best.sum(axis=0) * best.all(axis=0)
    return totals
