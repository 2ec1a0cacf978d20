"""Escoba, Scopa and Scopone."""

from game.engine.game import Game
from game.escoba.bots import EscobaBot
from game.escoba.feats import count_feats
from game.escoba.presets import RULEBOOK
from game.escoba.rules import EscobaMatch
from game.escoba.view import EscobaView

GAME = Game(RULEBOOK, EscobaMatch, EscobaView, EscobaBot, count_feats)
