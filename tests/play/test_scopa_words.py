"""At a table of Scopa or Scopone a sweep is a scopa, except in Spanish, which has its own word."""

import re
from itertools import product

import pytest

from game.locales.entries import shipped_entries
from game.locales.variables import variables_of
from game.locales.words import Words

# These name the game or another preset, or are said away from any table.
NOT_OF_A_TABLE = r"escoba-(name|in-a-sentence|feat-.*|(preset|lesson-title)-(francesa|quince).*)"


def lines_of(message, language, preset):
    """Yields the message with each value of one variable in turn, in full and short."""
    variables = variables_of(message, language)
    for usual in ({name: each.values[n] for name, each in variables.items()} for n in (0, -1)):
        changes = [{name: value} for name, each in variables.items() for value in each.values[:9]]
        for change, brief in product([{}, *changes], (False, True)):
            yield Words(language, brief)(message, **usual | change | {"preset": preset})


@pytest.mark.slow(but="^en-scopa$")
@pytest.mark.parametrize("preset", ["scopa", "scopone"])
@pytest.mark.parametrize("language", ["en", "it"])
def test_no_message_of_such_a_table_says_escoba(language, preset):
    names = [name for name in shipped_entries(language) if name.startswith("escoba-")]
    # Only Scopa has a lesson.
    left_out = NOT_OF_A_TABLE + "|escoba-lesson-.*" * (preset == "scopone")
    wrong = {
        name
        for name in names
        if not re.fullmatch(left_out, name)
        and any("escoba" in line.lower() for line in lines_of(name, language, preset))
    }
    assert len(names) > 200
    assert wrong == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "preset", "call", "other_word"),
    [
        ("en", "scopa", "Scopa for Carmen", "escoba"),
        ("en", "quince", "Escoba for Carmen", "scopa"),
        ("es", "scopa", "¡Escoba de Maite!", "¡scopa"),
    ],
)
def test_a_match_calls_a_sweep_by_its_own_word(launch, language, preset, call, other_word):
    argv = f"play escoba --preset {preset} --option target=7 --seed 2 --lang {language}"
    player = launch(*argv.split())
    player.enter_to_the_end()
    player.pixels()
    said = " ".join(player.said)
    assert call in said
    assert other_word not in said.lower()
