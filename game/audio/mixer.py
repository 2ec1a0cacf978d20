"""The sound card, which may be missing or go away at any time."""

import contextlib
import os
import sys
from collections import Counter
from collections.abc import Iterator

import numpy as np
import pygame
from pygame._sdl2.audio import get_audio_device_names

from game.audio import catalogue
from game.audio.catalogue import RATE, Samples
from game.audio.cue import Cue
from game.audio.space import placed

_BUFFER_FRAMES = 512
_VOICE_CHANNEL = 0
_CUE_CHANNELS = 8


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
        self._next_channel = 0
        self._times_played: Counter[str] = Counter()

    @property
    def is_open(self) -> bool:
        return pygame.mixer.get_init() is not None and not self.lost_device

    def open(self) -> bool:
        """Open the wanted device afresh, or failing that the default one."""
        if self.lost_device and not self.devices():
            # Left open, SDL tells us of the next device. Opened afresh on a PulseAudio that has
            # no output at all, SDL 2.32 crashes the process.
            return False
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
        pygame.mixer.quit()
        self.lost_device = False

    def devices(self) -> list[str]:
        return get_audio_device_names(False) if pygame.mixer.get_init() else []

    def driver(self) -> str:
        return pygame.mixer.get_driver()

    def play(self, cue: Cue) -> None:
        kind = catalogue.kind_of(cue.name)
        if self.is_open:
            takes = catalogue.takes_of(cue.name)
            self._times_played[cue.name] += 1
            frames = placed(
                takes[self._times_played[cue.name] % len(takes)],
                cue.azimuth,
                cue.semitones,
                self.mode,
            )
            # Taking the channels in turn means that the oldest cue gives way, never the newest.
            self._next_channel = self._next_channel % _CUE_CHANNELS + 1
            pygame.mixer.Channel(self._next_channel).play(self._sound(frames, kind))

    def queue_voice(self, samples: Samples) -> None:
        """Play speech after the speech now playing. Only one piece can wait."""
        frames = np.column_stack((samples, samples))
        pygame.mixer.Channel(_VOICE_CHANNEL).queue(self._sound(frames, "voice"))

    @property
    def voice_has_room(self) -> bool:
        return self.is_open and pygame.mixer.Channel(_VOICE_CHANNEL).get_queue() is None

    def stop_voice(self) -> None:
        if self.is_open:
            # Stopping a channel starts whatever was queued on it.
            pygame.mixer.Channel(_VOICE_CHANNEL).stop()
            pygame.mixer.Channel(_VOICE_CHANNEL).stop()

    def _sound(self, frames: Samples, kind: str) -> pygame.mixer.Sound:
        scaled = np.clip(frames * (32767 * self.volumes.get(kind, 1.0)), -32767, 32767)
        return pygame.mixer.Sound(buffer=scaled.astype(np.int16).tobytes())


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
