"""The player's settings, their allowed values, and the settings.json file that keeps them."""

from collections.abc import Container, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from game.engine.errors import Refusal
from game.engine.record import check_format
from game.engine.registry import GAMES
from game.locales.languages import LANGUAGES
from game.locales.names import LONGEST_NAME, is_written, tidy_name
from game.locales.words import Words
from game.narration.beat import PACES
from game.storage import files
from game.storage.folder import Damage, DataFolder
from game.storage.spelling import Respelling, Shape, as_language, as_number, as_switch, labelled

FORMAT = 1
_FILE = "settings.json"
# The field that lists the unknown fields of which the player has been told.
_TOLD = "unknown_told"
T = TypeVar("T")
_PERCENT = range(101)


def _one_of(default: T, allowed: Container[T]) -> T:
    return field(default=default, metadata={"allowed": allowed})


def _game_switches() -> dict[str, bool]:
    return {name: usual for game in GAMES.values() for name, usual in game.switches.items()}


@dataclass(frozen=True)
class Settings:
    """The settings that all games share, and in `switches` those that each game declares."""

    # An empty language means the system's.
    language: str = ""
    name: str = ""
    speech: str = _one_of("auto", ("auto", "builtin", "none"))
    voice: str = ""
    voice_rate: int = _one_of(100, range(50, 251))
    # The screen reader's speed in letters a second, as `spoken_length` counts them.
    reader_speed: int = _one_of(18, range(5, 101))
    seat_voices: bool = False
    seat_voices_offered: bool = False
    # The kind of voice that the player has chosen for each name. The keys are folded names.
    genders: dict[str, Any] = field(default_factory=dict)
    pace: str = _one_of("normal", tuple(PACES))
    braille: bool = False
    narration: str = _one_of("brisk", ("full", "brisk", "short"))
    chatter: bool = True
    confirm_cards: bool = False
    wait_after_count: bool = True
    wrap_menus: bool = False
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
    # The names of the games between spaces, starting with the last played.
    last_played: str = ""
    # The games whose lesson has been offered, and how far each lesson has got.
    lessons_offered: dict[str, Any] = field(default_factory=dict)
    lessons: dict[str, Any] = field(default_factory=dict)
    # The table last joined, and the tokens that give back a seat at the last few.
    address: str = ""
    tokens: dict[str, Any] = field(default_factory=dict)
    switches: dict[str, bool] = field(default_factory=_game_switches)

    def by_name(self) -> dict[str, Any]:
        """Returns every setting by its stored name, including the games' switches."""
        return _without(vars(self), {"switches"}) | self.switches

    def but(self, **changes: Any) -> "Settings":
        """Returns a copy with some settings changed, given by their stored names."""
        switches = {name: changes.get(name, is_on) for name, is_on in self.switches.items()}
        return replace(self, **_without(changes, switches), switches=switches)

    def set_manner(self, words: Words, in_full: bool = False) -> None:
        """Tells `words` how much to say."""
        words.brief = not in_full and (self.narration == "short" or self.braille)
        words.brisk = words.brief or (not in_full and self.narration == "brisk")
        words.chatty = self.chatter and not words.brief


def allowed_values(name: str) -> Any:
    if name == "language":  # The languages include the player's own, which are found at launch.
        return ("", *LANGUAGES)
    return {each.name: each.metadata.get("allowed") for each in fields(Settings)}.get(name)


def _is_valid(name: str, value: object) -> bool:
    if type(value) is not type(Settings().by_name()[name]):
        return False
    if isinstance(value, str) and not all(map(is_written, value)):
        return False
    if name == "name":
        return len(tidy_name(str(value))) <= LONGEST_NAME
    return allowed_values(name) is None or value in allowed_values(name)


def value_meant(name: str, given: Any) -> Any:
    """Returns the value that a player meant for a setting, however they wrote it."""
    read = _shape()[name]
    return read(given) if callable(read) else given


def _shape_of(setting: Field[Any]) -> Shape:
    if setting.name == "language":
        return as_language
    if setting.type is str and "allowed" in setting.metadata:
        name = setting.name
        return labelled({each: f"settings-{name}-{each}" for each in setting.metadata["allowed"]})
    return as_switch if setting.type is bool else as_number if setting.type is int else None


def _shape() -> dict[str, Shape]:
    """Returns how to read each field of the file."""
    shared = {each.name: _shape_of(each) for each in fields(Settings) if each.name != "switches"}
    return {"format": as_number, _TOLD: None, **shared} | dict.fromkeys(_game_switches(), as_switch)


def _understand(document: object) -> Mapping[str, Any]:
    """Returns the settings document as the game would have written it."""
    if isinstance(document, dict):
        document = {"format": FORMAT} | Respelling().read(document, _shape())
    return check_format(document, FORMAT)


def _usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    known = Settings().by_name()
    return {
        name: value for name, value in stored.items() if name in known and _is_valid(name, value)
    }


def stored_settings(root: Path) -> Settings:
    """Returns the stored settings, without changing any file or reporting any damage."""
    try:
        return Settings().but(**_usable(_understand(files.parse(files.read_bytes(root / _FILE)))))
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
            name for name in Settings().by_name() if name in self._stored and name not in usable
        ]
        self.current = Settings().but(**(usable | dict(overrides)))
        # Damage that was found while the game was running, and has not been told yet.
        self.damage: list[Damage] = []
        # Only the writer's thread changes these: the settings not yet on the disk, and for those
        # that are dicts, the keys that changed.
        self._unwritten: dict[str, Any] = {}
        self._unwritten_inside: dict[str, set[str]] = {}
        self._must_keep_original = False

    def change(self, **changes: Any) -> None:
        changed_inside = {
            name: _difference(self.current.by_name()[name], value)
            for name, value in changes.items()
            if isinstance(value, dict)
        }
        self.current = self.current.but(**changes)
        self._folder.writer.write(self, lambda: self._write(changes, changed_inside))

    def not_yet_told(self, unknown_inside: list[str]) -> list[str]:
        """Returns the unknown fields of which the player has not been told.

        They stay in the file, because a later version may have written them.
        """
        unknown = [name for name in self._stored if name not in _shape()] + unknown_inside
        return [name for name in dict.fromkeys(unknown) if name not in self._told()]

    def mend(self, keys: dict[str, Any], setups: dict[str, Any], told: list[str]) -> None:
        """Keeps a copy of the file and then corrects it, so that the player is told only once."""
        mended = {name: Settings().by_name()[name] for name in self.rejected}
        mended |= {_TOLD: self._told() + told} if told else {}
        mended |= {"keys": keys, "setups": setups}
        self.rejected, self._must_keep_original = [], True
        self.current = replace(self.current, keys=keys, setups=setups)
        self._folder.writer.write(self, lambda: self._write(mended, {}))

    def unwritten(self) -> dict[str, bytes]:
        return {_FILE: files.encode({"format": FORMAT, **self._stored, **self._unwritten})}

    def _told(self) -> list[Any]:
        told = self._stored.get(_TOLD)
        return told if isinstance(told, list) else []

    def _read(self) -> dict[str, Any]:
        found = self._folder.read(self.path, _understand)
        return dict(found[0]) if found else {}

    def _write(self, changes: dict[str, Any], changed_inside: dict[str, set[str]]) -> None:
        """Writes only the changed settings, so as not to undo those of another running copy."""
        self._unwritten |= changes
        for name, keys in changed_inside.items():
            self._unwritten_inside.setdefault(name, set()).update(keys)
        try:
            written = files.parse(files.read_bytes(self.path))
            self._stored = dict(_understand(written))
            if self._must_keep_original or self._stored != written:
                self._folder.keep_original(self.path)
            self._must_keep_original = False
        except Refusal as cause:
            # The good copy is restored first. If the write below failed and left no file, the next
            # launch would be treated as the first.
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


class PassingSettings(SettingsFile):
    """Settings for a seat on another device. They start as the defaults and are never stored."""

    def change(self, **changes: Any) -> None:
        self.current = self.current.but(**changes)

    def _read(self) -> dict[str, Any]:
        return {}


def _without(table: dict[str, Any], keys: Container[str]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key not in keys}


def _difference(old: dict[str, Any], new: dict[str, Any]) -> set[str]:
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}
