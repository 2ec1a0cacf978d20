"""Brings the built-in voice up to the mixer's rate, which is twice its own."""

import io
import wave

import pygame

from game.audio.cue import RATE

VOICE_RATE = RATE // 2
# SDL resamples up to a second of speech. It is slow, but the greeting need not wait for numpy.
_MOST_BYTES_FOR_SDL = 2 * VOICE_RATE
# The taps of a filter that interpolates halfway between samples.
HALFWAY = [tap / 2048 for tap in (-5, 49, -245, 1225, 1225, -245, 49, -5)]


def voice_sound(pcm: bytes) -> pygame.mixer.Sound:
    return _by_sdl(pcm) if len(pcm) <= _MOST_BYTES_FOR_SDL else _by_numpy(pcm)


def _by_sdl(pcm: bytes) -> pygame.mixer.Sound:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, VOICE_RATE, 0, "NONE", ""))
        writer.writeframes(pcm + bytes(2 * len(HALFWAY)))  # SDL refuses an empty sound.
    file.seek(0)
    return pygame.mixer.Sound(file=file)


def _by_numpy(pcm: bytes) -> pygame.mixer.Sound:
    import numpy as np

    samples = np.frombuffer(pcm, np.int16)
    # A long line takes megabytes, so the frames are written straight into the sound's own buffer.
    sound = pygame.mixer.Sound(buffer=bytes(4 * len(pcm)))
    frames = pygame.sndarray.samples(sound).reshape(len(samples), 4)
    between = np.convolve(samples.astype(np.float32), np.array(HALFWAY, np.float32), "same")
    between.clip(-32768, 32767, out=between)
    frames[:, :2], frames[:, 2:] = between[:, None], samples[:, None]
    return sound
