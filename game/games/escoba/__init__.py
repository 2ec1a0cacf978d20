"""The record that plugs in Escoba, with its variants Scopa and Scopone."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.escoba import keys
from game.games.escoba.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot


def _rules() -> Rules:
    from game.games.escoba.feats import HOUSE_FEATS, count_feats
    from game.games.escoba.rules import EscobaMatch

    return Rules(
        EscobaMatch,
        count_feats,
        league_feat="deals_won",
        optional_feats=tuple(HOUSE_FEATS.values()),
    )


def _bot() -> "type[Bot[Any]]":
    from game.games.escoba.bots.levels import EscobaBot

    return EscobaBot


def _table() -> TableParts:
    from game.games.escoba.controls import EscobaControls
    from game.games.escoba.words.coach import EscobaCoach
    from game.games.escoba.words.lessons import LESSONS
    from game.games.escoba.words.narration import EscobaNarrator
    from game.table.local_referee import LocalReferee

    return TableParts(EscobaNarrator, EscobaControls, LocalReferee, LESSONS, EscobaCoach)


def _scene() -> type:
    from game.games.escoba.scene import EscobaScene

    return EscobaScene


def _picture() -> "Picture":
    from game.art.cards import Fan

    return Fan("5c+7o")


def _messages() -> tuple[str, ...]:
    from game.games.escoba.messages import MESSAGES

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
    switches={"capture_hints": True},
    cues={"house": ("take-all", "napola", "re-bello", "penalty")},
    first_question=("francesa", "quince"),
)
