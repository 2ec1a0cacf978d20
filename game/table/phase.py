"""The states that a table can be in."""

from enum import Enum, auto


class Phase(Enum):
    # The players have been introduced, and Enter starts the match.
    NOT_STARTED = auto()
    # Events are being told, or a bot or a person elsewhere is to move.
    TELLING = auto()
    # As TELLING, but events go only into the histories until a person's turn comes.
    SKIPPING = auto()
    WAITING_FOR_ENTER = auto()
    # A person must confirm that they have the headphones or the screen: `Channels.awaited`.
    WAITING_FOR_HAND_OVER = auto()
    # A person at this table has been asked for a move.
    PERSONS_TURN = auto()
    # The result has been given to the announcer.
    OVER = auto()

    @property
    def is_stopped(self) -> bool:
        """Whether nothing more is told until somebody presses Enter or a button."""
        return self in (Phase.NOT_STARTED, Phase.WAITING_FOR_ENTER, Phase.WAITING_FOR_HAND_OVER)
