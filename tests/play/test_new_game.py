"""A game that is in no file of the program, and plugs itself in."""

from unittest.mock import patch

import pytest

import game
from game.engine.registry import GAMES
from game.locales.catalogue import catalogue
from game.locales.languages import TOPIC_FOLDERS
from tests import nim


@pytest.fixture(autouse=True)
def plugged_in():
    with patch.dict(GAMES), patch.dict(TOPIC_FOLDERS):
        nim.plug_in()
        yield
    catalogue.cache_clear()


def test_it_is_set_up_and_played_by_keys_from_the_main_menu(launch):
    player = launch()
    player.press("enter", "enter", "enter")
    assert player.choose_game("El nim").startswith("El nim, con 7 cerillas. Empezar")
    assert player.press("enter").endswith("En el montón: 7. ¿Cuántas coges?")
    assert player.press("down") == "Coger 2"
    assert player.press("enter").startswith("Coges 2. Maite coge 1.")
    assert player.press("c") == "En el montón: 4."
    assert "C: Las cerillas que quedan." in player.press("f1")
    assert "Gana quien coge la última" in player.press("ctrl+f1")
    player.press("escape", "enter", "down", "enter")
    assert player.moves == [(0, "2"), (1, "1"), (0, "1"), (1, "1"), (0, "2")]
    assert player.of("end")[0]["winners"] == [0]
    assert ("piedra", 0) in player.cues
    player.choose("Repasar")
    assert player.press("enter").endswith("Coges 2.")
    player.app.go_home()
    assert "ganadas 1 de 1" in player.choose("Estadísticas") + player.press("down")


def test_it_is_clicked_saved_and_resumed_in_the_other_language(launch):
    player = launch("play", "nim", "--option", "pile=10", "--lang", "en")
    player.click_on("Start")
    assert player.click_on("Take 2").startswith("You take 2.")
    assert launch("resume", "--lang", "en").said[-1].endswith("pile: 7. How many do you take?")


def test_its_sounds_and_keys_are_in_the_menus_and_its_rules_in_the_api(menu):
    player = menu()
    player.choose("Aprende los sonidos")
    assert "Coger cerillas" in player.choose("El nim")
    player.app.go_home()
    player.choose("Ajustes")
    player.choose("Teclas")
    assert "Las cerillas que quedan: C" in player.choose("El nim")
    assert game.start("nim", players=2).moves() == ["1", "2"]


def test_with_no_lesson_learning_it_is_playing_it(launch):
    assert launch("learn", "nim").said[0].startswith("El nim, con 7 cerillas. Juegas contra")
