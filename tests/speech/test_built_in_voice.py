import shutil
import string
import subprocess
import sys

import espeakng_loader
import numpy as np
import pygame
import pytest
from pygame.event import Event

from game.locales.languages import LANGUAGES
from game.speech.espeak import shared_espeak
from game.ui.text_field import TextField
from tests.support.processes import ROOT


def is_audible(text, voice):
    samples = np.frombuffer(shared_espeak().synthesise(text, voice, 100), np.int16)
    return len(samples) > 2000 and samples.max() > 3000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sign_is_heard_when_it_is_typed_and_erased(menu, language):
    player, voice = menu(), LANGUAGES[language].voice("")
    player.app.change(language=language)
    player.app.stack.push(TextField(player.app, "?", "", 20, print))
    for sign in string.punctuation + " ¡¿«»·\u00b4¨ºª€":
        typed = player.type(sign)
        assert is_audible(typed, voice), sign
        assert player.press("backspace").endswith(typed)


@pytest.mark.parametrize("folder", ["x" * 200, "Παιχνίδια de Begoña"])
def test_it_speaks_from_an_awkward_folder_and_leaves_the_working_one_alone(tmp_path, folder):
    data = tmp_path / folder / "data"
    others = shutil.ignore_patterns("[!e]*_dict", "e[!s]*_dict")
    shutil.copytree(espeakng_loader.get_data_path(), data, ignore=others)
    script = (
        "import os, sys; from game.speech.espeak import Espeak;"
        "print(len(Espeak(*sys.argv[1:]).synthesise('órdago', 'es+f2', 100)) > 9000, os.getcwd())"
    )
    command = [sys.executable, "-c", script, espeakng_loader.get_library_path(), data]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == f"True {ROOT}\n"


def test_a_device_that_we_do_not_use_goes_without_cutting_a_line(launch):
    player = launch("play", "oca", speech="builtin", pace="normal")
    playing = pygame.mixer.Channel(0).get_sound()
    player.send(Event(pygame.AUDIODEVICEREMOVED, iscapture=0, which=0))
    assert player.app.mixer.is_open
    player.wait(0.5)
    assert playing is not None
    assert pygame.mixer.Channel(0).get_sound() is playing
