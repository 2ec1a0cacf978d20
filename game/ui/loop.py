"""The event loop. It sleeps until there is a key or something is due, and draws only on change.

Keys come first. Everything else works in small steps, and the loop looks for a key between them.
"""

import contextlib
import time
from collections.abc import Callable
from functools import partial

import pygame
from pygame.event import Event

from game.engine.right_of_way import right_of_way
from game.storage.crash_log import write_crash_log
from game.ui import dispatch
from game.ui.app import WAKE, App
from game.ui.canvas import FrameGivenUp
from game.ui.frame import draw_frame
from game.ui.keyboard import key_name, key_that_types
from game.ui.quitting import quit_or_warn
from game.ui.waiting import next_event
from game.ui.watchdog import Watchdog

_IDLE_SECONDS = 0.25
_WORKING_SECONDS = 0.003
_FRAME_SECONDS = 1 / 40
_PEEK_SECONDS = 0.0005
# NVDA cancels speech when a window comes to the front, so the greeting waits for that to pass.
_AFTER_FOCUS_SECONDS = 0.4
_FOCUS_TIMEOUT_SECONDS = 1.5
_MOST_FAULTS_IN_A_ROW = 3
_KEY_EVENTS = (pygame.KEYDOWN, pygame.TEXTINPUT)
_IDLE_EVENTS = (pygame.NOEVENT, pygame.KEYUP, WAKE)


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._watchdog = Watchdog(app)
        self._stale = True
        self._drawn_at = -_FRAME_SECONDS
        self._drawn_caption = ""
        self._peeked_at = 0.0
        self._awaiting_focus = False
        self._faults = 0

    def open(self, first_scene: Callable[[App], None]) -> None:
        app = self.app
        voice = app.speech.traits()
        if voice and voice.is_screen_reader:
            self._awaiting_focus = True
            app.announcer.keep_quiet(_FOCUS_TIMEOUT_SECONDS)
            # If the window has the focus already, the first scene loads during the wait after it.
            for event in pygame.event.get((pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST)):
                self._handle(event)
        self._guarded(self._watchdog.report_at_launch)
        self._guarded(lambda: first_scene(app))

    def run(self) -> None:
        while self.app.running:
            milliseconds = max(1, round(1000 * self.seconds_to_sleep()))
            # Events are taken one at a time, so that a key behind one is seen to be waiting.
            self.step([next_event(milliseconds)])

    def step(self, events: list[Event], draw: bool = True) -> None:
        with right_of_way():
            for event in events:
                if self.app.running and event.type not in _IDLE_EVENTS:
                    self._guarded(partial(self._handle, event))
                elif self._key_is_waiting():
                    continue  # The key behind it brings an update of its own.
                self._guarded(self._update)
            if not events:
                self._guarded(self._update)
        if draw and self.app.running:
            self._guarded(self._draw_if_due)

    @property
    def is_working(self) -> bool:
        app = self.app
        return app.stack.top.is_working() or any(each.is_working for each in app.connections)

    def seconds_to_sleep(self) -> float:
        app = self.app
        due = app.announcer.next_change()
        waits = [_IDLE_SECONDS if due is None else min(due, _IDLE_SECONDS)]
        if self.is_working:
            waits.append(_WORKING_SECONDS)
        if self._stale or app.speech.is_working:
            waits.append(_FRAME_SECONDS)
        return min(waits)

    def draw(self, must_yield: Callable[[], bool] = bool) -> None:
        app = self.app
        draw_frame(app, must_yield)
        self._drawn_at, self._drawn_caption = app.announcer.clock(), app.announcer.caption
        self._stale = app.window.motion.moving or app.stack.top.is_animating()

    def _draw_if_due(self) -> None:
        announcer = self.app.announcer
        self._stale |= announcer.caption != self._drawn_caption
        scrolls = self.app.window.scrolls.on_screen
        self._stale |= any(scroll.is_behind(announcer.clock()) for scroll in scrolls)
        is_due = self._stale and announcer.clock() - self._drawn_at >= _FRAME_SECONDS / 2
        if is_due and not self._key_is_waiting():
            with contextlib.suppress(FrameGivenUp):
                self.draw(self._key_is_waiting)

    def _key_is_waiting(self) -> bool:
        """Returns whether a key is in the queue. The work that it stops goes on after that key."""
        now = time.perf_counter()
        if now - self._peeked_at < _PEEK_SECONDS:
            return False
        is_waiting = pygame.event.peek(_KEY_EVENTS)
        self._peeked_at = 0.0 if is_waiting else now
        return is_waiting

    def _update(self) -> None:
        app = self.app
        if not app.running:
            return
        app.speech.update()
        app.announcer.update()
        self._play_cues()
        self._serve([connection.receive for connection in app.connections])
        if (gathering := app.gathering_if_any) and (gathering.listeners or gathering.has_news):
            from game.ui.doorbell import answer_the_door  # The main menu does not need it.

            self._stale |= answer_the_door(app, gathering)
        for covered in list(app.stack)[:-1]:
            self._stale |= covered in app.stack and covered.update_covered()
        self._run_steps(lambda: app.stack.top.update())
        self._serve([connection.send for connection in app.connections])
        self._watchdog.update()
        self._play_cues()

    def _serve(self, jobs: list[Callable[[], bool | None]]) -> None:
        for job in jobs:
            if not self._key_is_waiting():
                self._run_steps(job)

    def _run_steps(self, step: Callable[[], bool | None]) -> None:
        """Calls `step` until it requests no further update, or a key is waiting."""
        app = self.app
        while True:
            app.update_requested = False
            self._stale |= bool(step())
            self._play_cues()
            if not (app.update_requested and app.running) or self._key_is_waiting():
                return

    def _play_cues(self) -> None:
        while self.app.cues and not self._key_is_waiting():
            self.app.cues.play_next()

    def _handle(self, event: Event) -> None:
        app = self.app
        match event.type:
            case pygame.QUIT:  # The system sends this, and will not wait for an answer.
                app.quit()
            case pygame.WINDOWCLOSE:
                quit_or_warn(app)
            case pygame.KEYDOWN:
                self._key(key_name(event.key, event.scancode, event.mod))
            case pygame.TEXTINPUT:
                self._text(event.text)
            case pygame.MOUSEMOTION:
                self._stale |= app.window.point_at(event.pos)
                return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(event)
            case pygame.MOUSEWHEEL if event.y:
                self._wheel(-1 if event.y > 0 else 1)
            case pygame.WINDOWFOCUSLOST:
                app.has_focus = False
            case pygame.WINDOWFOCUSGAINED:
                if self._awaiting_focus:
                    app.announcer.keep_quiet(_AFTER_FOCUS_SECONDS)
                app.has_focus, self._awaiting_focus = True, False
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED if not event.iscapture:
                # SDL numbers only the devices that are open.
                is_ours = event.which != 0 or not app.mixer.devices()
                self._watchdog.devices_changed(event.type == pygame.AUDIODEVICEREMOVED and is_ours)
        app.note_change()
        self._stale = True

    def _text(self, text: str) -> None:
        """Types into a field. Anywhere else a keyboard sends no text, so text stands for keys."""
        is_control = text < " "  # Enter and Backspace, for example, can come as characters too.
        if self.app.stack.top.takes_text and not is_control:
            self._player_acts(pointing=False)
            self.app.stack.top.typed(text)
        else:
            self._key(key_that_types(text))

    def _key(self, key: str | None) -> None:
        if key is not None:
            self.app.announcer.transcript.write("key", name=key)
            self._player_acts(pointing=False)
            dispatch.press(self.app, key)

    def _click(self, event: Event) -> None:
        if self._stale or self.app.window.canvas is None:
            self.draw()  # The hotspots of an old frame would act on what is no longer there.
        self.app.window.point_at(event.pos)
        act = self.app.window.click(is_second_click=getattr(event, "clicks", 1) == 2)
        self._player_acts(pointing=True)
        if act:
            act()

    def _wheel(self, way: int) -> None:
        """Scrolls the text under the pointer, or the scene if that text can go no further."""
        app = self.app
        app.pointing = True
        if (scroll := app.window.pointed_scroll()) and scroll.can_turn(way):
            scroll.turn(way)
        else:
            app.stack.top.scrolled(way)

    def _player_acts(self, pointing: bool) -> None:
        self.app.pointing, self.app.has_focus = pointing, True
        self.app.banner.clear()
        self._awaiting_focus = False
        self._faults = 0

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        """Leaves the match, which saves it, then tells the player and opens the main menu."""
        app = self.app
        log = write_crash_log(app.folder.root, error)
        while app.stack:
            with contextlib.suppress(Exception):
                app.stack.clear()
        self._faults += 1
        self._stale = True
        if self._faults > _MOST_FAULTS_IN_A_ROW:
            raise error
        app.notify(app.words("app-fault", log=str(log or ""), logged=int(log is not None)))
        self._guarded(app.go_home)
