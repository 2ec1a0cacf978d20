"""Mus."""

from game.engine.game import Game
from game.mus.bots import MusBot
from game.mus.feats import count_feats
from game.mus.presets import RULEBOOK
from game.mus.rules import MusMatch
from game.mus.view import MusView

GAME = Game(RULEBOOK, MusMatch, MusView, MusBot, count_feats)
