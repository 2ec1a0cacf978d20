"""Chooses which of the expert's facts to give as the reason for its move."""

import math
from typing import Literal, NamedTuple

from game.games.mus.bots.advice import BetAdvice, CutAdvice
from game.games.mus.bots.expert.history import partners_of, rivals_of
from game.games.mus.bots.expert.in_lances import BLUFF
from game.games.mus.view import MusView

_FAIR, _GOOD, _SLIM = 0.5, 0.6, 0.25
_CLOSE, _PLAIN = 0.1, 0.4
_HALF_A_STONE = 0.5
# The reasons for a hint that still make sense afterwards.
_KEPT_IN_HINDSIGHT = ("bluff", "cornered", "desperate", "left", "enough", "short")

# A hint words each of these as `mus-advice-why-NAME`.
HintReason = Literal[
    # For asking for mus, or for cutting.
    "partner-holds", "serving-gains", "serving-loses", "serving-even", "serving-idle",
    # For betting.
    "cornered", "desperate", "bluff", "holds-up", "bluffer", "refused", "whole-hand", "met",
    # For passing.
    "met-by-better", "ahead", "wait", "no-gain",
    # For accepting or refusing.
    "enough", "close", "stand-firm", "left", "short", "to-come",
]  # fmt: skip
# These have no message of their own: only `mus-advice-better` words them, in hindsight.
HindsightReason = Literal["odds", "overbet", "size", "too-much"]


class Reason(NamedTuple):
    name: HintReason | HindsightReason
    # The chance and the seat that it speaks of, if any.
    chance: float = 0.0
    seat: int | None = None


# The reason to give when the odds of winning the lance are explanation enough.
ODDS = Reason("odds")


def tenths(chance: float) -> int:
    return round(10 * chance)


def is_bluff(advice: BetAdvice) -> bool:
    has_no_choice = advice.is_cornered or _is_desperate(advice)
    bet = advice.bets.get(advice.move)
    may_be_refused = bet is not None and bet.refused >= _SLIM
    return may_be_refused and advice.chance < BLUFF and not has_no_choice


def _is_desperate(advice: BetAdvice) -> bool:
    return advice.move == "ordago" and advice.quiet_outlook < min(_SLIM, advice.outlook)


def cut_reason(advice: CutAdvice) -> Reason:
    gain = advice.gain if advice.move == "mus" else -advice.gain
    if advice.for_partner is not None and gain > 0:
        return Reason("partner-holds", seat=advice.for_partner)
    if gain > _HALF_A_STONE:
        return Reason("serving-gains" if advice.move == "mus" else "serving-loses")
    return Reason("serving-even" if advice.move == "mus" else "serving-idle")


def bet_reason(view: MusView, advice: BetAdvice) -> Reason:
    if advice.move == "paso":
        return _for_passing(view, advice)
    if advice.move == "quiero":
        return _for_accepting(advice)
    if advice.move == "no-quiero":
        return _for_refusing(view, advice)
    return _for_betting(advice)


def hindsight_reason(view: MusView, played: str, advice: BetAdvice) -> Reason:
    """Returns why the advice was better than the move that was played."""
    reason, made = bet_reason(view, advice), advice.bets.get(played)
    if _boldness(played) > _boldness(advice.move):
        if advice.chance > _FAIR:  # The cards were good, so the fault lay in the bet.
            drops_if_met = made and tenths(made.chance_if_met) < tenths(advice.chance)
            return (
                Reason("overbet", made.chance_if_met) if made and drops_if_met else Reason("size")
            )
        if advice.move not in ("paso", "no-quiero"):
            return Reason("too-much")
    is_about_refusing = reason.name in ("cornered", "enough")
    if reason.name in _KEPT_IN_HINDSIGHT and (played == "no-quiero" or not is_about_refusing):
        return reason
    # The odds alone are given only where they support the advice.
    odds, even = tenths(advice.chance), tenths(_FAIR)
    support_advice = odds < even if advice.move in ("paso", "no-quiero") else odds > even
    return ODDS if support_advice else Reason("whole-hand")


def _boldness(move: str) -> float:
    word, _, amount = move.partition(":")
    return math.inf if word == "ordago" else int(amount or 0)


def _for_betting(advice: BetAdvice) -> Reason:
    bet = advice.bets.get(advice.move)
    if bet is None:
        return ODDS
    if advice.is_cornered and advice.chance < _GOOD:
        return Reason("cornered")
    if _is_desperate(advice):
        return Reason("desperate", advice.quiet_outlook)
    if is_bluff(advice):
        return Reason("bluff", bet.refused)
    drops_if_met = tenths(bet.chance_if_met) < tenths(advice.chance)
    if advice.move == "ordago" and bet.chance_if_met > _GOOD and drops_if_met:
        return Reason("holds-up", bet.chance_if_met)
    if advice.bluffer is not None:
        return Reason("bluffer", seat=advice.bluffer)
    if (advice.chance < _GOOD or advice.move == "ordago") and bet.refused > _SLIM:
        return Reason("refused", bet.refused)
    if tenths(advice.chance) <= tenths(_FAIR):
        return Reason("whole-hand")
    if advice.move != "envido:2" and bet.refused < _SLIM and bet.chance_if_met > _GOOD:
        return Reason("met", 1 - bet.refused)
    return ODDS


def _for_passing(view: MusView, advice: BetAdvice) -> Reason:
    assert view.seat is not None
    least = next(iter(advice.bets.values()))
    if advice.chance < _FAIR:
        return ODDS
    if least.chance_if_met < _FAIR and tenths(least.chance_if_met) < tenths(advice.chance):
        return Reason("met-by-better", least.chance_if_met)
    if advice.outlook > 1 - _CLOSE:
        return Reason("ahead", advice.outlook)
    if set(rivals_of(view.seat, view.lance, view.setup)) & set(view.lance.waiting):
        return Reason("wait")
    return Reason("no-gain")


def _for_accepting(advice: BetAdvice) -> Reason:
    if advice.is_cornered:
        return Reason("cornered")
    if advice.bluffer is not None and advice.chance > max(advice.break_even, _SLIM):
        return Reason("bluffer", seat=advice.bluffer)
    if advice.chance > max(advice.break_even + _PLAIN, _GOOD):
        return ODDS
    if tenths(advice.chance) > tenths(advice.break_even):
        return Reason("enough", advice.break_even)
    if advice.chance > advice.break_even - _CLOSE:
        # Only the score can make it pay to accept with next to nothing.
        return Reason("close" if tenths(advice.chance) else "whole-hand")
    # The strategy learnt by self-play accepts with some hands that lose a little by doing so.
    return Reason("stand-firm" if advice.outlook < advice.quiet_outlook else "whole-hand")


def _for_refusing(view: MusView, advice: BetAdvice) -> Reason:
    assert view.seat is not None
    if advice.left_to is not None:
        return Reason("left", seat=advice.left_to)
    if tenths(advice.chance) == 0:
        return ODDS
    if tenths(advice.chance) < tenths(advice.break_even):
        return Reason("short", advice.break_even)
    for partner in partners_of(view.seat, view.lance, view.setup):
        if partner in view.lance.waiting:
            return Reason("to-come", seat=partner)
    is_close = advice.chance < advice.break_even + _CLOSE or advice.costs["quiero"] == 0
    return Reason("close" if is_close else "whole-hand")
