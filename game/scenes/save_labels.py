"""What a saved match is called."""

import time

from game.locales.words import Words
from game.scenes.games import scene_type
from game.storage.saves import Save
from game.table.seats import lone_person


def game_of(words: Words, save: Save) -> str:
    """Opening a match with guests opens the network, so the player is told beforehand."""
    name = words(f"{save.sitting.match.setup.game}-name")
    return words("saves-with-guests", game=name) if save.sitting.hosting else name


def described(words: Words, save: Save) -> str:
    sitting, when, game = save.sitting, time.localtime(save.time), game_of(words, save)
    narrator_type = scene_type(sitting.match.setup.game).narrator_type
    narrator = sitting.narrator(lone_person(sitting.seats), narrator_type, words)
    return words(
        "saves-entry",
        named="game" if save.name == game else "yes" if save.name else "no",
        name=save.name,
        game=game,
        day=when.tm_mday,
        month=words.phrase("saves-month", month=when.tm_mon),
        time=time.strftime("%H:%M", when),
        scores=narrator.in_brief(sitting.match.view(narrator.front)),
    )
