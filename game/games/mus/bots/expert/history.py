"""Splits a view's history into hands, and finds the spot in which each bet was made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.events import Dealt, Event, Turn
from game.engine.setup import Setup
from game.engine.view import plus, put
from game.games.mus.betting import LEAST_BET, Lance
from game.games.mus.bots.expert.blueprint import BETS, CALL, MIDDLE, ORDAGO, POT_OF, YIELD, Spot
from game.games.mus.bots.observations import SERVED, Observation, of_call, of_declarations
from game.games.mus.events import Discarded, HandBegan, LanceClosed, LanceCounted, LanceOpened, Said
from game.games.mus.view import MusView

# By seat, what everybody has observed about the cards that it holds.
Observed = tuple[tuple[Observation, ...], ...]


class HandRecord(NamedTuple):
    """One hand's events, and the scores with which it began."""

    scores: tuple[int, ...]
    events: tuple[Event, ...]


class BettingMove(NamedTuple):
    """A pass, bet or answer in a lance, with the state in which it was made."""

    said: Said
    lance: Lance
    spot: Spot
    action: int
    # What had been observed before this move.
    observed: Observed


def recent_hands(view: MusView, most: int) -> list[HandRecord]:
    """Returns the last `most` hands, ending with the current one. Earlier juegos are not read."""
    history, starts = view.history, []
    for index in range(len(history) - 1, -1, -1):
        if type(event := history[index]) is HandBegan:
            starts.append(index)
            if event.opens_juego and len(starts) >= most:
                break
    starts.reverse()
    found, scores = [], (0,) * view.setup.sides
    for start, end in zip(starts, [*starts[1:], len(history)], strict=True):
        events = tuple([event for event in history[start:end] if type(event) is not Turn])
        if isinstance(events[0], HandBegan) and events[0].opens_juego:
            scores = (0,) * view.setup.sides
        found.append(HandRecord(scores, events))
        for event in events:
            if type(event) is LanceCounted:
                scores = plus(scores, view.setup.side_of(event.seat), event.stones)
            elif type(event) is LanceClosed and event.side is not None:
                scores = plus(scores, event.side, event.stones)
    return found[-most:]


def betting_moves(record: HandRecord, setup: Setup) -> tuple[list[BettingMove], Observed]:
    """Returns a hand's moves in the lances, and all that had been observed by its end."""
    scores, lance, bets, moves = record.scores, None, list[BettingMove](), []
    observed: Observed = ()
    drawn: tuple[Observation, ...] = ()
    for event in record.events:
        if isinstance(event, Discarded):
            drawn = (SERVED,)
        elif isinstance(event, Dealt):
            observed = (drawn,) * setup.players
        elif isinstance(event, LanceOpened):
            lance, bets = Lance.open(event.name, event.speakers, setup), []
            for seat, declared in of_declarations(event, setup.players):
                observed = with_observation(observed, seat, declared)
        elif isinstance(event, LanceClosed) and event.side is not None:
            scores = plus(scores, event.side, event.stones)
        elif isinstance(event, Said) and lance:
            spot = spot_of(event.seat, lance, bets[-1] if bets else None, scores, setup)
            moves.append(move := BettingMove(event, lance, spot, _action(event, spot), observed))
            observed = with_observation(observed, event.seat, of_call(event, lance.name, len(bets)))
            bets += [move] * (move.action in BETS)
            lance = lance.after(event.seat, event.word, event.amount, setup)
        elif isinstance(event, Said):
            observed = with_observation(observed, event.seat, of_call(event, "", 0))
    return moves, observed


def with_observation(observed: Observed, seat: int, observation: Observation) -> Observed:
    return put(observed, seat, (*observed[seat], observation))


def spot_of(
    seat: int, lance: Lance, last_bet: BettingMove | None, scores: Sequence[int], setup: Setup
) -> Spot:
    target, rivals = setup["target"], rivals_of(seat, lance, setup)
    feared = rivals if lance.bettor is None else [lance.bettor]
    we_need = target - scores[setup.side_of(seat)]
    they_need = target - max(scores[setup.side_of(rival)] for rival in feared)
    if last_bet is None:
        return Spot(POT_OF[lance.name], we_need, they_need, not set(rivals) & set(lance.waiting))
    spot = last_bet.spot.after(last_bet.action, last_bet.said.amount)
    return spot._replace(we_need=we_need, they_need=they_need)


def rivals_of(seat: int, lance: Lance, setup: Setup) -> list[int]:
    """Returns the seats of the other sides that are still in the lance."""
    sides = lance.standing - {setup.side_of(seat)}
    return [other for other in lance.speakers if setup.side_of(other) in sides]


def partners_of(seat: int, lance: Lance, setup: Setup) -> list[int]:
    """Returns the seat's partners who may speak in the lance."""
    return [s for s in lance.speakers if s != seat and setup.side_of(s) == setup.side_of(seat)]


def can_leave_it(seat: int, lance: Lance, setup: Setup) -> bool:
    """Returns whether a partner would still answer the bet if this seat refused it."""
    to_come = set(partners_of(seat, lance, setup)) & set(lance.waiting)
    return lance.bettor is not None and bool(to_come)


def _action(said: Said, spot: Spot) -> int:
    if said.word == "envido":
        # Naming any amount above the least signals more strength than a plain envido.
        return max(spot.size_of(said.amount), MIDDLE * (said.amount > LEAST_BET))
    return {"ordago": ORDAGO, "quiero": CALL}.get(said.word, YIELD)
