"""How often each level wins at Dominó. docs/domino-bots.md has the method and the figures."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import game
from game.games.domino.coach import DominoCoach
from game.games.domino.events import DRAW, PASS
from game.games.domino.view import DominoView
from tools.bench.duel import Duel, Outcome, report, reported_seeds

HEAVIEST = "heaviest"
_MATCHES_WATCHED = 6


def heaviest(rng: random.Random, view: DominoView) -> str:
    """Plays the tile with most pips. Ties fall at random."""
    assert view.seat is not None
    plays = view.plays_of(view.seat)
    return (
        str(max(plays, key=lambda play: play.tile.pips + rng.random())) if plays else view.moves[0]
    )


@dataclass(frozen=True)
class Contest:
    """Plays a match to 200. A move that is no choice is made at once, to save time."""

    players: int
    contender: str
    rival: str
    # Who sits opposite the contender in a match of four, if not another of the same.
    partner: str = ""

    def __call__(self, seed: int, side: int) -> Outcome:
        match, seconds = game.start("domino", players=self.players, seed=seed), []
        setup = match.setup
        first, *others = setup.seats_of((seed + side) % setup.sides)
        names = {first: self.contender, **dict.fromkeys(others, self.partner or self.contender)}
        players = [_player(names.get(seat, self.rival), seed) for seat in range(setup.players)]
        while (seat := match.turn) is not None:
            view, began = match.view(seat), time.process_time()
            move = players[seat](view) if len(view.moves) > 1 else view.moves[0]
            if seat == first and len(view.moves) > 1:
                seconds.append(time.process_time() - began)
            match.play(move)
        return Outcome(match.winners == [setup.side_of(first)], seconds)

    def __str__(self) -> str:
        beside = f" beside {self.partner}" * bool(self.partner)
        return f"for {self.players}: {self.contender}{beside} against {self.rival}"


def _player(level: str, seed: int) -> Callable[[DominoView], str]:
    if level == HEAVIEST:
        return partial(heaviest, random.Random(seed))
    return game.bot("domino", level, seed=seed).choose


def duels() -> Iterator[Duel]:
    contests = [
        (Contest(4, "expert", HEAVIEST), 100),
        (Contest(4, "expert", HEAVIEST, HEAVIEST), 100),
        (Contest(4, "normal", HEAVIEST, HEAVIEST), 200),
        *((Contest(players, "expert", HEAVIEST), 25) for players in (2, 3)),
        *((Contest(players, "expert", "normal"), 40) for players in (4, 2, 3)),
        *((Contest(players, "normal", "easy"), 80) for players in (4, 2, 3)),
    ]
    return (Duel(str(contest), contest, seeds) for contest, seeds in contests)


def watch_experts(share: float) -> None:
    """Prints how long an expert takes by its number of moves, and how often another disagrees."""
    one, other = (game.bot("domino", "expert", seed=seed) for seed in (1, 2))
    seconds, costs = defaultdict(list), []
    for seed in reported_seeds(_MATCHES_WATCHED, share):
        match = game.start("domino", players=4 - seed % 3, options={"target": 100}, seed=seed)
        while match.turn is not None:
            view, began = match.view(match.turn), time.process_time()
            move = one.choose(view)
            if move not in (DRAW, PASS) and 2 <= len(view.hand) <= 6 and view.chain:
                seconds[len(view.hand), len(view.moves) > 1].append(time.process_time() - began)
            if len(view.moves) > 1:
                costs.append(other.advise(view).costs[move])
            match.play(move)
    for held in sorted({held for held, _ in seconds}):
        alone, several = (
            1000 * statistics.fmean(seconds[held, has] or [0]) for has in (False, True)
        )
        print(f"With {held} tiles: {alone:.0f} ms for one move, {several:.0f} ms for several")
    listed = sum(cost > DominoCoach.slight for cost in costs)
    print(f"Second opinions: {listed} of {len(costs)} moves would be called mistakes")


def main(only: str, share: float, jobs: int) -> None:
    report(duels(), only, share, jobs)
    if only in "pauses and second opinions":
        watch_experts(share)
