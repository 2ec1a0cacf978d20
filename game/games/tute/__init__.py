"""The record that plugs in Tute."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.tute import keys
from game.games.tute.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot


def _rules() -> Rules:
    from game.games.tute.feats import count_feats
    from game.games.tute.rules import TuteMatch

    return Rules(TuteMatch, count_feats, league_feat="deals_won")


def _bot() -> "type[Bot[Any]]":
    from game.games.tute.bots import TuteBot

    return TuteBot


def _table() -> TableParts:
    from game.games.tute.controls import TuteControls
    from game.games.tute.lessons import LESSONS
    from game.games.tute.words import TuteCoach, TuteNarrator
    from game.table.local_referee import LocalReferee

    return TableParts(
        TuteNarrator, TuteControls, LocalReferee, LESSONS, TuteCoach, is_talkative=True
    )


def _picture() -> "Picture":
    from game.art.cards import Fan

    return Fan("9c+10c")


def _messages() -> tuple[str, ...]:
    from game.games.tute.words import MESSAGES

    return MESSAGES


GAME = GameUI(
    rulebook=RULEBOOK,
    rules=_rules,
    bot=_bot,
    table=_table,
    picture=_picture,
    messages=_messages,
    shared_topics=("tricks", "coach"),
    actions=keys.ALL,
    cues={"tute": ("arrastro", "cante-20", "cante-40", "tute")},
)
