"""The record that plugs in Mus."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.mus import keys
from game.games.mus.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot


def _rules() -> Rules:
    from game.games.mus.feats import count_feats
    from game.games.mus.rules import MusMatch

    return Rules(MusMatch, count_feats, league_feat="juegos_won")


def _bot() -> "type[Bot[Any]]":
    from game.games.mus.bots.levels import MusBot

    return MusBot


def _table() -> TableParts:
    from game.games.mus.controls import MusControls
    from game.games.mus.referee import MusReferee
    from game.games.mus.words.coach import MusCoach
    from game.games.mus.words.lessons import LESSONS
    from game.games.mus.words.narration import MusNarrator

    return TableParts(MusNarrator, MusControls, MusReferee, LESSONS, MusCoach, is_talkative=True)


def _scene() -> type:
    from game.games.mus.scene import MusScene

    return MusScene


def _picture() -> "Picture":
    from game.art.cards import Fan

    return Fan("10e+10b+10o")


def _messages() -> tuple[str, ...]:
    from game.games.mus.messages import MESSAGES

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
    switches={"auto_signs": False},
    first_question=("ocho", "cuatro"),
    has_tempers=True,
    cues={
        "mus": (
            *("mus", "corto", "descarte", "paso", "envido", "ordago", "quiero", "no-quiero"),
            *("remark", "yes", "no", "piedra", "amarraco", "juego-won"),
        ),
        "signs": (
            *("sign-dos-reyes", "sign-tres-reyes", "sign-dos-ases", "sign-tres-ases"),
            *("sign-medias", "sign-duples", "sign-31", "sign-30", "sign-ciego"),
        ),
    },
)
