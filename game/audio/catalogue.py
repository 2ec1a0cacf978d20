"""The cue files: sounds/KIND/NAME.TAKE.wav, where each kind has its own volume."""

import wave
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]


def sounds_folder() -> Path:
    """Inside the package in a wheel; beside it in a checkout or an executable."""
    package = Path(__file__).parent.parent
    return package / "sounds" if (package / "sounds").is_dir() else package.parent / "sounds"


@cache
def cue_files() -> dict[str, list[Path]]:
    """Each cue's takes."""
    takes: dict[str, list[Path]] = {}
    for path in sorted(sounds_folder().glob("*/*.wav")):
        takes.setdefault(name_of(path), []).append(path)
    return takes


def name_of(path: Path) -> str:
    return path.name.partition(".")[0].lower()


def kind_of(name: str) -> str:
    return cue_files()[name][0].parent.name


@cache
def takes_of(name: str) -> list[Samples]:
    return [_read(path) for path in cue_files()[name]]


def _read(path: Path) -> Samples:
    with wave.open(str(path)) as file:
        pcm = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    return np.asarray(pcm / 32768, np.float32)
