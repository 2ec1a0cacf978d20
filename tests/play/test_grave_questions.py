"""What cannot be undone is never chosen by a second click, or by a second Enter."""

from unittest.mock import patch

import pytest

import game
from game.scenes.settings.keys_menu import KeysMenu
from game.ui.canvas import Canvas
from tests.support.browsers import ON_LOOPBACK, links_of
from tests.support.handsets import Handset


def at_mus(player, *moves):
    match = game.start("mus", players=2, seed=1)
    for move in moves:
        match.play(move)
    player.sit(match, "Ana=human,Luis=human", open_hands=True)


def ordago(player):
    at_mus(player, "corto")
    return "Órdago"


def ordago_over_a_bet(player):
    at_mus(player, "corto", "envido:2")
    return "Órdago"


def accepting_an_ordago(player):
    at_mus(player, "corto", "ordago")
    return "Quiero"


def giving_up(player, seats="Ana=human,Luis=human"):
    player.sit(game.start("oca", players=seats.count("="), seed=1), seats).press("escape")
    return "Se rinde Ana"


def giving_up_among_three(player):
    return giving_up(player, "Ana=human,Luis=human,Eva=human")


def deleting(player):
    player.sit(game.start("oca", players=2, seed=1), "human,easy").app.go_home()
    player.choose("Partidas guardadas")
    player.press("enter")
    return "Borrar"


def resetting_keys(player):
    player.app.stack.push(KeysMenu(player.app))
    return player.app.words("keys-reset")


def buttons(player):
    drawn, draw = {}, Canvas.button

    def noting(canvas, label, rect, *rest, **options):
        drawn[label] = canvas.pixels(rect)
        draw(canvas, label, rect, *rest, **options)

    with patch.object(Canvas, "button", noting):
        player.loop.draw()
    return drawn


def check(player, label):
    """The list is walked, since the button may be on any of its pages."""
    for _ in range(20):
        if label not in buttons(player):
            player.press("down")
    clicked = buttons(player)[label]
    assert player.click(clicked.center).count(" No, ") == 1
    yeses = []
    for _ in range(3):
        yeses += [rect for text, rect in buttons(player).items() if text.startswith("Sí")]
        player.press("up")
    assert yeses
    assert clicked.collidelistall(yeses) == []
    assert min(rect.h for rect in yeses) >= 24


SCREENS = pytest.mark.parametrize(
    ("size", "text"), [((1120, 800), 100), ((800, 600), 150), ((1600, 620), 200)]
)


@SCREENS
@pytest.mark.parametrize(
    "prepare",
    [
        *(ordago, ordago_over_a_bet, accepting_an_ordago),
        *(giving_up, giving_up_among_three, deleting, resetting_keys),
    ],
)
def test_it_starts_on_no_and_its_yes_is_not_under_the_pointer(menu, prepare, size, text):
    player = menu()
    player.app.window.native.size = size
    player.app.change(text_size=text)
    check(player, prepare(player))


@SCREENS
def test_nor_when_a_phones_seat_is_to_be_freed(launch, size, text):
    host = launch("play", "escoba", "--seats", "Ana=phone,easy", *ON_LOOPBACK)
    host.app.window.native.size = size
    host.app.change(text_size=text)
    Handset(links_of(host)[0], host.settle)
    check(host, "Asiento 1")


@pytest.mark.parametrize("text", [100, 200])
def test_wherever_the_last_click_was(menu, text):
    player = menu()
    player.app.change(text_size=text)
    player.choose(giving_up_among_three(player))
    rows = [rect for label, rect in buttons(player).items() if label.startswith(("Sí", "No"))]
    for clicked in (row.move(0, shift) for row in rows for shift in (-25, 0, 25)):
        player.app.window._last_clicked = clicked
        yeses = [rect for label, rect in buttons(player).items() if label.startswith("Sí")]
        assert (len(yeses), clicked.collidelistall(yeses)) == (2, [])
