"""Words the label of a saved match, and the warnings about a save that was edited by hand."""

import time
from collections.abc import Sequence

from game.interaction.games import ui_of
from game.locales.names import tidy_name
from game.locales.words import Words, sentences
from game.storage.save_fields import Doubts
from game.storage.saves import Outline, Save
from game.table.seats import lone_person

_MOST_FIELDS_NAMED, _LONGEST_FIELD = 8, 40


def game_of(words: Words, save: Outline, name: str = "") -> str:
    """Names a save's game, and says if it has guests, since opening it will open the network."""
    name = name or words(f"{save.game}-name")
    return words("saves-with-guests", game=name) if save.is_networked else name


def described(words: Words, save: Save) -> str:
    return label_of(words, save.outline, save.time, scores_of(words, save))


def label_of(words: Words, save: Outline, saved_at: float, scores: str) -> str:
    """Returns a save's row in the list. `scores` is empty until the match has been replayed."""
    game = game_of(words, save, _with_preset(words, save))
    when = time.localtime(save.saved_at or saved_at)
    return words(
        "saves-entry",
        named="game" if save.name == words(f"{save.game}-name") else "yes" if save.name else "no",
        name=save.name,
        match=words("saves-match", game=game, scores=scores) if scores else game,
        day=when.tm_mday,
        month=words.phrase("saves-month", month=when.tm_mon),
        time=time.strftime("%H:%M", when),
    )


def scores_of(words: Words, save: Save) -> str:
    from game.table.perspective import narrator_for  # The main menu does not need this.

    seated = save.seated
    narrator_type = ui_of(seated.match.setup.game).table().narrator
    narrator = narrator_for(seated, lone_person(seated.seats), narrator_type, words)
    return narrator.in_brief(seated.match.view(narrator.front))


def doubts_told(words: Words, doubts: Doubts) -> str:
    return sentences(
        fields_named(words, "saves-unknown-fields", doubts.unknown),
        fields_named(words, "saves-missing-fields", doubts.missing),
    )


def fields_named(words: Words, message: str, fields: Sequence[str]) -> str:
    """Returns `message` with the fields listed in it, or "" if there are none."""
    quoted = [
        words.phrase("saves-field", field=tidy_name(each)[:_LONGEST_FIELD])
        for each in fields[:_MOST_FIELDS_NAMED]
    ]
    return words(message, names=words.listing(quoted), count=len(fields)) if fields else ""


def _with_preset(words: Words, save: Outline) -> str:
    """Names a save's game and then its preset, without saying the game's name twice."""
    game, preset = words(f"{save.game}-name"), words(f"{save.game}-preset-{save.preset}")
    if len(ui_of(save.game).rulebook.presets) == 1:
        return game
    return preset if preset.startswith(game) else words("saves-preset", game=game, preset=preset)
