"""`./run bench bots mus`: how often each level wins. docs/mus-bots.md has the method."""

import statistics

from game.engine.levels import BOLD, PRUDENT
from game.games.mus.bots.expert.blueprint import NEEDS, POTS
from tools.bench import mus_character, mus_hints, mus_partner, mus_situations
from tools.bench.duel import Duel, report
from tools.bench.mus_matches import Pairing
from tools.bench.mus_response import best_response, policy_of
from tools.solve_mus import LanceGame, shipped

_LOW_EFFORT = 0.05
# The five scripted styles that the average is taken over, each with its number of seeds.
_FIVE = {"honest": 25, "always bets": 25, "always órdago": 45, "always calls": 25, "rock": 18}
_RESPONSE = "best response"


def _expert_against(rival: str, seeds: int, effort: float = 1.0) -> Duel:
    name = "expert" if effort == 1 else f"expert at effort {effort}"
    return Duel(f"{name} v {rival}", Pairing("expert", rival, effort), seeds)


def duels() -> list[Duel]:
    return [
        _expert_against("normal", 650),
        *(_expert_against(style, seeds) for style, seeds in _FIVE.items()),
        _expert_against("normal", 50, _LOW_EFFORT),
        *(_expert_against(style, seeds * 2 // 3, _LOW_EFFORT) for style, seeds in _FIVE.items()),
        _expert_against("honest and bold", 200),
        _expert_against("always bets five", 25),
        _expert_against("always raises", 25),
        Duel("expert v normal, no señas", Pairing("expert", "normal", signs=False), 35),
        Duel("expert v normal, cuatro", Pairing("expert", "normal", preset="cuatro"), 30),
        Duel("expert v normal, two players", Pairing("expert", "normal", players=2), 80),
        Duel("expert v two normals, each for itself", Pairing("expert", "normal", players=3), 45),
        Duel("expert v normal, six players", Pairing("expert", "normal", players=6), 25),
        *(
            Duel(f"{t} expert v normal", Pairing(f"expert:{t}", "normal"), 170)
            for t in (PRUDENT, BOLD)
        ),
        Duel("normal v easy", Pairing("normal", "easy"), 60),
        Duel("normal v honest", Pairing("normal", "honest"), 60),
        Duel("easy v honest", Pairing("easy", "honest"), 150),
        Duel("easy v honest and bold", Pairing("easy", "honest and bold"), 60),
        Duel("honest v always bets", Pairing("honest", "always bets"), 100),
        Duel("rock v always bets", Pairing("rock", "always bets"), 60),
    ]


def main(only: str, share: float, jobs: int) -> None:
    print(
        "Mus: single juegos to 40, in pairs at ocho reyes with señas unless a row says otherwise."
    )
    rates = report(duels(), only, share, jobs)
    for effort in (1.0, _LOW_EFFORT):
        five = [rates.get(_expert_against(style, 0, effort).name) for style in _FIVE]
        if len(played := [rate for rate in five if rate is not None]) == len(five):
            print(f"Over the five styles at effort {effort}: {statistics.fmean(played):.1%}")
    for name, table in {
        "character": mus_character,
        "hints": mus_hints,
        "partner": mus_partner,
        "situations": mus_situations,
    }.items():
        if only in name:
            table.report(share, jobs)
    if only in _RESPONSE:
        print("Stones a lance that a best response wins, with two players:")
        even = LanceGame([(POTS[0], NEEDS[-1], NEEDS[-1])])
        table = even.exploitability(shipped(even.situations))[0]
        print(f"from the table, in its own abstraction: {table:.3f}", flush=True)
        for name in ("expert", "normal", "honest"):
            print(f"from {name}, with real hands: {best_response(policy_of(name)):.2f}", flush=True)
