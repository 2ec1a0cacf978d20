"""Which keys ask for which actions, as the player has bound them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from game.locales.words import Words
from game.ui.actions import MOVING, Action
from game.ui.keyboard import is_key_name


class Keymap:
    def __init__(self, actions: Sequence[Action], stored: Mapping[str, object]) -> None:
        self.actions = actions
        self._keys = {action: action.default_keys for action in actions}
        rebound = []
        self.rejected = []
        for action in actions:
            keys = stored.get(action.id)
            if isinstance(keys, list) and keys and all(map(is_key_name, keys)):
                self._keys[action] = tuple(keys)
                rebound.append(action)
            elif action.id in stored:
                self.rejected.append(action)
        # A file edited by hand may hold clashes; going back to a default may uncover another.
        while clashing := next((action for action in rebound if self._clashes(action)), None):
            self._keys[clashing] = clashing.default_keys
            rebound.remove(clashing)
            self.rejected.append(clashing)

    def keys(self, action: Action) -> tuple[str, ...]:
        return self._keys[action]

    def holder(self, key: str, wanted_by: Action) -> Action | None:
        """The action that this key would clash with."""
        others = (other for other in self.actions if _can_meet(other, wanted_by))
        return next((other for other in others if key in self._keys[other]), None)

    def spoken(self, action: Action, words: Words) -> str:
        """The action's main key, as help names it."""
        return key_label(self._keys[action][0], words)

    def all_spoken(self, action: Action, words: Words) -> str:
        return words.listing((key_label(key, words) for key in self._keys[action]), "or")

    def described(self, actions: Iterable[Action], words: Words) -> list[tuple[Action, str, str]]:
        """Each action with its label and its key; a numbered family counts as one."""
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


def key_label(key: str, words: Words) -> str:
    if len(key) == 1:
        return key.upper()
    modifier, _, rest = key.partition("+")
    if rest:
        return words.phrase(f"keys-with-{modifier}", key=key_label(rest, words))
    return words.phrase(f"keys-name-{key}") if words.has(f"keys-name-{key}") else key.upper()


def _can_meet(one: Action, other: Action) -> bool:
    if one == other or (one.in_field and other in MOVING) or (other.in_field and one in MOVING):
        return False
    scopes = {one.scope, other.scope}
    return len(scopes) == 1 or "all" in scopes or ("table" in scopes and "reader" not in scopes)
