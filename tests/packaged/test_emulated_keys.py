"""The Windows executable, played as a braille display or voice control plays it."""

import pytest

from game.interaction.games import all_actions
from tests.support.processes import until

pytestmark = pytest.mark.slow
ESCOBA = ("play", "escoba", "--option", "target=1", "--seed", "4", "--pace", "instant")


def keys_of(window, since=0):
    return [row["name"] for row in window.of("key", since) if row["name"] != "ctrl"]


@pytest.mark.parametrize("way", ["key", "text"])
def test_a_whole_match_is_played_and_each_key_acts_once(windows, way):
    windows.start_nvda()
    window, emulator = windows.open(*ESCOBA), windows.emulator()
    typed = {"enter": "\r", "tab": "\t", "escape": "\x1b", "shift+c": "C", "comma": ","}
    send = emulator.key if way == "key" else lambda key: emulator.text(typed.get(key, key))
    window.send = send
    first = ["enter", "s", "c", "tab", "1", "comma", "shift+c", "escape", "h"]
    assert window.ask(*first[:2]) == "Marcador: tú 0, Maite 0. Se juega a 1."
    assert window.ask("c").startswith("En la mesa:")
    window.key(*first[3:])
    enters = 0
    while not window.of("end"):
        window.key("enter")
        enters += 1
        assert enters < 500
    last = window.ask("r")
    assert keys_of(window) == [*first, *["enter"] * enters, "r"]
    until(lambda: ("brailleMessage", last) in windows.nvda_calls(), "the braille display")


@pytest.mark.parametrize("is_flagged", [True, False])
def test_every_actions_keys_arrive_with_no_scan_code(windows, is_flagged):
    # F11 comes last, since it makes the window anew.
    keys = sorted({key for each in all_actions() for key in each.default_keys} - {"ctrl", "f11"})
    window, emulator = windows.open(*ESCOBA, "--speech", "none"), windows.emulator()
    emulator.key("numlock")
    for key in [*keys, "keypad1", "f11"]:
        emulator.key(key, is_flagged)
    until(lambda: "f11" in keys_of(window), "the last key")
    assert keys_of(window) == [*keys, "1", "f11"]


def test_a_real_key_acts_once_and_types_once(windows):
    window = windows.open(*ESCOBA, "--speech", "none")
    window.key("Return", "s", "shift+c", "Escape", "comma", "1", "ctrl+s", "a", "space", "b")
    assert window.ask("Up") == "a b"
    assert keys_of(window) == "enter s shift+c escape comma 1 ctrl+s a space b up".split()  # noqa: SIM905


def test_a_field_is_typed_and_edited_from_the_display_which_shows_its_caret(windows):
    windows.start_nvda()
    window, emulator = windows.open(*ESCOBA), windows.emulator()
    window.send = emulator.key
    window.key("enter", "ctrl+s")
    emulator.text("Añó 😀")
    window.hear("😀")  # A posted message would overtake the keys.
    emulator.bare_characters(" sx\b")
    window.hear("Borrado: x")
    assert window.ask("home", "ctrl+shift+right") == "Añó, seleccionado."
    assert window.ask("ctrl+x", "end", "ctrl+v", "left") == "ó"
    until(lambda: ("brailleMessage", "😀 sAñ⣀ó") in windows.nvda_calls(), "the braille display")
    emulator.text("\r")
    window.hear("😀 sAñó")
    emulator.bare_characters("s")
    window.hear("Marcador")


def test_alt_f4_closes_it(windows):
    window = windows.open("play", "oca", "--speech", "none")
    windows.emulator().key("alt+f4")
    assert window.process.wait(60) == 0
