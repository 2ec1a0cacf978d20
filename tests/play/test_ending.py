"""The end of a match: what its offer holds, and what its page says and shows."""

from unittest.mock import patch

import pygame
import pytest

import game
from game.engine.registry import GAMES
from game.interaction.modes.local import LocalMode
from game.interaction.offer import Outcome
from game.interaction.picker import Choice
from game.locales.languages import SHIPPED
from game.scenes.table.drawing import zones
from game.scenes.table.ending import Ending
from game.ui.canvas import Canvas
from tests.support.scenes import NAMES

SHORT = {
    "escoba": {"target": 1},
    "brisca": {"target": 1},
    "tute": {"target": 1},
    "domino": {"target": 30},
    "parchis": {"pieces": 2, "out_at_start": True},
    "oca": {},
    "mus": {"target": 5, "juegos": 1},
}


def give_up(player, seats, loser, name="escoba"):
    """Starts a match in which one seat gives up at once."""
    player.sit(game.start(name, players=seats.count(",") + 1, seed=1), seats)
    player.session.table.referee.give_up(loser, ends=True)
    player.settle()
    assert isinstance(player.scene, Ending)
    return player


def test_the_offer_says_how_it_ended_for_each_seat(menu):
    session = give_up(menu(), "Ana=ears,Luis=eyes,Eva=easy,Paco=easy", 1, "mus").session
    endings = {seat: session.offer(seat).ending for seat in (0, 1, None)}
    assert [each.outcome.value for each in endings.values()] == ["won", "lost", "watched"]
    for ending in endings.values():
        assert {each.name for each in ending.winners} == {"Ana", "Eva"}
    assert endings[0].headline.endswith("¡Habéis ganado la partida!")
    assert endings[None].figures.startswith("Juegos: Ana y Eva 0")


def test_with_no_winner_only_whoever_gave_up_has_lost(menu):
    session = give_up(menu(), "Ana=ears,Luis=eyes,easy", 1).session
    outcomes = [session.offer(seat).ending.outcome for seat in (0, 1, None)]
    assert outcomes == [Outcome.UNDECIDED, Outcome.LOST, Outcome.UNDECIDED]
    assert session.offer(0).ending.winners == []


def test_the_offer_has_no_ending_until_the_result_is_told(menu):
    player = menu(pace="step")
    player.sit(game.start("escoba", players=2, options={"target": 1}, seed=1), "human,easy")
    untold = 0
    while not player.of("end"):
        assert player.session.offer(0).ending is None
        untold += player.match.is_over
        player.press("enter")
    assert untold > 0
    assert player.session.offer(0).ending is not None


def test_the_afternoon_is_said_once_before_the_first_item_and_again_by_its_key(menu):
    player, line = menu(), "Hoy vais 2 a 0, a tu favor."
    for _ in range(2):
        give_up(player, "Ana=ears,Luis=eyes", 1)
    assert player.said[-1].startswith(f"Fin de la partida. {line} Otra partida, 1 de")
    assert " ".join(player.said).count(line) == 1
    assert "Hoy vais 0 a 2, a favor de Ana." in player.app.announcer.caption
    assert line not in player.press("space")
    player.scene.picker.choices = [*player.scene.picker.choices, Choice("Salir", bool)]
    assert player.press("s").startswith(f"{line} Marcador: tú 0, Luis 0.")
    assert isinstance(player.scene, Ending)


def share_of_gold(player):
    """Of the upper left part of the window, where the result is."""
    player.loop.draw()
    canvas = player.app.window.canvas
    part = canvas.surface.subsurface(0, 0, canvas.surface.width // 2, canvas.surface.height // 5)
    gold = pygame.mask.from_threshold(part, canvas.theme.accent, (2, 2, 2))
    return gold.count() / (part.width * part.height)


@pytest.mark.parametrize("theme", ["felt", "contrast"])
def test_only_a_win_is_gold_and_a_shared_screen_celebrates_any_persons(menu, theme):
    player = menu()
    player.app.change(theme=theme)
    assert share_of_gold(give_up(player, "human,easy", 1)) > 0.4
    assert share_of_gold(give_up(player, "Ana=ears,Luis=ears", 1)) > 0.4
    assert share_of_gold(give_up(player, "human,easy", 0)) < 0.1
    assert share_of_gold(give_up(player, "Ana=ears,easy,Luis=ears,easy", 0, "mus")) < 0.1
    assert share_of_gold(give_up(player, "human,easy,easy", 1)) < 0.1


@pytest.mark.parametrize(
    ("seats", "holder"), [("Ana=ears,Luis=eyes", 1), ("Ana=ears,Luis=ears", None)]
)
def test_the_final_table_shows_only_the_hand_of_whoever_has_the_screen(menu, seats, holder):
    player = give_up(menu(), seats, 0, "mus")
    with patch.object(zones, "draw_picture", wraps=zones.draw_picture) as draw:
        player.loop.draw()
    drawn = {call.args[1] for call in draw.call_args_list}
    for seat in (0, 1):
        hand = {item.picture for item in player.session.offer(seat).hand}
        assert len(hand) == 4
        assert hand & drawn == (hand if seat == holder else set())


def test_the_final_table_is_drawn_once_and_cannot_be_clicked(menu):
    player = give_up(menu(), "human,easy", 1)
    with patch.object(Canvas, "miniature", autospec=True, side_effect=Canvas.miniature) as draw:
        assert len(player.hotspots()) == len(player.scene.picker.choices)
        player.press("down")
        player.loop.draw()
    assert draw.call_count == 1


@pytest.mark.slow
@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("name", GAMES)
def test_every_table_fits_beside_seven_items_in_the_smallest_window(menu, name, language):
    player = menu()
    player.app.change(language=language, animations=False)
    player.app.window.native.size = (800, 600)
    labels = ("Otra partida", "Otro juego", "Quién juega", "Que entre Luis")
    with patch.object(LocalMode, "sequels", lambda _: [Choice(each, bool) for each in labels]):
        for players in GAMES[name].rulebook.presets[0].players:
            seats = [f"{each}={'easy' if n else 'human'}" for n, each in enumerate(NAMES[:players])]
            match = game.start(name, players=players, options=SHORT.get(name, {}), seed=players)
            player.sit(match, ",".join(seats))
            while not isinstance(player.scene, Ending):
                player.press("enter")
            for text_size in (100, 200):
                player.app.change(text_size=text_size)
                with patch.object(Canvas, "button", autospec=True) as button:
                    player.loop.draw()
                assert len([call for call in button.call_args_list if call.args[1]]) == 7
                assert player.app.window.canvas.clipped == []
