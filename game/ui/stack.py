"""The stack of scenes. Narration that a new scene covers is kept for the way back."""

from collections.abc import Callable, Iterator

import pygame

from game.narration.announcer import Announcer
from game.narration.beat import Beat
from game.ui.scene import Scene


class SceneStack:
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer
        self._scenes: list[Scene] = []
        self._unheard: list[list[Beat]] = []

    def __iter__(self) -> Iterator[Scene]:
        return iter(self._scenes)

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene, interrupt: bool = True) -> None:
        self._unheard.append(self._announcer.set_aside() if self._scenes and interrupt else [])
        self._scenes.append(scene)
        self._set_text_input()
        scene.enter()

    def pop(self, then: Callable[[], None] | None = None) -> None:
        """Closes the top scene, and calls `then` or else the uncovered scene's `returned`."""
        self._announcer.set_aside()
        self._scenes.pop().leave()
        self._announcer.take_up(self._unheard.pop())
        self._set_text_input()
        (then or self.top.returned)()

    def clear(self) -> None:
        if self._scenes:
            self._announcer.set_aside()
        self._unheard.clear()
        while self._scenes:
            self._scenes.pop().leave()

    def forget_unheard(self) -> None:
        for beats in self._unheard:
            beats.clear()

    def _set_text_input(self) -> None:
        # Text input is off elsewhere: an input method would swallow the letter keys, and the loop
        # would take a letter's text for a second key.
        if self.top.takes_text:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
