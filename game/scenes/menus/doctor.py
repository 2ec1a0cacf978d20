"""Words the report of `doctor`: the speech, the sound, the data folder and the versions."""

import platform
import tempfile
from pathlib import Path

import numpy
import pygame

from game.audio.mixer import Mixer
from game.locales.words import Words
from game.speech.speech import Speech
from game.version import __version__


def diagnosis(
    words: Words, speech: Speech, mixer: Mixer, root: Path, reader_speed: int
) -> list[str]:
    voice = speech.traits()
    if voice:
        speaking = words("help-doctor-speech", name=voice.name)
    else:
        speaking = words("help-doctor-speech-off" if speech.mode == "none" else "app-no-speech")
    if mixer.is_open:
        device = mixer.device or words.phrase("settings-default-device")
        found = words.listing(mixer.devices() or [device], "plain")
        sound = words("help-doctor-audio", device=device, driver=mixer.driver(), found=found)
    else:
        sound = words("app-no-audio")
    return [
        speaking,
        sound,
        words("help-doctor-folder", folder=str(root), writable=int(_is_writable(root))),
        words(
            "help-doctor-versions",
            game=__version__,
            python=platform.python_version(),
            pygame=pygame.version.ver,
            sdl=".".join(map(str, pygame.get_sdl_version())),
            numpy=numpy.__version__,
            system=platform.platform(),
        ),
        words(
            "help-doctor-ends", known=int(bool(voice and voice.reports_ends)), speed=reader_speed
        ),
    ]


def _is_writable(root: Path) -> bool:
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        return False
    return True
