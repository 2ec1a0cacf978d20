"""Finds the visible facts that make one move better than another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.engine.cards import Card
from game.games.escoba.scoring import PRIZE_CARDS
from game.games.escoba.words.aftermath import Aftermath

# A hint words each as `escoba-advice-KIND-now`, and hindsight as `escoba-advice-KIND-then`.
ReasonKind = Literal[
    # What a play takes, keeps or leaves.
    "escoba", "all", "takes", "secures", "keeps", "shields", "prepares", "narrows", "saves",
    "napola", "builds", "breaks",
    # Whether it lets the next player make an escoba.
    "safe", "counted", "fewer", "tempting", "offered",
    # What only the search can see.
    "wins", "score", "forces", "denies", "likely",
    # In the inverse game, where points are bad.
    "unswept", "baits", "lightens", "avoids", "sheds", "dodges", "spares",
    # There is no other move, or no better one.
    "only", "even",
]  # fmt: skip


@dataclass(frozen=True)
class Reason:
    """One reason for the advised move, with the figures that its message needs."""

    kind: ReasonKind
    # The move that the advised one is better than, in this respect.
    than: str = ""
    # The point that it concerns, as an `Outlook` names it: "oros", "sevens" and so on.
    point: str = ""
    count: int = 0
    # The sum of the table. For "takes" it is how many such cards the side would hold, and for
    # "narrows" how many cards are unseen.
    total: int = 0
    # The value that would sweep the table.
    value: int = 0
    card: Card | None = None
    oros: int = 0


def prizes_of(play: Aftermath) -> Iterator[Reason]:
    """Yields the gains of a play that are worth naming whatever the other moves would do."""
    if play.is_escoba:
        yield Reason("escoba")
    if play.takes_all:
        yield Reason("all")
    if play.napola:
        yield Reason("napola", point="napola", count=play.napola)
    for point in PRIZE_CARDS:
        if point in play.counted and play.wins(point):
            yield Reason("takes", point=point, count=1)


def facts_for(source: str, best: Aftermath, other: Aftermath) -> Iterator[Reason]:
    """Yields what `best` does better than `other` for one source of points.

    The source is "sweeps" (our escobas), "escobas" (the rivals') or the name of a point.
    """
    than = other.move
    if source == "sweeps":
        if best.is_escoba and not other.is_escoba:
            yield Reason("escoba", than)
    elif source == "escobas":
        if best.table and best.sweepers < other.sweepers:
            value = best.sweeping_value or 0
            kind: ReasonKind = "fewer" if best.sweepers else "counted" if value else "safe"
            yield Reason(kind, than, count=best.sweepers, total=best.total, value=value)
    else:
        yield from _facts_of_point(source, best, other)


def _facts_of_point(point: str, best: Aftermath, other: Aftermath) -> Iterator[Reason]:
    than, counted = other.move, best.counted[point]
    if point == "napola":
        yield from _facts_of_napola(best, other)
    elif best.wins(point) > other.wins(point):
        if point not in PRIZE_CARDS and best.secures(point):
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


def _facts_of_napola(best: Aftermath, other: Aftermath) -> Iterator[Reason]:
    if best.napola > other.napola:
        yield Reason("napola", other.move, "napola", best.napola)
    for oro in sorted(best.counted["napola"].intersection(best.won).difference(other.won)):
        yield Reason("builds" if best.needs(oro) else "breaks", other.move, "napola", card=oro)


def facts_in_inverse(source: str, best: Aftermath, other: Aftermath) -> Iterator[Reason]:
    """Does the same as `facts_for` in the inverse game, where points are bad."""
    than = other.move
    if source == "sweeps":
        if other.is_escoba and not best.is_escoba:
            yield Reason("unswept", than)
    elif source == "escobas":
        if best.sweepers > other.sweepers:
            yield Reason("baits", than, total=best.total, value=best.sweeping_value or 0)
    elif best.wins(source) < other.wins(source):
        yield Reason("lightens" if best.wins(source) else "avoids", than, source)
    elif best.laid in best.counted[source] and other.play.card not in best.counted[source]:
        yield Reason("sheds", than, source, card=best.laid)
