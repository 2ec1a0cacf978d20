import pygame
import pytest
from pygame.event import Event

import game
from game.interaction.picker import Choice
from game.ui.menu import Question
from tests.support.matches import stacked


def test_a_quick_match_is_two_presses_away_and_asks_its_question_once(menu):
    player = menu()
    assert player.press("enter").startswith("¿Por suma o de quince? Por suma, 1 de 2.")
    assert "Te toca." in player.press("down", "enter")
    assert player.match.setup.preset == "quince"

    player = menu()
    assert player.choose("Partida rápida").endswith("Pulsa Intro para empezar.")
    assert "Te toca." in player.press("enter")
    assert player.match.setup.preset == "quince"


def test_a_table_is_set_up_without_arrows_and_remembered(menu):
    player = menu()
    player.choose_game("Escoba")
    player.press("enter", "tab", "tab", "enter", "end")
    assert player.press("enter") == "Variante: Scopone, 3 de 19."
    player.choose("Puntos para ganar")
    assert player.press("home", "enter").startswith("Puntos para ganar: 11,")
    assert player.choose("Científico").startswith("Científico: sí,")
    player.choose("Asiento 3, equipo 1")
    player.choose("Quién juega")
    player.choose("Ordenador fácil")
    player.choose("Nombre")
    player.type("Íñigo")
    player.press("enter")
    assert "Asiento 3, equipo 1: Íñigo, ordenador fácil" in player.press("escape")
    assert player.choose("Empezar").startswith(
        "Scopone, a 11 puntos. Juegas con Íñigo contra Maite y Chema."
    )
    assert len(player.match.view(0).hand) == 10

    assert menu().choose_game("Escoba").startswith("Scopone, a 11 puntos.")


def test_menus_say_where_they_end(menu):
    player = menu()
    first = player.press("up")
    assert "1 de " in first
    assert player.cues[-1] == ("edge", 0)
    assert player.press("end") == player.press("down")
    assert player.cues[-1] == ("edge", 0)


def test_quitting_asks_first_and_saving_to_leave_does_not(menu):
    player = menu()
    assert player.press("escape") == "¿Salir de Sobremesa? Sí, 1 de 2."
    player.press("escape")
    assert player.app.running
    player.press("enter", "enter", "escape")
    assert player.choose("Guardar y salir").startswith(
        "La partida queda guardada. Menú principal. Continuar: Escoba, 1 de"
    )
    player.press("escape", "enter")
    assert not player.app.running


def test_the_tables_menu_lists_each_action_with_its_key_and_runs_it(launch):
    player = launch("play", "escoba")
    player.press("enter", "escape")
    player.choose("Preguntar")
    assert player.choose("Marcador: S,") == player.press("s")


def test_the_rules_are_those_of_this_table(launch):
    def rules(*flags):
        player = launch("play", "escoba", *flags)
        return " ".join([player.press("ctrl+f1"), *(player.press("down") for _ in range(20))])

    assert "sumen quince" in rules("--preset", "quince")
    assert "sumen quince" not in rules()
    assert "primiera" in rules("--option", "primiera=yes")
    assert "primiera" not in rules()


def test_help_reaches_the_diagnosis(menu, home):
    player = menu()
    player.choose("Ayuda")
    player.choose("Diagnóstico")
    assert str(home) in player.press("down", "down")


@pytest.mark.parametrize(
    ("variables", "greeting"),
    [
        ({"LANG": "en_GB.UTF-8"}, "Press Enter"),
        ({"LANG": "es_AR.UTF-8"}, "Pulsa Intro"),
        ({"LANG": "eu_ES.UTF-8"}, "Pulsa Intro"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "en_US.UTF-8"}, "Press Enter"),
    ],
)
def test_the_language_is_the_systems_and_otherwise_spanish(
    launch, monkeypatch, variables, greeting
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert greeting in launch("play", "escoba").said[0]


def test_a_first_letter_jumps_to_each_item_that_has_it_in_turn(menu):
    player = menu()
    heard = [player.press("a").partition(",")[0] for _ in range(5)]
    assert heard == ["Aprende a jugar", "Aprende los sonidos", "Ajustes", "Ayuda", heard[0]]
    assert player.press("shift+j").startswith("Juegos,")
    assert player.press("z") == "Nada empieza por Z."
    assert player.press("j").startswith("Juegos,")


def test_a_letter_that_begins_nothing_finds_the_word_after_an_article(menu):
    player = menu()
    assert player.press("g") == "Nada empieza por G."  # Not "Partidas guardadas".
    assert player.press("j", "enter", "o").startswith("La oca:")
    assert player.press("m", "enter", "c").startswith("A cuatro reyes,")


def test_help_in_a_menu_does_not_speak_of_the_table(menu, launch):
    assert menu().press("f1").startswith("Intro: Elegir. Escape: Volver. ")
    at_the_table = launch("play", "oca").press("enter", "f1")
    assert "Escape: Volver, o abrir el menú de la partida." in at_the_table


def test_a_first_letter_ignores_accents_and_signs(menu):
    player = menu()
    choices = [Choice(label, bool) for label in ("Uno", "¡Órdago!", "21")]
    player.app.stack.push(Question(player.app, "¿Cuál?", choices))
    assert player.press("o").startswith("¡Órdago!")
    assert player.press("2").startswith("21")


def test_repeat_takes_shift_only_where_an_item_has_its_letter(menu):
    player = menu()
    assert player.press("down") == player.press("r")
    assert " R: Repetir" in player.press("f1")
    player.choose("Ajustes")
    player.choose("Partida")
    assert "Mayúsculas+R: Repetir" in player.press("f1")
    assert player.press("down") == player.press("shift+r")
    assert player.press("r").startswith("Ritmo")


def test_keys_bound_to_moving_still_move(menu):
    player = menu()
    player.app.change(keys={"all.next": ["right"], "all.previous": ["left"], "all.last": ["j"]})
    player.press("j", "left", "left", "enter")
    assert player.press("right").startswith("Mi nombre")


def test_the_number_pad_has_arrows_while_num_lock_is_off(menu):
    def pad(digit, mod=0):
        key, scancode = (getattr(pygame, f"{kind}_KP_{digit}") for kind in ("K", "KSCAN"))
        return player.send(Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))

    player = menu()
    player.choose("Ajustes")
    assert pad(2).startswith("Mi nombre")
    assert pad(8).startswith("Idioma")
    assert (pad(6), pad(4)) == ("English.", "Español.")
    assert pad(2, pygame.KMOD_NUM) == "Nada empieza por 2."


def test_left_and_right_change_a_value_in_place(menu):
    player = menu()
    player.choose("Ajustes")
    assert player.press("m", "right").startswith("Aquí no hay valor que cambiar. Mi nombre")
    player.choose("Sonido")
    assert player.press("v", "right") == "90 %."
    assert player.press("right") == player.press("right") == "100 %."
    assert player.cues[-1] == ("edge", 0)
    assert player.press("home", "right") == "Altavoces."
    assert player.press("c", "left") == "Sí."
    settings = menu().app.settings
    assert (settings.volume, settings.sound, settings.sound_language) == (100, "speakers", True)


def test_the_voice_and_its_rate_are_changed_in_place_too(menu):
    player = menu(speech="builtin")
    player.choose("Ajustes")
    player.choose("Voz y braille")
    player.press("v", "right")
    assert player.app.settings.voice
    assert player.press("v", "right") == "120 %."
    assert player.app.speech.choice.rate == 120


def test_menus_wrap_round_if_asked_to(menu):
    player = menu()
    player.choose("Ajustes")
    assert player.choose("Menús circulares").startswith("Menús circulares: sí")
    assert player.press("down").startswith("Idioma")
    assert player.cues[-1] == ("edge", 0)
    assert player.press("up") == player.press("end")
    player.choose("Pantalla")
    assert player.press("t", "left") == "200 %."


def test_one_choice_sets_the_level_of_every_bot(menu):
    player = menu()
    player.choose_game("Mus")
    assert player.press("enter", "n").startswith("Nivel del ordenador: normal")
    assert player.press("right").startswith("Experto.")
    assert "ordenador normal" in player.press("up", "left")
    assert player.press("n").startswith("Nivel del ordenador: según el asiento")
    player.press("enter", "enter", "home", "enter")
    assert [seat.kind for seat in player.session.seated.seats] == ["human", *["easy"] * 3]


def test_stepping_past_a_smaller_table_loses_no_seat(menu):
    player = menu()
    player.choose_game("Escoba")
    player.press("enter", "j", "right", "n", "right", "j", "left", "right")
    assert [seat.kind for seat in player.scene.plan.seats] == ["human", "expert", "expert"]


@pytest.mark.parametrize("game", ["escoba", "oca", "mus", "brisca", "tute", "domino", "parchis"])
def test_help_at_a_table_names_the_rules_repeat_and_skip(launch, game):
    heard = launch("play", game).press("enter", "f1")
    for line in ("Control+F1: Reglas", " R: Repetir", "Espacio: Saltar"):
        assert heard.count(line) == 1


def test_the_app_knows_whether_it_has_the_focus(menu):
    player = menu()
    assert player.app.has_focus
    player.send(Event(pygame.WINDOWFOCUSLOST))
    assert not player.app.has_focus
    player.send(Event(pygame.WINDOWFOCUSGAINED))
    assert player.app.has_focus


def test_a_letter_jumps_in_the_lists_at_a_table_and_in_its_menu(launch):
    player = launch("play", "escoba")
    player.sit(
        game.start("escoba", players=2, chance=[stacked("7o 3c 4e 10b", "7e 8b 9b", "2c 2e 2b")]),
        "human,easy",
    )
    player.press("shift+c")
    assert player.press("t").startswith("Tres")
    assert player.press("escape", "escape", "g").startswith("Guardar y salir")
