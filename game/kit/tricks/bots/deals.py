"""Many deals of a trick game at once, light enough to search and to learn from."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from game.engine.setup import Setup
from game.kit.arrays import Batch, Floats, Ints
from game.kit.perceptron import Perceptron, logistic
from game.kit.tricks.bots import bits
from game.kit.tricks.bots.bits import BEATEN_BY, BIT, NO_CARD, POINTS, SUIT, SWAPS_WITH
from game.kit.tricks.bots.features import FEATURES, Position, describe

# What each point of a lead adds to a deal's worth, so that a bot plays on well when it is decided.
POINT_WORTH = 0.003
# About what a point adds to the worth of a deal that is still even.
_EARLY_POINT_WORTH = 0.012
# The network counts points in this unit.
POINTS_UNIT = 30
_WIDEST_LEAD = 130


@dataclass(frozen=True, kw_only=True)
class TrickDeals(Batch):
    """Every deal has had the same number of cards.

    A move is a card's place. Whoever can swap does so at once.
    """

    setup: Setup
    network: Perceptron
    allows_swaps: bool
    # How many cards the trick has.
    played: int
    # The face-down stock of each deal as it was guessed, in the order in which it is drawn. It is
    # too large to copy at each step, so `origin` says which of its columns is each deal's.
    stock: Ints
    origin: Ints
    turned: Ints
    # For each seat: its cards, those of them that everybody knows, and the cards it cannot have.
    hands: Ints
    shown: Ints
    lacks: Ints
    # The cards in the hands and the face-down stock.
    left: Ints
    # The trick so far: the cards of the suit led, the best card, who played it, and the points.
    led: Ints
    best: Ints
    winner: Ints
    pot: Ints
    # Each side's points.
    points: Ints

    shared = ("stock",)
    width = FEATURES

    def options(self) -> tuple[Ints, Ints]:
        return bits.members(self.playable())

    def playable(self) -> Ints:
        return self.hands[self.turn, self.columns]

    def after(self, moves: Ints) -> Self:
        laid = self.laid(moves)
        if laid.played < self.setup.players:
            return laid.but(turn=(self.turn + 1) % self.setup.players)
        none = np.zeros_like(moves)
        cleared = laid.but(played=0, turn=laid.winner, led=none, best=none + NO_CARD, pot=none)
        return (cleared._drawn() if len(self.stock) else cleared).ready_to_lead()

    def laid(self, moves: Ints) -> Self:
        """Returns the deals with a card added to the trick, before the turn passes."""
        cards, takes = BIT[moves], BEATEN_BY[self.best] & BIT[moves] > 0
        winner, pot = np.where(takes, self.turn, self.winner), self.pot + POINTS[moves]
        is_whole = self.played + 1 == self.setup.players
        return self.but(
            played=self.played + 1,
            hands=self.hands & ~cards,
            shown=self.shown & ~cards,
            left=self.left & ~cards,
            led=self.led if self.played else SUIT[moves],
            best=np.where(takes, moves, self.best),
            winner=winner,
            pot=pot,
            points=self.points + self.for_side_of(winner, pot) if is_whole else self.points,
        )

    def ready_to_lead(self) -> Self:
        """Returns the deals after all that a trick's winner does before leading."""
        deals = self
        for _ in range(2 * (self.allows_swaps and len(self.stock) > 0)):  # The seven, then the two.
            low = SWAPS_WITH[deals.turned]
            swaps = deals.hands[self.turn, self.columns] & BIT[low] > 0
            given, taken = BIT[low] * swaps, BIT[deals.turned] * swaps
            deals = deals.but(
                hands=deals.hands & ~given | self.for_seat(self.turn, taken),
                shown=deals.shown & ~given | self.for_seat(self.turn, taken),
                left=deals.left ^ given ^ taken,
                turned=np.where(swaps, low, deals.turned),
            )
        return deals

    def for_seat(self, seats: Ints, values: Ints) -> Ints:
        """Returns a row for each seat, with each deal's value in the row of its seat."""
        spread: Ints = (np.arange(self.setup.players)[:, None] == seats) * values
        return spread

    def for_side_of(self, seats: Ints, values: Ints) -> Ints:
        spread: Ints = (np.arange(self.setup.sides)[:, None] == seats % self.setup.sides) * values
        return spread

    def leads(self) -> Ints:
        """Returns each seat's lead in points over the best of the other sides."""
        second, first = np.sort(self.points, axis=0)[-2:]
        leads = self.points - np.where(self.points == first, second, first)
        seats = np.arange(self.setup.players) % self.setup.sides
        of_seats: Ints = np.take(np.clip(leads, -_WIDEST_LEAD, _WIDEST_LEAD), seats, axis=0)
        return of_seats

    def wins(self) -> Floats:
        """Returns 1 for each seat that has won a finished deal, and a half for a tie."""
        wins: Floats = np.heaviside(self.leads(), 0.5)
        return wins

    def results(self) -> Floats:
        if self.left.any():
            return 0.5 + _EARLY_POINT_WORTH * self.leads()
        return self.wins() + POINT_WORTH * self.leads()

    def keys(self) -> Ints:
        return np.vstack([self.left, self.turn, self.winner, self.best, self.led, self.points])

    def judge(self, moves: Ints) -> Floats:
        laid = self.laid(moves)
        chance, lead = laid.forecast(self.network.outputs(laid.features()))
        return chance + POINT_WORTH * lead

    def forecast(self, outputs: Floats) -> tuple[Floats, Floats]:
        """Reads the network's outputs as the mover's chance to win, and its lead at the end."""
        lead = self.leads()[self.turn, self.columns] + POINTS_UNIT * outputs[:, 1]
        return logistic(outputs[:, 0]), lead

    def features(self) -> Floats:
        """Describes the deals just after `laid`, with only what the mover could know."""
        return describe(self.position())

    def position(self) -> Position:
        setup, columns = self.setup, self.columns
        order = (self.turn + np.arange(setup.players)[:, None]) % setup.players
        mine = self.hands[self.turn, columns]
        return Position(
            sides=setup.sides,
            allows_swaps=self.allows_swaps,
            to_come=setup.players - self.played,
            mine=mine,
            unseen=self.left & ~mine,
            shown=self.shown[order, columns],
            lacks=self.lacks[order, columns],
            turned=self.turned,
            led=self.led,
            best=self.best,
            winner=(self.winner - self.turn) % setup.players,
            pot=self.pot,
            points=self.points[self.turn % setup.sides, columns],
            lead=self.leads()[self.turn, columns],
        )

    def _drawn(self) -> Self:
        players = self.setup.players
        cards, stock = self.stock[:players, self.origin], self.stock[players:]
        if len(stock):  # A seat draws the same card whoever has won, so that luck cancels.
            return self.but(hands=self.hands | cards, stock=stock)
        order = (np.arange(players)[:, None] - self.turn) % players
        turned = BIT[self.turned]
        cards = np.vstack([cards, turned])[order, self.columns]
        return self.but(
            hands=self.hands | cards,
            shown=self.shown | cards & turned,
            left=self.left | turned,
            stock=stock,
            turned=np.full_like(turned, NO_CARD),
        )
