"""Why one move beats another: the plain fact behind the points that the expert expects of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import SEVEN_OF_OROS, Card
from game.escoba.advice import EscobaAdvice
from game.escoba.aftermath import COUNTED, Aftermath
from game.escoba.scoring import card_worths, play_worth
from game.escoba.view import EscobaView

# Moves closer than this need no telling apart.
EVEN = 0.02
# A fact is the reason only if its heading brings this share of what the best heading brings.
_TELLING = 0.4
_DECISIVE = ("escoba", "secures", "safe", "counted")
# A hint gives the plainest of the reasons against the other moves.
_VAGUENESS = {"keeps": 1, "likely": 2, "even": 3}


@dataclass(frozen=True)
class Reason:
    kind: str
    # The move that the advised one is better than, in this respect.
    than: str = ""
    # One of the headings of an Outlook.
    point: str = ""
    count: int = 0
    # What the table adds up to; for "takes", the pile's figure; for "narrows", the cards unseen.
    total: int = 0
    # The value that would sweep the table.
    value: int = 0
    card: Card | None = None
    oros: int = 0


class _Gain(NamedTuple):
    points: float
    # A heading, with the escobas split into "sweeps" of ours and "escobas" of theirs.
    source: str


def reasons_for(view: EscobaView, advice: EscobaAdvice) -> list[Reason]:
    """For a hint: the chief reason, and a warning if a more tempting move would give an escoba."""
    best = Aftermath(view, advice.move)
    if len(view.moves) == 1:
        return [Reason("only"), *[Reason("escoba")] * best.is_escoba]
    worths = card_worths(view.setup)
    worse = [Aftermath(view, move) for move in view.moves if advice.costs[move] >= EVEN]

    def temptation(other: Aftermath) -> float:
        ours, theirs = (play_worth(each.play, view.table, worths) for each in (best, other))
        return max(0, theirs - ours)

    worse.sort(key=lambda other: (-temptation(other), advice.costs[other.move]))
    found = [reason_against(view, advice, other.move) for other in worse]
    if found and found[0].kind == "wins":
        return found[:1]
    if best.is_escoba or best.wins("seven"):
        prizes = [Reason("escoba")] * best.is_escoba
        return prizes + [Reason("takes", point="seven", count=1)] * best.wins("seven")
    if not found:
        return [Reason("even")]
    if temptation(worse[0]):
        warned = found[0].kind in ("safe", "counted")
        return [found[0], *[_opening("tempting", worse[0])] * warned]
    if best.laid == SEVEN_OF_OROS and not best.takers("seven"):
        return [Reason("shields", point="seven")]
    return [min(found, key=lambda reason: _VAGUENESS.get(reason.kind, 0))]


def reason_against(view: EscobaView, advice: EscobaAdvice, move: str) -> Reason:
    best, other = Aftermath(view, advice.move), Aftermath(view, move)
    hoped, feared = advice.outlooks[advice.move], advice.outlooks[move]
    if _wins_the_match(view, advice, advice.move) and not _wins_the_match(view, advice, move):
        return Reason("wins", move)
    gains = [
        _Gain(hoped.ours["escobas"] - feared.ours["escobas"], "sweeps"),
        _Gain(feared.theirs["escobas"] - hoped.theirs["escobas"], "escobas"),
    ]
    for point in COUNTED:
        lead, otherwise = (each.ours[point] - each.theirs[point] for each in (hoped, feared))
        gains.append(_Gain(lead - otherwise, point))
    gains.sort(reverse=True)
    chief = gains[0]
    if hoped.margin <= feared.margin and hoped.chance > feared.chance:
        return Reason("score", move)
    if chief.points <= 0:
        return Reason("even", move)
    facts: list[Reason] = []
    for points, source in gains:
        if points >= _TELLING * chief.points:
            facts += _facts(source, best, other)
    if hoped.certain:  # What the search has proved says more than a small fact does.
        facts = [fact for fact in facts if fact.kind in _DECISIVE or fact.point == "seven"]
    if facts:
        # After a capture, what stays in hand is the least of it.
        return min(facts, key=lambda reason: reason.kind == "keeps" and bool(best.won))
    if not hoped.certain:
        return Reason("likely", move, chief.source)
    if chief.source not in COUNTED or hoped.ours[chief.source]:
        return Reason("forces", move, chief.source)
    return Reason("likely" if hoped.theirs[chief.source] else "denies", move, chief.source)


def hindsight_reason(view: EscobaView, advice: EscobaAdvice, played: str) -> Reason:
    """Looking back, the escoba that was offered says more than the one that was not."""
    reason = reason_against(view, advice, played)
    if reason.kind in ("safe", "counted"):
        return _opening("offered", Aftermath(view, played))
    return reason


def _facts(source: str, best: Aftermath, other: Aftermath) -> Iterator[Reason]:
    """What anybody can see that one move does and the other does not, under a heading."""
    than = other.move
    if source == "sweeps":
        if best.is_escoba and not other.is_escoba:
            yield Reason("escoba", than)
    elif source == "escobas":
        if best.table and best.sweepers < other.sweepers:
            kind = "fewer" if best.sweepers else "counted" if best.sweeping_value else "safe"
            value = best.sweeping_value or 0
            yield Reason(kind, than, count=best.sweepers, total=best.total, value=value)
    else:
        yield from _facts_of_point(source, best, other)


def _facts_of_point(point: str, best: Aftermath, other: Aftermath) -> Iterator[Reason]:
    than, counted = other.move, COUNTED[point]
    if best.wins(point) > other.wins(point):
        if point != "seven" and best.secures(point):
            yield Reason("secures", than, point, best.holds(point))
        count, total = best.wins(point), best.holds(point)
        if point == "cards":
            yield Reason("takes", than, point, count, oros=best.wins("oros"))
        else:
            yield Reason("takes", than, point, count, total if total > count else 0)
    if point != "cards" and other.laid in counted and best.play.card not in counted:
        yield Reason("keeps", than, point, card=other.laid)
    takers = best.takers(point)
    if takers < other.takers(point) and not takers:
        yield Reason("shields", than, point)
    follow_up = best.follow_up()
    if follow_up and not other.follow_up() and not counted.isdisjoint((follow_up, best.laid)):
        yield Reason("prepares", than, point, card=follow_up)
    if takers < other.takers(point) and takers <= len(best.unseen) / 2:
        yield Reason("narrows", than, point, takers, total=len(best.unseen))


def _opening(kind: str, move: Aftermath) -> Reason:
    value = move.sweeping_value or 0
    return Reason(kind, move.move, total=move.total, value=value)


def _wins_the_match(view: EscobaView, advice: EscobaAdvice, move: str) -> bool:
    assert view.seat is not None
    side, outlook = view.setup.side_of(view.seat), advice.outlooks[move]
    score = view.scores[side] - view.escobas[side] + sum(outlook.ours.values())
    return outlook.certain and outlook.chance == 1 and score >= view.setup["target"]
