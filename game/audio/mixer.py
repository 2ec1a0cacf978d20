"""The sound card, which may be missing or go away at any time."""

import contextlib
import os
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from pygame._sdl2.audio import get_audio_device_names
from pygame.mixer import Channel

from game.audio import catalogue
from game.audio.catalogue import RATE, Samples
from game.audio.cue import Cue
from game.audio.headroom import Sounding, make_room
from game.audio.space import placed

_BUFFER_FRAMES = 512
_VOICE_CHANNEL = 0
_CUE_CHANNELS = 16
_CEILING = 0.98
_VOICE_LEVEL = 0.55
_LARGEST_CUE_BYTES = 5 << 20
_LONGEST_CUE_SECONDS = 10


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
        self._sounding: dict[int, Sounding] = {}
        self._own_takes: dict[str, list[Samples]] = {}
        # Kept free for the built-in voice, once it has spoken.
        self._voice_room = 0.0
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

    def load_own_cues(self, folder: Path) -> list[Path]:
        """Let the player's files replace the cues of their names. Returns those of no use."""
        self._own_takes, unusable = {}, []
        for path in sorted(path for path in folder.rglob("[!.]*") if path.is_file()):
            name = catalogue.name_of(path)
            samples = _decoded(path) if name in catalogue.cue_files() else None
            if samples is None:
                unusable.append(path)
            else:
                self._own_takes.setdefault(name, []).append(samples)
        return unusable

    def play(self, cue: Cue) -> None:
        volume = self.volumes.get(catalogue.kind_of(cue.name), 1.0)
        if not self.is_open or not volume:
            return
        takes = self._own_takes.get(cue.name) or catalogue.takes_of(cue.name)
        self._times_played[cue.name] += 1
        take = takes[self._times_played[cue.name] % len(takes)]
        frames = placed(take * np.float32(volume), cue, self.mode)
        # Taking the channels in turn means that the oldest cue gives way, never the newest.
        number = self._next_channel = self._next_channel % _CUE_CHANNELS + 1
        others = {
            other: sounding
            for other, sounding in self._sounding.items()
            if other != number and Channel(other).get_busy()
        }
        new = Sounding.of(frames)
        make_room(list(others.values()), new, _CEILING - self._voice_room)
        for other, sounding in others.items():
            Channel(other).set_volume(sounding.volume)
        # Playing resets a channel's volume, so the new cue's own goes into its samples.
        Channel(number).play(_sound(frames, new.volume))
        self._sounding = others | {number: Sounding(new.peaks * new.volume, new.began)}

    def queue_voice(self, samples: Samples) -> None:
        """Play speech after the speech now playing. Only one piece can wait."""
        self._voice_room = _VOICE_LEVEL
        frames = np.column_stack((samples, samples)).clip(-1, 1)
        Channel(_VOICE_CHANNEL).queue(_sound(frames, _VOICE_LEVEL * self.volumes.get("voice", 1.0)))

    @property
    def voice_has_room(self) -> bool:
        return self.is_open and Channel(_VOICE_CHANNEL).get_queue() is None

    def stop_voice(self) -> None:
        if self.is_open:
            # Stopping a channel starts whatever was queued on it.
            Channel(_VOICE_CHANNEL).stop()
            Channel(_VOICE_CHANNEL).stop()


def _sound(frames: Samples, volume: float) -> pygame.mixer.Sound:
    pcm = np.empty(frames.shape, np.int16)  # Contiguous, or the mixer would play other samples.
    np.multiply(frames, np.float32(32767 * volume), out=pcm, casting="unsafe")
    return pygame.mixer.Sound(buffer=pcm.data)


def _decoded(path: Path) -> Samples | None:
    """Any format that SDL reads, as mono at the mixer's rate."""
    try:
        if path.stat().st_size > _LARGEST_CUE_BYTES:
            return None
        pcm = np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16).reshape(-1, 2)
    except (OSError, pygame.error):
        return None
    usable = RATE // 100 <= len(pcm) <= _LONGEST_CUE_SECONDS * RATE
    return np.asarray(pcm.mean(axis=1) / 32768, np.float32) if usable else None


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
