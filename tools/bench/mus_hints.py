"""Measures whether the hints' odds come true, and whether their reasons support their moves."""

import statistics
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from typing import NamedTuple

from game.games.mus import scoring
from game.games.mus.bots.advice import BetAdvice, CutAdvice
from game.games.mus.bots.levels import MusBot
from game.games.mus.hands import Hand
from game.games.mus.view import MusView
from game.games.mus.words.reasons import bet_reason, cut_reason, is_bluff, tenths
from tools.bench.duel import print_headings, reported_seeds
from tools.bench.mus_matches import new_match, play, player

_RIVALS = ("easy", "normal", "expert", "honest", "honest and bold")
_MATCHES = 240
# With fewer hints, luck alone moves a share by 0.05.
_FEWEST_TO_JUDGE = 100
# These reasons say outright that the move rests on the score or on the partner.
_NOT_THE_CARDS = {"cornered", "desperate", "ahead", "whole-hand", "left", "to-come"}
# The stones within which a hint may call mus and cutting much the same.
_MUCH_THE_SAME = 0.5
_HEADINGS = (
    *("Against", "Hints", "Unsupported", "Furthest off in a lance"),
    *("Facing a bet, at 2 to 8", "Before the cut, at 2 to 8"),
)


class Hint(NamedTuple):
    word: str
    # `tenths` is the chance in the lance as the hint says it, and `reason_tenths` the reason's own.
    tenths: int
    reason: str
    reason_tenths: int
    is_called_a_bluff: bool
    came_true: bool
    is_an_answer: bool = False
    # Before the lances, the stones by which the move beats the other one.
    gain: float | None = None

    @property
    def is_supported(self) -> bool:
        """Whether the reason backs the move. In a lance, only the figures that are said count."""
        odds, reason, figure = self.tenths, self.reason, self.reason_tenths
        if self.gain is not None:
            is_even = reason in ("serving-even", "serving-idle")
            return abs(self.gain) <= _MUCH_THE_SAME if is_even else self.gain > 0
        if reason in _NOT_THE_CARDS:
            return True
        if self.word == "paso":
            return (
                odds <= 5
                or reason in ("wait", "no-gain")
                or (reason == "met-by-better" and figure <= 5)
            )
        if self.word == "no-quiero":
            return odds < figure if reason == "short" else odds == 0 or reason == "close"
        if self.word == "quiero":
            if reason == "enough":
                return odds > figure
            return odds >= 6 or (odds > 0 and reason in ("close", "bluffer", "stand-firm"))
        if self.is_called_a_bluff:
            return reason == "bluff" and figure >= 2
        return odds >= 6 or (odds == 5 and reason in ("refused", "bluffer"))


def hints_in_a_match(rival: str, seed: int) -> list[Hint]:
    """Returns the hints of a match to two juegos, in which seat 0 follows them beside `normal`."""
    match, expert, hints = new_match(seed, juegos=2), MusBot("expert", 0, 1), []
    others = {1: player(rival, seed), 2: player("normal", seed), 3: player(rival, seed)}
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if seat in others:
            play(match, others[seat].choose(view))
            continue
        advice = expert.advise(view)
        hands = [match.view(each).hand_of(each) for each in range(4)]
        if isinstance(advice, BetAdvice):
            hints.append(_in_a_lance(view, advice, hands))
        elif isinstance(advice, CutAdvice):
            hints.append(_before_the_cut(view, advice, hands))
        play(match, advice.move)
    return hints


def _in_a_lance(view: MusView, advice: BetAdvice, hands: list[Hand]) -> Hint:
    best, reason = scoring.best_hand(view.lance, hands, view.setup)[0], bet_reason(view, advice)
    said = (tenths(advice.chance), reason.name, tenths(reason.chance), is_bluff(advice))
    return Hint(advice.move.partition(":")[0], *said, best % 2 == 0, view.lance.bettor is not None)


def _before_the_cut(view: MusView, advice: CutAdvice, hands: list[Hand]) -> Hint:
    seats = [seat for seat in view.setup.round_from(view.mano) if seat != 2]
    best = max(seats, key=lambda seat: hands[seat].strength(advice.best_lance))
    said = (tenths(advice.chance), cut_reason(advice).name, 0, False)
    gain = advice.gain if advice.move == "mus" else -advice.gain
    return Hint(advice.move, *said, best == 0, gain=gain)


def by_odds(hints: Iterable[Hint]) -> dict[int, list[bool]]:
    outcomes = defaultdict(list)
    for hint in hints:
        outcomes[hint.tenths].append(hint.came_true)
    return dict(sorted(outcomes.items()))


def furthest_off(hints: Iterable[Hint]) -> str:
    """Describes the least accurate of the odds that were said often enough to judge."""
    judged = {said: told for said, told in by_odds(hints).items() if len(told) >= _FEWEST_TO_JUDGE}
    true = {said: 10 * statistics.fmean(told) for said, told in judged.items()}
    worst = max(true, key=lambda said: abs(true[said] - said), default=None)
    if worst is None:
        return "too few"
    return f"{worst} came true {true[worst]:.1f} ({len(judged)} judged)"


def middling_odds(hints: Iterable[Hint]) -> str:
    """Describes the odds from 2 to 8 in 10 together, since each alone is seldom said."""
    middling = [hint for hint in hints if 2 <= hint.tenths <= 8]
    if not middling:
        return "none"
    said = statistics.fmean(hint.tenths for hint in middling)
    true = 10 * statistics.fmean(hint.came_true for hint in middling)
    return f"{said:.1f} came true {true:.1f} ({len(middling)} hints)"


def row(rival: str, hints: list[Hint]) -> str:
    unsupported = sum(not hint.is_supported for hint in hints)
    answers = middling_odds(hint for hint in hints if hint.is_an_answer)
    in_lances = furthest_off(hint for hint in hints if hint.gain is None)
    cuts = middling_odds(hint for hint in hints if hint.gain is not None)
    return f"| {rival} | {len(hints)} | {unsupported} | {in_lances} | {answers} | {cuts} |"


def report(share: float, jobs: int) -> None:
    print_headings(*_HEADINGS)
    seeds = reported_seeds(_MATCHES, share)
    with ProcessPoolExecutor(jobs) as pool:
        for rival in _RIVALS:
            matches = pool.map(partial(hints_in_a_match, rival), seeds)
            print(row(rival, list(chain.from_iterable(matches))), flush=True)
