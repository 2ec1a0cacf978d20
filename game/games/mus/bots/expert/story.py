"""The former name of `history`, until the modules in `words/` import that one."""

from game.games.mus.bots.expert.history import partners_of, rivals_of

__all__ = ["partners_of", "rivals_of"]
