"""The match so far, hand by hand, with each bet and answer set in the spot where it was made."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.events import Event, Turn
from game.engine.setup import Setup
from game.engine.view import plus
from game.mus.betting import Lance
from game.mus.events import HandBegan, LanceClosed, LanceCounted, LanceOpened, Said
from game.mus.expert.blueprint import BETS, CALL, ORDAGO, POT_OF, YIELD, Spot, grade_of
from game.mus.expert.draws import draws_of
from game.mus.kinds import Indices, Kinds, kinds_of
from game.mus.view import MusView


class Chapter(NamedTuple):
    """One hand's events, and the stones with which it began."""

    scores: tuple[int, ...]
    events: tuple[Event, ...]


class Word(NamedTuple):
    said: Said
    lance: Lance
    spot: Spot
    action: int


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


def words_in(chapter: Chapter, setup: Setup) -> Iterator[Word]:
    scores, lance, last = chapter.scores, None, None
    for event in chapter.events:
        if isinstance(event, LanceOpened):
            lance, last = Lance.open(event.name, event.speakers, setup), None
        elif isinstance(event, LanceClosed) and event.side is not None:
            scores = plus(scores, event.side, event.stones)
        elif isinstance(event, Said) and lance:
            spot = spot_of(event.seat, lance, last, scores, setup)
            word = Word(event, lance, spot, _action(event, spot))
            yield word
            last = word if word.action in BETS else last
            lance = lance.after(event.seat, event.word, event.amount, setup)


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


def grades(seat: int, lance: Lance, served: bool, setup: Setup) -> Indices:
    """What each kind of hand would look like to a seat in this lance."""
    side, place = setup.side_of(seat), lance.speakers.index(seat)
    rivals = [setup.side_of(other) != side for other in lance.speakers]
    return _grades(kinds_of(setup), lance.name, served, sum(rivals[:place]), sum(rivals[place:]))


@lru_cache(maxsize=128)
def _grades(kinds: Kinds, lance: str, served: bool, before: int, after: int) -> Indices:
    return grade_of(draws_of(kinds).strengths(lance, served, before, after))


def _action(said: Said, spot: Spot) -> int:
    if said.word == "envido":
        return spot.size_of(said.amount)
    return {"ordago": ORDAGO, "quiero": CALL}.get(said.word, YIELD)
