"""What the eye gets."""

import itertools
import time
from unittest.mock import patch

import pygame
import pytest

import game
from game.art.theme import THEMES
from game.engine.cards import BY_CODE
from game.interaction.picker import Choice
from game.locales.languages import SHIPPED
from game.ui import typeset
from game.ui.canvas import Canvas
from game.ui.menu import Question
from game.ui.reader import Reader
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


def test_nothing_is_clipped_on_a_short_tour_of_the_smallest_window(launch):
    check_pages(launch, "es", 200, (800, 600), is_whole=False)


@pytest.mark.slow
@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_nothing_is_clipped_on_any_page(launch, language, text_size, size):
    check_pages(launch, language, text_size, size)


def check_pages(launch, language, text_size, size, is_whole=True):
    player = launch("--lang", language)
    player.app.change(text_size=text_size, animations=False)
    player.app.window.native.size = size
    clipped = {}
    for name in every_page(player, is_whole):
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
    draw, keys = player.scene.draw, [key_event("s")]

    def draw_as_a_key_comes(canvas, area):
        while keys:
            pygame.event.post(keys.pop())
            time.sleep(0.001)  # The loop looks for a key only so often.
        draw(canvas, area)

    player.scene.draw = draw_as_a_key_comes
    for is_whole in (False, True):
        player.now += 1
        player.loop.step([])
        assert (player.app.window.canvas.surface.get_buffer().raw == whole) == is_whole
        pygame.event.clear()


def test_no_frame_is_begun_while_a_key_waits(launch):
    player = launch("play", "oca")
    player.pixels()
    canvas = player.app.window.canvas
    player.send(pygame.Event(pygame.WINDOWEXPOSED))
    pygame.event.post(key_event("s"))
    for is_begun in (False, True):
        player.now += 1
        player.loop.step([])
        assert (player.app.window.canvas is not canvas) == is_begun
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
    while not player.may_move:
        player.click(player.hotspots()[-1].center)
    player.click_on(BY_CODE["7e"])
    player.click_on(BY_CODE["4e"])
    assert player.moves == [(0, "7e:3c+4e")]
    player.wait(30)
    assert player.click_on("Deshacer").startswith("Jugada deshecha.")


@pytest.fixture
def drawn(monkeypatch):
    """Draws a frame, and gives each line in it with its size in pixels."""
    lines, render = {}, typeset.rendered

    def noting(line, lettering, colour):
        lines[line] = lettering.pixels
        return render(line, lettering, colour)

    def draw(player):
        lines.clear()
        player.loop.draw()
        return dict(lines)

    monkeypatch.setattr(typeset, "rendered", noting)
    return draw


@pytest.fixture
def enlarged(menu):
    player = menu()
    player.app.change(text_size=200)
    player.app.window.native.size = (1000, 750)
    return player


LONG = " ".join(f"Palabra{number}" for number in range(80))
PLACES = {
    "title": lambda app: app.stack.push(Question(app, LONG, [Choice("Sí", bool)])),
    "text": lambda app: app.stack.push(Question(app, "Aviso", [Choice("Sí", bool)], LONG)),
    "row": lambda app: app.stack.push(Reader(app, "Aviso", [LONG, "Fin"])),
    "value": lambda app: app.stack.push(Question(app, "Aviso", [Choice("Sí", bool, LONG)])),
    "hint": lambda app: app.stack.push(Question(app, "Aviso", [Choice("Sí", bool, hint=LONG)])),
    "caption": lambda app: app.stack.top.reply(LONG),
}


@pytest.mark.parametrize("place", PLACES)
def test_long_text_keeps_its_size_and_scrolls_to_its_last_word(enlarged, drawn, place):
    PLACES[place](enlarged.app)
    if place != "caption":
        enlarged.scene.reply("Nada más.")
    seen = {}
    for _ in range(40):
        seen |= {word: size for line, size in drawn(enlarged).items() for word in line.split()}
        assert enlarged.press("ctrl+down") == ""
    assert min(seen[word] for word in LONG.split()) >= 2 * 19
    assert enlarged.cues[-1] == ("edge", 0)


def test_a_long_caption_keeps_up_with_the_voice_until_the_player_scrolls_it(enlarged, drawn):
    def shows(word):
        return word in " ".join(drawn(enlarged)).split()

    enlarged.scene.reply(LONG)
    assert shows("Palabra0")
    enlarged.wait(len(LONG) / enlarged.app.settings.reader_speed)
    assert shows("Palabra79")
    caption = enlarged.app.window.scrolls.on_screen[-1].box
    enlarged.send(pygame.Event(pygame.MOUSEMOTION, pos=caption.center))
    enlarged.send(pygame.Event(pygame.MOUSEWHEEL, y=1))
    enlarged.wait(5)
    assert not shows("Palabra79")
    enlarged.click(enlarged.hotspots()[-1].center)
    assert shows("Palabra79")


def test_a_path_too_wide_for_a_line_is_broken_and_not_lost(enlarged, drawn):
    path = "C:/" + "carpeta/" * 9
    enlarged.app.stack.push(Reader(enlarged.app, "Aviso", [path]))
    enlarged.scene.reply("Nada más.")
    assert path in "".join(line for line, size in drawn(enlarged).items() if size == 48)


@pytest.mark.parametrize(
    ("players", "teams", "dishes"), [(2, False, 2), (3, False, 3), (4, True, 2), (5, False, 0)]
)
def test_a_sides_stones_are_in_a_dish_or_else_on_the_name_plate(launch, players, teams, dishes):
    player = launch("play", "mus")
    match = game.start("mus", players=players, options={"teams": teams}, seed=1)
    player.sit(match, "human" + ",easy" * (players - 1))
    with patch.object(Canvas, "text", autospec=True) as text:
        player.loop.draw()
    labels = [call.args[1] for call in text.call_args_list]
    assert labels.count("Ningún juego") == dishes
    plates = [label for label in labels if label in ("0 piedras", "Mano · 0 piedras")]
    assert len(plates) == (0 if dishes else players)


def test_a_dish_of_stones_words_its_juegos_only_where_they_can_be_read(launch, drawn):
    def words_its_juegos(letter):
        seats = ",".join(f"{letter * 12} {n}={'easy' if n else 'human'}" for n in range(6))
        player.sit(game.start("mus", players=6, seed=1), seats)
        return player.app.words("mus-juegos-note", juegos=0) in drawn(player)

    player = launch("play", "mus")
    assert words_its_juegos("i")
    assert not words_its_juegos("W")
