"""The record that plugs in El Juego de la Oca."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.oca import keys
from game.games.oca.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot


def _rules() -> Rules:
    from game.games.oca.feats import count_feats
    from game.games.oca.rules import OcaMatch

    return Rules(OcaMatch, count_feats)


def _bot() -> "type[Bot[Any]]":
    from game.engine.bot import Bot

    return Bot  # There is nothing to decide, so the base bot will do.


def _table() -> TableParts:
    from game.games.oca.controls import OcaControls
    from game.games.oca.lessons import LESSONS
    from game.games.oca.narration import OcaNarrator
    from game.table.local_referee import LocalReferee

    return TableParts(OcaNarrator, OcaControls, LocalReferee, LESSONS)


def _picture() -> "Picture":
    from game.games.oca.pictures import emblem

    return emblem()


def _scene() -> type:
    from game.games.oca.scene import OcaScene

    return OcaScene


def _messages() -> tuple[str, ...]:
    from game.games.oca.messages import MESSAGES

    return MESSAGES


GAME = GameUI(
    rulebook=RULEBOOK,
    rules=_rules,
    bot=_bot,
    table=_table,
    picture=_picture,
    scene=_scene,
    messages=_messages,
    actions=keys.ALL,
    cues={
        "oca": (
            *("die", *(f"token-{seat}" for seat in range(1, 7))),
            *("oca", "puente", "dados", "posada", "pozo", "freed", "laberinto", "carcel", "muerte"),
            *("missed", "bounce", "meta"),
        )
    },
)
