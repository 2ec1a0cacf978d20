"""Many deals at the same turn, as arrays whose last axis runs over the deals."""

from typing import Any, NamedTuple

import numpy as np

from game.engine.setup import Setup
from game.engine.view import plus
from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.bits import Floats, Ints
from game.games.escoba.bots.expert.moves import Plays, legal_plays, sweeps
from game.games.escoba.bots.expert.styles import CAREFUL, hasty_appeal, ruled_out
from game.games.escoba.captures import CaptureRule
from game.games.escoba.presets import HOUSE_RULES
from game.games.escoba.scoring import FEW_CARDS, PRIMIERA, SHORTEST_NAPOLA, point_sign
from game.games.escoba.view import EscobaView

# What a side scores for, in the order of every array of points.
HEADINGS = ("escobas", "cards", "oros", "sevens", "seven")
# With any house rule on, these follow.
HOUSE_HEADINGS = ("re_bello", "napola")
NOBODY = -1
# They hash a deal's numbers to 64 bits.
_SCRAMBLERS = np.random.default_rng(0).integers(1 << 62, size=32) * 2 + 1


class Rules(NamedTuple):
    capture: CaptureRule
    players: int
    sides: int
    primiera: bool
    last_sweep: bool
    bonuses: bool
    napola: bool
    re_bello: bool
    all_dealt: bool
    house: bool
    # Of a point's worth.
    sign: int

    @classmethod
    def of(cls, setup: Setup) -> "Rules":
        return cls(
            CaptureRule.of(setup),
            setup.players,
            setup.sides,
            primiera=bool(setup["primiera"]),
            last_sweep=bool(setup["last_sweep"]),
            bonuses=bool(setup["bonuses"]),
            napola=bool(setup["napola"]),
            re_bello=bool(setup["re_bello"]),
            all_dealt=setup.preset == "scopone",
            house=any(setup[name] for name in HOUSE_RULES),
            sign=point_sign(setup),
        )

    @property
    def headings(self) -> tuple[str, ...]:
        return HEADINGS + HOUSE_HEADINGS * self.house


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
    # The cards that each seat's plays in this round suggest it does not hold.
    lacks: Ints

    @classmethod
    def of(cls, view: EscobaView, hands: Ints, styles: Ints, lacks: Ints | None = None) -> "Deals":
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
            np.zeros_like(hands) if lacks is None else lacks,
        )

    @property
    def cards_to_play(self) -> int:
        return self.stock + sum(self.held)

    def only(self, columns: Ints | slice) -> "Deals":
        arrays = {
            name: each for name, each in self._asdict().items() if isinstance(each, np.ndarray)
        }
        cut: dict[str, Any] = {name: each[..., columns] for name, each in arrays.items()}
        return self._replace(**cut)

    def distinct_to(self, seat: int) -> tuple["Deals", Ints]:
        """One of each set of deals that look the same from a seat, and which each deal is."""
        known = [self.table, self.hands[seat], self.lacks[self.turn], self.last_taker]
        rows = np.vstack([*known, self.piles, self.escobas, self.styles])
        keys = np.einsum("r,rd->d", _SCRAMBLERS[: len(rows)], rows)
        _, firsts, which = np.unique(keys, return_index=True, return_inverse=True)
        return self.only(firsts), which

    def unplayed(self) -> Ints:
        played: Ints = self.table | np.bitwise_or.reduce(self.piles)
        return played ^ bits.WHOLE_DECK

    def cards_in_turn(self) -> Ints:
        return bits.one_by_one(self.hands[self.turn], self.held[self.turn])

    def plays(self) -> Plays:
        return legal_plays(self.rules.capture, self.table, self.cards_in_turn())

    def hasty_appeal(self, plays: Plays) -> Floats:
        """The log-odds of plays in the style of the seat in turn, if that is not careful."""
        rows, card, taken = plays
        style = self.styles[self.turn].take(rows)
        return hasty_appeal(self.rules.capture, self.table[rows], card, taken, style)

    def after(self, plays: Plays) -> "Deals":
        """One deal for each play."""
        rules, seat, (rows, card, taken) = self.rules, self.turn, plays
        side, captures = seat % rules.sides, taken != 0
        hands, piles, escobas, styles, lacks = (
            each.take(rows, axis=1)
            for each in (self.hands, self.piles, self.escobas, self.styles, self.lacks)
        )
        won = (card | taken) * captures
        before = self.table[rows]
        table = (before | card) ^ won
        hands[seat] ^= card
        piles[side] |= won
        if rules.last_sweep or self.cards_to_play > 1:
            escobas[side] += sweeps(rules.capture, before, card, taken)
        if self.held[seat] == 1:
            lacks[seat] = 0
        return self._replace(
            turn=(seat + 1) % rules.players,
            held=plus(self.held, seat, -1),
            hands=hands,
            table=table,
            piles=piles,
            escobas=escobas,
            last_taker=np.where(captures, side, self.last_taker[rows]),
            styles=styles,
            lacks=lacks,
        )

    def watched(self, plays: Plays) -> "Deals":
        """As `after`, and the seat before, which plays into this hand, notes what it lacks."""
        deals, seat, (rows, card, taken) = self.after(plays), self.turn, plays
        if deals.held[seat] and deals.held[seat - 1] and (deals.styles[seat - 1] == CAREFUL).any():
            rule, style = self.rules.capture, deals.styles[seat]
            deals.lacks[seat] |= ruled_out(rule, self.table[rows], card, taken, style)
        return deals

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
        blocks = [self.escobas[:, None], points]
        if rules.house:
            re_bello = (piles & bits.BEST_REY != 0) * rules.re_bello
            blocks.append(np.stack([re_bello, _napola(piles) * rules.napola], axis=1))
        return np.concatenate(blocks, axis=1, dtype=np.float32)


def _napola(piles: Ints) -> Ints:
    missing = ~piles & bits.OROS | 1 << len(bits.CARDS)
    run = bits.rank(missing & -missing)
    points: Ints = run * (run >= SHORTEST_NAPOLA)
    return points


def _primiera(piles: Ints) -> Ints:
    best = np.zeros((4, *piles.shape), np.int64)
    suits = np.arange(4)[:, None, None]
    for value, worth in PRIMIERA.items():
        np.maximum(best, (piles >> (4 * (value - 1) + suits) & 1) * worth, out=best)
    totals: Ints = best.sum(axis=0) * best.all(axis=0)
    return totals
