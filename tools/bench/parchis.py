"""How often each level wins at Parchís. docs/parchis-bots.md has the method and the figures."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import game
from game.games.parchis.board import GOAL
from game.games.parchis.coach import ParchisCoach
from game.games.parchis.view import ParchisView
from tools.bench.duel import Duel, Outcome, report, reported_seeds

RACER, RANDOM = "racer", "random"
_MATCHES_WATCHED = 8


def racer(view: ParchisView) -> str:
    """Captures if it can, or else reaches the goal, or else moves its leading piece."""
    best = max(view.choices, key=lambda m: (bool(m.victim), m.landed.step == GOAL, m.piece.step))
    return best.piece.name


@dataclass(frozen=True)
class Contest:
    """Plays one contender against rivals of one kind. A move that is no choice is made at once."""

    players: int
    contender: str
    rival: str
    preset: str = "tradicional"

    def __call__(self, seed: int, side: int) -> Outcome:
        match = game.start("parchis", players=self.players, preset=self.preset, seed=seed)
        mine, seconds = (seed + side * self.players // 2) % self.players, []
        contender, rival = _player(self.contender, seed), _player(self.rival, seed)
        while (seat := match.turn) is not None:
            move, *others = match.moves()
            if others:
                view, began = match.view(seat), time.process_time()
                move = (contender if seat == mine else rival)(view)
                seconds += [time.process_time() - began] * (seat == mine)
            match.play(move)
        return Outcome(match.winners == [mine], seconds)

    def __str__(self) -> str:
        return f"{self.preset} for {self.players}: {self.contender} against {self.rival}"


def _player(level: str, seed: int) -> Callable[[ParchisView], str]:
    if level == RANDOM:
        rng = random.Random(seed)
        return lambda view: rng.choice(view.moves)
    return racer if level == RACER else game.bot("parchis", level, seed=seed).choose


def duels() -> Iterator[Duel]:
    contests = [
        (Contest(2, RACER, RANDOM), 200),
        (Contest(2, "expert", RACER), 100),
        (Contest(4, "expert", RACER), 40),
        (Contest(2, "expert", "normal"), 100),
        (Contest(2, "normal", "easy"), 150),
        (Contest(4, "expert", "normal"), 75),
        (Contest(4, "normal", "easy"), 100),
        (Contest(2, "expert", RACER, "rapido"), 75),
    ]
    return (Duel(str(contest), contest, seeds) for contest, seeds in contests)


def watch_experts(share: float) -> None:
    """Prints how often one expert would call another's move a mistake."""
    one, other = (game.bot("parchis", "expert", seed=seed) for seed in (1, 2))
    costs = []
    for seed in reported_seeds(_MATCHES_WATCHED, share):
        match = game.start("parchis", players=2 + seed % 3, seed=seed)
        while match.turn is not None:
            move = one.choose(view := match.view(match.turn))
            if len(view.moves) > 1:
                worths = other.analyse(view)
                costs.append(max(worths.values()) - worths[move])
            match.play(move)
    listed = sum(cost > ParchisCoach.slight for cost in costs)
    print(f"Second opinions: {listed} of {len(costs)} moves would be called mistakes")


def main(only: str, share: float, jobs: int) -> None:
    report(duels(), only, share, jobs)
    if only in "second opinions":
        watch_experts(share)
