"""The rules of thumb that `easy` and `normal` play by."""

import math
import random
from functools import cached_property
from typing import NamedTuple

from game.engine.levels import BALANCED, BOLD, PRUDENT
from game.games.mus.betting import LEAST_BET
from game.games.mus.bots.character import Character
from game.games.mus.bots.discards import discard_values
from game.games.mus.bots.guesses import Guesses
from game.games.mus.hands import PUNTO
from game.games.mus.view import MusView


class _Bars(NamedTuple):
    # How far its judgement of a chance, or of a hand's worth in stones, may stray.
    whim: float
    # The chances from which it bets, bets more than two, and raises.
    bets: float
    bets_more: float
    raises: float
    bluffs: float
    # The worth from which it cuts, and the share of its doubts that it waves away facing an envido.
    cuts: float
    hope: float


_LEVELS = {
    "easy": _Bars(
        whim=0.2, bets=0.87, bets_more=0.995, raises=0.98, bluffs=0.03, cuts=4.5, hope=0.3
    ),
    "normal": _Bars(
        whim=0.05, bets=0.55, bets_more=0.85, raises=0.72, bluffs=0.12, cuts=3.3, hope=0
    ),
}
# What a temper adds to the bars for betting and for cutting, and how it scales the bluffs.
_TEMPERS = {PRUDENT: (0.08, 0.5, 0.3), BALANCED: (0, 0, 1), BOLD: (-0.08, -0.4, 1.8)}
_A_GOOD_HANDS_STONES = 9
# However bad the score, no órdago is thrown with less of a chance than this.
_HOPELESS = 0.35


def _bars_of(level: str, temper: str) -> _Bars:
    usual, (caution, patience, bluffs) = _LEVELS[level], _TEMPERS[temper]
    return usual._replace(
        bets=usual.bets + caution,
        bets_more=usual.bets_more + caution,
        raises=usual.raises + caution,
        bluffs=usual.bluffs * bluffs,
        cuts=usual.cuts + patience,
    )


def heuristic_values(
    view: MusView, level: str, character: Character, rng: random.Random
) -> dict[str, float]:
    """How good each move worth considering looks; higher is better."""
    assert view.seat is not None
    bars = _bars_of(level, character.temper)
    whim = bars.whim
    if view.phase == "descarte":
        values = discard_values(view, view.seat)
        return {move: value + rng.uniform(0, 2 * whim) for move, value in values.items()}
    guesses = Guesses(view, reads_bets=level != "easy")
    if view.phase == "mus":
        partners = set(view.setup.seats_of(view.setup.side_of(view.seat))) - {view.seat}
        # A partner's hand counts for as much as their señas put it above the average.
        support = max((guesses.worth(seat) for seat in partners), default=0) - guesses.usual_worth
        worth = guesses.worth(view.seat) + max(support, 0) + rng.uniform(-5 * whim, 5 * whim)
        # Each serving helps the rivals too, and sooner or later somebody has to cut.
        return {"corto": worth + 0.3 * view.servings, "mus": bars.cuts}
    they_need = view.setup["target"] - max(
        score for side, score in enumerate(view.scores) if side != view.setup.side_of(view.seat)
    )
    if they_need <= LEAST_BET and not character.may_bluff_the_juego:
        bars = bars._replace(bluffs=0, bets=max(bars.bets, 0.5 + whim))
    judge = _Lance(view, view.seat, guesses, rng, bars)
    return judge.opening() if view.lance.bettor is None else judge.answer()


class _Lance:
    """One decision in a lance."""

    def __init__(
        self, view: MusView, seat: int, guesses: Guesses, rng: random.Random, bars: _Bars
    ) -> None:
        setup, lance = view.setup, view.lance
        side = setup.side_of(seat)
        self._lance = lance
        self._guesses = guesses
        self._rng = rng
        self._bars = bars
        self._target = setup["target"]
        self._ours = [other for other in lance.speakers if setup.side_of(other) == side]
        self._rivals = [s for s in lance.speakers if setup.side_of(s) in lance.standing - {side}]
        self._mine = view.scores[side]
        feared = self._rivals if lance.bettor is None else [lance.bettor]
        self._theirs = max(view.scores[setup.side_of(rival)] for rival in feared)

    def chance_with(self, seats: list[int]) -> float:
        return self._guesses.chance_to_win(self._lance.name, seats, self._rivals)

    @cached_property
    def chance(self) -> float:
        """Whim never talks a bot out of a certainty, or into a lost cause."""
        true = round(self.chance_with(self._ours), 9)
        return true + 4 * true * (1 - true) * self._rng.uniform(-self._bars.whim, self._bars.whim)

    def opening(self) -> dict[str, float]:
        """Each value is how far the chance of winning clears the bar for that move."""
        values = {"paso": 0.0, "envido:2": self.chance - self._bars.bets}
        rivals_have_passed = not set(self._rivals) & set(self._lance.waiting)
        if self._rng.random() < self._bars.bluffs * (1 + rivals_have_passed):
            values["envido:2"] = max(values["envido:2"], 0.01)
        return values | self._bold_moves(bar=self._bars.bets_more, beating=max(values.values()))

    def answer(self) -> dict[str, float]:
        """Each value is the chance of winning the juego after that answer."""
        lance, name = self._lance, self._lance.name
        extra = name == PUNTO
        ours = self._guesses.own_stones(name, self._ours) + extra
        theirs = (
            self._guesses.own_stones(name, self._rivals) / max(1, len(lance.standing) - 1) + extra
        )
        refused = self._outlook(0, lance.refusal_pays + theirs)
        partner_to_come = set(self._ours) & set(lance.waiting[1:])
        if partner_to_come and self.chance_with([lance.waiting[0]]) < self.chance / 2:
            return {"no-quiero": refused}  # The hope is in the partner's cards: let them answer.
        if self._theirs + lance.refusal_pays >= self._target:
            return {"quiero": self.chance}
        if lance.is_ordago:
            # An órdago is refused unless the cards give a real chance, or refusing loses anyway.
            caution = 0.0 if refused == 0 else 0.04 if self.chance >= _HOPELESS else 1.0
            return {"quiero": self.chance - caution, "no-quiero": refused}
        won, lost = self._outlook(lance.stake + ours, 0), self._outlook(0, lance.stake + theirs)
        hoped = self.chance + (1 - self.chance) * self._bars.hope * (self.chance > 0.1)
        values = {"no-quiero": refused, "quiero": hoped * won + (1 - hoped) * lost}
        return values | self._bold_moves(bar=self._bars.raises, beating=max(values.values()))

    def _bold_moves(self, bar: float, beating: float) -> dict[str, float]:
        """A raise with a strong hand; an órdago with a crushing one, or when the juego is going."""
        bold, amounts, outlook = {}, self._lance.amounts(self._target), self._outlook(0, 0)
        if self.chance > bar and amounts:
            amount = self._rng.choice((LEAST_BET, 3, 4, 5, 5))
            bold[f"envido:{min(amount, amounts[-1])}"] = beating + 0.01
        in_danger = self._target - self._theirs <= _A_GOOD_HANDS_STONES
        desperate = in_danger and outlook < 0.2 and self.chance > max(_HOPELESS, outlook + 0.3)
        crushing = (
            self.chance > max(0.95, outlook + 0.1)
            and self._rng.random() < 0.02 + self._lance.stake / 30
        )
        if desperate or crushing:
            bold["ordago"] = beating + 0.02
        return bold

    def _outlook(self, our_gain: float, their_gain: float) -> float:
        """The chance of winning the juego: a lead counts for more the less there is left."""
        we_need = self._target - self._mine - our_gain
        they_need = self._target - self._theirs - their_gain
        if we_need <= 0 or they_need <= 0:
            return float(we_need <= 0)
        odds = math.exp((they_need - we_need) / (1.15 * math.sqrt(we_need + they_need + 2)))
        return odds / (odds + 1)
