"""Escoba's greedy baseline, and a best reply that knows how greedy chooses."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np

from game.engine.cards import OROS, SEVEN_OF_OROS, Card
from game.engine.events import Dealt
from game.games.escoba.bots.expert import bits
from game.games.escoba.bots.expert.bits import BIT, bits_of
from game.games.escoba.bots.expert.deals import Deals
from game.games.escoba.bots.expert.evaluation import Evaluator
from game.games.escoba.bots.expert.inference import unseen_by
from game.games.escoba.bots.expert.moves import Plays, every_play, legal_plays, sweeps
from game.games.escoba.bots.expert.styles import CAREFUL, SHEDS_HIGH
from game.games.escoba.captures import Play
from game.games.escoba.events import DealBegan, Played
from game.games.escoba.view import EscobaView
from game.kit.arrays import Floats, Ints

_ESCOBA_GREED = 100
# With fewer deals, a plan would rely on one way of breaking greedy's ties.
_FEWEST_DEALS = 100


def greedy(view: EscobaView) -> str:
    """Returns the best of each card's longest capture, or else lays the highest card.

    `_greed` scores the captures.
    """
    if view.setup["inverse"]:
        return _inverse_greedy(view)
    longest = [max(view.plays(card), key=lambda play: len(play.taken)) for card in view.hand]
    captures = [play for play in longest if play.taken]
    if not captures:
        return str(max(view.hand, key=lambda card: card.value))
    return str(max(captures, key=lambda play: _greed(play, view)))


def _inverse_greedy(view: EscobaView) -> str:
    """Plays `inverse`: lays the lowest card it can, or else makes the lowest-scoring capture."""
    plays = map(Play.parse, view.moves)
    return str(min(plays, key=lambda play: (_greed(play, view), play.card.value)))


def _greed(play: Play, view: EscobaView) -> int:
    return _ESCOBA_GREED * view.is_escoba(play) + sum(map(_card_greed, play.taken))


def _card_greed(card: Card) -> int:
    by_value = {7: 3, 6: 2, 1: 2}.get(card.value, 0)
    return 10 + 5 * (card.suit == OROS) + 20 * (card == SEVEN_OF_OROS) + by_value


def best_reply(view: EscobaView) -> str:
    """Returns the best play against greedy in this round, over every hand that greedy may hold.

    It sees no hidden card. It does not know how greedy breaks ties, and it evaluates the end of the
    round with the expert's network, so it estimates the limit of fair play and does not prove it.
    """
    assert view.seat is not None
    seat, rng = view.seat, np.random.default_rng(0)
    theirs = combinations(map(BIT.__getitem__, cards_greedy_may_hold(view)), _rival_holds(view))
    layouts = np.array([sum(hand) for hand in theirs])
    hands = np.tile(layouts, (2, math.ceil(_FEWEST_DEALS / len(layouts))))
    styles = np.full_like(hands, SHEDS_HIGH)
    hands[seat], styles[seat] = bits_of(view.hand), CAREFUL
    evaluator = Evaluator(view, (styles[:, 0] == CAREFUL).astype(float))

    def worths(deals: Deals, plays: Plays, seen: Ints) -> tuple[Floats, Ints]:
        """Values each play. Deals with the same number in `seen` look alike, so get one move."""
        deals = deals.after(plays)
        looks = (seen[plays.row] << 6 | bits.size(plays.card - 1)) << len(bits.CARDS) | plays.taken
        seen = np.unique(looks, return_inverse=True)[1]
        if not any(deals.held):
            return evaluator.evaluate(deals, seat).worth, seen
        # Only with every card known is there time for each choice of suits.
        find = legal_plays if view.stock else every_play
        plays = find(deals.rules.capture, deals.table, deals.cards_in_turn())
        if deals.turn != seat:
            return worths(deals, _greedy_plays(deals, plays, rng), seen)[0], seen
        each, alike = worths(deals, plays, seen)
        return each[plays.best(np.bincount(alike, each).astype(float)[alike])], seen

    moves = [(BIT[card], bits_of(taken)) for card, taken in map(Play.parse, view.moves)]
    count = hands.shape[1]
    first = Plays(np.repeat(np.arange(count), len(moves)), *np.tile(moves, (count, 1)).T)
    each, _ = worths(Deals.of(view, hands, styles), first, np.zeros(count, np.int64))
    return view.moves[int(each.reshape(count, -1).sum(axis=0).argmax())]


def cards_greedy_may_hold(view: EscobaView) -> list[Card]:
    """Returns the unseen cards, except those that greedy would have played earlier this round."""
    cards = list(bits.cards_of(unseen_by(view)))
    last = {type(event): place for place, event in enumerate(view.history)}
    before = EscobaView.opening(view.setup, view.seat)
    for place, event in enumerate(view.history[last[DealBegan] :], last[DealBegan]):
        if place > last[Dealt] and isinstance(event, Played) and event.seat != view.seat:
            move = str(Play(event.card, event.taken))
            hands = ((card, ((event.card, card),) * 2) for card in cards)
            cards = [card for card, held in hands if greedy(replace(before, hands=held)) == move]
        before = before.after(event)
    return cards


def _rival_holds(view: EscobaView) -> int:
    return sum(map(len, view.hands)) - len(view.hand)


def _greedy_plays(deals: Deals, plays: Plays, rng: np.random.Generator) -> Plays:
    """Returns greedy's play in each deal. Ties are random, as bit sets keep no order of cards."""
    is_new = np.diff(plays.row, prepend=-1) | np.diff(plays.card, prepend=0) != 0
    by_card = plays._replace(row=np.cumsum(is_new) - 1)
    plays = plays.only(by_card.best(bits.size(plays.taken) + rng.random(len(plays.row))))
    rows, card, taken = plays
    captures, which = np.unique(taken, return_inverse=True)
    greed = (bits.members(captures) @ np.array([*map(_card_greed, bits.CARDS)]))[which]
    greed += _ESCOBA_GREED * sweeps(deals.rules.capture, deals.table[rows], card, taken)
    scores = np.where(taken, greed + bits.VALUES, bits.rank(card))
    return plays.only(plays.best(scores + rng.random(len(rows))))
