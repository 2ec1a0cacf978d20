"""Offers a person who is out of play for long to have the others' moves told quickly."""

from functools import partial

from game.audio.cue import Cue
from game.interaction.modes.mode import ControlledSeat, Mode
from game.interaction.picker import Choice, Picker
from game.narration.beat import Beat


def ask(port: ControlledSeat, mode: Mode) -> None:
    session, words, game = mode.session, mode.words, mode.seated.match.setup.game
    if not mode.sets_the_pace:
        session.table.move_on()
        return

    def answer(quick: bool) -> None:
        session.pickers.clear()
        session.table.tell_quickly(quick)
        session.table.move_on()
        session.acting.reply("", Cue("choose"))  # The next move may be a moment in coming.

    choices = [
        Choice(words(f"{game}-quick-yes"), partial(answer, True)),
        Choice(words(f"{game}-quick-no"), partial(answer, False)),
    ]
    picker = session.pickers[port.seat] = Picker(choices, title=words(f"{game}-quick-offer"))
    question = Beat(picker.introduction(words), [Cue("opening")], resumes=False)
    mode.context.announcer.narrate(question)
