"""What a seat can believe about the other hands: a chance for each kind of hand, for each seat."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, takewhile
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import AS, DECK, REY
from game.engine.events import Dealt, Event
from game.engine.setup import Setup
from game.mus.events import LanceOpened, Said
from game.mus.hands import CHICA, DECLARED, GRANDE, HAND_CARDS, JUEGO, PARES, PUNTO, Hand, rank_of
from game.mus.signs import SIGNS, is_true
from game.mus.view import MusView

Vector = NDArray[np.float64]
LANCES = (GRANDE, CHICA, PARES, JUEGO, PUNTO)
_WAYS = np.array([[comb(have, take) for take in range(HAND_CARDS + 1)] for have in range(9)], float)
# How often a stranger is taken to bet with nothing, and with how many words' worth of doubt.
_USUAL_BLUFF = 0.15
_USUAL_BETTING = 0.35
_WORDS_OF_DOUBT = 6


class Kinds:
    """Every hand that differs from the others in more than its suits: 330 or 715 of them."""

    def __init__(self, setup: Setup) -> None:
        self.in_deck = Counter(rank_of(card, setup) for card in DECK)
        self.ranks = sorted(self.in_deck)
        kinds = combinations_with_replacement(self.ranks, HAND_CARDS)
        self.hands = [Hand.of_ranks(ranks, setup) for ranks in kinds]
        self.index = {hand: index for index, hand in enumerate(self.hands)}
        self.counts = np.array([[hand.ranks.count(r) for r in self.ranks] for hand in self.hands])
        self.holds = {name: np.array([h.holds(name) for h in self.hands]) for name in LANCES}
        self.own = {name: np.array([h.own_stones(name) for h in self.hands]) for name in LANCES}
        self.signs = {sign: np.array([is_true(sign, h) for h in self.hands]) for sign in SIGNS}
        self.levels = {name: self._levels(name) for name in LANCES}
        self.dealt = self.chances(())
        self.standing = {name: self._standing(name) for name in LANCES}
        # Roughly the stones that each hand stands to win.
        self.worth = sum(
            self.holds[name]
            * self.standing[name] ** 2
            * (1.2 * (name != CHICA) + 0.8 + self.own[name])
            for name in (GRANDE, CHICA, PARES, JUEGO)
        ) + 0.4 * (self.own[PARES] + self.own[JUEGO])

    def chances(self, gone: Iterable[int], kept: Iterable[int] = ()) -> Vector:
        """Of ending with each kind, from these ranks kept, when those others cannot be drawn."""
        left, held = self.in_deck - Counter(gone), Counter(kept)
        needed = self.counts - [held[rank] for rank in self.ranks]
        ways = _WAYS[[left[rank] for rank in self.ranks], np.maximum(needed, 0)].prod(axis=1)
        ways *= (needed >= 0).all(axis=1)
        return np.asarray(ways / ways.sum())

    def _levels(self, lance: str) -> NDArray[np.int64]:
        strengths = [hand.strength(lance) for hand in self.hands]
        order = {strength: level for level, strength in enumerate(sorted(set(strengths)))}
        return np.array([order[strength] for strength in strengths])

    def _standing(self, lance: str) -> Vector:
        """The share of the hands that could speak in a lance which each one beats."""
        speaks = ~self.holds[JUEGO] if lance == PUNTO else self.holds[lance]
        mass = np.bincount(self.levels[lance], self.dealt * speaks)
        return np.asarray(((mass.cumsum() - mass / 2) / mass.sum())[self.levels[lance]])


@lru_cache(maxsize=4)
def kinds_of(setup: Setup) -> Kinds:
    return Kinds(setup)


class Beliefs:
    """The hands are taken to be independent, given my own cards."""

    def __init__(self, view: MusView, reads_bets: bool, reads_habits: bool) -> None:
        assert view.seat is not None
        setup = view.setup
        self._view = view
        self._kinds = kinds = kinds_of(setup)
        self._bluffs = _bluff_rates(view) if reads_habits else [_USUAL_BLUFF] * setup.players
        seen = [rank_of(card, setup) for card in view.hand]
        self._hands = [kinds.chances(seen) for _ in range(setup.players)]
        for seat, likelihood in self._evidence(reads_bets):
            if seat != view.seat:
                weighed = self._hands[seat] * likelihood
                self._hands[seat] = weighed / weighed.sum()
        self._hands[view.seat] = 1.0 * (
            np.arange(len(kinds.hands)) == kinds.index[view.hand_of(view.seat)]
        )

    def chance_to_win(self, lance: str, ours: Iterable[int], rivals: Iterable[int]) -> float:
        """That one of our hands is the best of them all. Ties go to the seat nearer the mano."""
        ours, levels = list(ours), self._kinds.levels[lance]
        seats = [s for s in self._view.setup.round_from(self._view.mano) if s in (*ours, *rivals)]
        exactly = np.array([np.bincount(levels, self._hands[seat]) for seat in seats])
        at_most = exactly.cumsum(axis=1)
        below = at_most - exactly
        return float(
            sum(
                (
                    exactly[place] * below[:place].prod(axis=0) * at_most[place + 1 :].prod(axis=0)
                ).sum()
                for place, seat in enumerate(seats)
                if seat in ours
            )
        )

    def own_stones(self, lance: str, seats: Iterable[int]) -> float:
        return float(sum(self._hands[seat] @ self._kinds.own[lance] for seat in seats))

    @property
    def usual_worth(self) -> float:
        return float(self._kinds.dealt @ self._kinds.worth)

    def worth(self, seat: int) -> float:
        return float(self._hands[seat] @ self._kinds.worth)

    def _evidence(self, reads_bets: bool) -> Iterator[tuple[int, Vector]]:
        view, kinds = self._view, self._kinds
        for seen in view.signs_seen:
            yield seen.signer, 1.0 * kinds.signs[seen.sign]
        if view.servings:  # Players keep their reyes, and often their ases.
            kept = (
                1.9 ** kinds.counts[:, kinds.ranks.index(REY)]
                * 1.2 ** kinds.counts[:, kinds.ranks.index(AS)]
            )
            yield from ((seat, kept) for seat in range(view.setup.players))
        lance, bets = "", 0
        for event in _since_the_last_card(view):
            if isinstance(event, LanceOpened):
                lance, bets = event.name, 0
                declared = JUEGO if lance == PUNTO else lance
                for seat in range(view.setup.players) if declared in DECLARED else ():
                    holds = seat in event.speakers and lance != PUNTO
                    yield seat, 1.0 * (kinds.holds[declared] == holds)
            elif isinstance(event, Said) and reads_bets:
                yield event.seat, self._likelihood(event, lance, bets)
                bets += event.word in ("envido", "ordago")

    def _likelihood(self, said: Said, lance: str, bets: int) -> Vector:
        """How likely each kind of hand was to say that."""
        if not lance:
            good = _above(self._kinds.worth, 3.4, 0.6)
            return 0.25 + 0.75 * (good if said.word == "corto" else 1 - good)
        standing, bluff = self._kinds.standing[lance], self._bluffs[said.seat]
        if said.word in ("envido", "ordago"):
            boldness = 0.2 if said.word == "ordago" else min(0.015 * (said.amount - 2), 0.15)
            bar = min(0.66 + 0.13 * bets + boldness, 0.92)
            bluff = bluff if bluff > 0.5 else bluff / (1 + bets + 4 * boldness)
            return bluff + (1 - bluff) * _above(standing, bar, 0.05)
        strong = _above(standing, 0.66, 0.07)
        return 0.2 + 0.8 * (
            strong
            if said.word == "quiero" or said.remark in ("strong", "something")
            else 1 - strong
        )


def _above(values: Vector, bar: float, softness: float) -> Vector:
    return np.asarray(1 / (1 + np.exp((bar - values) / softness)))


def _since_the_last_card(view: MusView) -> list[Event]:
    recent = takewhile(lambda event: not isinstance(event, Dealt), reversed(view.history))
    return list(recent)[::-1]


def _bluff_rates(view: MusView) -> list[float]:
    """Whoever bets far more often than good cards come must be betting without them."""
    words, bets = Counter[int](), Counter[int]()
    for event in view.history:
        if isinstance(event, Said) and event.word in ("paso", "envido", "ordago"):
            words[event.seat] += 1
            bets[event.seat] += event.word != "paso"
    rates = (
        (bets[seat] + _USUAL_BETTING * _WORDS_OF_DOUBT) / (words[seat] + _WORDS_OF_DOUBT)
        for seat in range(view.setup.players)
    )
    return [min(max(_USUAL_BLUFF + 1.6 * (rate - _USUAL_BETTING), 0.03), 1.0) for rate in rates]
