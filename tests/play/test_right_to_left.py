"""A player's language that is written from right to left."""

from itertools import pairwise

import pygame
import pytest

from game.locales.languages import LANGUAGES
from game.locales.players import adopt_languages
from game.ui.fonts import Lettering
from tests.play.test_names import need_font
from tests.support.frames import frame_of
from tests.support.translating import no_broken_message, write  # noqa: F401

LETTERING = Lettering(30, False, is_right_to_left=True)


@pytest.mark.parametrize(
    ("code", "facts", "expected"),
    [
        *((code, "", True) for code in ("ar", "he", "fa", "ur", "ar-ma", "ckb", "pa-arab")),
        *((code, "", False) for code in ("ca", "pa", "qqq", "sd-deva", "es")),
        ("qqq", 'Right-to-left = "yes"', True),
        ("he", "right_to_left = false", False),
    ],
)
def test_the_direction_comes_from_the_language(home, write, code, facts, expected):  # noqa: F811
    write(f"{code}/language.toml", facts)
    adopt_languages(home)
    assert LANGUAGES[code].is_right_to_left == expected


def left_edge(part, line):
    """Where a part, drawn alone and with no reordering, best fits the drawn line."""
    whole = pygame.mask.from_surface(LETTERING.render(line, "white"))
    shape = pygame.mask.from_surface(Lettering(30, False).render(part, "white"))
    x = max(range(whole.get_size()[0]), key=lambda x: whole.overlap_area(shape, (x, 0)))
    assert whole.overlap_area(shape, (x, 0)) > 0.8 * shape.count(), part
    return x


@pytest.mark.parametrize(
    ("line", "from_the_right"),
    [
        ("התור של Maite עכשיו", ["התור של", "Maite", "עכשיו"]),
        ("קיבלת 12 נקודות!", ["קיבלת", "12", "נקודות", "!"]),
        ("دور Ana María: خذ 37 ورقة", ["دور", "Ana María", "خذ", "37", "ورقة"]),
        ("Maite זרקה 6", ["Maite", "זרקה", "6"]),
        ("שָׁלוֹם (Eva) 👩\u200d🎨", ["שָׁלוֹם", "(Eva)", "👩\u200d🎨"]),
        ("می\u200cخواهم 10.0.0.23:8080", ["می\u200cخواهم", "10.0.0.23:8080"]),
        ("קוד 4\u00a08\u00a02", ["קוד", "4\u00a08\u00a02"]),
        ("\u2068Ana\u2069 3 ועוד", ["Ana", "3", "ועוד"]),
        ("3 piedras, ¡vaya!", ["¡vaya!", "piedras", "3"]),  # It is not translated yet.
    ],
)
def test_names_and_numbers_take_their_places_in_the_line(line, from_the_right):
    pygame.font.init()
    need_font("DejaVu Sans")
    edges = [left_edge(part, line) for part in from_the_right]
    assert all(right > left for right, left in pairwise(edges)), edges


def test_a_page_starts_at_the_right_and_the_table_stays_as_it_is(write, menu):  # noqa: F811
    write("he/menu.ftl", "menu-main = תפריט ראשי\n")
    headings, hands = [], []
    for language in ("es", "he"):
        player = menu("--lang", language)
        player.press("end", "up", "enter")
        lines = [line for line in frame_of(player).lines if line.text == "Ayuda"]
        headings.append(lines[0].rect.centerx - player.app.window.canvas.area.centerx)
        table = menu("play", "escoba", "--seed", "4", "--lang", language)
        table.press("enter")
        hands.append([(each.picture, each.rect.x) for each in frame_of(table).cards])
    assert headings[0] < 0 < headings[1]
    assert hands[0] == hands[1]
