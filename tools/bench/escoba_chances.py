"""The chances that the review of Escoba quotes, and the tables they are tested at."""

import random
from collections.abc import Iterator

import game
from game.engine.levels import LEVELS
from game.engine.match import Match
from game.games.escoba.bots.advice import EscobaAdvice
from game.games.escoba.presets import HOUSE_RULES
from game.games.escoba.view import EscobaView
from game.games.escoba.words.coach import EscobaCoach, quotes_chances
from game.table.seats import Seat
from tools.bench.advised import AFTER, BEFORE, AdvisedMatch, Claim, wins

# The kinds of quote that are reported together, table by table.
GROUPS = {"The match": (BEFORE, AFTER)}
# The number of seeds at each table. Few chances are quoted against `easy`, so it needs the most.
TABLES = {
    "easy": 800,
    "normal": 160,
    "expert": 120,
    "alone": 150,
    "teams": 110,
    "scopone": 110,
    "people": 100,
}
_PRESETS = ("francesa", "quince", "scopa")
_TARGET = 11
# The tables of mixed levels, with the sizes that they have.
_SIZES = {"alone": (3, 4, 6), "teams": (4, 4, 6), "scopone": (4,)}
# How often a Scopa table of mixed levels has each house rule.
_HOUSE_RULE_CHANCE = 0.3


def table(name: str, seed: int) -> "AdvisedEscoba":
    """Sets up a match at one of `TABLES`. It has two players, unless `_SIZES` lists that table."""
    rng = random.Random(f"{seed}/table")
    preset, players, options = rng.choice(_PRESETS), 2, {"target": _TARGET}
    if name in _SIZES:
        preset = "scopone" if name == "scopone" else preset
        players = rng.choice(_SIZES[name])
        options["teams"] = name != "alone"
        if preset == "scopa":
            options |= {rule: rng.random() < _HOUSE_RULE_CHANCE for rule in HOUSE_RULES}
    match = game.start(
        "escoba", players=players, preset=preset, options=options, first=seed % players, seed=seed
    )
    kinds = LEVELS if name in _SIZES else ("human" if name == "people" else name,)
    others = [Seat(rng.choice(kinds)) for _ in range(players - 1)]
    return AdvisedEscoba(match, (Seat("human"), *others))


class AdvisedEscoba(AdvisedMatch):
    coach = EscobaCoach
    close = 0.5

    def mistakes(self, view: EscobaView, advice: EscobaAdvice) -> list[str]:
        listed = (move for move in view.moves if self.coach.is_mistake(view, move, advice))
        return [move for move in listed if quotes_chances(view, move, advice)]

    def claims(
        self, match: Match[EscobaView], view: EscobaView, advice: EscobaAdvice, move: str
    ) -> Iterator[Claim]:
        mistakes = self.mistakes(view, advice)
        if move in mistakes or (mistakes and move == advice.move):
            yield wins(AFTER if move in mistakes else BEFORE, advice.outlooks[move].chance, view)
