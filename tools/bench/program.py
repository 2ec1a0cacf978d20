"""`./run bench`: the real program beside its floor. docs/performance.md gives the method."""

import shutil
import sys

from tools.bench import costs, idle, latency, listening, long_matches, many_files, pauses, phones
from tools.bench.subject import Bench
from tools.rig import Screen, SoundServer

_MEASURES = {
    "speech": latency.to_speech,
    "sound": latency.to_sound,
    "pauses": pauses.pauses,
    "calls": pauses.calls,
    "taps": phones.taps,
    "change": phones.changes_of_game,
    "phones": phones.keys,
    "launch": costs.launch,
    "first": costs.first_keys,
    "long": long_matches.long_matches,
    "files": many_files.many_files,
    "idle": costs.idle,
    "tables": idle.idle_tables,
    "words": costs.words,
    "listening": listening.listening,
    "memory": costs.memory,
    "growth": costs.growth,
}


def main(only: list[str]) -> None:
    needed = ("Xvfb", "xdotool", "pulseaudio", "pactl", "parec", "speech-dispatcher")
    if missing := [name for name in needed if not shutil.which(name)]:
        sys.exit(f"The benchmark needs Linux with {', '.join(missing)}.")
    if unknown := set(only) - set(_MEASURES):
        sys.exit(f"No measure is called {unknown.pop()}: choose from {', '.join(_MEASURES)}.")
    print("| Measure | Floor | Sobremesa | Target |\n" + "| --- " * 4 + "|")
    with Screen() as screen, SoundServer() as sound:
        bench = Bench(screen, sound)
        for name in only or _MEASURES:
            for row in _MEASURES[name](bench):
                print(f"| {row} |", flush=True)
        bench.keys.close()
