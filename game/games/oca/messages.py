"""The names of messages that the Oca's code builds from parts."""

from game.games.oca.board import board
from game.games.oca.narration import RHYMED
from game.games.oca.presets import RULEBOOK

_KINDS_OF_SQUARE = {square.kind for square in board(RULEBOOK.setup(players=2)).values()}

MESSAGES = tuple(f"oca-landed-{kind}" for kind in _KINDS_OF_SQUARE if kind not in RHYMED)
