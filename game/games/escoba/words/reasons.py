"""Why one move beats another: the plain fact behind the points that the expert expects of it."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from game.engine.cards import SEVEN_OF_OROS
from game.games.escoba.bots.advice import EscobaAdvice, Outlook
from game.games.escoba.scoring import PRIZE_CARDS, point_sign
from game.games.escoba.view import EscobaView
from game.games.escoba.words.aftermath import Aftermath
from game.games.escoba.words.facts import Reason, ReasonKind, facts_for, facts_in_inverse, prizes_of
from game.games.escoba.worths import card_worths, play_worth

# Moves closer than this need no telling apart.
EVEN = 0.02
# A fact is the reason only if its heading brings this share of what the best heading brings.
_TELLING = 0.4
_DECISIVE = ("escoba", "secures", "safe", "counted", "napola", "unswept")
# A hint gives the plainest of the reasons against the other moves.
_VAGUENESS = {"keeps": 1, "sheds": 1, "likely": 2, "spares": 2, "even": 3}
_MOST_REASONS = 2


class _Gain(NamedTuple):
    points: float
    # A heading, with the escobas split into "sweeps" of ours and "escobas" of theirs.
    source: str


def reasons_for(view: EscobaView, advice: EscobaAdvice) -> list[Reason]:
    """For a hint: the chief reason, and a warning if a more tempting move would give an escoba."""
    best = Aftermath(view, advice.move)
    if len(view.moves) == 1:
        return [Reason("only"), *[Reason("escoba")] * best.is_escoba]
    worths = card_worths(view)
    worse = [Aftermath(view, move) for move in view.moves if advice.costs[move] >= EVEN]

    def temptation(other: Aftermath) -> float:
        ours, theirs = (play_worth(each.play, view, worths) for each in (best, other))
        return max(0, theirs - ours)

    worse.sort(key=lambda other: (-temptation(other), advice.costs[other.move]))
    found = [reason_against(view, advice, other.move) for other in worse]
    if found and found[0].kind == "wins":
        return found[:1]
    inverse = view.setup["inverse"]
    if not inverse and (prizes := list(prizes_of(best))):
        return prizes[:_MOST_REASONS]
    if not found:
        return [Reason("even")]
    if temptation(worse[0]):
        warned = found[0].kind in ("safe", "counted")
        return [found[0], *[_opening("tempting", worse[0])] * warned]
    if not inverse and best.laid == SEVEN_OF_OROS and not best.takers("seven"):
        return [Reason("shields", point="seven")]
    return [min(found, key=lambda reason: _VAGUENESS.get(reason.kind, 0))]


def reason_against(view: EscobaView, advice: EscobaAdvice, move: str) -> Reason:
    best, other = Aftermath(view, advice.move), Aftermath(view, move)
    hoped, feared = advice.outlooks[advice.move], advice.outlooks[move]
    if _wins_the_match(view, advice, advice.move) and not _wins_the_match(view, advice, move):
        return Reason("wins", move)
    inverse, sign = view.setup["inverse"], point_sign(view.setup)
    gains = sorted(_gains(hoped, feared, best.counted, sign), reverse=True)
    chief = gains[0]
    if sign * hoped.margin <= sign * feared.margin and hoped.chance > feared.chance:
        return Reason("score", move)
    if chief.points <= 0:
        return Reason("even", move)
    facts: list[Reason] = []
    for points, source in gains:
        if points >= _TELLING * chief.points:
            facts += (facts_in_inverse if inverse else facts_for)(source, best, other)
    if hoped.certain:  # What the search has proved says more than a small fact does.
        facts = [fact for fact in facts if fact.kind in _DECISIVE or fact.point in PRIZE_CARDS]
    elif other.takes_all and not best.takes_all and not inverse and view.stock + len(best.kept) > 1:
        facts.append(Reason("saves", move))
    if facts:
        # After a capture, what stays in hand is the least of it.
        return min(facts, key=lambda reason: reason.kind == "keeps" and bool(best.won))
    return Reason(_foreseen(hoped, feared, chief.source, inverse), move, chief.source)


def _gains(hoped: Outlook, feared: Outlook, points: Iterable[str], sign: int) -> Iterator[_Gain]:
    yield _Gain(sign * (hoped.ours["escobas"] - feared.ours["escobas"]), "sweeps")
    yield _Gain(sign * (feared.theirs["escobas"] - hoped.theirs["escobas"]), "escobas")
    for point in points:
        lead, otherwise = (each.ours[point] - each.theirs[point] for each in (hoped, feared))
        yield _Gain(sign * (lead - otherwise), point)


def _foreseen(hoped: Outlook, feared: Outlook, source: str, inverse: int) -> ReasonKind:
    """The kind of a reason that only the search can see."""
    is_point = source not in ("sweeps", "escobas")
    kind: ReasonKind
    if inverse:
        is_spared = is_point and hoped.ours[source] == 0 < feared.ours[source]
        kind = "dodges" if hoped.certain and is_spared else "spares"
    elif not hoped.certain or (source == "napola" and feared.ours[source]):
        kind = "likely"
    elif not is_point or hoped.ours[source]:
        kind = "forces"
    else:
        kind = "likely" if hoped.theirs[source] else "denies"
    return kind


def hindsight_reason(view: EscobaView, advice: EscobaAdvice, played: str) -> Reason:
    """Looking back, the escoba that was offered says more than the one that was not."""
    reason = reason_against(view, advice, played)
    if reason.kind in ("safe", "counted"):
        return _opening("offered", Aftermath(view, played))
    return reason


def _opening(kind: ReasonKind, move: Aftermath) -> Reason:
    value = move.sweeping_value or 0
    return Reason(kind, move.move, total=move.total, value=value)


def _wins_the_match(view: EscobaView, advice: EscobaAdvice, move: str) -> bool:
    assert view.seat is not None
    side, outlook = view.setup.side_of(view.seat), advice.outlooks[move]
    before = [score - escobas for score, escobas in zip(view.scores, view.escobas, strict=True)]
    top = before.pop(side) + sum(outlook.ours.values())
    if view.setup["inverse"]:  # It ends when a rival gets there, and the top one is above the mean.
        top = max(*view.scores, fmean(before) + sum(outlook.theirs.values()))
    return outlook.certain and outlook.chance == 1 and top >= view.setup["target"]
