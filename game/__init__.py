"""Sobremesa's Python API, described in docs/api.md. Importing it loads no pygame."""

from game.engine.errors import IllegalMove
from game.engine.registry import bot, load, start
from game.games import brisca, domino, escoba, mus, oca, parchis, tute
from game.interaction.games import register

__all__ = ["IllegalMove", "bot", "load", "start"]

register(escoba.GAME)
register(oca.GAME)
register(mus.GAME)
register(brisca.GAME)
register(tute.GAME)
register(domino.GAME)
register(parchis.GAME)
