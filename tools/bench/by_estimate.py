"""Runs the game with a voice that never reports a line's end. The first argument is its rate."""

import sys
from collections.abc import Callable
from unittest.mock import patch

from game.cli import main
from game.narration.utterance import Utterance
from game.speech.line import Line

if __name__ == "__main__":
    speed = int(sys.argv.pop(1)) / 100

    def estimated(line: Line, seconds: float, clock: Callable[[], float], _: bool) -> Utterance:
        return Utterance(Line(line.text, speed=speed), seconds, clock)

    with patch("game.narration.announcer.Utterance", estimated):
        sys.exit(main())
