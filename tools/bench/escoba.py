"""How often each level of Escoba bot wins. docs/escoba-bots.md has the method and the figures."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

import game
from game.engine.match import Match
from game.games.escoba.bots.expert.bits import BIT, bits_of
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.evaluation import Evaluator
from game.games.escoba.bots.expert.inference import Samples
from game.games.escoba.bots.expert.moves import Plays
from game.games.escoba.bots.levels import EscobaBot
from game.games.escoba.captures import Play
from game.games.escoba.events import DealCounted
from game.games.escoba.rules import HAND_CARDS, TABLE_CARDS
from game.games.escoba.scoring import point_sign
from game.games.escoba.view import EscobaView
from game.games.escoba.worths import card_worths, play_worth
from game.kit.arrays import Floats, Ints
from tools.bench.duel import Duel, Outcome, report
from tools.bench.greedy import best_reply, greedy

Player = Callable[[Match[EscobaView], EscobaView], str]
SHOWN = "expert shown every hand"


def beginner(view: EscobaView) -> str:
    """Takes the most worth, or lays the least, with no thought for what that leaves."""
    worths, plays = card_worths(view), map(Play.parse, view.moves)
    return str(max(plays, key=lambda each: play_worth(each, view, worths) or -worths[each.card]))


def all_seeing(match: Match[EscobaView], view: EscobaView) -> str:
    """Plays by minimax with every hand and the stock visible, as a ceiling on strength.

    It searches nine cards deep (five early in Scopone), and uses the expert's evaluation.
    """
    assert view.seat is not None
    seat, players = view.seat, match.setup.players
    evaluator, plays = Evaluator(view, np.ones(players)), [Play.parse(move) for move in view.moves]
    deck = [BIT[Play.parse(code).card] for code in match.record()["chance"][-1]][TABLE_CARDS:]

    def worth(deals: Deals, turns: int) -> Floats:
        if not turns or not deals.cards_to_play:
            return evaluator.evaluate(deals, seat).worth
        if not any(deals.held):
            dealt = deck[-deals.stock :][: HAND_CARDS * players]
            hands = [
                sum(dealt[(each - deals.leader) % players :: players]) for each in range(players)
            ]
            deals = deals._replace(
                stock=deals.stock - len(dealt),
                held=(HAND_CARDS,) * players,
                hands=np.outer(hands, np.ones_like(deals.table)),
            )
        replies = deals.plays()
        values = worth(deals.after(replies), turns - 1)
        return values[replies.best(values if (deals.turn - seat) % 2 == 0 else -values)]

    hands = _true_hands(match)
    first = Plays(*np.array([(0, BIT[card], bits_of(taken)) for card, taken in plays]).T)
    turns = 8 if len(view.hand) <= HAND_CARDS else 4
    return view.moves[int(worth(Deals.of(view, hands, hands * 0).after(first), turns).argmax())]


class ShownEveryHand(EscobaBot):
    """The expert with the true hands in place of its samples. The stock stays hidden."""

    def choose_in(self, match: Match[EscobaView], view: EscobaView) -> str:
        self._hands = _true_hands(match)
        return self.choose(view)

    def _sample(self, view: EscobaView, count: int, rng: np.random.Generator) -> Samples:
        return super()._sample(view, count, rng)._replace(hands=np.tile(self._hands, count))


def _true_hands(match: Match[EscobaView]) -> Ints:
    return np.array([[bits_of(match.view(seat).hand)] for seat in range(match.setup.players)])


def player(name: str, seed: int, effort: float = 1.0) -> Player:
    if name == "all-seeing":
        return all_seeing
    if name == SHOWN:
        return ShownEveryHand("expert", seed=seed, effort=effort).choose_in
    plain = {"greedy": greedy, "beginner": beginner, "best reply": best_reply}
    choose = plain.get(name) or game.bot("escoba", name, seed=seed, effort=effort).choose
    return lambda _, view: choose(view)


@dataclass(frozen=True)
class Contest:
    """Plays one match between two named players. In Scopone it plays one deal, and a tie loses."""

    preset: str
    contender: str
    rival: str
    effort: float = 1.0
    house_rules: tuple[str, ...] = ()
    players: int = 2
    teams: bool = False
    target: int = 11

    def __call__(self, seed: int, side: int) -> Outcome:
        lead, seconds = self.lead(seed, side, one_deal=self.preset == "scopone")
        return Outcome(lead > 0, seconds)

    def __str__(self) -> str:
        size = f" at {self.players}, {'in teams' if self.teams else 'alone'}" * (self.players > 2)
        rules = f" with {' + '.join(self.house_rules)}" * bool(self.house_rules)
        effort = f" at effort {self.effort}" * (self.effort != 1)
        length = "one deal" if self.preset == "scopone" else f"to {self.target}"
        return (
            f"{self.preset}{size}{rules}, {length}: {self.contender}{effort} against {self.rival}"
        )

    def lead(self, seed: int, side: int, one_deal: bool) -> tuple[int, list[float]]:
        """Returns the contender's lead over its best rival, and the time of each move it chose."""
        players = self.players
        options = {"target": self.target, "teams": self.teams or players == 2}
        if self.preset == "scopone":
            players, options = 4, {}
        options |= dict.fromkeys(self.house_rules, True)
        match = game.start(
            "escoba", players=players, preset=self.preset, options=options, seed=seed
        )
        # Over the seeds, the contender sits in every seat.
        if match.setup.sides > 2:
            side = (seed + side * (players // 2)) % players
        ours, theirs = player(self.contender, seed, self.effort), player(self.rival, seed)
        seconds = []
        while (seat := match.turn) is not None:
            view, mine = match.view(seat), match.setup.side_of(seat) == side
            chooses, began = len(view.moves) > 1, time.process_time()
            move = (ours if mine else theirs)(match, view) if chooses else view.moves[0]
            if mine and chooses:
                seconds.append(time.process_time() - began)
            if DealCounted() in match.play(move) and one_deal:
                break
        merits = [point_sign(match.setup) * score for score in match.scores]
        return merits.pop(side) - max(merits), seconds


def duel(preset: str, contender: str, rival: str, seeds: int, **table: Any) -> Duel:
    contest = Contest(preset, contender, rival, **table)
    return Duel(str(contest), contest, seeds)


def duels() -> Iterator[Duel]:
    # The closer a figure is to its target, the more seeds it takes to tell them apart.
    for preset, with_greedy in (("francesa", 75), ("quince", 2000)):
        yield duel(preset, "expert", "greedy", with_greedy)
        yield duel(preset, SHOWN, "greedy", 25)
        yield duel(preset, "expert", "normal", 100)
        yield duel(preset, "expert", "greedy", 30, effort=0.05)
        yield duel(preset, "normal", "greedy", 100)
        yield duel(preset, "easy", "greedy", 50)
        yield duel(preset, "easy", "beginner", 50)
        yield duel(preset, "all-seeing", "greedy", 20)
    yield duel("quince", "best reply", "greedy", 2000)
    yield duel("quince", "expert", "greedy", 50, target=21)
    yield duel("scopone", "expert", "greedy", 60)
    yield duel("scopone", "expert", "greedy", 20, effort=0.05)
    yield duel("scopone", "normal", "greedy", 20)
    yield duel("scopone", "all-seeing", "greedy", 10)
    yield from _with_house_rules()
    yield from _beyond_two_players()


def _with_house_rules() -> Iterator[Duel]:
    three, inverse = ("napola", "re_bello", "asso_piglia_tutto"), ("inverse",)
    for rules, seeds in (*(((name,), 90) for name in three), (three, 180), (inverse, 50)):
        yield duel("scopa", "expert", "greedy", seeds, house_rules=rules)
        yield duel("scopa", "normal", "easy", 40, house_rules=rules)
    for rules in (three, inverse):
        yield duel("scopa", "expert", "normal", 20, house_rules=rules)
        for better, worse in (("expert", "greedy"), ("normal", "easy")):
            yield duel("scopa", better, worse, 10, house_rules=rules, players=4)
            yield duel("scopone", better, worse, 10, house_rules=rules)


def _beyond_two_players() -> Iterator[Duel]:
    tables = ((3, False), (4, False), (6, False), (4, True), (6, True))
    for preset, with_greedy in (("francesa", 18), ("quince", 72)):
        for players, teams in tables:
            table = {"players": players, "teams": teams}
            yield duel(preset, "expert", "greedy", with_greedy, **table)
            yield duel(preset, SHOWN, "greedy", 6, **table)
            mostly_luck = preset == "quince" and players == 6 and not teams
            yield duel(preset, "expert", "normal", 30 if mostly_luck else 12, **table)
            yield duel(preset, SHOWN, "normal", 6, **table)
            if preset == "quince":
                yield duel(preset, "expert", "greedy", 12, target=21, **table)


def main(only: str, share: float, jobs: int) -> None:
    report(duels(), only, share, jobs)
