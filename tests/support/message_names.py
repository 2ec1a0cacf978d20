"""The names of messages that shared code builds from parts. Each game declares its own."""

from typing import get_args

from game.art.portraits import FACES
from game.cli import arguments
from game.engine.levels import LEVELS, TEMPERS
from game.gathering import remarks
from game.gathering.news import What
from game.gathering.options import Wish
from game.interaction import actions, keymap
from game.interaction.modes import news
from game.locales.ftl import FaultKind
from game.net import guest
from game.phone import door, screen
from game.scenes.menus.sounds_menu import SHARED_CUES
from game.scenes.people.labels import WAYS_OF_PLAYING
from game.scenes.settings.reader_speed import SPEEDS
from game.speech.cast import GENDERS
from game.storage.settings import Settings, allowed_values
from game.table.seats import KINDS, PERSON_KINDS, REMOTE_KINDS

_LIST_STYLES = ("and", "or", "plain", "long")
_LISTED_SETTINGS = ("speech", "pace", "narration", "sound", "theme")


def built_by_shared_code():
    parts = {
        "card-{}": ("bare", "full", "plain", "the", "the-plain", "the-rank", "valued"),
        "card-suit-{}": ("spanish", "french"),
        "error-needs-{}": filter(None, arguments._COMMANDS.values()),
        "error-net-{}": guest._REASONS,
        "error-{}": ("players",),
        "gathering-news-{}": {*get_args(What)} - news.MESSAGES.keys(),
        "gathering-wish-{}": get_args(Wish),
        "keys-{}": (action.name for action in actions.SHARED),
        "keys-name-{}": filter(str.isalpha, {"ctrl", *keymap._NAMED_KEYS}),
        "keys-scope-{}": actions.SHARED_SCOPES,
        "keys-with-{}": ("ctrl", "shift"),
        "list-{}": _LIST_STYLES,
        "list-{}-separator": _LIST_STYLES,
        "page-{}": screen.LINK_LABELS,
        "people-face-{}": FACES,
        "people-kind-{}": WAYS_OF_PLAYING,
        "phone-label-{}": screen.LABELS,
        "phone-door-{}": door.ASKS,
        "remark-choice-{}": remarks.KINDS,
        "remark-said-{}": {*remarks.KINDS} - {remarks.LINE},
        "settings-{}": Settings().by_name(),
        **{f"settings-{name}-{{}}": allowed_values(name) for name in _LISTED_SETTINGS},
        "settings-check-{}": ("left", "right"),
        "settings-gender-{}": GENDERS,
        "settings-speed-{}": SPEEDS,
        "settings-welcome-{}": allowed_values("sound"),
        "setup-kind-{}": KINDS,
        "setup-kind-{}-hint": KINDS,
        "setup-level-{}": LEVELS,
        "setup-secrecy-{}": PERSON_KINDS,
        "setup-secrecy-{}-hint": PERSON_KINDS,
        "setup-someone-{}": REMOTE_KINDS,
        "setup-temper-{}": TEMPERS,
        "setup-temper-{}-hint": TEMPERS,
        "sounds-{}": " ".join(SHARED_CUES.values()).split(),
        "sounds-group-{}": SHARED_CUES,
        "table-{}-button": ("hint", "take-back", "review", "why", "remark"),
    }
    return {template.format(part) for template, each in parts.items() for part in each}


def optional_in_shared_code():
    """Returns the names that shared code uses only if there is such a message."""
    return {
        *(f"settings-{name}-hint" for name in Settings().by_name()),
        *(f"language-fault-{kind}" for kind in get_args(FaultKind)),
    }
