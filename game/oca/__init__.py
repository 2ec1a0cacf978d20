"""El Juego de la Oca."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.interaction.games import GameUI, TableParts
from game.oca import keys
from game.oca.presets import RULEBOOK

if TYPE_CHECKING:
    from game.engine.bot import Bot


def _rules() -> Rules:
    from game.oca.feats import count_feats
    from game.oca.rules import OcaMatch

    return Rules(OcaMatch, count_feats)


def _bot() -> "type[Bot[Any]]":
    from game.engine.bot import Bot

    return Bot  # There is nothing to decide, so the plain one will do.


def _table() -> TableParts:
    from game.oca.controls import OcaControls
    from game.oca.lessons import LESSONS
    from game.oca.narration import OcaNarrator
    from game.table.local_referee import LocalReferee

    return TableParts(OcaNarrator, OcaControls, LocalReferee, LESSONS)


def _scene() -> type:
    from game.oca.scene import OcaScene

    return OcaScene


GAME = GameUI(
    rulebook=RULEBOOK,
    rules=_rules,
    bot=_bot,
    table=_table,
    scene=_scene,
    actions=keys.ALL,
    cues={
        "oca": (
            *("die", *(f"token-{seat}" for seat in range(1, 7))),
            *("oca", "puente", "dados", "posada", "pozo", "freed", "laberinto", "carcel", "muerte"),
            *("missed", "bounce", "meta"),
        )
    },
)
