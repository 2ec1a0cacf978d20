"""Keeps in the settings how far the player has got with each lesson."""

from typing import NamedTuple

from game.interaction.context import Context
from game.interaction.lessons.script import Lesson, Tell

_DONE = "done"


class Bookmark(NamedTuple):
    chapter: int = 0
    step: int = 0


def is_done(context: Context, lesson: Lesson) -> bool:
    return context.settings.lessons.get(f"{lesson.name}/{_DONE}") is True


def bookmark(context: Context, lesson: Lesson) -> Bookmark:
    """Returns where to go on with a lesson, or its start if the stored step is gone.

    Steps are stored by name, so that a lesson can be rewritten.
    """
    stored = context.settings.lessons.get(lesson.name)
    for number, chapter in enumerate(lesson.chapters):
        if stored == chapter.name:
            return Bookmark(number)
        for place, step in enumerate(chapter.steps):
            if isinstance(step, Tell) and stored == f"{chapter.name}/{step.name}":
                return Bookmark(number, place)
    return Bookmark()


def keep(context: Context, lesson: Lesson, mark: Bookmark) -> None:
    kept: dict[str, object] = {lesson.name: "", f"{lesson.name}/{_DONE}": True}
    if mark.chapter < len(lesson.chapters):
        chapter = lesson.chapters[mark.chapter]
        step = chapter.steps[mark.step]
        kept = {
            lesson.name: f"{chapter.name}/{step.name}" if isinstance(step, Tell) else chapter.name
        }
    context.change(lessons=context.settings.lessons | kept)
