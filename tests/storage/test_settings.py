import json

import pygame
import pytest
from pygame.event import Event

from game.narration.beat import spoken_length
from game.storage.folder import DataFolder
from game.storage.settings import Settings, SettingsFile


def open_page(player, page):
    player.choose("Ajustes")
    return player.choose(page)


def write_settings(home, **values):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, "welcomed": True, **values}))


def test_the_first_run_asks_three_things_once(launch):
    player = launch()
    assert "¿En qué idioma" in player.said[0]
    assert "Did they sound first on the left" in player.press("down", "enter")
    assert [side for name, side in player.cues if name == "capture"] == [-75] * 3 + [75] * 3
    assert player.press("down", "enter").startswith("What is your name?")
    assert player.type("Iñaki") == "Capital I ñ a k i"
    assert player.press("enter").startswith("Main menu.")
    player = launch()
    assert player.said[0].startswith("Main menu.")
    assert (player.app.settings.sound, player.app.settings.name) == ("speakers", "Iñaki")


def test_escape_takes_the_first_runs_defaults(launch):
    assert "Menú principal" in launch().press("escape", "escape", "escape")
    assert launch().app.settings == Settings(
        language="es", welcomed=True, speech="none", pace="instant"
    )


@pytest.mark.slow(but="^(?!.*volume_)")
@pytest.mark.parametrize(
    ("page", "item", "value", "name", "stored"),
    [
        ("Voz", "Quién habla", "Nadie", "speech", "none"),
        ("Voz", "Voz", "Latinoamérica", "voice", "Latinoamérica"),
        ("Voz", "Velocidad", "170", "voice_rate", 170),
        ("Voz", "A qué velocidad", "Muy deprisa", "reader_speed", 38),
        ("Voz", "Una voz para cada", None, "seat_voices", True),
        ("Voz", "Línea braille", None, "braille", True),
        ("Voz", "Eco", None, "typing_echo", False),
        ("Partida", "Ritmo", "Paso a paso", "pace", "step"),
        ("Partida", "Narración", "Breve", "narration", "short"),
        ("Partida", "Decir qué coge", None, "capture_hints", False),
        ("Partida", "Confirmar", None, "confirm_cards", True),
        ("Partida", "Hacer mis señas", None, "auto_signs", True),
        ("Sonido", "Escucho con", "Un solo", "sound", "mono"),
        ("Sonido", "Cartas con sonido", None, "sound_language", True),
        ("Sonido", "Volumen general", "40", "volume", 40),
        ("Sonido", "Volumen de cartas", "30", "volume_table", 30),
        ("Sonido", "Volumen de los avisos", "0", "volume_alerts", 0),
        ("Sonido", "Volumen de los menús", "50", "volume_interface", 50),
        ("Sonido", "Volumen de las señas", "60", "volume_signs", 60),
        ("Sonido", "Volumen de la voz", "70", "volume_voice", 70),
        ("Pantalla", "Colores", "Alto contraste", "theme", "contrast"),
        ("Pantalla", "Tamaño", "200", "text_size", 200),
        ("Pantalla", "Animaciones", None, "animations", False),
    ],
)
def test_each_setting_is_changed_by_ear_and_remembered(
    launch, home, page, item, value, name, stored
):
    write_settings(home)
    player = launch(speech="none" if name == "reader_speed" else "builtin")
    open_page(player, page)
    heard = player.choose(item)
    if value:
        heard = player.choose(value)
    assert heard.startswith((item, "Hecho"))
    assert launch(speech=None, pace=None).app.settings.by_name()[name] == stored


def test_the_language_changes_at_once_even_in_a_match(launch):
    player = launch("play", "escoba")
    player.press("enter", "escape")
    open_page(player, "Idioma")
    assert player.press("down", "enter") == "Language: English, 1 of 8."
    assert "Your turn." in player.press("escape", "escape")


@pytest.mark.parametrize("name", ["escoba", "oca", "mus"])
def test_the_history_follows_a_change_of_language(launch, name):
    def history_of(player):
        return [player.press(key) for key in ("u", "shift+pageup", *["pagedown"] * 20)]

    def played(language):
        player = launch("play", name, "--seed", "3", "--lang", language, "--seats", seats)
        player.press(*["enter"] * 8)
        return player

    seats = "Ana=human,Bea=easy"
    expected = history_of(played("en"))
    player = played("es")
    player.app.change(language="en")
    assert history_of(player) == expected
    assert len(set(expected)) > 8


def test_flags_last_for_one_run_only(menu):
    menu("--lang", "es", "--sound", "mono").press("f7")
    settings = menu(pace=None, speech=None).app.settings
    assert (settings.pace, settings.speech, settings.volume) == ("normal", "auto", 70)


def test_the_readers_speed_is_set_by_listening_to_a_sample(menu):
    player = menu()
    open_page(player, "Voz")
    player.choose("A qué velocidad")
    assert "no cambio nada" in player.press("enter", "enter")
    player.wait(spoken_length(player.press("enter")) / 30 + 0.3)
    assert player.press("enter") == "Hecho: 30 letras por segundo."


def test_confirming_hints_and_short_narration_take_effect(launch, home):
    write_settings(home, confirm_cards=True, capture_hints=False, narration="short")
    player = launch("play", "escoba", "--seed", "7")
    heard = player.press("enter")
    assert " Mesa: " in heard
    assert "coge" not in heard
    assert player.press("enter").startswith("¿Juegas el ")
    assert player.moves == []
    player.press("enter")
    assert player.moves


def test_with_no_echo_typing_only_clicks(menu):
    player = menu()
    player.app.change(typing_echo=False)
    open_page(player, "Mi nombre")
    assert player.type("Ana") == ""
    assert player.cues[-1] == ("typing", 0)
    assert player.press("backspace") == "Borrado: a"
    assert "No caben más de 20" in player.type("x" * 19)


def test_a_key_is_rebound_clashes_are_refused_and_the_help_follows(launch, menu):
    player = menu()
    open_page(player, "Teclas")
    player.choose("En cualquier mesa")
    player.choose("Marcador")
    assert player.press("c").startswith("C ya sirve para «Cartas de la mesa».")
    assert player.press("r").startswith("R ya sirve para «Repetir lo último».")
    assert player.press("ctrl", "ctrl+k").startswith("Marcador: Control+K,")

    player = launch("play", "escoba")
    assert player.press("ctrl+k").startswith("Marcador:")
    assert player.press("s").startswith("Esa tecla no hace nada")
    assert "Control+K: Marcador." in player.press("f1")


def test_even_enter_can_be_rebound_and_the_prompts_name_the_new_key(launch, home):
    write_settings(home, keys={"all.choose": ["f5"]})
    player = launch("play", "oca")
    assert player.said[0].endswith("Pulsa F5 para empezar.")
    assert player.press("f5") == "Te toca tirar."


def test_a_text_field_names_only_keys_that_work_in_it(launch, home):
    write_settings(home, keys={"all.choose": ["k"], "all.back": ["z"], "all.next": ["j"]})
    player = launch("play", "oca")
    assert player.press("k", "ctrl+s", "f1") == (
        "Escribe y pulsa Intro. "
        "Las flechas izquierda y derecha recorren las letras, y con Control las palabras; "
        "arriba y abajo leen todo. Con Mayúsculas seleccionan. Control A selecciona todo, "
        "Control C copia, Control X corta, Control V pega y Control Z deshace. Escape cancela."
    )
    assert player.press("down") == "La oca"


def test_every_action_is_listed_for_rebinding_and_no_defaults_clash(launch):
    keymap = launch("play", "mus").app.keymap
    assert len({action.id for action in keymap.actions}) == len(keymap.actions) > 60
    assert [a for a in keymap.actions for key in a.default_keys if keymap.holder(key, a)] == []


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ({"pace": "warp"}, "Ritmo"),
        ({"volume": 900}, "Volumen general"),
        ({"volume": True}, "Volumen general"),
        ({"braille": "maybe"}, "Línea braille"),
        ({"voice": "\ud800"}, "Voz"),
        ({"keys": []}, "Teclas"),
        ({"keys": {"table.scores": ["c"]}}, "la tecla de «Marcador»"),
        ({"keys": {"all.choose": ["no such key"]}}, "la tecla de «Elegir o jugar»"),
        ({"setups": {"mus": {"preset": "x"}}}, "tu última mesa de «Mus»"),
        ({"setups": {"oca-network": 3}}, "tu última mesa de «La oca»"),
    ],
)
def test_one_bad_setting_costs_only_itself_and_is_told_once(launch, home, bad, named):
    write_settings(home, name="Begoña", text_size=150, **bad)
    player = launch(pace=None)
    assert player.said[0].endswith(f"vuelve al original: {named}.")
    assert (player.app.settings.name, player.app.settings.text_size) == ("Begoña", 150)
    assert launch().said[0].startswith("Menú principal.")


def test_a_stored_set_up_that_cannot_be_played_gives_way_to_the_usual_one(launch, home):
    write_settings(home, setups={"oca": {"preset": "tradicional", "seats": [{"kind": "human"}]}})
    player = launch()
    player.choose_game("La oca")
    assert "Juegas contra Maite." in player.press("enter", "enter")


def test_two_copies_and_a_later_version_each_keep_their_settings(home):
    write_settings(home, from_a_later_version=[1])
    folders = [DataFolder(home), DataFolder(home)]
    one, other = (SettingsFile(folder, {}) for folder in folders)
    one.change(name="Ana", keys={"table.scores": ["k"]})
    folders[0].close()
    other.change(volume=10, keys={"table.skip": ["j"]})
    folders[1].close()
    assert json.loads((home / "settings.json").read_bytes()) == {
        "format": 1, "welcomed": True, "from_a_later_version": [1], "name": "Ana", "volume": 10,
        "keys": {"table.scores": ["k"], "table.skip": ["j"]},
    }  # fmt: skip


def test_the_screen_readers_own_keys_get_no_answer(menu):
    keys = [(pygame.K_INSERT, 0), (pygame.K_CAPSLOCK, 0), (pygame.K_TAB, pygame.KMOD_LALT)]
    assert menu().send(*(Event(pygame.KEYDOWN, key=k, scancode=0, mod=m) for k, m in keys)) == ""
