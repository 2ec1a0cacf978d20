"""Answers the hint key with a sound at once, and with words when the expert has thought."""

from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.engine.advice import Advice
from game.interaction.table_seat import TableSeat
from game.table.coach import Coach


def ask(port: TableSeat, coach: type[Coach[Any]] | None) -> None:
    if coach is None:
        port.refuse(port.narrator.words("table-no-decisions"))
    elif port.may_move and not port.view.moves:  # It has only been asked something.
        port.refuse(port.where_i_am())
    elif port.claim_turn():
        port.reply("", Cue("choose"))
        port.adviser.ask(partial(_give, port, coach(port.narrator)))


def _give(port: TableSeat, coach: Coach[Any], view: Any, advice: Advice) -> None:
    port.drop_picker()
    port.controls.point_to(advice.move)
    port.last_hint = partial(coach.hint, view, advice)
    port.reply(port.last_hint())
