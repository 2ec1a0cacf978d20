"""Turns cues into samples, and plays them on the mixer's channels from 1 up."""

import contextlib
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
from cachetools import LRUCache
from pygame.mixer import Channel

from game.audio import catalogue
from game.audio.catalogue import Samples
from game.audio.cue import RATE, Cue
from game.audio.headroom import Sounding, make_room
from game.audio.space import placed

_RECENT_BYTES = 3 << 20
_LONGEST_CUE_SECONDS = 10
# A file is decoded whole before its length is known, so one that cannot be a cue is refused unread.
# The largest cue has eight channels (SDL's most) of four bytes at 384 kHz, and some tags.
_LARGEST_CUE_BYTES = _LONGEST_CUE_SECONDS * 8 * 4 * 384_000 + (5 << 20)
# These formats get a lower limit, because a file of that size would last for hours.
_LOSSY_SUFFIXES = (".mp3", ".ogg", ".opus")
_LARGEST_LOSSY_BYTES = 5 << 20


class CueChannels:
    def __init__(self, channels: int) -> None:
        self._channels = channels
        self._next_channel = 0
        self._sounding: dict[int, Sounding] = {}
        self._own_takes: dict[str, list[Samples]] = {}
        self._times_played: Counter[str] = Counter()
        # A player moves through a hand or a menu again and again, so placed cues are cached.
        self._recent: LRUCache[Hashable, Samples] = LRUCache(
            _RECENT_BYTES, lambda each: each.nbytes
        )

    def load_own_cues(self, folder: Path) -> list[Path]:
        """Replaces cues with the player's files of the same names. Returns the unusable files."""
        self._own_takes, unusable = {}, []
        self._recent.clear()
        for path in sorted(path for path in folder.rglob("[!.]*") if path.is_file()):
            name = catalogue.name_of(path)
            samples = _decoded(path) if name in catalogue.cue_files() else None
            if samples is None:
                unusable.append(path)
            else:
                self._own_takes.setdefault(name, []).append(samples)
        return unusable

    def play(self, cue: Cue, mode: str, volumes: Mapping[str, float], ceiling: float) -> None:
        volume = volumes.get(catalogue.kind_of(cue.name), 1.0)
        if not volume:
            return
        own_takes, files = self._own_takes.get(cue.name), catalogue.cue_files()[cue.name]
        self._times_played[cue.name] += 1
        take = self._times_played[cue.name] % len(own_takes or files)
        key = (replace(cue, delay=0, card=None), take, mode, volume)
        if (frames := self._recent.get(key)) is None:
            samples = own_takes[take] if own_takes else catalogue.samples_of(files[take])
            frames = placed(samples * np.float32(volume), cue, mode)
            with contextlib.suppress(ValueError):  # A player's own cue may be too long to keep.
                self._recent[key] = frames
        # The channels are used in turn, so when all are busy the oldest cue is the one cut off.
        number = self._next_channel = self._next_channel % self._channels + 1
        others = {
            other: sounding
            for other, sounding in self._sounding.items()
            if other != number and Channel(other).get_busy()
        }
        new = Sounding.of(frames)
        make_room(list(others.values()), new, ceiling)
        for other, sounding in others.items():
            Channel(other).set_volume(sounding.volume)
        # Playing resets a channel's volume, so the new cue's own goes into its samples.
        Channel(number).play(_sound(frames, new.volume))
        self._sounding = others | {number: Sounding(new.peaks * new.volume, new.began)}


def _sound(frames: Samples, volume: float) -> pygame.mixer.Sound:
    pcm = np.empty(frames.shape, np.int16)  # Contiguous, or the mixer would play other samples.
    np.multiply(frames, np.float32(32767 * volume), out=pcm, casting="unsafe")
    return pygame.mixer.Sound(buffer=pcm.data)


def _decoded(path: Path) -> Samples | None:
    """Returns a file as mono at the mixer's rate, or None if it cannot be used as a cue."""
    is_lossy = path.suffix.lower() in _LOSSY_SUFFIXES
    try:
        if path.stat().st_size > (_LARGEST_LOSSY_BYTES if is_lossy else _LARGEST_CUE_BYTES):
            return None
        pcm = np.frombuffer(pygame.mixer.Sound(path).get_raw(), np.int16).reshape(-1, 2)
    except (OSError, pygame.error):
        return None
    usable = RATE // 100 <= len(pcm) <= _LONGEST_CUE_SECONDS * RATE
    return np.asarray(pcm.mean(axis=1) / 32768, np.float32) if usable else None
