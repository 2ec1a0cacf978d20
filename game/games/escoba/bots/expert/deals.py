"""The game state that the expert searches: many deals at the same turn, held in arrays."""

from typing import Any, NamedTuple

import numpy as np

from game.engine.setup import Setup
from game.engine.view import plus
from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.moves import Plays, legal_plays, sweeps
from game.games.escoba.bots.expert.styles import CAREFUL, hasty_logits, ruled_out
from game.games.escoba.captures import CaptureRule
from game.games.escoba.presets import HOUSE_RULES
from game.games.escoba.scoring import FEW_CARDS, PRIMIERA, SHORTEST_NAPOLA, point_sign
from game.games.escoba.view import EscobaView
from game.kit.arrays import Floats, Ints

# The scoring categories, in the order that every array of points uses.
CATEGORIES = ("escobas", "cards", "oros", "sevens", "seven")
# These categories follow when any house rule is on.
HOUSE_CATEGORIES = ("re_bello", "napola")
NOBODY = -1
# Random odd multipliers that hash a deal's state to 64 bits.
_HASH_MULTIPLIERS = np.random.default_rng(0).integers(1 << 62, size=32) * 2 + 1


class Rules(NamedTuple):
    """The options of a `Setup` that the search needs, in a form that is quick to read."""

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
    # 1 if points are wanted, or -1 in `inverse`.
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
    def categories(self) -> tuple[str, ...]:
        return CATEGORIES + HOUSE_CATEGORIES * self.house


class Deals(NamedTuple):
    """A batch of deals at the same turn. The last axis of every array runs over the deals."""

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
        """Returns the view's position, once for each sample of the hands and styles."""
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
        """Merges deals that look the same to a seat, and returns each one's new index too."""
        known = [self.table, self.hands[seat], self.lacks[self.turn], self.last_taker]
        rows = np.vstack([*known, self.piles, self.escobas, self.styles])
        keys = np.einsum("r,rd->d", _HASH_MULTIPLIERS[: len(rows)], rows)
        _, firsts, which = np.unique(keys, return_index=True, return_inverse=True)
        return self.only(firsts), which

    def unplayed(self) -> Ints:
        played: Ints = self.table | np.bitwise_or.reduce(self.piles)
        return played ^ bits.WHOLE_DECK

    def cards_in_turn(self) -> Ints:
        return bits.one_by_one(self.hands[self.turn], self.held[self.turn])

    def plays(self) -> Plays:
        return legal_plays(self.rules.capture, self.table, self.cards_in_turn())

    def hasty_logits(self, plays: Plays) -> Floats:
        """Returns the logit of each play in the style of the seat to move, if that is hasty."""
        rows, card, taken = plays
        style = self.styles[self.turn].take(rows)
        return hasty_logits(self.rules.capture, self.table[rows], card, taken, style)

    def after(self, plays: Plays) -> "Deals":
        """Returns one deal for each play, with that play made."""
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

    def after_observed(self, plays: Plays) -> "Deals":
        """Like `after`, but also updates `lacks` with the cards that each play rules out.

        Only the previous seat uses that, as it plays into this hand, and only if it is careful.
        """
        deals, seat, (rows, card, taken) = self.after(plays), self.turn, plays
        if deals.held[seat] and deals.held[seat - 1] and (deals.styles[seat - 1] == CAREFUL).any():
            rule, style = self.rules.capture, deals.styles[seat]
            deals.lacks[seat] |= ruled_out(rule, self.table[rows], card, taken, style)
        return deals

    def counted(self) -> Floats:
        """Returns the points of finished deals, by side and category."""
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
