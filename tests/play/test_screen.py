"""What the eye gets."""

import itertools

import pygame
import pytest

import game
from game.engine.cards import BY_CODE
from game.ui.theme import THEMES
from tests.support.matches import deck, stacked
from tests.support.player import key_event
from tests.support.scenes import every_page

INKS_AND_GROUNDS = [
    *itertools.product(
        ("ink", "soft_ink", "accent"), ("ground", "felt", "panel", "button", "hover")
    ),
    *itertools.product(("dark_ink",), ("accent", "paper", "tinted_paper")),
    ("red_ink", "paper"),
]


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = [value / 255 for value in pygame.Color(colour)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("ink", "ground"), INKS_AND_GROUNDS)
def test_text_has_a_contrast_of_seven_to_one(theme, ink, ground):
    dark, light = sorted(luminance(getattr(THEMES[theme], name)) for name in (ink, ground))
    assert (light + 0.05) / (dark + 0.05) >= 7


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_nothing_is_clipped_on_any_page(launch, language, text_size, size):
    player = launch("--lang", language)
    player.app.change(text_size=text_size, animations=False)
    player.app.window.native.size = size
    clipped = {}
    for name in every_page(player):
        buttons, canvas = player.hotspots(), player.app.window.canvas
        assert canvas.surface.size == size
        assert all(canvas.surface.get_rect().contains(button) for button in buttons), name
        clipped |= dict.fromkeys(canvas.clipped, name)
    assert clipped == {}


@pytest.mark.parametrize("animations", [True, False])
def test_a_played_card_slides_to_the_table_unless_animations_are_off(launch, animations):
    player = launch("play", "escoba", pace="step")
    player.app.change(animations=animations)
    player.sit(game.start("escoba", players=2, chance=[deck("10o 10c 10e 10b")]), "human,easy")
    player.press("space")
    frames = []
    for moment in range(5):
        if moment == 2:
            player.press("enter")
        frames.append(player.pixels())
        player.now += 0.15 if moment == 2 else 5
    assert (frames[2] != frames[3] != frames[4]) == animations
    assert frames[1] != frames[4]


def test_a_frame_gives_way_to_a_key_and_is_then_drawn_whole(launch):
    player = launch("play", "oca")
    whole = player.pixels()
    player.send(pygame.Event(pygame.WINDOWEXPOSED))
    pygame.event.post(key_event("s"))
    for is_whole in (False, True):
        player.now += 1
        player.loop.step([])
        assert (player.app.window.canvas.surface.get_buffer().raw == whole) == is_whole
        pygame.event.clear()


def test_a_double_click_acts_once_except_on_what_is_meant_to_repeat(launch):
    player = launch("play", "mus")

    def double_click(place):
        for clicks in (1, 2):
            player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=place, clicks=clicks))

    player.sit(game.start("oca", players=2, chance=[1, 1]), "human,easy")
    double_click(player.hotspots()[-1].center)
    assert player.moves == [(0, "roll"), (1, "roll")]
    player.sit(game.start("mus", players=2, seed=1), "human,easy").press("n", "e")
    double_click(player.hotspots()[-3].center)
    assert player.said[-2:] == ["3", "4"]


def test_the_mouse_hurries_the_narration_chooses_a_capture_and_takes_a_move_back(launch):
    player = launch("play", "escoba", pace="normal")
    chance = [stacked("7o 3c 4e 10b", "7e 8b 9b", "2c 2e 2b")]
    player.sit(game.start("escoba", players=2, chance=chance), "human,easy")
    while not player.scene.may_move:
        player.click(player.hotspots()[-1].center)
    player.click_on(BY_CODE["7e"])
    player.click_on(BY_CODE["4e"])
    assert player.moves == [(0, "7e:3c+4e")]
    player.wait(30)
    assert player.click_on("Deshacer").startswith("Jugada deshecha.")
