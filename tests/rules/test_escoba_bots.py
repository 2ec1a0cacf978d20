import pytest

import game
from tests.support.matches import positions, stacked

LEVELS = ["easy", "normal", "expert"]


def choice(level, seed, table, hand, **set_up):
    match = game.start("escoba", players=2, chance=[stacked(table, hand, "8e 9e 10e")], **set_up)
    return game.bot("escoba", level, seed=seed).choose(match.view(0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_bots_see_an_escoba_and_the_seven_of_oros(level, seed):
    assert choice(level, seed, "1c 2c 3c 4c", "10b 5b 9b") == "10b:1c+2c+3c+4c"
    assert choice(level, seed, "7o 7c 10c 9c", "7b 2b 1b") == "7b:7o"


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("preset", ["francesa", "quince", "scopone"])
def test_the_seven_of_oros_is_never_laid_while_there_is_another_move(level, preset):
    bot, tempted = game.bot("escoba", level, seed=1, effort=0.2), 0
    for match in positions(
        game.start("escoba", players=4, preset=preset, options={"target": 40}, seed=2)
    ):
        if "7o" in match.moves() and len(match.moves()) > 1:
            tempted += 1
            assert bot.choose(match.view(match.turn)) != "7o"
    assert tempted > 5


@pytest.mark.parametrize("preset", ["francesa", "quince"])
def test_normal_beats_easy(preset):
    wins = 0
    for number in range(40):
        match = game.start(
            "escoba", players=2, preset=preset, options={"target": 11}, seed=number // 2
        )
        levels = ("normal", "easy") if number % 2 == 0 else ("easy", "normal")
        bots = [game.bot("escoba", level, seed=number, effort=0.5) for level in levels]
        while match.turn is not None:
            match.play(bots[match.turn].choose(match.view(match.turn)))
        wins += match.winners == [number % 2]
    assert wins >= 26  # Equal players would do this well one time in twenty-five.
