"""Somebody who only looks is shown no place in a list, and a listener still hears theirs."""

import re

import pytest

import game
from tests.play.test_oca_table import WELL_ALONE
from tests.support.player import in_full

PLACE = re.compile(r", (carta |línea )?\d+ (de|of|di) \d+\.")
KEYS = {
    "escoba": "right left shift+c down escape enter enter",
    "oca": "right down escape enter",
    "mus": "right left g down escape enter right enter",
}


def places(lines):
    return [line for line in lines if PLACE.search(line)]


def play(launch, name, kind, language="es"):
    bots = ",easy" * (3 if name == "mus" else 1)
    player = launch("play", name, "--seed", "7", "--seats", f"Eva={kind}{bots}", "--lang", language)
    player.app.change(confirm_cards=True)
    player.press("enter", "escape", "down", "down", "down", "escape", *KEYS[name].split() * 3)
    player.close()
    return player.texts("caption")


@pytest.mark.parametrize("name", KEYS)
def test_a_looker_is_shown_a_listeners_lines_less_their_places(launch, name):
    listeners = play(launch, name, "human")
    assert places(listeners)
    assert play(launch, name, "eyes") == [PLACE.sub(".", line) for line in listeners]


def test_a_lookers_words_follow_a_change_of_language(launch):
    player = launch("play", "escoba", "--seed", "7", "--seats", "Eva=eyes,easy")
    player.press("enter")
    player.app.change(language="en")
    player.press("right")
    caption = player.app.announcer.caption
    assert " of " in caption
    assert not PLACE.search(caption)


def test_beside_a_looker_the_listener_still_hears_places(launch):
    player = launch("play", "escoba", "--seed", "7", "--seats", "Ana=ears,Eva=eyes")
    assert places([player.press("enter")])
    assert places([player.press("right")])
    assert places([player.press("escape")])
    player.press("escape", "enter")
    assert player.session.on_screen.may_move
    player.session.on_screen.move_focus(1)
    assert not places(player.texts("caption"))


def test_the_ocas_quick_offer_shows_a_looker_no_place(launch):
    match = game.start("oca", players=2, first=1, chance=[*WELL_ALONE, 2], seed=1)
    player = in_full(launch("play", "oca")).sit(match, "eyes,easy")
    player.press(*["enter"] * 4)
    assert player.app.announcer.caption == "¿Quieres oír el resto deprisa? Sí, deprisa."
    player.press("down")
    assert player.app.announcer.caption == "No, al ritmo de siempre."


def test_no_page_over_the_table_shows_a_looker_a_place(launch):
    player = launch("play", "escoba", "--seed", "7", "--seats", "Eva=eyes,easy")
    player.press("enter", "escape")
    assert places([player.choose("Ajustes"), player.press("down"), player.press("up", "enter")])
    assert not places(player.texts("caption"))
