"""The sound card, which may be missing or go away at any time."""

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

from game.audio.cue import RATE, Cue
from game.audio.voice_sound import voice_sound

if TYPE_CHECKING:
    from game.audio.cue_player import CuePlayer

_BUFFER_FRAMES = 512
_VOICE_CHANNEL = 0
_CUE_CHANNELS = 16
_CEILING = 0.98
_VOICE_LEVEL = 0.55


class Mixer:
    def __init__(self) -> None:
        self.mode = "headphones"
        # From 0 to 1, for each kind of cue and for "voice".
        self.volumes: dict[str, float] = {}
        self.wanted_device = ""
        # The device that is open; empty for the system's default.
        self.device = ""
        # After a device is removed SDL goes on playing to nowhere, until it is opened again.
        self.lost_device = False
        # Kept free for the built-in voice, once it has spoken.
        self._voice_room = 0.0
        # Not in pygame's own queue, which jams for good if it is filled just as a sound ends.
        self._next_voice: pygame.mixer.Sound | None = None

    @property
    def is_open(self) -> bool:
        return pygame.mixer.get_init() is not None and not self.lost_device

    def open(self) -> bool:
        """Open the wanted device afresh, or failing that the default one."""
        if pygame.mixer.get_init() and not self.devices():
            # Left open, SDL tells us of the next device. Opened afresh on a PulseAudio that has
            # no output at all, SDL 2.32 crashes the process. Its list empties before the event
            # that sets `lost_device` is handled, so only the list can be trusted here.
            return self.is_open
        self.close()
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
        return self._cues.load_own_cues(folder)

    def play(self, cue: Cue) -> None:
        if self.is_open:
            self._cues.play(cue, self.mode, self.volumes, _CEILING - self._voice_room)

    def queue_voice(self, pcm: bytes) -> None:
        """Play mono speech at half our rate, after what is playing. Only one piece can wait."""
        self._voice_room = _VOICE_LEVEL
        sound = voice_sound(pcm)
        sound.set_volume(_VOICE_LEVEL * self.volumes.get("voice", 1.0))
        self._next_voice = sound
        self.advance_voice()

    def advance_voice(self) -> bool:
        """Start the piece that is waiting, if its turn has come. True if it must wait on."""
        if self._next_voice is None or not self.is_open:
            return False
        if Channel(_VOICE_CHANNEL).get_busy():
            return True
        Channel(_VOICE_CHANNEL).play(self._next_voice)
        self._next_voice = None
        return False

    @property
    def voice_has_room(self) -> bool:
        return self.is_open and self._next_voice is None

    def stop_voice(self) -> None:
        self._next_voice = None
        if self.is_open:
            Channel(_VOICE_CHANNEL).stop()

    @cached_property
    def _cues(self) -> "CuePlayer":
        from game.audio.cue_player import CuePlayer  # It needs numpy, and the first words do not.

        return CuePlayer(_CUE_CHANNELS)


@contextlib.contextmanager
def _alsa_silenced() -> Iterator[None]:
    """With no sound card, ALSA writes a screenful to the terminal at every try."""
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
