"""Synthesises every cue into sounds/. Run it as `python -m tools.make_sounds`."""

import sys
import wave
import zlib
from pathlib import Path

import numpy as np

from tools.sound.recipes import RECIPES
from tools.sound.signals import RATE, Rng, Signal, faded, loudness

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
# Cues are quieter than a voice, so that none masks a word.
LOUDNESS = 0.04
PEAK = 0.3
_SILENCE = 0.02


def levelled(sound: Signal) -> Signal:
    """Sets a sound's loudness. A click's high peak is rounded off rather than left to clip."""
    audible = np.flatnonzero(abs(sound) > _SILENCE * abs(sound).max())
    sound = faded(sound[: audible[-1] + 1])
    for _ in range(3):
        sound = PEAK * np.tanh(sound * LOUDNESS / loudness(sound) / PEAK)
    return sound


def write_all(folder: Path) -> None:
    for old in folder.glob("*/*.wav"):
        old.unlink()
    for recipe in RECIPES:
        for take in range(1, recipe.takes + 1):
            name = f"{recipe.name}.{take}.wav"
            sound = levelled(recipe.make(Rng(zlib.crc32(name.encode()))))
            (folder / recipe.kind).mkdir(parents=True, exist_ok=True)
            with wave.open(str(folder / recipe.kind / name), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write_all(Path(sys.argv[1]) if len(sys.argv) > 1 else SOUNDS)
