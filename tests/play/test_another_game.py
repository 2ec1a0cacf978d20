"""From the end of one game to the next, with the same people and their cards still secret."""

import contextlib
import random
import re

import pytest

from game.scenes.table.ending import Ending
from game.scenes.table.secrecy import SecrecyQuestion
from game.table.phase import Phase
from game.table.plan import Plan
from game.ui import preload
from tests.support.company import arrive, items_of, know, let_in, open_set_up, seats_of, tick
from tests.support.far_ends import FarGuest
from tests.support.network import together

QUESTION = "Ana, ¿cómo guardamos tus cartas en secreto?"


def end_the_match(player):
    """Gives the match up, as the quickest way to its ending."""
    while player.session.table.phase is Phase.NOT_STARTED:
        player.press("enter")
    player.session.table.referee.give_up(0, True)
    player.session.cut_short()
    player.settle()
    assert isinstance(player.scene, Ending)


def after_the_oca(player, at_computer=(), on_phones=()):
    """Returns the phones of a family that has played only the Oca, and has been offered nothing."""
    know(player, **dict.fromkeys(at_computer, "human"))
    player.app.change(lessons_offered={"oca": True})
    open_set_up(player, "La oca")
    if at_computer:
        tick(player, *at_computer)
    phones = let_in(player, *on_phones) if on_phones else []
    player.choose("Empezar")
    assert player.match.setup.game == "oca"
    end_the_match(player)
    return phones


def enters_to_the_deal(player, game, answer=""):
    """Counts each Enter from the ending until the cards of another game have been dealt."""
    player.app.change(pace="normal")  # At the instant pace, voices are never offered.
    assert player.app.announcer.can_use_seat_voices
    mark = len(player.entries)
    player.choose("Otro juego")
    player.choose(game)
    if answer:
        assert isinstance(player.scene, SecrecyQuestion)
        player.choose(answer)
    for _ in range(5):
        table = player.session.table
        if player.match.setup.game != "oca" and table.phase is not Phase.NOT_STARTED:
            break
        player.press("enter")
    return [key["name"] for key in player.of("key", mark)].count("enter")


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["Solo por los", "Solo en la pantalla", "De las dos"])
@pytest.mark.parametrize("game", ["Escoba", "Mus"])
def test_the_first_secret_game_beside_phones_takes_at_most_four_enters(menu, game, answer):
    player = menu(speech="builtin")
    phones = after_the_oca(player, on_phones=("Eva", "Luis", "Paz"))
    assert enters_to_the_deal(player, game, answer) <= 4
    # Phones keep step with the telling of the deal, which need not be heard out here.
    player.app.change(pace="instant", speech="none")
    player.wait(30)
    for phone in phones:
        phone.wait(lambda phone=phone: phone.screen.get("hand"))


@pytest.mark.slow(but="Mus")
@pytest.mark.parametrize("game", ["Escoba", "Mus"])
def test_nor_does_it_take_more_with_four_people_at_the_computer(menu, game):
    player = menu(speech="builtin")
    after_the_oca(player, at_computer=("Eva", "Luis", "Paz"))
    assert enters_to_the_deal(player, game, "Empezar") <= 4
    assert all(person.has_chosen_secrecy for person in player.app.household)


def test_nor_for_a_lone_player_who_is_offered_the_lesson_and_the_voices(menu):
    player = menu(speech="builtin")
    after_the_oca(player)
    assert enters_to_the_deal(player, "Mus") == 4
    assert seats_of(player) == ["Ana=human", *["normal"] * 3]


@pytest.mark.slow
def test_nor_with_a_guest_who_is_not_asked_for_anything(menu):
    player = know(menu(speech="builtin"))
    player.choose("Crear partida")
    player.choose("La oca")
    player.choose("Abrir la mesa")
    with contextlib.closing(FarGuest(player.app.host, random.Random(1))) as far:
        together([player], lambda: far.update() or player.app.gathering.visitors)
        player.choose("Empezar")
        end_the_match(player)
        assert enters_to_the_deal(player, "Mus") == 3

        def game_at_the_guest():
            far.guest.receive()
            return far.guest.seated and far.guest.seated.match.setup.game

        together([player], lambda: game_at_the_guest() == "mus")
    assert seats_of(player) == ["Ana=human", "Eva=guest", "normal", "normal"]


def test_the_list_has_the_other_games_first_and_says_how_each_fits(menu):
    player = menu()
    after_the_oca(player, at_computer=("Eva", "Luis"))
    player.choose("Otro juego")
    assert [re.sub(r", (línea )?\d+ de \d+.*", "", each) for each in items_of(player)] == [
        "Escoba, por suma: para los tres",
        "Escoba, de quince: para los tres",
        "Mus, a ocho reyes: con el ordenador en un sitio",
        "Mus, a cuatro reyes: con el ordenador en un sitio",
        "Brisca: para los tres",
        "Tute: con el ordenador en un sitio",
        "Dominó: con el ordenador en un sitio",
        "Parchís: con el ordenador en un sitio",
        "La oca: para los tres",
        "Elegir antes las reglas",
        "Partidas guardadas",
    ]


def test_a_preset_that_is_too_small_gives_way_and_is_still_remembered(menu):
    player = menu()
    player.app.change(setups={"escoba": Plan.usual("escoba", "scopone").to_json()})
    after_the_oca(player, at_computer=("Bea", "Eva", "Luis", "Paz"))
    assert "Escoba: con el ordenador en un sitio, 1 de 15. Scopa," in player.choose("Otro juego")
    player.press("enter")
    player.choose("Empezar")
    assert (player.match.setup.preset, player.match.setup.players) == ("scopa", 6)
    assert player.app.settings.setups["escoba"]["preset"] == "scopone"


def test_five_people_are_told_of_no_partners_and_offered_two_pairs(menu):
    player = menu()
    player.app.change(setups={game: Plan.usual(game).to_json() for game in ("escoba", "mus")})
    after_the_oca(player, at_computer=("Bea", "Eva", "Luis", "Paz"))
    player.choose("Otro juego")
    assert [re.sub(r", (línea )?\d+ de \d+.*", "", each) for each in items_of(player)[:4]] == [
        "Escoba: con el ordenador en un sitio",
        "Escoba, por parejas: uno mira",
        "Mus: para los cinco, cada uno para sí",
        "Mus, por parejas: uno mira",
    ]
    player.choose("Escoba, por parejas")
    player.choose("Empezar")
    assert (player.match.setup.players, player.match.setup.has_partners) == (4, True)
    assert [each.person for each in player.app.gathering.rota.left_over] == ["paz"]


def test_the_list_says_who_would_watch(menu):
    player = menu()
    after_the_oca(player, ("Bea", "Dani", "Eva", "Iker", "Luis"))
    let_in(player, "Paz")
    assert "uno mira, 1 de 11. No hay sitio para Paz." in player.choose("Otro juego")


def test_the_game_with_the_focus_is_loaded_before_it_is_chosen(menu, monkeypatch):
    player, loaded = menu(), []
    after_the_oca(player)
    monkeypatch.setattr(preload, "start_loading", lambda game, _: loaded.append(game))
    player.choose("Otro juego")
    assert set(loaded) == {"escoba"}
    player.press("m")
    assert loaded[-1] == "mus"


def test_the_rules_can_be_set_first_and_leaving_them_changes_nothing(menu):
    player = menu()
    after_the_oca(player, at_computer=("Eva",))
    player.choose("Otro juego")
    player.choose("Elegir antes")
    assert player.choose("Mus, a cuatro").startswith("Mus a cuatro reyes")
    assert "Quién juega: Ana y Eva," in "".join(items_of(player))
    player.press("escape", "escape")
    player.choose("Otra partida")
    assert (player.match.setup.game, seats_of(player)) == ("oca", ["Ana=human", "Eva=human"])


def test_who_plays_changes_the_people_of_the_next_match(menu):
    player = menu()
    after_the_oca(player, at_computer=("Eva",))
    know(player, Luis="eyes")
    tick(player, "Eva", "Luis")
    player.choose("Otra partida")
    assert seats_of(player) == ["Ana=human", "Luis=eyes"]


def test_secrecy_is_asked_once_and_escape_deals_nothing(menu):
    player = know(menu(), Luis="eyes")
    open_set_up(player, "Escoba")
    tick(player, "Luis")
    assert player.choose("Empezar").startswith(QUESTION)
    player.press("escape")
    assert player.session is None
    player.choose("Empezar")
    player.choose("Solo por los auriculares")

    player = menu()
    open_set_up(player, "Mus")
    tick(player, "Luis")
    player.choose("Empezar")
    assert seats_of(player)[:2] == ["Ana=ears", "Luis=eyes"]


def test_it_is_not_asked_with_open_hands_or_by_a_command_line(menu, launch):
    player = know(menu(), Luis="human")
    open_set_up(player, "Escoba")
    tick(player, "Luis")
    player.choose("Cartas descubiertas")
    player.choose("Empezar")
    assert seats_of(player) == ["Ana=human", "Luis=human"]
    commanded = launch("play", "mus", "--seats", "Ana=human,Luis=human")
    assert seats_of(commanded) == ["Ana=human", "Luis=human"]


def test_it_is_asked_when_a_phone_takes_a_seat_in_the_waiting_room(menu):
    player = know(menu())
    open_set_up(player, "Escoba")
    player.choose("Asiento 2")
    player.choose("Quién juega")
    player.choose("Persona con su móvil")
    player.press("escape")
    player.choose("Empezar")
    arrive(player, "Eva")
    assert player.choose("Empezar").startswith(QUESTION)
    player.choose("Solo en la pantalla")
    assert seats_of(player) == ["Ana=eyes", "Eva=phone"]


def test_it_is_asked_before_another_match_and_whoever_comes_meanwhile_plays(menu):
    player = know(menu())
    open_set_up(player, "Escoba")
    player.choose("Empezar")
    end_the_match(player)
    let_in(player, "Eva")
    assert player.choose("Otra partida").startswith(QUESTION)
    arrive(player, "Luis")
    player.press("enter")
    assert seats_of(player) == ["Ana=ears", "Eva=phone", "Luis=phone"]


def test_several_people_answer_on_one_page(menu):
    player = know(menu(), Luis="human")
    open_set_up(player, "Escoba")
    tick(player, "Luis")
    player.choose("Empezar")
    player.press("left", "left", "down", "left")
    player.choose("Empezar")
    assert seats_of(player) == ["Ana=ears", "Luis=eyes"]
