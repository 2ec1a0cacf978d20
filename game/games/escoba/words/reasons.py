"""Chooses the fact that best explains why the expert prefers one move to another."""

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

# Two moves whose costs differ by less than this are equally good.
EVEN = 0.02
# A source of points can supply the reason only if it gains this share of what the best one gains.
_LEAST_SHARE = 0.4
_DECISIVE = ("escoba", "secures", "safe", "counted", "napola", "unswept")
# A hint gives the least vague of the reasons against the other moves. Those not listed count as 0.
_VAGUENESS = {"keeps": 1, "sheds": 1, "likely": 2, "spares": 2, "even": 3}
_MOST_REASONS = 2


class _Gain(NamedTuple):
    points: float
    # The name of a point, or "sweeps" for our escobas, or "escobas" for the rivals'.
    source: str


def reasons_for(view: EscobaView, advice: EscobaAdvice) -> list[Reason]:
    """Returns a hint's chief reason, and a warning if a more tempting move gives away an escoba."""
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
        return [found[0], *[_escoba_left_open("tempting", worse[0])] * warned]
    if not inverse and best.laid == SEVEN_OF_OROS and not best.takers("seven"):
        return [Reason("shields", point="seven")]
    return [min(found, key=lambda reason: _VAGUENESS.get(reason.kind, 0))]


def reason_against(view: EscobaView, advice: EscobaAdvice, move: str) -> Reason:
    """Returns why the advised move is better than `move`."""
    best, other = Aftermath(view, advice.move), Aftermath(view, move)
    advised, rejected = advice.outlooks[advice.move], advice.outlooks[move]
    if _wins_the_match(view, advice, advice.move) and not _wins_the_match(view, advice, move):
        return Reason("wins", move)
    inverse, sign = view.setup["inverse"], point_sign(view.setup)
    gains = sorted(_gains(advised, rejected, best.counted, sign), reverse=True)
    chief = gains[0]
    if sign * advised.margin <= sign * rejected.margin and advised.chance > rejected.chance:
        return Reason("score", move)
    if chief.points <= 0:
        return Reason("even", move)
    facts: list[Reason] = []
    for points, source in gains:
        if points >= _LEAST_SHARE * chief.points:
            facts += (facts_in_inverse if inverse else facts_for)(source, best, other)
    if advised.certain:  # What the search has proved matters more than a small fact.
        facts = [fact for fact in facts if fact.kind in _DECISIVE or fact.point in PRIZE_CARDS]
    elif other.takes_all and not best.takes_all and not inverse and view.stock + len(best.kept) > 1:
        facts.append(Reason("saves", move))
    if facts:
        # After a capture, the card kept in hand is the weakest reason.
        return min(facts, key=lambda reason: reason.kind == "keeps" and bool(best.won))
    return Reason(_kind_from_search(advised, rejected, chief.source, inverse), move, chief.source)


def _gains(
    advised: Outlook, rejected: Outlook, points: Iterable[str], sign: int
) -> Iterator[_Gain]:
    yield _Gain(sign * (advised.ours["escobas"] - rejected.ours["escobas"]), "sweeps")
    yield _Gain(sign * (rejected.theirs["escobas"] - advised.theirs["escobas"]), "escobas")
    for point in points:
        lead, otherwise = (each.ours[point] - each.theirs[point] for each in (advised, rejected))
        yield _Gain(sign * (lead - otherwise), point)


def _kind_from_search(advised: Outlook, rejected: Outlook, source: str, inverse: int) -> ReasonKind:
    """Returns the kind of reason to give when no visible fact explains the search's choice."""
    is_point = source not in ("sweeps", "escobas")
    kind: ReasonKind
    if inverse:
        is_spared = is_point and advised.ours[source] == 0 < rejected.ours[source]
        kind = "dodges" if advised.certain and is_spared else "spares"
    elif not advised.certain or (source == "napola" and rejected.ours[source]):
        kind = "likely"
    elif not is_point or advised.ours[source]:
        kind = "forces"
    else:
        kind = "likely" if advised.theirs[source] else "denies"
    return kind


def hindsight_reason(view: EscobaView, advice: EscobaAdvice, played: str) -> Reason:
    """Returns why the advice was better. If `played` left an escoba open, that is the reason."""
    reason = reason_against(view, advice, played)
    if reason.kind in ("safe", "counted"):
        return _escoba_left_open("offered", Aftermath(view, played))
    return reason


def _escoba_left_open(kind: ReasonKind, move: Aftermath) -> Reason:
    value = move.sweeping_value or 0
    return Reason(kind, move.move, total=move.total, value=value)


def _wins_the_match(view: EscobaView, advice: EscobaAdvice, move: str) -> bool:
    assert view.seat is not None
    side, outlook = view.setup.side_of(view.seat), advice.outlooks[move]
    before = [score - escobas for score, escobas in zip(view.scores, view.escobas, strict=True)]
    top = before.pop(side) + sum(outlook.ours.values())
    if view.setup["inverse"]:  # A rival's score ends the match; the highest is at least their mean.
        top = max(*view.scores, fmean(before) + sum(outlook.theirs.values()))
    return outlook.certain and outlook.chance == 1 and top >= view.setup["target"]
