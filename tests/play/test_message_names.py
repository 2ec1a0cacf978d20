"""The messages that the code asks for are exactly those in the Spanish files.

test_locales.py holds the other languages to the Spanish.
"""

import ast
import re
from functools import cache
from unittest.mock import patch

import pytest

from game.audio.catalogue import cue_files
from game.engine.registry import GAMES
from game.interaction.game_messages import messages_of
from game.interaction.games import all_actions, ui_of
from game.locales.catalogue import Catalogue
from game.locales.entries import quoted, shipped_entries
from game.locales.languages import TOPIC_FOLDERS
from tests import nim
from tests.support.message_names import built_by_shared_code, optional_in_shared_code
from tests.support.processes import ROOT

# The first argument of each of these is a message's name without its prefix.
PREFIXES = {"Refusal": "error-", "TurnedAway": "phone-door-"}
FLAGS = {"phone-bind", "phone-port"}


def spanish():
    return {name for name in shipped_entries("es") if not name.startswith("-")}


def strings_in(node):
    if isinstance(node, ast.IfExp):
        return strings_in(node.body) | strings_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and type(node.value) is str else set()


@cache
def written_in_full():
    """Returns each string in the source that starts with a topic and a hyphen."""
    strings, codes = set(), set()
    for path in (ROOT / "game").rglob("*.py"):
        parts = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and node not in parts:
                strings |= strings_in(node)
            elif isinstance(node, ast.JoinedStr):
                parts.update(node.values)
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in PREFIXES:
                parts.update(node.args[:1])
                for code in strings_in(node.args[0]):
                    is_a_games_own = code.partition("-")[0] in GAMES
                    codes.add(code if is_a_games_own else PREFIXES[node.func.id] + code)
    topics = "|".join({name.partition("-")[0] for name in spanish()})
    return codes | set(filter(re.compile(rf"({topics})(-\w+)+").fullmatch, strings))


def built_from_parts():
    return built_by_shared_code().union(*(messages_of(ui_of(game)) for game in GAMES))


def test_every_message_that_the_code_names_exists():
    not_messages = {*cue_files(), *(action.name for action in all_actions()), *FLAGS}
    assert len(written_in_full()) > 400
    assert written_in_full() - not_messages - spanish() == set()


def test_every_message_whose_name_the_code_builds_exists():
    assert built_from_parts() - spanish() == set()


def test_no_message_is_dead():
    """A name that the code builds counts once it is declared: see docs/languages.md."""
    asked = written_in_full() | built_from_parts() | optional_in_shared_code()
    asked |= {quoted(node) for each in shipped_entries("es").values() for node in each.nodes}
    assert spanish() - asked == set()


@pytest.mark.parametrize("language", ["es", "en"])
def test_a_game_from_outside_the_program_is_told_what_the_shared_pages_ask_of_it(language):
    with patch.dict(GAMES), patch.dict(TOPIC_FOLDERS):
        nim.plug_in()
        needed, catalogue = messages_of(ui_of("nim")), Catalogue(language)
        assert needed >= {"nim-name", "nim-rules", "nim-preset-plain", "nim-option-pile"}
        assert [name for name in needed if not catalogue.has(name)] == []
