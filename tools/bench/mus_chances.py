"""The chances that the hints and the review of Mus quote, and the tables they are tested at."""

import random
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from game.engine.levels import LEVELS, TEMPERS
from game.engine.match import Match
from game.games.mus import scoring
from game.games.mus.bots.advice import BetAdvice, CutAdvice, MusAdvice
from game.games.mus.events import HandBegan, LanceOpened, Said
from game.games.mus.referee import MusReferee
from game.games.mus.talking import ANSWER, STANDING
from game.games.mus.view import MusView
from game.games.mus.words.coach import MusCoach
from game.games.mus.words.reasons import bet_reason, tenths
from game.kit.signs.referee import AUTO_SIGNS
from game.table.local_referee import LocalReferee
from game.table.seats import Seat
from tools.bench.advised import AFTER, BEFORE, AdvisedMatch, Claim, wins
from tools.bench.mus_matches import new_match

AHEAD, DESPERATE = "hint, with no need for risks", "hint, without the órdago"
LANCE, CUT = "a lance", "the best lance, before the cut"
IF_MET, REFUSED = "a lance, if the bet is taken up", "that a bet is refused"
# The kinds of quote that are reported together, table by table.
GROUPS = {
    "The juego": (BEFORE, AFTER, AHEAD, DESPERATE),
    "A lance": (LANCE,),
    "Before the cut": (CUT,),
    "If taken up": (IF_MET,),
    "A refusal": (REFUSED,),
}
# The number of seeds at each table.
TABLES = {
    "easy": 240,
    "normal": 240,
    "expert": 130,
    "mixed": 130,
    "two sides": 240,
    "more sides": 360,
    "people": 240,
}
# The tables whose size, preset, target and tempers are also random, with their possible sizes.
_SIZES = {"two sides": (2, 4, 6), "more sides": (3, 5)}
# The bets that a person is likely to make by mistake.
_USUAL_BETS = ("envido:2", "envido:5", "envido:10")


def table(name: str, seed: int) -> "AdvisedMus":
    """Sets up one juego at one of `TABLES`, for four players unless `_SIZES` lists that table."""
    rng = random.Random(f"{seed}/table")
    if name in _SIZES:
        players, preset = rng.choice(_SIZES[name]), rng.choice(["ocho", "cuatro"])
        match = new_match(seed, players, preset, juegos=1, target=rng.choice([20, 30, 40]))
        levels = LEVELS if seed % 2 else [rng.choice(LEVELS)]
        others = [Seat(rng.choice(levels), "", rng.choice(TEMPERS)) for _ in range(players - 1)]
    else:
        match = new_match(seed, juegos=1)
        kinds = {"mixed": LEVELS, "people": ("human",)}.get(name, (name,))
        others = [Seat(rng.choice(kinds)) for _ in range(3)]
    return AdvisedMus(match, (Seat("human"), *others))


class AdvisedMus(AdvisedMatch):
    coach = MusCoach
    referee = MusReferee
    close = 0.1

    def prepare(self, referee: LocalReferee[Any]) -> None:
        for seat in range(referee.seated.match.setup.players):
            referee.set_preferences(seat, frozenset({AUTO_SIGNS}))

    def answer(self) -> str:
        return ANSWER + STANDING

    def mistakes(self, view: MusView, advice: MusAdvice) -> list[str]:
        likely = [m for m in view.moves if m in _USUAL_BETS or not m.startswith("envido")]
        return [move for move in likely if self.coach.is_mistake(view, move, advice)]

    def supposed(self, view: MusView, advice: MusAdvice) -> tuple[str, str] | None:
        if not isinstance(advice, BetAdvice):
            return None
        reason = bet_reason(view, advice).name
        if reason == "desperate":
            return _quiet_move(view), DESPERATE
        return (next(iter(advice.bets)), IF_MET) if reason == "met-by-better" else None

    def claims(
        self, match: Match[MusView], view: MusView, advice: MusAdvice, move: str
    ) -> Iterator[Claim]:
        if move == advice.move and self.mistakes(view, advice):
            yield wins(BEFORE, advice.outlook, view)
        elif self.coach.is_mistake(view, move, advice):
            yield wins(AFTER, max(advice.outlook - advice.costs[move], 0), view)
        if isinstance(advice, BetAdvice):
            yield from _in_a_lance(match, view, advice, move)
        elif isinstance(advice, CutAdvice) and move == advice.move:
            order = view.setup.round_from(view.mano)
            seats = [seat for seat in order if not seat or view.setup.side_of(seat)]
            best = max(seats, key=lambda s: match.view(s).hand_of(s).strength(advice.best_lance))
            yield Claim(CUT, _as_said(advice.chance), lambda _: True, lambda _: best == 0)


def _in_a_lance(
    match: Match[MusView], view: MusView, advice: BetAdvice, move: str
) -> Iterator[Claim]:
    setup, start, reason = view.setup, len(match.events), bet_reason(view, advice)
    hands = [match.view(seat).hand_of(seat) for seat in range(setup.players)]
    is_ours = setup.side_of(scoring.best_hand(view.lance, hands, setup)[0]) == 0

    def rest_of_lance(later: Match[MusView]) -> list[Any]:
        events = later.events[start:]
        return list(takewhile(lambda each: not isinstance(each, LanceOpened | HandBegan), events))

    def has_ended(later: Match[MusView]) -> bool:
        return start + len(rest_of_lance(later)) < len(later.events)

    def is_met(later: Match[MusView]) -> bool:
        said = (each for each in rest_of_lance(later) if isinstance(each, Said))
        return any(setup.side_of(each.seat) and each.word != "no-quiero" for each in said)

    if move == advice.move:
        yield Claim(LANCE, _as_said(advice.chance), lambda _: True, lambda _: is_ours)
    if move == advice.move and reason.name == "ahead":
        yield wins(AHEAD, _as_said(reason.chance), view)
    if move == _quiet_move(view) and reason.name == "desperate":
        yield wins(DESPERATE, _as_said(reason.chance), view)
    if bet := advice.bets.get(move):
        if_met = _as_said(bet.chance_if_met)
        yield Claim(IF_MET, if_met, has_ended, lambda later: is_ours if is_met(later) else None)
        yield Claim(REFUSED, _as_said(bet.refused), has_ended, lambda later: not is_met(later))


def _quiet_move(view: MusView) -> str:
    return "paso" if view.lance.bettor is None else "no-quiero"


def _as_said(chance: float) -> float:
    return tenths(chance) / 10
