"""El Juego de la Oca."""

from game.engine.bot import Bot
from game.engine.game import Game
from game.oca.feats import count_feats
from game.oca.presets import RULEBOOK
from game.oca.rules import OcaMatch
from game.oca.view import OcaView

# There is nothing to decide, so the plain bot will do.
GAME = Game(RULEBOOK, OcaMatch, OcaView, Bot, count_feats)
