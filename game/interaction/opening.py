"""Says a table's first words, and starts the match unless it must wait for Enter."""

from dataclasses import replace
from typing import Any

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.modes.mode import RESUME, START, Mode
from game.locales.words import Words, sentences
from game.narration.beat import Beat, joined
from game.table.table import Table


def open_play(table: Table[Any, Any], mode: Mode) -> None:
    context, words = mode.context, mode.words

    def situation(seat: int | None) -> Beat:
        perspective = table.perspectives[seat]
        if perspective.view.is_over:
            return Beat(sentences(mode.preface(), perspective.narrator.result(perspective.view)))
        return Beat(sentences(mode.preface(), mode.situation(perspective)))

    def introduction(seat: int | None) -> Beat:
        narrator = table.perspectives[seat].narrator
        players = Beat(sentences(mode.preface(), narrator.introduction()), [Cue("opening")])
        others = [
            each for each in narrator.setup.round_from(narrator.front) if each != narrator.you
        ]
        greetings = Beat(aloud=[narrator.greeting(each) for each in others])
        whole = joined(joined(players, greetings), Beat(sentences(precautions, ask)))
        return replace(whole, resumes=False)

    if mode.opens == RESUME:
        table.resume(situation, mode.news, mode.holders)
        return
    precautions = _precautions(table, words)
    starts = mode.opens == START and not precautions
    ask = "" if starts else words("table-press-to-start", key=context.key(actions.CHOOSE))
    context.announcer.narrate(table.audience.to_each_channel(introduction))
    if starts:
        table.start()


def _precautions(table: Table[Any, Any], words: Words) -> str:
    """Returns what people who share the computer must know before any card is dealt."""
    channels = table.channels
    narrator, headphones = table.perspectives[channels.eyes].narrator, ""
    if channels.need_headphones:
        called = "" if channels.ears is None else narrator.seats[channels.ears].name
        facts = {"called": called, "pieces": words.pieces(narrator.setup.game)}
        headphones = words("table-headphones", named=int(bool(called)), **facts)
    if not channels.mouse_only:
        return headphones
    names = narrator.names(channels.mouse_only)
    return sentences(
        words("table-by-mouse", names=names, count=len(channels.mouse_only)), headphones
    )
