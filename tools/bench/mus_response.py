"""Measures exploitability: what a rival who knew a player's strategy could win in one lance.

The lance is grande at 0 to 0 with no mus before it, for two players with real hands at ocho reyes.
The rival bets 2, 5, 10 or órdago, and makes no further envido once three have been made. A perfect
strategy gives up 0 over both seats.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from game.engine.cards import DECK
from game.engine.events import Dealt, Event, Turn
from game.games.mus.bots.expert.win_chance import stone_worth, win_chance
from game.games.mus.bots.kinds import Vector, kinds_of
from game.games.mus.bots.levels import MusBot
from game.games.mus.events import HandBegan, LanceOpened, Said
from game.games.mus.hands import GRANDE, HAND_CARDS, rank_of
from game.games.mus.presets import RULEBOOK
from game.games.mus.view import MusView
from tools.bench.mus_matches import player

# A policy gives the probability that a player makes each move.
Policy = Callable[[MusView], Mapping[str, float]]
_SETUP = RULEBOOK.setup(players=2)
_TRIED = ("paso", "no-quiero", "quiero", "ordago", "envido:2", "envido:5", "envido:10")
_MOST_BETS = 3
_SAMPLES = 6


def policy_of(name: str, effort: float = 1.0) -> Policy:
    """Returns a player's policy: exact for the expert, and counted over a few seeds for others."""
    if name == "expert":
        return MusBot(name, 0, effort).mix
    players = [player(name, seed) for seed in range(_SAMPLES)]
    return lambda view: {
        move: count / _SAMPLES for move, count in Counter(p.choose(view) for p in players).items()
    }


def best_response(policy: Policy) -> float:
    """Returns the stones a lance that a best response wins. An órdago counts by its juego."""
    kinds, target = kinds_of(_SETUP), _SETUP["target"]
    # The joint chance of the rival's kind of hand and the player's.
    together = np.array([kinds.chances(hand.ranks) for hand in kinds.hands]) * kinds.dealt[:, None]
    levels, won = kinds.levels[GRANDE], 0.0
    for seat in (0, 1):
        rival_is_better = np.where(levels[:, None] + seat > levels[None, :], 1.0, 0.0)
        views = {kind: _opening(seat, hand.ranks) for kind, hand in enumerate(kinds.hands)}
        search = _Response(policy, together, rival_is_better)
        won += search.value(views, np.ones(len(views)), bets=0).sum() / 2
    return (won - 0.5) / stone_worth(target, target)


class _Response:
    def __init__(self, policy: Policy, together: Vector, rival_is_better: Vector) -> None:
        self._policy = policy
        self._better, self._worse = together * rival_is_better, together * (1 - rival_is_better)

    def value(self, views: dict[int, MusView], reach: Vector, bets: int) -> Vector:
        """Returns the rival's chance of the juego with each hand, times the chance of this line."""
        view = next(iter(views.values()))
        if not view.lance.waiting:
            better, worse = _endings(view)
            return np.asarray(better * self._better @ reach + worse * self._worse @ reach)
        if view.turn != view.seat:
            tried = _TRIED[: len(_TRIED) if bets < _MOST_BETS else _TRIED.index("ordago") + 1]
            moves = [move for move in tried if move in view.moves_of(view.lance.waiting[0])]
            return np.asarray(np.max([self._after(views, m, reach, bets) for m in moves], axis=0))
        shares: dict[str, Vector] = {}
        for kind, seen in views.items():
            for move, share in self._policy(seen).items():
                shares.setdefault(move, np.zeros(len(reach)))[kind] = share
        values = [self._after(views, move, reach * share, bets) for move, share in shares.items()]
        return np.asarray(np.sum(values, axis=0))

    def _after(self, views: dict[int, MusView], move: str, reach: Vector, bets: int) -> Vector:
        word, _, amount = move.partition(":")
        lance = next(iter(views.values())).lance
        said = Said(lance.waiting[0], word, int(amount or 0), lance.bettor is not None)
        events = said, Turn(1 - said.seat)
        views = {kind: _after_events(view, *events) for kind, view in views.items() if reach[kind]}
        return self.value(views, reach, bets + (word == "envido"))


def _endings(view: MusView) -> tuple[float, float]:
    """Returns the rival's chance of the juego with the better hand, and with the worse."""
    lance, target = view.lance, _SETUP["target"]
    if lance.is_refused:
        chance = win_chance(target - lance.refusal_pays, target)
        chance = 1 - chance if lance.bettor == view.seat else chance
        return chance, chance
    chance = 1.0 if lance.is_ordago else win_chance(target - (lance.stake or 1), target)
    return chance, 1 - chance


def _opening(seat: int, ranks: tuple[int, ...]) -> MusView:
    cards = [
        card
        for rank, count in Counter(ranks).items()
        for card in [card for card in DECK if rank_of(card, _SETUP) == rank][:count]
    ]
    dealt = Dealt(seat, tuple(cards)), Dealt(1 - seat, (None,) * HAND_CARDS)
    opened = LanceOpened(GRANDE, (0, 1)), Turn(0)
    return _after_events(
        MusView.opening(_SETUP, seat), HandBegan(0, opens_juego=True), *dealt, *opened
    )


def _after_events(view: MusView, *events: Event) -> MusView:
    for event in events:
        view = view.after(event)
    return replace(view, history=view.history + events)
