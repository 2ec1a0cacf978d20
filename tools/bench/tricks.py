"""How often each level wins at Brisca and Tute. docs/trick-bots.md has the method and figures."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import game
from game.engine.cards import BY_CODE, Card
from game.games.brisca.referee import fresh_signs
from game.games.brisca.rules import BriscaMatch
from game.kit.coach import ReasonedCoach
from game.kit.tricks.cards import points_of, strength
from game.kit.tricks.events import SWAP
from game.kit.tricks.view import TrickView
from tools.bench.duel import Duel, Outcome, report, reported_seeds

GREEDY = "greedy"


def greedy(view: TrickView) -> str:
    """Takes a trick as cheaply as it can, and otherwise plays the card that is worth least."""
    assert view.seat is not None
    cards, side_of = view.playable(view.seat), view.setup.side_of
    if SWAP in view.moves or not cards:
        return SWAP if SWAP in view.moves else view.moves[0]

    def cost(card: Card) -> tuple[bool, int]:
        return card.suit == view.trumps, strength(card)

    if view.winning and side_of(view.winning.seat) != side_of(view.seat):
        takers = [card for card in cards if view.would_win(card)]
        if takers := [card for card in takers if view.trick_points or card.suit != view.trumps]:
            return str(min(takers, key=cost))
    return str(min(cards, key=lambda card: (points_of(card), *cost(card))))


@dataclass(frozen=True)
class Contest:
    """Plays until a side has won one deal. Bots make their usual señas, and `greedy` none."""

    game: str
    preset: str
    players: int
    contender: str
    rival: str

    def __call__(self, seed: int, side: int) -> Outcome:
        match = game.start(
            self.game, players=self.players, preset=self.preset, options={"target": 1}, seed=seed
        )
        setup, seconds = match.setup, []
        side = (seed + side) % setup.sides
        names = [self.contender if each == side else self.rival for each in range(setup.sides)]
        players = [_player(self.game, name, seed) for name in names]
        while (seat := match.turn) is not None:
            view, began = match.view(seat), time.process_time()
            move = players[setup.side_of(seat)](view)
            if setup.side_of(seat) == side and len(view.moves) > 1 and move in BY_CODE:
                seconds.append(time.process_time() - began)
            events = match.play(move)
            if isinstance(match, BriscaMatch):
                for signer, sign in fresh_signs(match, events):
                    if names[setup.side_of(signer)] != GREEDY:
                        match.sign(signer, sign)
        return Outcome(match.winners == [side], seconds)

    def __str__(self) -> str:
        return f"{self.preset} for {self.players}: {self.contender} against {self.rival}"


def _player(name: str, level: str, seed: int) -> Callable[[TrickView], str]:
    return greedy if level == GREEDY else game.bot(name, level, seed=seed).choose


# For each game: its tables, each with the number of seeds that its expert plays against `greedy`.
_TABLES = {
    "brisca": (("briscola", 2, 250), ("brisca", 4, 100)),
    "tute": (("tute", 2, 100), ("tute", 4, 400)),
}
_LEVEL_SEEDS, _OTHER_SEEDS, _DEALS_ADVISED = 120, 40, 6


def duels(name: str) -> Iterator[Duel]:
    contests = [
        (Contest(name, preset, players, *pair), count)
        for preset, players, seeds in _TABLES[name]
        for pair, count in (
            (("expert", GREEDY), seeds),
            (("expert", "normal"), _LEVEL_SEEDS),
            (("normal", "easy"), _LEVEL_SEEDS),
        )
    ]
    if name == "brisca":
        contests += [(Contest(name, name, n, "expert", GREEDY), _OTHER_SEEDS) for n in (2, 3, 6)]
    return (Duel(str(contest), contest, seeds) for contest, seeds in contests)


def second_opinions(name: str, share: float) -> Iterator[float]:
    """Yields what each of one expert's moves costs, as an expert with another seed sees it."""
    one, other = (game.bot(name, "expert", seed=seed) for seed in (1, 2))
    for (preset, players, _), seed in product(_TABLES[name], reported_seeds(_DEALS_ADVISED, share)):
        match = game.start(name, players=players, preset=preset, options={"target": 1}, seed=seed)
        while match.turn is not None:
            move = one.choose(view := match.view(match.turn))
            if len(view.moves) > 1:
                yield other.advise(view).costs[move]
            match.play(move)


def main(name: str, only: str, share: float, jobs: int) -> None:
    report(duels(name), only, share, jobs)
    if only in "second opinions":
        costs = list(second_opinions(name, share))
        listed = sum(cost > ReasonedCoach.slight for cost in costs)
        print(f"Second opinions at {name}: {listed} of {len(costs)} moves would be called mistakes")
