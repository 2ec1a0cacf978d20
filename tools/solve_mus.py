"""`python -m tools.solve_mus` computes the Mus expert's blueprint strategy by self-play.

It runs discounted counterfactual regret minimisation on the two-sided lance of
game/games/mus/bots/expert/blueprint.py, for every pot and score at once. Payoffs are chances of
winning the juego.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from game.games.mus.bots.expert.blueprint import (
    ACTIONS,
    AMOUNTS,
    BETS,
    CALL,
    COLUMNS,
    GRADE_EDGES,
    HOPELESS,
    NEEDS,
    NODES,
    ORDAGO,
    POTS,
    STRENGTHS,
    TABLE,
    YIELD,
    Node,
    actions_after,
)
from game.games.mus.bots.expert.win_chance import stone_worth, win_chance
from game.games.mus.bots.kinds import Vector

# The pot, and the stones that the first and the second speaker need.
Situation = tuple[float, int, int]
# For each node, an array by situation, grade and action.
Strategy = dict[Node, Vector]

SITUATIONS: list[Situation] = list(product(POTS, NEEDS, NEEDS))
_ROOT: Node = (False, ())
_ITERATIONS = 600
# Every action is explored at this rate, so that the table can answer bets that self-play drops.
_EXPLORATION = 1e-4
_SHARES = np.diff(GRADE_EDGES)


def speaker(node: Node) -> int:
    return (node[0] + len(node[1])) % 2


def actions(node: Node) -> list[int]:
    return list(actions_after(node[1]))


def following(node: Node, action: int) -> Node | None:
    if action in BETS:
        return node[0], (*node[1], action)
    return (True, ()) if node == _ROOT else None


class LanceGame:
    """The simplified lance. Grades are independent; the higher wins, and a tie is a coin toss."""

    def __init__(self, situations: Sequence[Situation], restricted: int | None = None) -> None:
        self.situations = situations
        # The player who may throw no hopeless órdago.
        self._restricted = restricted
        self.allowed = {node: self._allowed(node) for node in NODES}
        self._endings = {
            (node, action): np.array([_ending(node, action, each) for each in situations]).T
            for node in NODES
            for action in actions(node)
            if following(node, action) is None
        }

    def ending(self, node: Node, action: int, player: int, rival_reach: Vector) -> Vector:
        """Returns the player's payoff for each grade, summed over the rival's grades by reach."""
        first_better, second_better = self._endings[node, action][:, :, None]
        won, lost = (
            (1 - second_better, 1 - first_better) if player else (first_better, second_better)
        )
        beaten = rival_reach.cumsum(axis=1) - rival_reach / 2
        return np.asarray(lost * rival_reach.sum(axis=1, keepdims=True) + (won - lost) * beaten)

    def exploitability(self, strategy: Strategy) -> Vector:
        """Returns the stones a lance that a best response wins, averaged over both seats."""
        start = np.tile(_SHARES, (len(self.situations), 1))
        best = sum(self._best(strategy, _ROOT, player, start) @ _SHARES for player in (0, 1))
        stones = np.array([stone_worth(first, second) for _, first, second in self.situations])
        return np.asarray((best - 1) / 2 / stones)

    def _best(self, strategy: Strategy, node: Node, player: int, rival_reach: Vector) -> Vector:
        mine, values = speaker(node) == player, []
        for action in actions(node):
            reach = rival_reach if mine else rival_reach * strategy[node][:, :, action]
            child = following(node, action)
            values.append(
                self._best(strategy, child, player, reach)
                if child
                else self.ending(node, action, player, reach)
            )
        return np.asarray(np.max(values, axis=0) if mine else np.sum(values, axis=0))

    def _allowed(self, node: Node) -> Vector:
        allowed = np.zeros((len(self.situations), len(STRENGTHS), len(ACTIONS)))
        allowed[:, :, actions(node)] = 1
        if speaker(node) == self._restricted:
            allowed[:, STRENGTHS < HOPELESS, ORDAGO] = 0
        return allowed


def _ending(node: Node, action: int, situation: Situation) -> tuple[float, float]:
    """Returns the first speaker's chance of the juego with the better hand, and with the worse."""
    (pot, first, second), bets = situation, node[1]
    if action == CALL and ORDAGO in bets:
        return 1, 0
    if action == YIELD and bets:
        stones = pot + (sum(AMOUNTS[bet] for bet in bets[:-1]) or 1)
        needs = (first - stones, second) if speaker(node) else (first, second - stones)
        return win_chance(*needs), win_chance(*needs)
    stones = (pot + sum(AMOUNTS[bet] for bet in bets)) or 1
    return win_chance(first - stones, second), win_chance(first, second - stones)


class SelfPlay:
    def __init__(self, game: LanceGame) -> None:
        self._game = game
        self._regrets = {node: np.zeros_like(each) for node, each in game.allowed.items()}
        self._played = {node: np.zeros_like(each) for node, each in game.allowed.items()}
        self._iteration = 0

    def run(self, iterations: int) -> Strategy:
        """Runs more iterations and returns the average strategy, which is what converges."""
        start = np.tile(_SHARES, (len(self._game.situations), 1))
        for _ in range(iterations):
            self._iteration += 1
            for player in (0, 1):
                self._learn(_ROOT, player, np.ones_like(start), start)
        return {node: _shares(played) for node, played in self._played.items()}

    def _learn(self, node: Node, player: int, reach: Vector, rival_reach: Vector) -> Vector:
        allowed, regrets, mine = (
            self._game.allowed[node],
            self._regrets[node],
            speaker(node) == player,
        )
        strategy = _shares(np.maximum(regrets, 0) + 1e-30 * allowed)
        exploring = _shares(strategy + _EXPLORATION * allowed)
        values = np.zeros_like(strategy)
        for action in actions(node):
            share = exploring[:, :, action]
            own, rival = (reach * share, rival_reach) if mine else (reach, rival_reach * share)
            child = following(node, action)
            values[:, :, action] = (
                self._learn(child, player, own, rival)
                if child
                else self._game.ending(node, action, player, rival)
            )
        if not mine:
            return np.asarray(values.sum(axis=2))
        value = (values * strategy).sum(axis=2)
        regrets += (values - value[:, :, None]) * allowed
        regrets *= np.where(regrets > 0, 1 - 1 / (self._iteration**1.5 + 1), 0.5)
        self._played[node] += self._iteration**2 * reach[:, :, None] * strategy
        return np.asarray(value)


def _shares(weights: Vector) -> Vector:
    return np.asarray(weights / weights.sum(axis=2, keepdims=True))


def _swap_needs(node: Node, by_needs: Vector) -> Vector:
    """Swaps the axes of needs between the table's order and the solver's.

    The table puts first the side that is to speak; the solver, the lance's first speaker.
    """
    return by_needs.swapaxes(1, 2) if speaker(node) else by_needs


def shipped(situations: Sequence[Situation] = SITUATIONS) -> Strategy:
    """Loads the blueprint that the game ships, as a strategy."""
    table = np.load(TABLE)
    strategy = {node: np.zeros((len(SITUATIONS), len(STRENGTHS), len(ACTIONS))) for node in NODES}
    for (node, action), column in COLUMNS.items():
        strategy[node][:, :, action] = _swap_needs(node, table[..., column]).reshape(
            len(SITUATIONS), -1
        )
    rows = [SITUATIONS.index(each) for each in situations]
    return {node: _shares(weights[rows]) for node, weights in strategy.items()}


def main() -> None:
    # The expert throws no hopeless órdago, but must know how to answer a rival who does.
    solutions = [
        SelfPlay(LanceGame(SITUATIONS, restricted)).run(_ITERATIONS) for restricted in (0, 1)
    ]
    strategy = {node: solutions[speaker(node)][node] for node in NODES}
    shape = (len(POTS), len(NEEDS), len(NEEDS), len(STRENGTHS))
    columns = [
        _swap_needs(node, strategy[node][:, :, action].reshape(shape)) for node, action in COLUMNS
    ]
    table = np.stack(columns, axis=-1)
    np.save(TABLE, np.rint(255 * table).astype(np.uint8))
    stones = LanceGame(SITUATIONS).exploitability(shipped())
    print(
        f"A best response wins {stones.mean():.4f} stones a lance, and {stones.max():.4f} at most."
    )


if __name__ == "__main__":
    main()
