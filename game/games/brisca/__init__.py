"""The record that plugs in Brisca, with its Italian form, Briscola."""

from typing import TYPE_CHECKING, Any

from game.engine.registry import Rules
from game.games.brisca import keys
from game.games.brisca.presets import RULEBOOK
from game.interaction.games import GameUI, TableParts

if TYPE_CHECKING:
    from game.art.picture import Picture
    from game.engine.bot import Bot


def _rules() -> Rules:
    from game.games.brisca.rules import BriscaMatch
    from game.kit.tricks.feats import count_trick_feats

    return Rules(BriscaMatch, count_trick_feats, league_feat="deals_won")


def _bot() -> "type[Bot[Any]]":
    from game.games.brisca.bots import BriscaBot

    return BriscaBot


def _table() -> TableParts:
    from game.games.brisca.controls import BriscaControls
    from game.games.brisca.lessons import LESSONS
    from game.games.brisca.referee import BriscaReferee
    from game.games.brisca.words import BriscaCoach, BriscaNarrator

    return TableParts(BriscaNarrator, BriscaControls, BriscaReferee, LESSONS, BriscaCoach)


def _picture() -> "Picture":
    from game.art.cards import Fan

    return Fan("3e+1b")


def _messages() -> tuple[str, ...]:
    from game.games.brisca.words import MESSAGES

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
    switches={"auto_signs": False},
    cues={
        "tricks": ("trumps", "trumped", "trick", "swap", "deal-won"),
        "signs": (
            *("sign-as", "sign-tres", "sign-rey", "sign-caballo", "sign-sota", "sign-brisca"),
            "sign-ciego",
        ),
    },
)
