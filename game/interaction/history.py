"""Provides the actions that every table has for looking back: the scores and the history."""

from collections.abc import Callable
from functools import partial

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.actions import ALL_THE_WAY, Commands
from game.interaction.modes.mode import Mode
from game.interaction.table_seat import TableSeat
from game.locales.words import sentences
from game.narration.history import History

_STEPS_UNNOTICED = 3


def commands(port: TableSeat, mode: Mode) -> Commands:
    whole = partial(with_whole, port.perspective.history, mode)
    return {
        actions.SCORES: lambda: port.reply(port.narrator.standing(port.view)),
        actions.WHOSE_TURN: lambda: port.reply(port.why_not_now()),
        actions.SINCE_MY_TURN: partial(_since_my_turn, port),
        actions.EARLIER: partial(_walk, port, -1),
        actions.LATER: partial(_walk, port, 1),
        actions.EARLIEST: partial(whole, partial(_walk, port, -ALL_THE_WAY)),
        actions.LATEST: partial(_walk, port, ALL_THE_WAY),
        actions.COPY_HISTORY: partial(whole, partial(_copy, port, mode)),
    }


def with_whole(history: History, mode: Mode, then: Callable[[], None]) -> None:
    """Calls `then` once the whole history is worded, showing progress if that takes long."""
    steps = history.unfinished_work()
    if len(steps) > _STEPS_UNNOTICED:
        mode.session.pages.work_through(mode.words("table-menu-history"), steps, then)
    else:
        then()


def _since_my_turn(port: TableSeat) -> None:
    lines = port.perspective.history.since_my_move()
    port.reply(sentences(*lines) or port.narrator.words("table-nothing-since"))


def _walk(port: TableSeat, step: int) -> None:
    history, words = port.perspective.history, port.narrator.words
    if not history.latest(1):
        port.refuse(words("table-no-history"))
        return
    line, at_end = history.walk(step)
    end = words("table-history-start" if step < 0 else "table-history-end") if at_end else ""
    port.reply(sentences(end, line), Cue("edge" if at_end else "focus"))


def _copy(port: TableSeat, mode: Mode) -> None:
    lines = port.perspective.history.lines
    if mode.session.pages.copy("\n".join([mode.title(), *lines])):
        port.reply(mode.words("table-history-copied", count=len(lines)), Cue("choose"))
    else:
        port.refuse(mode.words("table-no-clipboard"))
