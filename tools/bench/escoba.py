"""How often each level of Escoba bot wins. docs/escoba-bots.md has the method and the figures."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

import game
from game.engine.cards import OROS, SEVEN_OF_OROS, Card
from game.engine.match import Match
from game.escoba.captures import Play
from game.escoba.events import DealCounted
from game.escoba.expert.bits import BIT, Floats, bits_of
from game.escoba.expert.deals import Deals
from game.escoba.expert.judge import Judge
from game.escoba.expert.moves import Plays
from game.escoba.rules import HAND_CARDS, TABLE_CARDS
from game.escoba.scoring import card_worths, play_worth
from game.escoba.view import EscobaView
from tools.bench.duel import Duel, Outcome, report

Player = Callable[[Match[EscobaView], EscobaView], str]


def greedy(view: EscobaView) -> str:
    """The best of each card's longest capture; with none, lays the highest card."""
    longest = [max(view.plays(card), key=lambda play: len(play.taken)) for card in view.hand]
    captures = [play for play in longest if play.taken]
    if not captures:
        return str(max(view.hand, key=lambda card: card.value))
    return str(max(captures, key=lambda play: _greed(play, view)))


def _greed(play: Play, view: EscobaView) -> int:
    return 100 * view.is_escoba(play) + sum(map(_card_greed, play.taken))


def _card_greed(card: Card) -> int:
    by_value = {7: 3, 6: 2, 1: 2}.get(card.value, 0)
    return 10 + 5 * (card.suit == OROS) + 20 * (card == SEVEN_OF_OROS) + by_value


def beginner(view: EscobaView) -> str:
    """Takes what is worth most, or lays what is worth least, never asking what that leaves."""
    worths, plays = card_worths(view.setup), map(Play.parse, view.moves)
    return str(
        max(plays, key=lambda each: play_worth(each, view.table, worths) or -worths[each.card])
    )


def all_seeing(match: Match[EscobaView], view: EscobaView) -> str:
    """The ceiling: minimax with every hand and the stock in sight, judged as the expert judges."""
    assert view.seat is not None
    seat, players = view.seat, match.setup.players
    judge, plays = Judge(view), [Play.parse(move) for move in view.moves]
    deck = [BIT[Play.parse(code).card] for code in match.record()["chance"][-1]][TABLE_CARDS:]

    def worth(deals: Deals, turns: int) -> Floats:
        if not turns or not deals.cards_to_play:
            return judge.verdict(deals, seat).worth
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

    hands = np.array([[bits_of(match.view(each).hand)] for each in range(players)])
    first = Plays(*np.array([(0, BIT[card], bits_of(taken)) for card, taken in plays]).T)
    turns = 8 if len(view.hand) <= HAND_CARDS else 4
    return view.moves[int(worth(Deals.of(view, hands, hands * 0).after(first), turns).argmax())]


def player(name: str, seed: int, effort: float = 1.0) -> Player:
    if name == "all-seeing":
        return all_seeing
    plain = {"greedy": greedy, "beginner": beginner}
    choose = plain.get(name) or game.bot("escoba", name, seed=seed, effort=effort).choose
    return lambda _, view: choose(view)


@dataclass(frozen=True)
class Contest:
    """A match to 11 between two players; in Scopone, one deal in pairs, where a tie is no win."""

    preset: str
    contender: str
    rival: str
    effort: float = 1.0

    def __call__(self, seed: int, side: int) -> Outcome:
        lead, seconds = self.lead(seed, side, one_deal=self.preset == "scopone")
        return Outcome(lead > 0, seconds)

    def lead(self, seed: int, side: int, one_deal: bool) -> tuple[int, list[float]]:
        """By how much the contender ends ahead, and the time of each move in which it chose."""
        players, options = (4, {}) if self.preset == "scopone" else (2, {"target": 11})
        match = game.start(
            "escoba", players=players, preset=self.preset, options=options, seed=seed
        )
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
        return match.scores[side] - match.scores[1 - side], seconds


def duel(preset: str, contender: str, rival: str, seeds: int, effort: float = 1.0) -> Duel:
    name = f"{preset}: {contender}{f' at effort {effort}' * (effort != 1)} against {rival}"
    return Duel(name, Contest(preset, contender, rival, effort), seeds)


def duels() -> Iterator[Duel]:
    # The closer a figure is to its target, the more seeds it takes to tell them apart.
    for preset, with_greedy, with_normal in (("francesa", 250, 400), ("quince", 300, 200)):
        yield duel(preset, "expert", "greedy", with_greedy)
        yield duel(preset, "expert", "normal", with_normal)
        yield duel(preset, "expert", "greedy", 100, effort=0.05)
        yield duel(preset, "normal", "greedy", 100)
        yield duel(preset, "easy", "greedy", 50)
        yield duel(preset, "easy", "beginner", 50)
        yield duel(preset, "all-seeing", "greedy", 40)
    yield duel("scopone", "expert", "greedy", 20)
    yield duel("scopone", "expert", "greedy", 20, effort=0.05)
    yield duel("scopone", "normal", "greedy", 20)
    yield duel("scopone", "all-seeing", "greedy", 10)


def main(only: str, share: float, jobs: int) -> None:
    report(duels(), only, share, jobs)
