from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.interaction.controls import Controls
from game.interaction.offer import Item, Offer, State
from game.interaction.picker import step_within
from game.narration.beat import Beat
from game.table.narrator import Narrator
from tests.nim import keys


class NimNarrator(Narrator):
    def pile(self, view):
        return self.words("nim-pile", count=view.left)

    def _tell(self, passage, before, after):
        [took] = passage
        line = self.words("nim-took", count=took.count, **self.who(took.seat))
        return Beat(line, [Cue.at("piedra", self.place(took.seat))])


class NimControls(Controls):
    _focus = 0

    def turn_opened(self):
        self._focus = 0

    def prompt(self):
        return Beat(self.words("nim-prompt", count=self.port.view.left), [Cue("turn")])

    def move_focus(self, step):
        if self.port.claim_turn():
            self._focus, at_edge = step_within(self._focus, step, len(self.port.view.moves))
            label = self.offer().buttons[self._focus].label
            self.port.reply(label, Cue("edge" if at_edge else "focus"))

    def choose(self):
        self.port.play(self.port.view.moves[self._focus])

    def commands(self):
        return {keys.PILE: lambda: self.port.reply(self.narrator.pile(self.port.view))}

    def position(self, view, narrator):
        return Offer(players=self.players(view, narrator), facts=[narrator.pile(view)])

    def offer(self):
        moves = self.port.view.moves if self.port.may_move else ()
        buttons = [
            Item(
                move,
                self.words("nim-take", count=int(move)),
                partial(self.port.play, move),
                State.FOCUSED.when(index == self._focus),
            )
            for index, move in enumerate(moves)
        ]
        return replace(self.position(self.port.view, self.narrator), buttons=buttons)
