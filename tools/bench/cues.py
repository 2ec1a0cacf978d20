"""`./run bench cues`: how long the mixer takes to place and start a cue."""

import os
import statistics
import time
from dataclasses import replace

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game.audio.catalogue import cue_files
from game.audio.cue import Cue, Place
from game.audio.mixer import Mixer

_REPEATS = 30
_TARGET_MILLISECONDS = 2


def milliseconds(mixer: Mixer, cue: Cue) -> float:
    times = []
    for repeat in range(_REPEATS):
        fresh = replace(
            cue, azimuth=cue.azimuth + repeat / 1000
        )  # Or it would be placed only once.
        began = time.perf_counter()
        mixer.play(fresh)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def main() -> None:
    mixer = Mixer()
    mixer.open()
    print(f"Milliseconds to place a cue, of {len(cue_files())} (target: {_TARGET_MILLISECONDS})")
    for mixer.mode in ("headphones", "speakers", "mono"):
        for how, to in (("still", None), ("travelling", Place(60, 1))):
            times = {name: milliseconds(mixer, Cue(name, -30, to=to)) for name in cue_files()}
            slowest = max(times, key=times.__getitem__)
            median, worst = statistics.median(times.values()), times[slowest]
            print(f"{mixer.mode:11}{how:11}median {median:.2f}, slowest {worst:.2f} ({slowest})")
