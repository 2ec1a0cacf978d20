"""What a person can do at Parchís."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.games.parchis import keys
from game.games.parchis.board import ENTRY, EXIT, GOAL, RING, WAYS, YARD, Piece, colour_of
from game.games.parchis.effects import weight_of
from game.games.parchis.layout import piece_place, square_place
from game.games.parchis.narration import ParchisNarrator
from game.games.parchis.pictures import MoveMark
from game.games.parchis.pieces import GOAL_BONUS, Move, Stuck
from game.games.parchis.position import position_of
from game.games.parchis.sounds import landing_cue, piece_cue, pieces_cues, square_cue
from game.games.parchis.view import ParchisView
from game.interaction.actions import Action, Commands
from game.interaction.controls import SeatPort
from game.interaction.offer import Item, Offer, Place, State
from game.interaction.picker import Choice, Picker
from game.kit.track.controls import TrackControls
from game.kit.track.events import ROLL
from game.kit.track.position import BOARD_ZONE
from game.locales.words import sentences
from game.narration.beat import Beat


class ParchisControls(TrackControls[ParchisView, ParchisNarrator]):
    """With a count to move, the focus goes over its choices and then the pieces that are stuck.

    At any other time it goes over the seat's pieces, and says who is near each.
    """

    def __init__(self, port: SeatPort[ParchisView, ParchisNarrator]) -> None:
        super().__init__(port)
        self._focus: int | None = None
        self._advised = ""
        self._rivals_read = 0

    def turn_opened(self) -> None:
        self._focus, self._advised = 0 if self.port.view.choices else None, ""

    def preferences(self) -> frozenset[str]:
        confirms = self.port.settings.switches[keys.CONFIRM_FORCED] or self.port.confirms_cards
        return frozenset([keys.CONFIRM_FORCED] * confirms)

    def prompt(self) -> Beat:
        view, seat = self.port.view, self.port.seat
        assert seat is not None
        who = self.narrator.who(seat)
        if not view.choices:
            again = int(view.last_roll is not None and view.last_roll.seat == seat)
            return Beat(self.words("parchis-prompt-roll", again=again, **who), [Cue("turn")])
        question = self.words("parchis-prompt-move", count=view.count, **who)
        return Beat(sentences(question, self._line()), [Cue("turn")])

    def brisk_prompt(self, has_heard_all: bool) -> str:
        """The roll or the cry for a bonus has just given the count."""
        is_known = has_heard_all and self.narrator.is_brisk and self.port.view.choices
        return self._line() if is_known else ""

    def point_to(self, move: str) -> None:
        if move != ROLL:
            self._advised = move
            self._focus = [each.piece.name for each in self._moves].index(move)

    def move_focus(self, step: int) -> None:
        lines = self._lines()
        if not lines.choices:
            self.port.reply(self.narrator.mine(self.port.view))
            return
        cue = lines.move(step, self.port.settings.wrap_menus)
        self._focus = lines.index
        self.port.reply(self._line(), cue)

    def choose(self) -> None:
        if self.port.view.choices:
            self._lines().activate(self._focus or 0)
        else:
            super().choose()

    def commands(self) -> Commands:
        me, *rivals = self.narrator.setup.round_from(self.narrator.front)
        return {
            key: partial(self._answer, word) for key, word in _questions(self.narrator).items()
        } | {
            keys.MINE: partial(self._read_pieces, [me]),
            keys.RIVALS: partial(self._read_pieces, rivals),
            keys.NEXT_RIVAL: self._read_next_rival,
            keys.WALK: partial(self.walk, only_notable=False),
            keys.WALK_PIECES: partial(self.walk, only_notable=True),
        }

    def readings(self, view: ParchisView, narrator: ParchisNarrator) -> dict[Action, str]:
        return {key: word(view) for key, word in _questions(narrator).items()}

    def position(self, view: ParchisView, narrator: ParchisNarrator) -> Offer:
        return position_of(view, narrator, self.players(view, narrator))

    def offer(self) -> Offer:
        offer, moves = self.board_offer(self.words("parchis-roll-button")), self._moves
        if not moves:
            return offer
        buttons = [self._button(number, move) for number, move in enumerate(moves, 1)]
        board = offer.zone(BOARD_ZONE).items
        marks = [mark for pair in zip(buttons, moves, strict=True) for mark in self._marks(*pair)]
        return replace(offer.with_items(BOARD_ZONE, [*board, *marks]), buttons=buttons)

    def track(self, only_notable: bool = False) -> Sequence[int]:
        """Goes once round the ring and up my lane, and looks into a rival's only for a piece."""
        pieces, mine = self.port.view.pieces, WAYS[self._colour]
        squares = [mine[YARD]]
        for square in (*RING[mine[ENTRY] :], *RING[: mine[ENTRY]]):
            lane = next((way[ENTRY + 1 : GOAL] for way in WAYS if way[ENTRY] == square), ())
            squares += [square, *(each for each in lane if each in mine or pieces.on(each))]
        stops = [each for each in squares if pieces.on(each) or not only_notable]
        return [*stops, mine[GOAL]]

    def my_square(self) -> int:
        out = (piece for piece in self.port.view.pieces.of(self.narrator.front) if piece.is_out)
        return next((piece.square for piece in out), WAYS[self._colour][EXIT])

    def describe(self, square: int) -> str:
        return self.narrator.describe(self.port.view, square)

    def cue_of(self, square: int) -> Cue:
        return square_cue(self.port.view.pieces, square)

    def place_of(self, square: int) -> Place:
        return square_place(square)

    def walk_title(self, only_notable: bool) -> str:
        return self.words("parchis-walking", occupied=int(only_notable))

    @property
    def _colour(self) -> int:
        return colour_of(self.narrator.front, self.port.view.setup.players)

    @property
    def _moves(self) -> list[Move]:
        """The moves that the seat may make now, the most notable first."""
        view = self.port.view
        moves = view.choices if self.port.may_move else ()
        return sorted(moves, key=partial(weight_of, before=view.pieces))

    def _lines(self) -> Picker:
        choices = (
            [*self._choices()]
            if self.port.may_move and self.port.view.choices
            else [*self._pieces()]
        )
        focus = self._focus if self._focus is None or self._focus < len(choices) else None
        return Picker(choices, focus)

    def _line(self) -> str:
        """Only the choices are counted, so that "1 de 2" says how many there are."""
        index, count = self._focus or 0, len(self._moves)
        line = self._lines().label_at(index)
        if index < count > 1:
            return self.words("parchis-choice", choice=line, index=index + 1, count=count)
        return line

    def _choices(self) -> Iterator[Choice]:
        view, narrator = self.port.view, self.narrator
        for move in self._moves:
            cue = landing_cue(move, view.pieces.after(move)) or piece_cue(move.landed)
            yield Choice(narrator.choice(move, view.pieces), partial(self._move, move), cue=cue)
        for each in view.pieces.outcomes(narrator.front, view.count):
            if isinstance(each, Stuck) and not (
                each.piece.step == YARD and view.count >= GOAL_BONUS
            ):
                why = narrator.excuse(each, view.pieces)
                yield Choice(why, partial(self._refuse, why), cue=Cue("stuck"))

    def _pieces(self) -> Iterator[Choice]:
        pieces = self.port.view.pieces
        out: dict[int, Piece] = {p.step: p for p in pieces.of(self.narrator.front) if p.is_out}
        for piece in out.values():
            yield Choice(
                self.narrator.surroundings(pieces, piece), self.choose, cue=piece_cue(piece)
            )

    def _move(self, move: Move) -> None:
        port, play = self.port, partial(self.port.play, move.piece.name)
        if port.confirms_cards and len(port.view.choices) > 1:
            port.confirm(lambda: self.words("parchis-confirm", **self.narrator.ends(move)), play)
        else:
            play()
        self._focus = None if not port.may_move else self._focus

    def _refuse(self, why: str) -> None:
        self._focus = 0
        self.port.refuse(sentences(why, self._line()))

    def _button(self, number: int, move: Move) -> Item:
        view, name = self.port.view, move.piece.name
        label = self.words(
            "parchis-button", number=number, choice=self.narrator.choice(move, view.pieces)
        )
        state = State.FOCUSED.when(number - 1 == self._focus) | State.ADVISED.when(
            name == self._advised
        )
        picture = MoveMark(move.piece.colour, number)
        return Item(f"move-{name}", label, partial(self._move, move), state, picture)

    def _marks(self, button: Item, move: Move) -> Iterator[Item]:
        """Yields two more ways to press a move's button: its piece, and where that would land."""
        pieces, state = self.port.view.pieces, button.state | State.ECHOES
        assert isinstance(button.picture, MoveMark)
        landing = replace(button.picture, is_landing=True)
        there = piece_place(move.landed, pieces.placing(move.landed))
        yield replace(
            button, id=f"{button.id}-to", picture=landing, place=there, state=state & ~State.ADVISED
        )
        yield replace(
            button, id=f"{button.id}-from", place=piece_place(move.piece, pieces), state=state
        )

    def _answer(self, word: Callable[[ParchisView], str]) -> None:
        self.port.reply(word(self.port.view))

    def _read_pieces(self, seats: Sequence[int]) -> None:
        view = self.port.view
        line = sentences(*(self.narrator.pieces_of(view, seat) for seat in seats))
        self.port.reply(line, *pieces_cues([p for seat in seats for p in view.pieces.of(seat)]))

    def _read_next_rival(self) -> None:
        rivals = self.port.view.setup.round_from(self.narrator.front)[1:]
        self._read_pieces([rivals[self._rivals_read % len(rivals)]])
        self._rivals_read += 1


def _questions(narrator: ParchisNarrator) -> dict[Action, Callable[[ParchisView], str]]:
    """Returns the actions that read a view, each with the function that answers it."""
    return {
        keys.MINE: narrator.mine,
        keys.NEIGHBOURS: narrator.neighbours,
        keys.RIVALS: narrator.rivals,
        keys.BARRIERS: narrator.barriers,
        **{key: partial(narrator.roll_would, key.number) for key in keys.ROLLS},
    }
