"""The whole program in this process, on a clock that the test winds."""

import os
from dataclasses import replace
from unittest.mock import patch

import pygame
from pygame.event import Event

from game.cli import program
from game.cli.arguments import parse
from game.engine.registry import find
from game.interaction.modes.local import LocalMode
from game.interaction.modes.mode import ASK
from game.locales.players import adopt_languages
from game.scenes.table.scene import TableScene, open_table
from game.storage.folder import default_root
from game.storage.settings import stored_settings
from game.table.seated import SeatedMatch
from game.table.seats import checked_seat, with_names
from game.ui.canvas import Canvas
from game.ui.devices import Devices
from tests.support.transcript import Listener
from tools.rig import until

KEYS = {
    "enter": pygame.K_RETURN,
    "comma": pygame.K_COMMA,
    "period": pygame.K_PERIOD,
    "ctrl": pygame.K_LCTRL,
}
IDLE_SECONDS = 0.25
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


def key_event(name):
    *held, base = name.split("+")
    key = KEYS.get(base) or getattr(pygame, f"K_{base if len(base) == 1 else base.upper()}")
    scancode = getattr(pygame, f"KSCAN_{base.upper()}", 0)
    return Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=sum(MODIFIERS[m] for m in held))


def wait_for_the_disk(app):
    """Like `writer.wait()`, but fails if a write never ends."""
    until(lambda: app.folder.writer.idle, "the disk", pause=0.0002)
    app.folder.writer.wait()  # Raises what the last write raised.


class Player(Listener):
    def __init__(self, transcript, *argv, pace="instant", speech="none", expect_faults=False):
        super().__init__(transcript)
        self.now = 0.0
        self.expect_faults = expect_faults
        # An impatient player presses keys while the bots are still thinking.
        self.patient = True
        flags = ["--transcript", str(transcript)]
        flags += ["--speech", speech] if speech else []
        flags += ["--pace", pace] if pace else []
        adopt_languages(default_root())
        arguments = parse([*flags, *argv])
        settings = replace(stored_settings(default_root()), **arguments.overrides)
        devices = Devices(settings, arguments.transcript)
        self.loop = program.launch(arguments, devices, clock=lambda: self.now)
        self.app = self.loop.app
        self.app.bind = "127.0.0.1"  # No test may reach the machine's own network.
        if self.app.phone_port is None:
            self.app.phone_port = 0
        self._closed = False
        # No test reads SDL's own events, and each look for a key would go through all of them.
        pygame.event.clear()
        self.settle()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def session(self):
        """Of the table that is open, if any, whatever page covers it."""
        return next((each.session for each in self.app.stack if isinstance(each, TableScene)), None)

    @property
    def match(self):
        return self.session.seated.match

    @property
    def may_move(self):
        return isinstance(self.scene, TableScene) and self.session.acting.may_move

    def sit(self, match, seats, open_hands=False):
        """Go to a table with a match that the test has stacked, and start it."""
        seats = [checked_seat(*reversed(seat.split("="))) for seat in seats.split(",")]
        secrets = find(match.setup.game).rulebook.has_secrets
        seated = SeatedMatch(match, with_names(seats, self.app.words), open_hands or not secrets)
        open_table(self.app, LocalMode(self.app, seated, ASK))
        self.press("enter")
        return self

    def send(self, *events):
        """Returns what was said in answer, as one string."""
        mark = len(self.entries)
        for event in events:
            self.loop.step([event], draw=False)
            self.settle()
        return " ".join(self.texts("speech", mark))

    def press(self, *names):
        """Returns what was said after the last of the keys."""
        return [self.send(key_event(name)) for name in names][-1]

    def type(self, text):
        return self.send(*(Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def choose(self, label):
        """Find an item of the menu by ear, and press Enter on it."""
        heard = self.press("home")
        for _ in range(60):
            if heard.startswith(label):
                return self.press("enter")
            heard = self.press("down")
        raise AssertionError(f"no item {label!r}; the last was {heard!r}")

    def choose_game(self, label):
        """From the main menu, opens a game's set-up."""
        self.choose(self.app.words("menu-games"))
        return self.choose(label)

    def hotspots(self):
        self.loop.draw()
        return [rect for rect, _ in self.app.window.canvas.hotspots]

    def click_on(self, wanted):
        """A button by its label, or a card."""
        buttons, draw = {}, Canvas.button

        def noting(canvas, label, rect, *rest, **options):
            buttons[label] = canvas.pixels(rect)
            draw(canvas, label, rect, *rest, **options)

        with patch.object(Canvas, "button", noting):
            self.loop.draw()
        spots = self.app.window.canvas.hotspots
        its_arguments = ((wanted,), (str(wanted),))
        cards = [rect for rect, act in spots if getattr(act, "args", ()) in its_arguments]
        # In a long hand, only the left of a card is in sight.
        return self.click(cards[-1].move(5, 0).midleft if cards else buttons[wanted].center)

    def click(self, position):
        return self.send(Event(pygame.MOUSEBUTTONDOWN, button=1, pos=position))

    def pixels(self):
        self.loop.draw()
        return self.app.window.canvas.surface.get_buffer().raw

    def settle(self):
        """Let the bots and the disk finish, with the clock standing still."""

        def is_settled():
            self.loop.step([], draw=False)
            return not (self.patient and self.app.running and self.loop.is_working)

        until(is_settled, "the program to finish its work", pause=0.0002)
        if self.patient:
            wait_for_the_disk(self.app)
        log = self.app.folder.root / "sobremesa-errors.log"
        assert self.expect_faults or not os.path.exists(log), log.read_text("utf-8")  # noqa: PTH110

    def wait(self, seconds):
        mark, end = len(self.entries), self.now + seconds
        while self.now < end:
            self.now += max(min(self._seconds_to_sleep(), end - self.now), 0.001)
            self.settle()
        return " ".join(self.texts("speech", mark))

    def _seconds_to_sleep(self):
        """As the loop would sleep, but without waking for frames, since none is drawn."""
        if self.loop.is_working:
            return self.loop.seconds_to_sleep()
        due = self.app.announcer.next_change()
        return IDLE_SECONDS if due is None else min(due, IDLE_SECONDS)

    def enter_to_the_end(self, most=6000):
        mark = 0
        for _ in range(most):
            if self.of("end", mark):
                return
            mark = len(self.entries)
            self.press("enter")
        raise AssertionError("Enter alone did not end the match")

    def close(self):
        if not self._closed:
            self._closed = True
            self.app.close()


def in_full(player):
    """Chooses the long form of narration."""
    player.app.change(narration="full")
    return player
