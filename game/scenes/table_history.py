"""The keys that every table has for looking back: scores and history."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from game.audio.cue import Cue
from game.locales.words import sentences
from game.storage import files
from game.storage.folder import cause_of
from game.ui import actions
from game.ui.actions import ALL_THE_WAY, Commands
from game.ui.desktop import open_in_editor

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene


def commands(scene: "TableScene[Any, Any]") -> Commands:
    return {
        actions.SCORES: lambda: scene.reply(scene.narrator.standing(scene.view)),
        actions.WHOSE_TURN: lambda: scene.reply(scene.why_not_now()),
        actions.SINCE_MY_TURN: partial(_since_my_turn, scene),
        actions.EARLIER: partial(_walk, scene, -1),
        actions.LATER: partial(_walk, scene, 1),
        actions.EARLIEST: partial(_walk, scene, -ALL_THE_WAY),
        actions.LATEST: partial(_walk, scene, ALL_THE_WAY),
        actions.COPY_HISTORY: partial(_copy_history, scene),
    }


def open_history(scene: "TableScene[Any, Any]") -> None:
    """An editor is both seen and read aloud, so where those differ it gets only what is public."""
    table, words = scene.table, scene.words
    lines = table.perspectives[None if table.channels.are_split else scene.seat].history.lines
    path = scene.app.folder.root / "history.txt"
    try:
        files.write_for_editor(path, [scene.occasion.title(), *lines])
    except OSError as error:
        scene.refuse(words.refusal(cause_of(error)))
        return
    opened = open_in_editor(path)
    scene.reply(words("table-history-opened" if opened else "table-no-editor", path=str(path)))


def _since_my_turn(scene: "TableScene[Any, Any]") -> None:
    lines = scene.perspective.history.since_my_move()
    scene.reply(sentences(*lines) or scene.words("table-nothing-since"))


def _walk(scene: "TableScene[Any, Any]", step: int) -> None:
    history = scene.perspective.history
    if not history.lines:
        scene.refuse(scene.words("table-no-history"))
        return
    line, at_end = history.walk(step)
    end = scene.words("table-history-start" if step < 0 else "table-history-end") if at_end else ""
    scene.reply(sentences(end, line), Cue("edge" if at_end else "focus"))


def _copy_history(scene: "TableScene[Any, Any]") -> None:
    lines = scene.perspective.history.lines
    try:
        pygame.scrap.put_text("\n".join([scene.occasion.title(), *lines]))
    except pygame.error:
        scene.refuse(scene.words("table-no-clipboard"))
    else:
        scene.reply(scene.words("table-history-copied", count=len(lines)), Cue("choose"))
