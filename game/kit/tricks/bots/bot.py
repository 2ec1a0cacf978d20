"""The bot of a trick game, which guesses the other hands from its clues."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from game.engine.cards import BY_CODE, Card
from game.engine.events import Event
from game.engine.pieces import face_up
from game.engine.setup import Setup
from game.kit.arrays import Ints
from game.kit.guessing import Clue, Unseen
from game.kit.perceptron import Perceptron
from game.kit.sampling import Guesses, SamplingBot
from game.kit.tricks.bots.bits import BIT, NO_CARD, SUIT, bits_of, places
from game.kit.tricks.bots.clues import clues_of
from game.kit.tricks.bots.deals import POINT_WORTH, TrickDeals
from game.kit.tricks.cards import points_of, strength
from game.kit.tricks.events import SWAP
from game.kit.tricks.view import T

# With no more cards than this in the hands, a deal whose cards are all known is solved.
_MOST_TO_SOLVE = 16


class TrickBot(SamplingBot[T]):
    deals_type: ClassVar[type[TrickDeals]] = TrickDeals
    # The folder of its networks.
    folder: ClassVar[Path]

    @abstractmethod
    def shown_by(self, before: T, event: Event) -> Iterable[Clue]:
        """Returns what an event tells of the hands, in ways that only this game has."""

    @classmethod
    def widths(cls) -> tuple[int, ...]:
        return cls.deals_type.width, 128, 64, 2

    @classmethod
    def weights_file(cls, setup: Setup) -> Path:
        return cls.folder / ("two.npy" if setup.players == 2 else "many.npy")

    @classmethod
    def own_fields(cls, view: T) -> dict[str, Any]:
        """Returns the values of the fields that `deals_type` adds, for one deal."""
        return {}

    def choose(self, view: T) -> str:
        self._check(view)
        return SWAP if SWAP in view.moves else super().choose(view)

    def weigh(self, view: T, moves: Sequence[str]) -> tuple[dict[str, float], bool]:
        """Searches the cards alone. Cantes are all alike, and a swap always adds its gain."""
        cards = [move for move in moves if move in BY_CODE]
        worths, is_exact = super().weigh(view, cards) if cards else ({}, False)
        worths = {move: worths.get(move, 0.0) for move in moves}
        if SWAP in moves and view.turned:
            gain = POINT_WORTH * (strength(view.turned) + 2 * points_of(view.turned))
            worths[SWAP] = max(worths[move] for move in moves if move != SWAP) + gain
        return worths, is_exact

    def guess(self, view: T, moves: Sequence[str], n: int, rng: np.random.Generator) -> Guesses:
        clues, cards, place = clues_of(view, self.shown_by), view.unseen, places(view.trumps)
        room = [*(hand.count(None) for hand in view.hands), max(view.stock - 1, 0)]
        liking = np.array([_liking(view, card) for card in cards])[:, None]
        unseen = Unseen(cards, room, _about_the_unseen(view, clues), liking)
        holders, hidden = unseen.holders(n, rng), BIT[[place[card] for card in cards]]
        hands = [hidden @ (holders == seat) for seat in range(view.setup.players)]
        stock = hidden[np.argsort(-holders - rng.random(holders.shape), axis=0)[: room[-1]]]
        deals = self.deals_of(view, np.array(hands), stock, clues, _network(type(self), view.setup))
        is_small = not view.stock and sum(map(len, view.hands)) <= _MOST_TO_SOLVE
        numbers = np.array([place[BY_CODE[move]] for move in moves])
        return Guesses(deals, numbers, is_small and unseen.is_settled)

    @classmethod
    def deals_of(
        cls, view: T, hidden: Ints, stock: Ints, clues: Sequence[Clue], network: Perceptron
    ) -> TrickDeals:
        """Returns the view's position, with these guesses at the hands' face-down cards."""
        place, bits = places(view.trumps), partial(bits_of, trumps=view.trumps)
        winning = view.winning
        shown, lacks = [0] * view.setup.players, [0] * view.setup.players
        for clue in clues:
            shown[clue.seat] |= bits(clue.pieces) * clue.holds_all
            lacks[clue.seat] |= bits(clue.pieces) * (not clue.most and not view.stock)
        hands = hidden | np.array([bits(hand) for hand in view.hands])[:, None]
        same_in_all = {
            "turned": place[view.on_table] if view.on_table else NO_CARD,
            "turn": view.turn,
            "shown": shown,
            "lacks": lacks,
            "led": SUIT[place[view.trick[0].card]] if view.trick else 0,
            "best": place[winning.card] if winning else NO_CARD,
            "winner": winning.seat if winning else view.turn,
            "pot": view.trick_points,
            "points": view.points,
            **cls.own_fields(view),
        }
        count = hands.shape[1]
        return cls.deals_type(
            setup=view.setup,
            network=network,
            allows_swaps=view.allows_swaps,
            played=len(view.trick),
            stock=stock,
            origin=np.arange(count),
            hands=hands,
            left=hands.sum(axis=0) + stock.sum(axis=0),
            **{
                name: np.array(one)[..., None].repeat(count, -1)
                for name, one in same_in_all.items()
            },
        )


def _network(bot: type[TrickBot[Any]], setup: Setup) -> Perceptron:
    return _loaded(bot.weights_file(setup), bot.widths())


@cache
def _loaded(path: Path, widths: tuple[int, ...]) -> Perceptron:
    return Perceptron(np.load(path).astype(np.float32), widths)


def _about_the_unseen(view: T, clues: Sequence[Clue]) -> list[Clue]:
    for seat, hand in enumerate(view.hands):
        for card in face_up(hand):
            clues = [clue.without(card, seat) for clue in clues]
    return [clue for clue in clues if clue.pieces]


def _liking(view: T, card: Card) -> float:
    """Players keep their trumps and their high cards, so after a few tricks hands hold more.

    The figures are a rough fit to the hands of the networks' self-play.
    """
    kept = 0.45 * (card.suit == view.trumps) + points_of(card) / 15 - 0.35
    tricks = sum(map(len, view.piles)) / view.setup.players
    return float(np.exp(kept * min(tricks / 5, 1)))
