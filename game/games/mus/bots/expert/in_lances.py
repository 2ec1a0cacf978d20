"""The expert's bets and answers: the blueprint's rates, shifted by the search's values."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.engine.levels import BALANCED, BOLD, PRUDENT
from game.games.mus.bots.advice import Bet, BetAdvice
from game.games.mus.bots.character import Character
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.blueprint import (
    CALL,
    HOPELESS,
    LARGE,
    MIDDLE,
    ORDAGO,
    SMALL,
    YIELD,
    solved,
)
from game.games.mus.bots.expert.calibration import IF_MET, discounted
from game.games.mus.bots.expert.history import rivals_of
from game.games.mus.bots.expert.samples import Samples
from game.games.mus.bots.expert.search import Search
from game.games.mus.bots.expert.styles import OPENERS, OPENING
from game.games.mus.bots.expert.win_chance import stone_worth, win_chance
from game.games.mus.hands import JUEGO

# Temperatures, as chances of winning the juego. A move this much worse than the best is made e
# times less often than in the blueprint, and one twice as bad hardly ever. The temperature is
# higher while the rivals may be solid players, and highest with two players, the only game that the
# blueprint really solves.
_TEMPERATURE, _SOLID_TEMPERATURE, _TWO_PLAYER_TEMPERATURE = 0.001, 0.002, 0.04
# This is added to each blueprint rate, so that the search can choose a move that has none.
_BASE_RATE = 0.005
# A move rarer than this in the mix is dropped from it.
_TOO_RARE = 0.04
# The most stones that the expert gives up by saying `no-quiero` to let its partner answer.
_PARTNER_ALLOWANCE = 0.3
# The best possible hand never refuses a bet of up to this many stones, with two exceptions.
_SMALL_BET = 5
# It may refuse if the rivals need no more than this many stones to win the juego.
_ROOM_TO_LOSE = 10
# It may also refuse if a seña or the play has left it no more than this chance in the lance.
_NO_HOPE = 0.05
# A bluff is allowed only if it should be refused at least this often.
_LEAST_BLUFF_SUCCESS = 0.25
# The chance of the juego that an órdago must gain over every other move.
_LEAST_ORDAGO_GAIN = 0.008
# With less of a chance than this in the lance, a bet is a bluff.
BLUFF = 0.45
# One amount of each size is searched. The score picks it, so that it reveals nothing of the cards.
_AMOUNTS = {SMALL: (2, 2, 2, 2, 3), MIDDLE: (5, 4, 5, 6, 5, 7), LARGE: (10, 8, 10, 12, 8, 9, 10)}
# A chance this far below the break-even point is clearly too low to accept with.
_WELL_SHORT = 0.1
# With more of a chance than this, passing is a trap.
_TRAP = 0.7
# Against rivals who pass with good cards, a hint's log-odds shrink by this share and then fall by
# this amount. It was fitted on the tuning seeds.
_SLY_CORRECTION = 0.26


class _Penalties(NamedTuple):
    """The stones that each kind of move must gain over a plain one, so a partner can follow."""

    middle: float
    large: float
    bluff: float
    trap: float


_PENALTIES = {
    PRUDENT: _Penalties(middle=1.2, large=4.0, bluff=0.45, trap=0.1),
    BALANCED: _Penalties(middle=0.8, large=3.0, bluff=0.2, trap=0.3),
    BOLD: _Penalties(middle=0.15, large=1.2, bluff=0.0, trap=0.5),
}


class Decision:
    """One decision in a lance: searches the moves, and gives the mix to choose from, or advice."""

    def __init__(
        self,
        beliefs: Beliefs,
        character: Character,
        sample_count: int,
        rng: random.Random,
        cancelled: Callable[[], bool],
    ) -> None:
        self._beliefs, self._view, self._rng = beliefs, beliefs.view, rng
        self._character = character
        self._samples = samples = Samples(beliefs, sample_count, rng)
        self._search = search = Search(beliefs, samples, cancelled)
        spot, lance = search.spot, self._view.lance
        self._stone = max(stone_worth(spot.we_need, spot.they_need), 0.005)
        self._quiet = "no-quiero" if spot.bets else "paso"
        self._actions = {self._quiet: YIELD}
        # The chance of winning the juego after each move searched.
        self._values = {self._quiet: search.refuse() if spot.bets else search.pass_()}
        if spot.bets:
            self._actions["quiero"], self._values["quiero"] = CALL, search.accept()
        self._bets: dict[str, Bet] = {}
        for action, amounts in _AMOUNTS.items():
            amount = amounts[(sum(self._view.scores) + len(self._view.lances) - 1) % len(amounts)]
            if (
                amount in lance.amounts(self._view.setup["target"])
                and spot.size_of(amount) == action
            ):
                self._search_bet(f"envido:{amount}", action, amount)
        if not spot.is_ordago:
            self._search_bet("ordago", ORDAGO, 0)
        self._left_to = self._partner_to_answer()
        # The partner has all my options and knows their cards, so leaving it loses nothing.
        if self._left_to is not None:
            self._values[self._quiet] = max(self._values[move] for move in self._allowed_moves())
        self.mix = self._mix()

    def chance_of(self, seat: int) -> float:
        """Returns the chance that a seat holds the best hand."""
        return float(self._samples.weights @ (self._search.best_seat == seat))

    def chance_alone(self) -> float:
        """Returns the chance that my own hand beats every rival's."""
        lance, seat = self._view.lance, self._beliefs.seat
        rivals = rivals_of(seat, lance, self._view.setup)
        seats = [each for each in lance.speakers if each in (seat, *rivals)]
        return float(self._samples.weights @ (self._samples.best_of(lance.name, seats) == seat))

    def move(self) -> str:
        return self._rng.choices(list(self.mix), list(self.mix.values()))[0]

    def grounds(self) -> tuple[float, bool]:
        """Returns our chance in the lance, and whether the answer is left to a partner."""
        return self._search.chance, self._left_to is not None

    def hinted_move(self) -> str:
        """Like `move`, but never a hopeless `quiero`, for which a hint could give no reason."""
        move, search = self.move(), self._search
        if move != "quiero" or self._is_cornered() or round(10 * self._calibrated(search.chance)):
            return move
        is_well_short = search.chance <= search.break_even() - _WELL_SHORT
        loses = self._values[move] < self._values[self._quiet]
        return self._quiet if is_well_short and loses else move

    def advice(self, move: str) -> BetAdvice:
        search, value = self._search, self._value(move)
        costs = {
            each: 0.0 if each in self.mix else min(max(value - self._value(each), 0.0), 1.0)
            for each in self._view.moves
        }
        return BetAdvice(
            move=move,
            costs=costs,
            outlook=min(value, 1.0),
            chance=self._calibrated(search.chance),
            own_chance=self._calibrated(self.chance_alone()),
            bets={
                each: bet._replace(chance_if_met=self._calibrated_if_met(bet))
                for each, bet in self._bets.items()
            },
            break_even=search.break_even() if search.spot.bets else 0.0,
            quiet_outlook=self._values[self._quiet],
            is_cornered=self._is_cornered(),
            left_to=self._left_to,
            bluffer=self._bluffer(),
        )

    def _calibrated(self, chance: float) -> float:
        """Adjusts a chance for a hint: rivals who set traps hide more than the search expects."""
        rivals = rivals_of(self._beliefs.seat, self._view.lance, self._view.setup)
        correction = _SLY_CORRECTION * self._beliefs.slyness_of(rivals)
        chance = min(max(chance, 0.0), 1.0)
        wins, loses = (
            chance ** (1 - correction) * math.exp(-correction),
            (1 - chance) ** (1 - correction),
        )
        return float(wins / (wins + loses))

    def _calibrated_if_met(self, bet: Bet) -> float:
        rivals = rivals_of(self._beliefs.seat, self._view.lance, self._view.setup)
        return discounted(self._calibrated(bet.chance_if_met), IF_MET, self._beliefs.levels, rivals)

    def _search_bet(self, move: str, action: int, amount: int) -> None:
        self._bets[move] = bet = self._search.bet(action, amount)
        self._actions[move], self._values[move] = action, bet.value

    def _value(self, move: str) -> float:
        """Returns a move's value, interpolating for an envido whose amount was not searched."""
        if move in self._values:
            return self._values[move]
        known = {0: self._values.get("quiero", self._values[self._quiet])}
        known |= {_amount(bet): self._values[bet] for bet in self._bets if bet != "ordago"}
        spot = self._search.spot
        all_in = max(spot.we_need, spot.they_need) - spot.stake
        known[max(all_in, max(known) + 1)] = self._values["ordago"]
        return float(np.interp(_amount(move), list(known), list(known.values())))

    def _mix(self) -> dict[str, float]:
        """Returns the probability of making each move."""
        if self._left_to is not None:
            return {self._quiet: 1.0}
        spot, moves = self._search.spot, self._allowed_moves()
        rates = solved(spot)[self._search.sure_grade()]
        # A stone is worth less where the cards or the rivals' play have all but settled the juego.
        by_score = win_chance(spot.we_need, spot.they_need)
        stone = self._stone * _at_stake(self._values[self._quiet]) / _at_stake(by_score)
        adjusted = {move: self._values[move] - stone * self._penalty(move) for move in moves}
        best = max(adjusted.values())
        rivals = rivals_of(self._beliefs.seat, self._view.lance, self._view.setup)
        if_solid = _TWO_PLAYER_TEMPERATURE if self._view.setup.players == 2 else _SOLID_TEMPERATURE
        temperature = _TEMPERATURE + (if_solid - _TEMPERATURE) * self._beliefs.solidity_of(rivals)
        temperature *= _at_stake(best)
        mix = {}
        for move in moves:
            weight = math.exp(-(((best - adjusted[move]) / temperature) ** 2))
            mix[move] = (rates[self._actions[move]] + _BASE_RATE) * weight
        least = _TOO_RARE * sum(mix.values())
        kept = {move: float(share) for move, share in mix.items() if share >= least}
        return {move: share / sum(kept.values()) for move, share in kept.items()}

    def _penalty(self, move: str) -> float:
        """Returns the stones that this temper deducts from a move's value."""
        penalties, chance = _PENALTIES[self._character.temper], self._search.chance
        if move not in self._bets:
            return penalties.trap * (move == "paso" and chance > _TRAP)
        size = {MIDDLE: penalties.middle, LARGE: penalties.large}.get(self._actions[move], 0)
        return size + penalties.bluff * (chance < BLUFF)

    def _allowed_moves(self) -> list[str]:
        """Returns the moves that a partner could make sense of, whatever the search prefers."""
        banned = {move for move, bet in self._bets.items() if self._is_reckless(move, bet)}
        if self._is_cornered() or self._must_defend():
            banned.add("no-quiero")
        return [move for move in self._values if move not in banned]

    def _is_reckless(self, move: str, bet: Bet) -> bool:
        search, spot = self._search, self._search.spot
        if search.chance < BLUFF and bet.refused < _LEAST_BLUFF_SUCCESS and not self._is_cornered():
            return True
        # An envido of all the stones that the rivals need amounts to an órdago.
        is_all_in = self._actions[move] > SMALL and spot.stake + _amount(move) >= spot.they_need
        quiet = max(self._values[self._quiet], self._values.get("quiero", 0))
        stakes_the_juego = move == "ordago" or spot.stake + _amount(move) >= spot.they_need
        is_last_hope = self._is_cornered() or (move == "ordago" and bet.chance_if_met >= quiet)
        is_bluff = search.chance < 0.5 and not is_last_hope
        if stakes_the_juego and is_bluff and not self._character.may_bluff_the_juego:
            return True
        if move != "ordago":
            return is_all_in and search.chance < HOPELESS
        # An órdago needs a chance in the lance well above our chance of the juego without it. A
        # partner who is still to speak can throw it on their own cards.
        if search.chance < max(HOPELESS, min(quiet + 0.25, (1 + quiet) / 2)):
            return True
        best_other = max(value for other, value in self._values.items() if other != move)
        if bet.value < best_other + _LEAST_ORDAGO_GAIN * _at_stake(best_other):
            return True
        to_come = set(search.partners) & set(self._view.lance.waiting)
        return bool(to_come) and self.chance_alone() < HOPELESS

    def _must_defend(self) -> bool:
        """Returns whether I hold the best possible hand against a bet too small to refuse.

        Whoever refuses with that hand refuses with any, and can be robbed of every such lance.
        """
        lance, spot = self._view.lance, self._search.spot
        hand = self._view.hand_of(self._beliefs.seat)
        levels = self._beliefs.kinds.levels[lance.name]
        is_the_best = levels[self._beliefs.my_kind] == levels.max()
        is_31 = lance.name == JUEGO and hand.points == 31
        is_small = not spot.is_ordago and 0 < lance.stake <= _SMALL_BET
        has_room = spot.they_need > _ROOM_TO_LOSE
        return (is_the_best or is_31) and is_small and has_room and self._search.chance > _NO_HOPE

    def _is_cornered(self) -> bool:
        lance, spot = self._view.lance, self._search.spot
        return spot.is_ordago if lance.is_accepted else spot.is_cornered

    def _partner_to_answer(self) -> int | None:
        """Returns the partner still to be asked, if our chance rests on their cards."""
        search = self._search
        to_come = [seat for seat in search.partners if seat in self._view.lance.waiting]
        if not search.spot.bets or not to_come or self._is_cornered():
            return None
        partner = max(to_come, key=self.chance_of)
        theirs = self.chance_of(partner)
        is_theirs = theirs > max(0.4, 3 * self.chance_of(self._beliefs.seat))
        loss = self._values["quiero"] - self._values["no-quiero"]
        return partner if is_theirs and loss < _PARTNER_ALLOWANCE * self._stone else None

    def _bluffer(self) -> int | None:
        """Returns the rival who opened the betting, if they are known to bet with anything."""
        lance = self._view.lance
        if lance.bettor is None or lance.previous:
            return None
        openings = dict(zip(OPENING, self._beliefs.styles[lance.bettor].sum(axis=1), strict=True))
        reckless = sum(openings[name] for name, style in OPENERS.items() if style.bluffs > 0.5)
        return lance.bettor if reckless > 0.85 else None


def _at_stake(chance: float) -> float:
    """Returns a scale for differences in value, which shrink when the juego is nearly decided."""
    return max(4 * chance * (1 - chance), 0.05)


def _amount(move: str) -> int:
    return int(move.partition(":")[2] or 0)
