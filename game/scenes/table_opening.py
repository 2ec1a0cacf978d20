"""A table's first words, and whether its match starts with them."""

from typing import TYPE_CHECKING, Any

from game.audio.cue import Cue
from game.locales.words import sentences
from game.scenes.occasion import RESUME, START
from game.telling.beat import Beat
from game.ui import actions

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene


def open_play(scene: "TableScene[Any, Any]") -> None:
    table, occasion, words = scene.table, scene.occasion, scene.words

    def situation(seat: int | None) -> Beat:
        return Beat(sentences(occasion.preface(), occasion.situation(table.perspectives[seat])))

    def introduction(seat: int | None) -> Beat:
        players = table.perspectives[seat].narrator.introduction()
        line = sentences(occasion.preface(), players, precautions, ask)
        return Beat(line, [Cue("opening")], resumes=False)

    if occasion.opens == RESUME:
        table.resume(situation)
        return
    precautions = _precautions(scene)
    starts = occasion.opens == START and not precautions
    ask = "" if starts else words("table-press-to-start", key=scene.app.key(actions.CHOOSE))
    scene.app.announcer.narrate(table.to_each_channel(introduction))
    if starts:
        table.start()


def _precautions(scene: "TableScene[Any, Any]") -> str:
    """What people who share the computer must know before any card is dealt."""
    channels, words = scene.table.channels, scene.words
    headphones = words("table-headphones") if channels.need_headphones else ""
    if not channels.mouse_only:
        return headphones
    names = scene.on_screen.narrator.names(channels.mouse_only)
    return sentences(
        words("table-by-mouse", names=names, count=len(channels.mouse_only)), headphones
    )
