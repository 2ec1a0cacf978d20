"""Counts a seat's feats in Escoba, for the statistics."""

from collections import Counter
from collections.abc import Sequence

from game.engine.events import Ended, Event
from game.engine.setup import Setup
from game.games.escoba.captures import CaptureRule
from game.games.escoba.events import DealCounted, OpeningSwept, Played, PointCounted
from game.games.escoba.scoring import point_sign, sole_leader

# The feat that each house rule adds.
HOUSE_FEATS = {
    "napola": "napolas",
    "re_bello": "re_bellos",
    "asso_piglia_tutto": "tables_taken",
    "inverse": "inverse_wins",
}


def count_feats(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    """Returns a seat's feats. In `inverse` points are bad, so making them is not counted."""
    counted = _count(setup, events, seat)
    if setup["inverse"]:
        counted["escobas"], rules = 0, ["inverse"]
    else:
        rules = [rule for rule in HOUSE_FEATS if setup[rule]]
    names = ("escobas", "deals", "deals_won", *(HOUSE_FEATS[rule] for rule in rules))
    return Counter({name: counted[name] for name in names})


def _count(setup: Setup, events: Sequence[Event], seat: int) -> Counter[str]:
    """Counts every feat, whatever the rules. A deal is won by the one side that does best in it."""
    counted: Counter[str] = Counter()
    points, side, rule = [0] * setup.sides, setup.side_of(seat), CaptureRule.of(setup)
    for event in events:
        if isinstance(event, Played | OpeningSwept):
            escobas = event.escoba if isinstance(event, Played) else event.escobas
            points[setup.side_of(event.seat)] += escobas
            counted["escobas"] += escobas * (event.seat == seat)
            if isinstance(event, Played) and event.seat == seat:
                counted["tables_taken"] += rule.takes_all(event.card.value, event.taken)
        elif isinstance(event, PointCounted) and event.side is not None:
            points[event.side] += event.worth
            if event.point in HOUSE_FEATS:
                counted[HOUSE_FEATS[event.point]] += event.side == side
        elif isinstance(event, DealCounted):
            best = sole_leader([point_sign(setup) * each for each in points])
            counted.update(deals=1, deals_won=int(best == side))
            points = [0] * setup.sides
        elif isinstance(event, Ended):
            counted["inverse_wins"] += side in event.winners
    return counted
