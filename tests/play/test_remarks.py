"""What a person at the computer says around the game, and the limits on everybody."""

from unittest.mock import patch

import pygame
import pytest

from game.gathering.remarks import APPLAUSE, LINE, LONGEST_LINE, Remark, Remarks
from game.ui.canvas import Canvas


@pytest.fixture
def player(launch):
    player = launch("play", "oca", "--seats", "Ana=human,easy", "--seed", "1")
    player.press("enter")
    return player


def type_a_line(player, text):
    player.press("j")
    player.choose("Escribir")
    player.type(text)
    return player.press("enter")


def test_each_remark_has_its_words_its_sound_and_its_bubble(player):
    assert player.press("j") == "¿Qué le dices a la mesa? Aplaudir, 1 de 4."
    assert player.press("enter") == "Aplaudes."
    assert player.press("j", "down", "enter") == "Te lamentas."
    assert player.session.offer(0).players[0].says == "¡Ay, no!"
    assert player.press("j", "down", "down", "enter").startswith("Dices: ")
    assert {"applause", "groan", "tease"} <= {name for name, _ in player.cues}
    assert player.moves == []
    assert player.press("enter").startswith(
        ("Sacas", "Uno", "Dos", "Tres", "Cuatro", "Cinco", "Seis")
    )
    assert player.session.offer(0).players[0].says is None


def test_a_typed_line_stays_text_and_is_in_the_history(player):
    text = "<b>{ $name }</b> & 100%"
    assert f"Dices: {text}" in type_a_line(player, text)
    assert player.press("pageup").startswith(f"Dices: {text}")


def test_an_empty_line_and_a_fourth_remark_are_refused_with_the_reason(player):
    assert "No has escrito nada." in type_a_line(player, "   ")
    said = [player.press("j", "enter") for _ in range(4)]
    assert said[:3] == ["Aplaudes."] * 3
    assert said[3].startswith("Deja hablar un poco a los demás")
    player.wait(31)
    assert player.press("j", "enter") == "Aplaudes."


def test_a_line_is_one_short_line_and_only_known_remarks_are_kept():
    remarks = Remarks(lambda: 0)
    assert remarks.add(Remark("Ana", 0, LINE, "hola\n\x07 mundo" + "x" * 500))
    assert remarks.add(Remark("Eva", 1, APPLAUSE, "smuggled"))
    assert not remarks.add(Remark("Eva", 1, "shout"))
    line, applause = remarks.since(0)
    assert (line.text[:10], len(line.text), applause.text) == ("hola mundo", LONGEST_LINE, "")


def test_one_persons_limit_leaves_the_others_free():
    remarks = Remarks(lambda: 0)
    assert [remarks.add(Remark("Ana", 0, APPLAUSE)) for _ in range(4)] == [True] * 3 + [False]
    assert remarks.add(Remark("Eva", 1, APPLAUSE))


@pytest.mark.parametrize("name", ["escoba", "oca", "mus"])
def test_a_bubble_is_in_sight_at_every_table(launch, name):
    player = launch("play", name, "--seed", "1")
    player.press("enter", "j", "enter")
    shown, draw = [], Canvas.text

    def noting(canvas, text, area, *rest, **options):
        draw(canvas, text, area, *rest, **options)
        if text == "¡Bravo!":
            shown.append(part := canvas.surface.subsurface(canvas.pixels(area)))
            shown.append(pygame.image.tobytes(part, "RGB"))

    with patch.object(Canvas, "text", noting):
        player.loop.draw()
    part, as_drawn = shown
    assert part.height > 20
    assert pygame.image.tobytes(part, "RGB") == as_drawn
