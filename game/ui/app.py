"""What every scene can reach: words, speech, sound, settings, saves, the window and the stack."""

import contextlib
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import pygame

from game.audio.cue import Cue
from game.locales.words import Words, system_language
from game.net.address import EVERYWHERE
from game.storage.folder import DataFolder
from game.storage.saves import Saves
from game.storage.settings import Settings, SettingsFile
from game.storage.statistics import Statistics
from game.telling.announcer import Announcer
from game.telling.beat import PACES, Beat
from game.ui import memory
from game.ui.actions import Action
from game.ui.devices import Devices
from game.ui.keymap import Keymap
from game.ui.scene import Scene
from game.ui.stack import SceneStack

WAKE = pygame.USEREVENT


class Connection(Protocol):
    """Either end of a table across computers. It is served whatever scene is on top."""

    @property
    def is_working(self) -> bool: ...
    def receive(self) -> bool: ...
    def send(self) -> None: ...
    def close(self) -> None: ...


class App:
    def __init__(
        self,
        folder: DataFolder,
        overrides: Mapping[str, Any],
        devices: Devices,
        clock: Callable[[], float],
        actions: Sequence[Action],
        home: Callable[["App"], Scene],
    ) -> None:
        self.folder = folder
        self.statistics = Statistics(folder)
        self.saves = Saves(folder, self.statistics)
        self.settings_file = SettingsFile(folder, overrides)
        self.words = Words(self.settings.language or system_language())
        self.mixer, self.speech, self.window = devices.mixer, devices.speech, devices.window
        self.announcer = Announcer(self.speech, self.mixer, devices.transcript, clock)
        self.keymap = Keymap(actions, self.settings.keys)
        self.stack = SceneStack(self.announcer)
        self.connection: Connection | None = None
        # The address on which the menus open tables, and look for them.
        self.bind = EVERYWHERE
        self.running = True
        # Whether the last thing that the player did was with the mouse.
        self.pointing = False
        # Troubles, which stay on the screen until the player next acts.
        self.banner: list[str] = []
        self._home = home
        self._devices = devices
        wanted = self.mixer.wanted_device
        self._apply_settings()
        if self.mixer.wanted_device != wanted:  # The settings have come from their last good copy.
            self.mixer.open()

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    def change(self, **changes: Any) -> None:
        """Change settings: applied at once, and remembered."""
        self.settings_file.change(**changes)
        self._apply_settings()
        if "keys" in changes:
            self.keymap = Keymap(self.keymap.actions, self.settings.keys)
        if "audio_device" in changes:
            self.reopen_audio()

    def key(self, action: Action) -> str:
        """The key to name in a line, so that help follows a rebinding."""
        return self.keymap.spoken(action, self.words)

    def notify(self, trouble: str) -> None:
        """Tell of a trouble by every channel that there is."""
        self.banner.append(trouble)
        self.announcer.narrate(Beat(trouble, [Cue("warning")], insists=True))
        if sys.stderr is not None:  # An executable with no console has none.
            print(trouble, file=sys.stderr)

    def reassure(self, news: str) -> None:
        """Tell that a trouble has passed."""
        self.banner.clear()
        self.announcer.narrate(Beat(news, [Cue("choose")], insists=True))

    def reopen_audio(self) -> None:
        if self.mixer.open():
            for scene in self.stack:
                scene.audio_changed()

    def wake(self) -> None:
        """From any thread: there is work for the loop."""
        with contextlib.suppress(pygame.error):
            pygame.event.post(pygame.Event(WAKE))

    def hang_up(self) -> None:
        connection, self.connection = self.connection, None
        if connection:
            connection.close()

    def go_home(self, notice: str = "") -> None:
        self.hang_up()
        self.stack.clear()
        if notice:
            self.announcer.narrate(Beat(notice, resumes=False))
        self.stack.push(self._home(self))
        self.folder.writer.run(memory.give_back)

    def go_home_after(self, trouble: str) -> None:
        self.stack.clear()
        self.notify(trouble)
        self.go_home()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        try:
            self.hang_up()
            self.stack.clear()
        finally:
            self.folder.close()
            self._devices.close()

    def _apply_settings(self) -> None:
        settings, words, announcer = self.settings, self.words, self.announcer
        words.language = settings.language or system_language()
        words.brief = settings.narration == "short" or settings.braille
        # A braille line is overwritten by the next, so each must wait to be read.
        stepping = settings.braille and settings.pace != "instant"
        announcer.pace = PACES["step" if stepping else settings.pace]
        announcer.letters_a_second = settings.reader_speed
        announcer.sound_language = settings.sound_language
        self._devices.apply(settings)
