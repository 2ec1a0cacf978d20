"""Finds and reads the cue files, sounds/KIND/NAME.TAKE.wav. Each kind has its own volume."""

import wave
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]


def sounds_folder() -> Path:
    """Returns the folder, which is inside the package in a wheel and otherwise beside it."""
    package = Path(__file__).parent.parent
    return package / "sounds" if (package / "sounds").is_dir() else package.parent / "sounds"


@cache
def cue_files() -> dict[str, list[Path]]:
    """Returns the files of each cue by its name. A cue may have several takes, played in turn."""
    takes: dict[str, list[Path]] = {}
    for path in sorted(sounds_folder().glob("*/*.wav")):
        takes.setdefault(name_of(path), []).append(path)
    return takes


def name_of(path: Path) -> str:
    return path.name.partition(".")[0].lower()


def kind_of(name: str) -> str:
    return cue_files()[name][0].parent.name


def samples_of(path: Path) -> Samples:
    return np.divide(_pcm_of(path), 32768, dtype=np.float32)


@cache
def _pcm_of(path: Path) -> NDArray[np.int16]:
    """Returns a file's samples as integers, which take half as much memory to keep as floats."""
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2")
