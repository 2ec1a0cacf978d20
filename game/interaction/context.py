"""Holds what a player has on every page: their words, narration, settings, keys and saves."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.interaction.actions import Action
from game.interaction.games import all_actions
from game.interaction.keymap import Keymap
from game.locales.words import Words
from game.narration.announcer import Announcer
from game.narration.beat import PACES
from game.storage.folder import DataFolder
from game.storage.saves import Saves
from game.storage.settings import Settings, SettingsFile
from game.storage.statistics import Statistics

if TYPE_CHECKING:
    from game.gathering.afternoon import Afternoon
    from game.gathering.gathering import Gathering
    from game.storage.household_file import StoredHousehold


class Context:
    def __init__(
        self, folder: DataFolder, settings: SettingsFile, announcer: Announcer, language: str
    ) -> None:
        """`language` is used if the settings name none."""
        self.folder = folder
        self.announcer = announcer
        self.statistics = Statistics(folder)
        self.saves = Saves(folder, self.statistics)
        self.settings_file = settings
        self.words = Words(language)
        self.keymap = Keymap(all_actions(), self.settings.keys)
        # Whether the last thing that the player did was with the mouse.
        self.pointing = False
        # There is none until a table is first set.
        self.gathering_if_any: Gathering | None = None
        # Set by `request_update`, and cleared by the event loop.
        self.update_requested = False
        # How many times `note_change` has been called.
        self.changes = 0
        # How often each person, by name, has been given each instruction since the launch.
        self.instructions_heard: Counter[tuple[str, str]] = Counter()
        # The names of those whose remarks the player does not want to hear, until the game closes.
        self.muted: set[str] = set()
        self._usual_language = language
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    @cached_property
    def household(self) -> "StoredHousehold":
        """The people whom this computer remembers. The main menu does not need them."""
        from game.storage.household_file import open_household

        return open_household(self.folder)

    @property
    def household_if_read(self) -> "StoredHousehold | None":
        return vars(self).get("household")

    @property
    def gathering(self) -> "Gathering":
        if self.gathering_if_any is None:
            from game.gathering.gathering import Gathering

            self.gathering_if_any = Gathering(self.household, self.words, self.announcer.clock)
        return self.gathering_if_any

    @cached_property
    def afternoon(self) -> "Afternoon":
        from game.storage.afternoon_file import open_afternoon

        return open_afternoon(self.folder)

    def change(self, **changes: Any) -> None:
        """Changes settings, applies them at once, and stores them."""
        self.settings_file.change(**changes)
        self._apply_settings()
        if "keys" in changes:
            self.keymap = Keymap(self.keymap.actions, self.settings.keys)

    def note_change(self) -> None:
        """Marks every kept `Offer` as out of date.

        It follows each input, each answer to a seat, and each update in which a table moved on.
        """
        self.changes += 1

    def request_update(self) -> None:
        """Says that a step of work has left more to do, so it should be called again at once."""
        self.update_requested = True

    def key(self, action: Action) -> str:
        """Returns the spoken name of an action's key, as the player has bound it."""
        return self.keymap.spoken(action, self.words)

    def _apply_settings(self) -> None:
        settings, words, announcer = self.settings, self.words, self.announcer
        words.language = settings.language or self._usual_language
        settings.set_manner(words)
        # A braille line is overwritten by the next, so each must wait to be read.
        stepping = settings.braille and settings.pace != "instant"
        announcer.pace = PACES["step" if stepping else settings.pace]
        announcer.letters_a_second = settings.reader_speed
        announcer.sound_language = settings.sound_language
        announcer.seat_voices = settings.seat_voices
