"""The record that plugs in Dominó."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.domino import keys
from game.games.domino.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot

_CUES = (
    *("stir", "tile", "tile-fits", "open-end", "tile-laid", "double-laid", "tile-drawn"),
    *("knock", "cierre", "last-tile"),
)


def _rules() -> Rules:
    from game.games.domino.feats import count_feats
    from game.games.domino.rules import DominoMatch

    return Rules(DominoMatch, count_feats, league_feat="dominoes")


def _bot() -> "type[Bot[Any]]":
    from game.games.domino.bots.bot import DominoBot

    return DominoBot


def _table() -> TableParts:
    from game.games.domino.coach import DominoCoach
    from game.games.domino.controls import DominoControls
    from game.games.domino.lessons import LESSONS
    from game.games.domino.narration import DominoNarrator
    from game.games.domino.referee import DominoReferee

    return TableParts(
        DominoNarrator, DominoControls, DominoReferee, LESSONS, DominoCoach, is_talkative=True
    )


def _picture() -> "Picture":
    from game.games.domino.pictures import EMBLEM

    return EMBLEM


def _messages() -> tuple[str, ...]:
    from game.games.domino.coach import MESSAGES

    return MESSAGES


GAME = GameUI(
    rulebook=RULEBOOK,
    rules=_rules,
    bot=_bot,
    table=_table,
    picture=_picture,
    messages=_messages,
    shared_topics=("coach",),
    actions=keys.ALL,
    cues={"domino": _CUES},
)
