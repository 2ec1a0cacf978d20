"""A seat's focus among its moves, and the buttons and marks that make those moves."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.games.parchis.effects import weight_of
from game.games.parchis.layout import landing_place, piece_place
from game.games.parchis.narration import ParchisNarrator
from game.games.parchis.pictures import MoveMark
from game.games.parchis.pieces import Move, Stuck
from game.games.parchis.sounds import landing_cue, piece_cue
from game.games.parchis.view import ParchisView
from game.interaction.controls import SeatPort
from game.interaction.offer import Item, State
from game.interaction.picker import Choice, Picker
from game.locales.words import sentences


class Focus:
    """With a count to move, it goes over the moves and then over the pieces that are stuck.

    At any other time it goes over the seat's pieces, and says who is near each.
    """

    def __init__(self, port: SeatPort[ParchisView, ParchisNarrator]) -> None:
        self._port, self._narrator, self._words = port, port.narrator, port.narrator.words
        # Outside a choice, this is None until the first arrow.
        self._index: int | None = None
        self._advised = ""

    def reset(self) -> None:
        self._index, self._advised = 0 if self._port.view.choices else None, ""

    def advise(self, name: str) -> None:
        for index, move in enumerate(self._moves):
            if move.piece.name == name:
                self._index, self._advised = index, name

    def line(self) -> str:
        """Only the moves are counted, so that "1 de 2" says how many there are."""
        index, count = self._index or 0, len(self._moves)
        line = self._lines()[index].label
        if index < count > 1:
            return self._words("parchis-choice", choice=line, index=index + 1, count=count)
        return line

    def move(self, step: int) -> None:
        port, lines = self._port, self._lines()
        if not lines:
            port.reply(self._narrator.mine(port.view))
            return
        picker = Picker(lines, self._index if (self._index or 0) < len(lines) else None)
        cue = picker.move(step, port.settings.wrap_menus)
        self._index = picker.index
        port.reply(self.line(), cue)

    def choose(self) -> None:
        self._lines()[self._index or 0].act()

    def items(self) -> tuple[list[Item], list[Item]]:
        """Returns a button for each move, and marks on the board for its piece and its landing."""
        pieces, buttons = self._port.view.pieces, []
        marks: list[Item] = []
        for index, move in enumerate(self._moves):
            name, number = move.piece.name, index + 1
            choice, mark = self._narrator.choice(move, pieces), MoveMark(move.piece.colour, number)
            label = self._words("parchis-button", number=number, choice=choice)
            state = State.FOCUSED.when(index == self._index)
            advised = State.ADVISED.when(name == self._advised)
            button = Item(f"move-{name}", label, partial(self._play, move), state | advised, mark)
            buttons.append(button)
            echo = partial(replace, button, state=state | State.ECHOES)
            there = landing_place(move.landed, pieces)
            # The landings come first, so that none of them hides a piece that can move.
            landing = replace(mark, is_landing=True)
            marks.insert(0, echo(id=f"to-{name}", place=there, picture=landing))
            marks.append(echo(id=f"from-{name}", place=piece_place(move.piece, pieces)))
        return buttons, marks

    @property
    def _moves(self) -> list[Move]:
        """The moves that the seat may make now, the most notable first."""
        view = self._port.view
        moves = view.choices if self._port.may_move else ()
        return sorted(moves, key=partial(weight_of, before=view.pieces))

    def _lines(self) -> list[Choice]:
        return [*self._choices()] or [*self._pieces()]

    def _choices(self) -> Iterator[Choice]:
        view, narrator, moves = self._port.view, self._narrator, self._moves
        for move in moves:
            cue = landing_cue(move, view.pieces.after(move)) or piece_cue(move.landed)
            yield Choice(narrator.choice(move, view.pieces), partial(self._play, move), cue=cue)
        for each in view.pieces.outcomes(narrator.front, view.count) if moves else ():
            if isinstance(each, Stuck):
                why = narrator.excuse(each, view.pieces)
                yield Choice(why, partial(self._refuse, why), cue=Cue("stuck"))

    def _pieces(self) -> Iterator[Choice]:
        pieces = self._port.view.pieces
        for piece in pieces.in_play(self._narrator.front):
            line = self._narrator.surroundings(pieces, piece)
            yield Choice(line, self._port.close, cue=piece_cue(piece))

    def _play(self, move: Move) -> None:
        def play() -> None:
            self._index = None
            self._port.play(move.piece.name)

        if self._port.confirms_cards and len(self._moves) > 1:
            ends = partial(self._narrator.ends, move)
            self._port.confirm(lambda: self._words("parchis-confirm", **ends()), play)
        else:
            play()

    def _refuse(self, why: str) -> None:
        self._index = 0
        self._port.refuse(sentences(why, self.line()))
