"""How a token sounds on its way over a board, and how long the die and each step take."""

from dataclasses import replace

from game.audio.cue import FAR, WIDEST, Cue, Place

STEP_SECONDS = 0.32
RATTLE_SECONDS = 0.55
# A roll that is told in one line sounds under that line, this much faster.
QUICK_SHARE = 0.5
_LOWEST_SEMITONE, _SEMITONES_TO_THE_GOAL = -7, 19


def sounding_from(across: float, down: float) -> Place:
    """Returns the place of a point, given as shares of the board's width and height.

    The top of the screen is the far side of the table.
    """
    return Place(WIDEST * (2 * across - 1), FAR * (1 - down))


def token_cue(token: int, place: Place, progress: float, delay: float = 0) -> Cue:
    """Returns the sound of one step. Each token has its timbre, which rises towards the goal."""
    pitch = _LOWEST_SEMITONE + _SEMITONES_TO_THE_GOAL * progress
    return replace(Cue.at(f"token-{token + 1}", place, delay), semitones=pitch)
