"""The match so far, hand by hand, with each bet and answer set in the spot where it was made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.events import Dealt, Event, Turn
from game.engine.setup import Setup
from game.engine.view import plus, put
from game.games.mus.betting import LEAST_BET, Lance
from game.games.mus.bots.expert.blueprint import BETS, CALL, MIDDLE, ORDAGO, POT_OF, YIELD, Spot
from game.games.mus.bots.impressions import SERVED, Impression, of_call, of_declarations
from game.games.mus.events import Discarded, HandBegan, LanceClosed, LanceCounted, LanceOpened, Said
from game.games.mus.view import MusView

# By seat, the impressions that it has given of the cards it holds.
Heard = tuple[tuple[Impression, ...], ...]


class Chapter(NamedTuple):
    """One hand's events, and the stones with which it began."""

    scores: tuple[int, ...]
    events: tuple[Event, ...]


class Word(NamedTuple):
    said: Said
    lance: Lance
    spot: Spot
    action: int
    # Before it was said.
    heard: Heard


def chapters(view: MusView, most: int) -> list[Chapter]:
    """The last hands, the one in play last. Older ones are not even looked at."""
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
        found.append(Chapter(scores, events))
        for event in events:
            if type(event) is LanceCounted:
                scores = plus(scores, view.setup.side_of(event.seat), event.stones)
            elif type(event) is LanceClosed and event.side is not None:
                scores = plus(scores, event.side, event.stones)
    return found[-most:]


def words_in(chapter: Chapter, setup: Setup) -> tuple[list[Word], Heard]:
    """Those of the lances, and all that had been heard by the end."""
    scores, lance, bets, words = chapter.scores, None, list[Word](), []
    heard: Heard = ()
    drawn: tuple[Impression, ...] = ()
    for event in chapter.events:
        if isinstance(event, Discarded):
            drawn = (SERVED,)
        elif isinstance(event, Dealt):
            heard = (drawn,) * setup.players
        elif isinstance(event, LanceOpened):
            lance, bets = Lance.open(event.name, event.speakers, setup), []
            for seat, declared in of_declarations(event, setup.players):
                heard = hearing(heard, seat, declared)
        elif isinstance(event, LanceClosed) and event.side is not None:
            scores = plus(scores, event.side, event.stones)
        elif isinstance(event, Said) and lance:
            spot = spot_of(event.seat, lance, bets[-1] if bets else None, scores, setup)
            words.append(word := Word(event, lance, spot, _action(event, spot), heard))
            heard = hearing(heard, event.seat, of_call(event, lance.name, len(bets)))
            bets += [word] * (word.action in BETS)
            lance = lance.after(event.seat, event.word, event.amount, setup)
        elif isinstance(event, Said):
            heard = hearing(heard, event.seat, of_call(event, "", 0))
    return words, heard


def hearing(heard: Heard, seat: int, impression: Impression) -> Heard:
    return put(heard, seat, (*heard[seat], impression))


def spot_of(
    seat: int, lance: Lance, last_bet: Word | None, scores: Sequence[int], setup: Setup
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
    """Those of the other sides who are still in the lance."""
    sides = lance.standing - {setup.side_of(seat)}
    return [other for other in lance.speakers if setup.side_of(other) in sides]


def partners_of(seat: int, lance: Lance, setup: Setup) -> list[int]:
    return [s for s in lance.speakers if s != seat and setup.side_of(s) == setup.side_of(seat)]


def can_leave_it(seat: int, lance: Lance, setup: Setup) -> bool:
    """Whether a partner would still answer the bet, were that seat to refuse it."""
    to_come = set(partners_of(seat, lance, setup)) & set(lance.waiting)
    return lance.bettor is not None and bool(to_come)


def _action(said: Said, spot: Spot) -> int:
    if said.word == "envido":
        # Whoever names a number, however small, means more than a plain envido.
        return max(spot.size_of(said.amount), MIDDLE * (said.amount > LEAST_BET))
    return {"ordago": ORDAGO, "quiero": CALL}.get(said.word, YIELD)
