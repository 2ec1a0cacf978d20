"""Escoba, Scopa and Scopone."""

from game.engine.game import Game
from game.escoba.bots import EscobaBot
from game.escoba.presets import RULEBOOK
from game.escoba.rules import EscobaMatch

GAME = Game(RULEBOOK, EscobaMatch, EscobaBot)
