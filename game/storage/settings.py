"""The player's settings: what each may be, and keeping them in settings.json."""

import contextlib
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from game.engine.errors import Refusal
from game.engine.record import check_format
from game.locales.names import LONGEST_NAME, tidy_name
from game.locales.words import LANGUAGES
from game.storage import files
from game.storage.folder import Damage, DataFolder
from game.telling.beat import PACES

FORMAT = 1
_FILE = "settings.json"
T = TypeVar("T")
_PERCENT = range(101)


def _one_of(default: T, allowed: Container[T]) -> T:
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True)
class Settings:
    # Empty follows the system.
    language: str = _one_of("", ("", *LANGUAGES))
    name: str = ""
    speech: str = _one_of("auto", ("auto", "builtin", "none"))
    voice: str = ""
    voice_rate: int = _one_of(100, range(50, 251))
    # In letters a second, as `spoken_length` counts them.
    reader_speed: int = _one_of(18, range(5, 101))
    pace: str = _one_of("normal", tuple(PACES))
    braille: bool = False
    narration: str = _one_of("full", ("full", "short"))
    confirm_cards: bool = False
    capture_hints: bool = True
    auto_signs: bool = False
    typing_echo: bool = True
    sound: str = _one_of("headphones", ("headphones", "speakers", "mono"))
    sound_language: bool = False
    audio_device: str = ""
    volume: int = _one_of(80, _PERCENT)
    volume_table: int = _one_of(100, _PERCENT)
    volume_alerts: int = _one_of(100, _PERCENT)
    volume_interface: int = _one_of(100, _PERCENT)
    volume_signs: int = _one_of(100, _PERCENT)
    volume_voice: int = _one_of(100, _PERCENT)
    theme: str = _one_of("felt", ("felt", "contrast"))
    text_size: int = _one_of(100, range(100, 201))
    animations: bool = True
    welcomed: bool = False
    # The last set-up of each game, and the keys of each rebound action.
    setups: dict[str, Any] = field(default_factory=dict)
    keys: dict[str, Any] = field(default_factory=dict)
    # The games whose lesson has been offered, and how far each lesson has got.
    lessons_offered: dict[str, Any] = field(default_factory=dict)
    lessons: dict[str, Any] = field(default_factory=dict)
    # The table last joined, and the tokens that give back a seat at the last few.
    address: str = ""
    tokens: dict[str, Any] = field(default_factory=dict)


def allowed_values(name: str) -> Any:
    return next(entry for entry in fields(Settings) if entry.name == name).metadata.get("allowed")


def _is_valid(name: str, value: object) -> bool:
    if type(value) is not type(getattr(Settings(), name)):
        return False
    if isinstance(value, str) and not value.isprintable():
        return False
    if name == "name":
        return len(tidy_name(str(value))) <= LONGEST_NAME
    return allowed_values(name) is None or value in allowed_values(name)


def _understand(document: object) -> Mapping[str, Any]:
    return check_format(document, FORMAT)


def _usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    known = vars(Settings())
    return {
        name: value for name, value in stored.items() if name in known and _is_valid(name, value)
    }


def stored_settings(root: Path) -> Settings:
    """A look at the settings that changes nothing and reports nothing."""
    try:
        return Settings(**_usable(_understand(files.parse(files.read_bytes(root / _FILE)))))
    except (OSError, Refusal):
        return Settings()


class SettingsFile:
    def __init__(self, folder: DataFolder, overrides: Mapping[str, Any]) -> None:
        """`overrides` come from the command line, and last for this run only."""
        self._folder = folder
        self.path = folder.root / _FILE
        self._stored = self._read()
        usable = _usable(self._stored)
        # The settings whose stored value could not be used.
        self.rejected = [
            name for name in vars(Settings()) if name in self._stored and name not in usable
        ]
        self.current = Settings(**(usable | dict(overrides)))
        # Found while the game was running, and yet to be told.
        self.damage: list[Damage] = []
        # The writer's own: what the disk has yet to take, and which keys of each table.
        self._unwritten: dict[str, Any] = {}
        self._unwritten_inside: dict[str, set[str]] = {}

    def change(self, **changes: Any) -> None:
        changed_inside = {
            name: _difference(getattr(self.current, name), value)
            for name, value in changes.items()
            if isinstance(value, dict)
        }
        self.current = replace(self.current, **changes)
        self._folder.writer.write(self, lambda: self._write(changes, changed_inside))

    def forget_rejected(self, keys: Container[str], setups: Container[str]) -> None:
        """Keep the file as it was found, then mend it, so that the player is told only once."""
        with contextlib.suppress(OSError):
            self._folder.set_aside(self.path, keep_original=True)
        defaults = {name: getattr(Settings(), name) for name in self.rejected}
        self._folder.writer.write(self, lambda: self._write(defaults, {}))
        self.rejected = []
        self.change(
            keys=_without(self.current.keys, keys), setups=_without(self.current.setups, setups)
        )

    def _read(self) -> dict[str, Any]:
        found = self._folder.read(self.path, _understand)
        return dict(found[0]) if found else {}

    def _write(self, changes: dict[str, Any], changed_inside: dict[str, set[str]]) -> None:
        """Change only what changed, so as not to undo another running copy of the game."""
        self._unwritten |= changes
        for name, keys in changed_inside.items():
            self._unwritten_inside.setdefault(name, set()).update(keys)
        try:
            self._stored = dict(_understand(files.parse(files.read_bytes(self.path))))
        except Refusal as cause:
            # The disk may refuse the write below, and with no file the next run would be a first.
            moved_to = self._folder.replace_with_copy(self.path, _understand)
            self.damage.append(Damage(self.path, cause, moved_to, recovered=True))
        except FileNotFoundError:
            pass
        for name, value in self._unwritten.items():
            stored, inside = self._stored.get(name), self._unwritten_inside.get(name)
            if inside is not None and isinstance(stored, dict):
                value = _without(stored, inside) | {k: value[k] for k in inside if k in value}
            self._stored[name] = value
        self._folder.write(self.path, files.encode({"format": FORMAT, **self._stored}))
        self._unwritten, self._unwritten_inside = {}, {}


def _without(table: dict[str, Any], keys: Container[str]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key not in keys}


def _difference(old: dict[str, Any], new: dict[str, Any]) -> set[str]:
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}
