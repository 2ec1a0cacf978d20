"""Holds the cues that are due, so that the event loop can play them one at a time."""

from collections import deque

from game.audio.cue import Cue
from game.narration.outputs import CuePlayer


class CueQueue:
    def __init__(self, player: CuePlayer) -> None:
        self._player = player
        self._cues: deque[Cue] = deque()

    def __bool__(self) -> bool:
        return bool(self._cues)

    def play(self, cue: Cue) -> None:
        """Adds a cue to the queue. It sounds when `play_next` reaches it."""
        self._cues.append(cue)

    def play_next(self) -> None:
        self._player.play(self._cues.popleft())
