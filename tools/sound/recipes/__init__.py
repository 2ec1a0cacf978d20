"""Every cue. Importing a module declares its recipes."""

from tools.sound.recipe import RECIPES
from tools.sound.recipes import cards, company, domino, interface, mus, oca, parchis, tricks

__all__ = ["RECIPES", "cards", "company", "domino", "interface", "mus", "oca", "parchis", "tricks"]
