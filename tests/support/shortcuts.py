"""Ways in which the quick tests avoid repeating work. A run with `--all` takes none of them."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pygame

from game.audio.cue_channels import CueChannels
from game.ui import memory

_SHARED_MEMORY = Path("/dev/shm")
_ROOM_NEEDED = 2 << 30


def keep_files_in_memory():
    """Puts the tests' folders on Linux's tmpfs, if it has room and lets programs run from it.

    Each move is saved before the next key, which takes some fifty times as long on a disk.
    """
    if (
        os.access(_SHARED_MEMORY, os.W_OK)
        and shutil.disk_usage(_SHARED_MEMORY).free > _ROOM_NEEDED
        and not os.statvfs(_SHARED_MEMORY).f_flag & os.ST_NOEXEC
    ):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(_SHARED_MEMORY))


def keep_freed_memory(monkeypatch):
    """Skips the main menu's collection, which in a worker goes through far more than the game."""
    monkeypatch.setattr(memory, "give_back", lambda: None)


def play_each_unheard_cue_once(monkeypatch):
    """Skips a cue that this process has already sent, just the same, to SDL's dummy driver."""
    play, played = CueChannels.play, set()

    def play_if_new(channels, cue, mode, volumes, ceiling):
        if pygame.mixer.get_driver() == "dummy" and not channels._own_takes:
            key = (replace(cue, delay=0, card=None), mode, *volumes.values())
            if key in played:
                return
            played.add(key)
        play(channels, cue, mode, volumes, ceiling)

    monkeypatch.setattr(CueChannels, "play", play_if_new)
