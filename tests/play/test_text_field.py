"""A text field is edited and spoken as an edit box is under a screen reader."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.interaction.edit_line import EditLine
from game.locales.names import letters_of
from game.ui.text_field import TextField


@pytest.fixture
def field(menu):
    player = menu()

    def open_field(offered="", longest=40):
        player.accepted = []
        player.app.stack.push(
            TextField(player.app, "Nombre.", offered, longest, player.accepted.append)
        )
        return player

    return open_field


def heard(player, keys):
    return [player.press(key) for key in keys.split()]


def accepted(player):
    player.press("enter")
    return player.accepted[-1]


def test_the_offered_text_is_selected_so_typing_replaces_it_and_an_arrow_keeps_it(field):
    player = field("Ana")
    assert player.said[-1] == "Nombre. Texto seleccionado: Ana. Escribe y pulsa Intro."
    player.type("Eva")
    assert accepted(player) == "Eva"
    for key, expected in (("left", "xAna"), ("right", "Anax"), ("home", "xAna"), ("end", "Anax")):
        field("Ana").press(key)
        player.type("x")
        assert accepted(player) == expected


def test_the_arrows_read_the_letter_at_the_caret(field):
    player = field("Jo, y")
    assert heard(player, "home right right right right right") == [
        *("J mayúscula", "o", "Coma", "Espacio", "y", "En blanco.")
    ]
    assert heard(player, "left end up") == ["y", "En blanco.", "Jo, y"]
    mark = len(player.cues)
    assert heard(player, "right home left") == ["En blanco.", "J mayúscula", "J mayúscula"]
    assert [name for name, _ in player.cues[mark:]] == ["edge", "edge"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("la tía  Lola", ["Lola", "tía", "la"]), (r"C:\Mis juegos", ["juegos", "Mis", "C:\\"])],
)
def test_control_reads_by_words(field, text, words):
    player = field(text)
    assert heard(player, "end ctrl+left ctrl+left ctrl+left")[1:] == words
    assert heard(player, "ctrl+right ctrl+right ctrl+right") == [*words[1::-1], "En blanco."]


def test_backspace_says_what_went_and_delete_what_came_in_its_place(field):
    player = field("Mari Luz")
    assert heard(player, "home delete backspace") == ["M mayúscula", "a", "a"]
    assert heard(player, "end backspace delete") == ["En blanco.", "Borrado: z", "En blanco."]
    assert heard(player, "ctrl+backspace home ctrl+delete") == ["Borrado: Lu", "a", "Borrado: ari"]
    assert accepted(player) == ""
    assert field("Ana").press("delete") == "Borrado: Ana"


def test_a_selection_says_what_joins_and_leaves_it(field):
    player = field("Ana y Eva")
    assert heard(player, "end shift+left shift+left shift+right ctrl+shift+left")[1:] == [
        *("a, seleccionado.", "v, seleccionado.", "v, sin seleccionar.", "Ev, seleccionado.")
    ]
    assert heard(player, "left shift+home shift+end")[1:] == [
        *("Ana y, seleccionado.", "Ana y, sin seleccionar. Eva, seleccionado.")
    ]
    player.type("Luz")
    assert heard(player, "shift+right ctrl+a") == [
        *("No hay nada seleccionado.", "Ana y Luz, seleccionado.")
    ]


def test_text_is_cut_copied_and_pasted(field):
    player = field("Ana")
    assert heard(player, "ctrl+c end ctrl+c ctrl+v") == [
        *("Copiado: Ana", "En blanco.", "No hay nada seleccionado.", "Pegado: Ana")
    ]
    assert heard(player, "shift+left ctrl+x home ctrl+v")[1::2] == ["Cortado: a", "Pegado: a"]
    assert accepted(player) == "aAnaAn"


@pytest.mark.parametrize(
    ("held", "answer", "kept"),
    [
        (" Eva\r\n\tLuz\n", "Pegado: Eva Luz", "Eva Luz"),
        ("", "No hay texto en el portapapeles.", "Ana"),
        ("demasiado largo", "No caben más de 8 letras.", "Ana"),
    ],
)
def test_a_paste_becomes_one_line_and_a_refused_one_loses_nothing(field, held, answer, kept):
    player = field("Ana", longest=8)
    pygame.scrap.put_text(held)
    assert (player.press("ctrl+v"), accepted(player)) == (answer, kept)


def test_control_z_undoes_a_run_of_typing_or_a_deletion(field):
    player = field("Ana")
    player.type("Eva")
    assert heard(player, "ctrl+z ctrl+z ctrl+backspace ctrl+z") == [
        "Ana",
        "Eva",
        "Borrado: Eva",
        "Eva",
    ]


def test_an_accent_or_an_emoji_is_one_letter(field):
    player = field("e\u0301👩🏽\u200d🎨x")
    assert heard(player, "home right right") == ["e\u0301", "👩🏽\u200d🎨", "x"]
    player.press("backspace")
    assert accepted(player) == "éx"


def test_in_right_to_left_text_the_left_arrow_goes_on(field):
    assert heard(field("דנה"), "home left left right") == ["ד", "נ", "ה", "נ"]


def test_the_editing_keys_come_before_the_players_own(field):
    player = field("Ana")
    player.app.change(keys={"all.quieter": ["ctrl+a"], "all.next": ["j"], "all.choose": ["k"]})
    assert player.press("ctrl+a") == "Ana, seleccionado."
    player.type("jk")
    assert accepted(player) == "jk"


def test_the_caret_and_the_selection_are_drawn_and_a_click_moves_the_caret(field):
    player = field("mmmm")
    pictures = {player.pixels()}
    for key in ("home", "right", "shift+right"):
        player.press(key)
        pictures.add(player.pixels())
    assert len(pictures) == 4
    player.click(player.hotspots()[-3].center)
    player.type("x")
    assert accepted(player) == "mmmxm"


def test_a_long_line_scrolls_to_its_caret(field):
    player = field("", longest=260)
    player.type("m" * 200)
    before = player.pixels()
    assert player.click(player.hotspots()[-3].center) == "m"
    assert player.press("right") == "En blanco."
    player.press("home")
    assert player.pixels() != before


@given(st.text("a .\u0301\u200d👩", max_size=8), st.lists(st.tuples(st.booleans(), st.booleans())))
def test_the_caret_stays_between_letters_and_always_gets_on(text, moves):
    line = EditLine(text)
    assert "".join(letters_of(text)) == text
    for is_forward, by_word in moves:
        before = line.caret
        line.move(line.stop(1 if is_forward else -1, by_word))
        assert line.caret in line.letter_stops()
        at_the_end = before == (len(text) if is_forward else 0)
        assert (line.caret == before) if at_the_end else (line.caret > before) == is_forward
