"""Plays a whole match of the game named, where pygame cannot be imported. Prints what it heard."""

import json
import pkgutil
import sys
from dataclasses import replace
from importlib import import_module

WINDOWLESS = (
    "engine",
    "table",
    "narration",
    "interaction",
    "storage",
    "net",
    "phone",
    "art",
    "locales",
)
SHORT = {
    "escoba": {"target": 2},
    "brisca": {"target": 1},
    "tute": {"target": 1},
    "domino": {"target": 30},
    "parchis": {"pieces": 2, "out_at_start": True},
    "mus": {"target": 15, "juegos": 1},
}


def main(name):
    sys.modules["pygame"] = None  # Importing it now raises ImportError.
    for package in (import_module(f"game.{each}") for each in WINDOWLESS):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)

    from game.interaction import actions
    from game.interaction.games import ui_of
    from game.table.plan import Plan
    from tests.interaction.windowless import Windowless

    person = Windowless(replace(Plan.usual(name), options=SHORT.get(name, {})), seed=4)
    person.do()
    asks = [each for each in ui_of(name).actions if each.default_keys[0] in ("c", "m", "d")]
    heard = {"queries": [person.do(each) for each in (*asks, actions.SCORES, actions.EARLIER)]}
    heard["hint"] = person.do(actions.HINT)
    made = [person.match.moves_made]
    while person.match.moves_made == made[0]:
        person.do()
    made.append(person.match.moves_made)
    heard["undo"] = person.do(actions.TAKE_BACK)
    made.append(person.match.moves_made)
    while not person.has_ended:
        person.do()
    person.close()
    print(json.dumps({**heard, "made": made, "last": person.lines[-1], "cues": person.cues}))


if __name__ == "__main__":
    main(sys.argv[1])
