"""Names at a table differ by ear, and are drawn in whatever alphabet they come."""

import json
import os

import pygame
import pytest

import game
from game.locales.names import as_heard, tidy_name
from game.locales.words import Words
from game.table.plan import Plan
from game.table.seats import Seat, renamed, with_names
from game.ui.fonts import Lettering


@pytest.mark.parametrize(
    "pair",
    [
        *("Ana/ana", "José/JOSE", "Ana/¡Ana!", "Ana María/Ana-maria", "Ana/Anna", "Elena/Helena"),
        *("Javi/Jabi", "Cris/Kris", "Quique/Kike", "Jimena/Gimena", "Toni/Tony", ".../!"),
    ],
)
def test_names_that_sound_alike(pair):
    assert len(set(map(as_heard, pair.split("/")))) == 1


@pytest.mark.parametrize(
    "pair",
    ["Peña/Pena", "Ana/Ana 2", "B/V", "Chema/Cema", "Mara/Marra", "Lola/Lolla", "🦄/😀", "علي/عمر"],
)
def test_names_that_do_not(pair):
    assert len(set(map(as_heard, pair.split("/")))) == 2


def test_nobody_is_given_a_name_that_sounds_like_another():
    seats = (Seat("human", "jugador 2"), Seat("human"), Seat("easy", "Mayte"), Seat("easy"))
    named = with_names(seats, Words("es"))
    assert [seat.name for seat in named] == ["jugador 2", "Jugador 3", "Mayte", "Chema"]
    assert renamed(named, 0, "MAITE")[0].name == "MAITE 2"


def test_the_set_up_asks_again_for_a_name_that_sounds_like_another(menu):
    def name(seat, text):
        player.choose(f"Asiento {seat}")
        player.choose("Nombre")
        player.type(text)
        return player.press("enter")

    player = menu()
    player.choose_game("La oca")
    player.press("j", "right")
    name(3, "Elena")
    player.press("escape")
    assert name(2, "helena").startswith("Ya está Elena en la mesa, y helena suena igual.")
    player.type("Helena Mari")
    assert player.press("enter").startswith("Nombre: Helena Mari")


def test_a_stored_set_up_with_names_alike_is_kept_and_numbered():
    stored = Plan.usual("oca").to_json()
    stored["seats"] = [{"kind": "human", "name": name} for name in ("Ana", "ana")]
    assert [seat.name for seat in Plan.from_json("oca", stored).seats] == ["Ana", "ana 2"]


def test_a_released_save_with_names_alike_still_opens(launch, home):
    seats = [{"kind": "human", "name": name} for name in ("Ana", "ana")]
    (home / "saves").mkdir(parents=True)
    record = game.start("oca", players=2, seed=1).record()
    (home / "saves/old.json").write_text(json.dumps({**record, "seats": seats}))
    assert [seat.name for seat in launch("resume").session.seated.seats] == ["Ana", "ana"]


def ink(text):
    return pygame.image.tobytes(Lettering(30, bold=False).render(text, "white"), "RGBA")


def need_font(family):
    pygame.font.init()
    if not pygame.font.match_font(family):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs the font {family}")


@pytest.mark.parametrize(
    ("family", "letters"),
    [
        ("DejaVu Sans", "عم"),
        ("DejaVu Sans", "אב"),
        ("DejaVu Sans", "ЖЯ"),
        ("Noto Color Emoji", "🦄😀"),
    ],
)
def test_what_our_typeface_lacks_is_drawn_from_the_systems_fonts(family, letters):
    need_font(family)
    box = ink("\U0010ffff")
    assert len({box, *map(ink, letters)}) == 3
    assert all(Lettering(30, bold=False).width(letter) < 45 for letter in letters)


def test_arabic_is_joined_and_runs_from_right_to_left():
    need_font("DejaVu Sans")
    lettering = Lettering(30, bold=False)
    assert lettering.width("محمد") < sum(map(lettering.width, "محمد"))
    line, first = (lettering.render(text, "white") for text in ("Ana y محمد علي", "محمد"))
    at_the_right = line.subsurface(first.get_rect(right=line.width))
    overlap = pygame.mask.from_surface(at_the_right).overlap_area
    shape = pygame.mask.from_surface(first)
    assert max(overlap(shape, (x, 0)) for x in (-1, 0, 1)) > 0.8 * shape.count()


def test_an_emoji_made_of_several_is_kept_and_drawn_as_one(launch):
    need_font("Noto Color Emoji")
    painter = "👩\u200d🎨"
    player = launch()
    player.press("enter", "enter")
    player.type(f"Eva {painter}")
    player.press("enter")
    assert launch("play", "oca").session.seated.seats[0].name == f"Eva {painter}"
    lettering = Lettering(30, bold=False)
    assert lettering.width(painter) == lettering.width("👩")
    assert ink("E\u200dva") == ink("Eva")
    assert tidy_name("\u200d \u200c") == ""
