"""Mus."""

from game.engine.game import Game
from game.mus.bots import MusBot
from game.mus.presets import RULEBOOK
from game.mus.rules import MusMatch

GAME = Game(RULEBOOK, MusMatch, MusBot)
