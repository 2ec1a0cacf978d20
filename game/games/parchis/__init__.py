"""The record that plugs in Parchís."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.parchis import keys
from game.games.parchis.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot

_CUES = (
    *("die", "token-3", "token-2", "token-1", "token-4"),
    *("out", "safe", "barrier", "eaten", "home", "stuck", "third-six"),
)


def _rules() -> Rules:
    from game.games.parchis.feats import count_feats
    from game.games.parchis.rules import ParchisMatch

    return Rules(ParchisMatch, count_feats, league_feat="captures")


def _bot() -> "type[Bot[Any]]":
    from game.games.parchis.bots.bot import ParchisBot

    return ParchisBot


def _table() -> TableParts:
    from game.games.parchis.coach import ParchisCoach
    from game.games.parchis.controls import ParchisControls
    from game.games.parchis.lessons import LESSONS
    from game.games.parchis.narration import ParchisNarrator
    from game.games.parchis.referee import ParchisReferee

    return TableParts(
        ParchisNarrator, ParchisControls, ParchisReferee, LESSONS, ParchisCoach, is_talkative=True
    )


def _picture() -> "Picture":
    from game.games.parchis.pictures import emblem

    return emblem()


def _scene() -> type:
    from game.games.parchis.scene import ParchisScene

    return ParchisScene


def _messages() -> tuple[str, ...]:
    from game.games.parchis.coach import MESSAGES

    return MESSAGES


GAME = GameUI(
    rulebook=RULEBOOK,
    rules=_rules,
    bot=_bot,
    table=_table,
    picture=_picture,
    scene=_scene,
    messages=_messages,
    shared_topics=("coach",),
    actions=keys.ALL,
    switches={keys.CONFIRM_FORCED: False},
    cues={"parchis": _CUES},
)
