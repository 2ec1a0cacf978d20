"""Maps keys to actions, as the player has bound them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from game.interaction.actions import MOVING, Action
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.storage.spelling import Respelling, meant_among

# The keys that are not called by their character.
_NAMED_KEYS = {
    *("enter", "escape", "tab", "space", "backspace", "delete", "up", "down", "left", "right"),
    *("home", "end", "pageup", "pagedown", "comma", "period", "plus", "minus"),
    *(f"f{number}" for number in range(1, 13)),
}
# Other names for keys, as keyboards and other programs write them.
_ALSO_CALLED = {
    "ctrl": "ctl", "shift": "mayus", "enter": "return entrar", "escape": "esc",
    "space": "spacebar", "delete": "del supr", "pageup": "pgup repag", "pagedown": "pgdn avpag",
    "up": "arriba", "down": "abajo", "left": "izquierda", "right": "derecha",
}  # fmt: skip
_SIGNS = {",": "comma", ".": "period", "+": "plus", "-": "minus"}
_MODIFIERS = ("ctrl", "shift")


class Keymap:
    def __init__(self, actions: Sequence[Action], stored: Mapping[str, object]) -> None:
        self.actions = actions
        self._keys = {action: action.default_keys for action in actions}
        rebound = []
        self.rejected = []
        respelling = Respelling(mends_slips=False)  # Actions' ids are too much alike.
        shape = dict.fromkeys((action.id for action in actions), _as_keys)
        # The stored bindings, respelt as the game would have written them.
        self.stored: dict[str, object] = respelling.read(dict(stored), shape)
        self.unknown = respelling.unknown
        for action in actions:
            keys = self.stored.get(action.id)
            if isinstance(keys, list) and keys and all(map(is_key_name, keys)):
                self._keys[action] = tuple(keys)
                rebound.append(action)
            elif action.id in self.stored:
                self.rejected.append(action)
        for action in actions if rebound else ():
            if action.spare_keys and action not in rebound and self._clashes(action):
                self._keys[action] = action.spare_keys
        # A file edited by hand may hold clashes; going back to a default may uncover another.
        while clashing := next((action for action in rebound if self._clashes(action)), None):
            self._keys[clashing] = clashing.default_keys
            rebound.remove(clashing)
            self.rejected.append(clashing)

    def keys(self, action: Action) -> tuple[str, ...]:
        return self._keys[action]

    def holder(self, key: str, wanted_by: Action) -> Action | None:
        """Returns the action that already has this key where `wanted_by` works, if any."""
        others = (other for other in self.actions if _can_meet(other, wanted_by))
        return next((other for other in others if key in self._keys[other]), None)

    def spoken(self, action: Action, words: Words) -> str:
        """Returns the spoken name of the action's first key."""
        return key_label(self._keys[action][0], words)

    def all_spoken(self, action: Action, words: Words) -> str:
        return words.listing((key_label(key, words) for key in self._keys[action]), "or")

    def described(self, actions: Iterable[Action], words: Words) -> list[tuple[Action, str, str]]:
        """Returns each action with its label and its key. A numbered family makes one row."""
        rows = []
        for _, members in groupby(actions, key=lambda action: (action.scope, action.name)):
            family = list(members)
            keys = [self.spoken(action, words) for action in family]
            if len(family) > 2 and all(self._keys[each] == each.default_keys for each in family):
                run, zero = keys[:9], keys[9:]
                keys = [words.phrase("keys-range", first=run[0], last=run[-1]), *zero]
            label = family[0].label(words, family=len(family) > 1)
            rows.append((family[0], label, words.listing(keys)))
        return rows

    def _clashes(self, action: Action) -> bool:
        return any(self.holder(key, action) for key in self._keys[action])


def is_key_name(name: object) -> bool:
    if not isinstance(name, str):
        return False
    base = name.removeprefix("ctrl+").removeprefix("shift+")
    is_character = len(base) == 1 and base.isprintable() and base == base.lower().strip()
    return name == "ctrl" or base in _NAMED_KEYS or is_character


def _as_keys(given: object) -> object:
    keys = [given] if isinstance(given, str) else given
    return [_as_key(key) for key in keys] if isinstance(keys, list) else given


def _as_key(given: object) -> object:
    """Returns our name for a key written as "Ctrl+P", "Mayúsculas + Re Pág" or the like."""
    if not isinstance(given, str) or (is_key_name(given) and given[-1] not in _SIGNS):
        return given
    # A plus or minus at the end is the key itself, and not a separator.
    *held, base = map(
        _key_called, re.split(r"(?<=\w)\s*\+(?=.)|(?<=ctrl)-(?=.)", given.lower().strip())
    )
    if not set(held) <= set(_MODIFIERS):
        return given
    return "+".join([*(each for each in _MODIFIERS if each in held), base])


def _key_called(written: str) -> str:
    name = _SIGNS.get(written.strip(), written.strip())
    if is_key_name(name) or name in _MODIFIERS:
        return name
    known = {key: [key, *_ALSO_CALLED.get(key, "").split()] for key in (*_NAMED_KEYS, *_MODIFIERS)}
    for words in map(Words, LANGUAGES):
        known["shift"].append(words.phrase("keys-with-shift", key=""))
        for key in known.keys() - {"shift"}:
            known[key].append(key_label(key, words))
    return meant_among(name, known)


def key_label(key: str, words: Words) -> str:
    if len(key) == 1:
        return key.upper()
    modifier, _, rest = key.partition("+")
    if rest:
        return words.phrase(f"keys-with-{modifier}", key=key_label(rest, words))
    return words.phrase(f"keys-name-{key}") if key.isalpha() else key.upper()


def _can_meet(one: Action, other: Action) -> bool:
    if one == other or (one.in_field and other in MOVING) or (other.in_field and one in MOVING):
        return False
    scopes = {one.scope, other.scope}
    return len(scopes) == 1 or "all" in scopes or ("table" in scopes and "reader" not in scopes)
