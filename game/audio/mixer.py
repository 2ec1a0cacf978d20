"""Plays cues and the built-in voice on the sound card, which may be missing or go at any time."""

import contextlib
import os
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame._sdl2.audio import get_audio_device_names
from pygame.mixer import Channel

from game.audio import pulse
from game.audio.cue import RATE, Cue

if TYPE_CHECKING:
    from game.audio.cue_channels import CueChannels

_BUFFER_FRAMES = 512
_VOICE_CHANNEL = 0
_CUE_CHANNELS = 16
_CEILING = 0.98
_VOICE_LEVEL = 0.55


class Mixer:
    def __init__(self) -> None:
        self.mode = "headphones"
        # The volume, from 0 to 1, of each kind of cue and of "voice".
        self.volumes: dict[str, float] = {}
        self.wanted_device = ""
        # The device that is open; empty for the system's default.
        self.device = ""
        # After a device is removed SDL goes on playing to nowhere, until it is opened again.
        self.lost_device = False
        # The part of the output's range that cues leave free, once the built-in voice has spoken.
        self._voice_headroom = 0.0
        # The next piece of speech. pygame's own queue jams if it is filled just as a sound ends.
        self._next_voice: pygame.mixer.Sound | None = None

    @property
    def is_open(self) -> bool:
        return pygame.mixer.get_init() is not None and not self.lost_device

    def open(self) -> bool:
        """Reopens the wanted device, or else the default one. Returns whether either opened."""
        self.close()
        if pulse.has_no_output():
            return False
        for device in dict.fromkeys((self.wanted_device, "")):
            try:
                with _alsa_silenced():
                    pygame.mixer.init(
                        RATE, -16, 2, _BUFFER_FRAMES, device or None, allowedchanges=0
                    )
            except pygame.error:
                continue
            pygame.mixer.set_num_channels(1 + _CUE_CHANNELS)
            self.device = device
            return True
        return False

    def close(self) -> None:
        self._next_voice = None
        if pygame.mixer.get_init():
            pygame.mixer.stop()  # pygame deadlocks if a sound ends by itself while it is quitting.
        pygame.mixer.quit()
        self.lost_device = False

    def devices(self) -> list[str]:
        return get_audio_device_names(False) if pygame.mixer.get_init() else []

    def driver(self) -> str:
        return pygame.mixer.get_driver()

    def load_own_cues(self, folder: Path) -> list[Path]:
        """Loads the player's own cue files, and returns those that cannot be used.

        Most players have no such folder, and then the main menu does not wait for numpy.
        """
        return self._cues.load_own_cues(folder) if folder.is_dir() else []

    def play(self, cue: Cue) -> None:
        if self.is_open:
            self._cues.play(cue, self.mode, self.volumes, _CEILING - self._voice_headroom)

    def queue_voice_frames(self, frames: bytes) -> None:
        self.queue_voice(pygame.mixer.Sound(buffer=frames))

    def queue_voice(self, sound: pygame.mixer.Sound) -> None:
        """Plays a piece of speech after the current one. Only one piece can wait."""
        self._voice_headroom = _VOICE_LEVEL
        sound.set_volume(_VOICE_LEVEL * self.volumes.get("voice", 1.0))
        self._next_voice = sound
        self.advance_voice()

    def advance_voice(self) -> None:
        """Starts the waiting piece of speech if the one before it has ended."""
        if self._next_voice and self.is_open and not Channel(_VOICE_CHANNEL).get_busy():
            Channel(_VOICE_CHANNEL).play(self._next_voice)
            self._next_voice = None

    @property
    def voice_pieces(self) -> int:
        """The number of pieces of speech that are playing or waiting."""
        if not self.is_open:
            return 0
        return Channel(_VOICE_CHANNEL).get_busy() + (self._next_voice is not None)

    @property
    def voice_has_room(self) -> bool:
        return self.is_open and self._next_voice is None

    def stop_voice(self) -> None:
        self._next_voice = None
        if self.is_open:
            Channel(_VOICE_CHANNEL).stop()

    @cached_property
    def _cues(self) -> "CueChannels":
        from game.audio.cue_channels import (
            CueChannels,  # It needs numpy, and the first words do not.
        )

        return CueChannels(_CUE_CHANNELS)


@contextlib.contextmanager
def _alsa_silenced() -> Iterator[None]:
    """Hides the screenful that ALSA writes to the terminal whenever it finds no sound card."""
    if sys.platform != "linux":
        yield
        return
    terminal, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
