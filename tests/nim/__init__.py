"""Nim, as the smallest whole game: take one or two matches, and whoever takes the last wins.

docs/architecture.md walks through it. The program does not ship it.
"""

from collections import Counter
from pathlib import Path

from game.engine.bot import Bot
from game.engine.registry import Rules
from game.engine.setup import Option, Preset, Rulebook
from game.interaction.games import GameUI, TableParts, register
from tests.nim import keys


def _rules():
    from tests.nim.rules import NimMatch

    return Rules(NimMatch, count_feats=lambda setup, events, seat: Counter())


def _table():
    from game.table.local_referee import LocalReferee
    from tests.nim.controls import NimControls, NimNarrator

    return TableParts(NimNarrator, NimControls, LocalReferee)


def plug_in():
    rulebook = Rulebook(
        "nim",
        presets=[Preset("plain", players=(2, 3), defaults={"pile": 7})],
        options=[Option("pile", (7, 10))],
        has_secrets=False,
    )
    register(
        GameUI(
            rulebook=rulebook,
            rules=_rules,
            bot=lambda: Bot,
            table=_table,
            actions=[keys.PILE],
            cues={"nim": ["piedra"]},
            locales=Path(__file__).with_name("locales"),
        )
    )
