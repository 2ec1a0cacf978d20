"""What a person can do at Parchís."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.audio.cue import Cue
from game.games.parchis import keys
from game.games.parchis.board import ENTRY, EXIT, GOAL, RING, WAYS, YARD, colour_of
from game.games.parchis.focus import Focus
from game.games.parchis.layout import square_place
from game.games.parchis.narration import ParchisNarrator
from game.games.parchis.position import position_of
from game.games.parchis.sounds import pieces_cues, square_cue
from game.games.parchis.view import ParchisView
from game.interaction.actions import Action, Commands
from game.interaction.controls import SeatPort
from game.interaction.offer import Offer, Place
from game.kit.track.controls import TrackControls
from game.kit.track.position import BOARD_ZONE
from game.locales.words import sentences
from game.narration.beat import Beat


class ParchisControls(TrackControls[ParchisView, ParchisNarrator]):
    def __init__(self, port: SeatPort[ParchisView, ParchisNarrator]) -> None:
        super().__init__(port)
        self._focus = Focus(port)
        self._rivals_read = 0

    def turn_opened(self) -> None:
        self._focus.reset()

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
        return Beat(sentences(question, self._focus.line()), [Cue("turn")])

    def brisk_prompt(self, has_heard_all: bool) -> str:
        """The roll or the cry for a bonus has just given the count."""
        is_known = has_heard_all and self.narrator.is_brisk and self.port.view.choices
        return self._focus.line() if is_known else ""

    def point_to(self, move: str) -> None:
        self._focus.advise(move)

    def move_focus(self, step: int) -> None:
        self._focus.move(step)

    def choose(self) -> None:
        if self.port.view.choices:
            self._focus.choose()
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
        offer = self.board_offer(self.words("parchis-roll-button"))
        buttons, marks = self._focus.items()
        board = [*offer.zone(BOARD_ZONE).items, *marks]
        return replace(offer.with_items(BOARD_ZONE, board), buttons=buttons or offer.buttons)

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
        out = self.port.view.pieces.in_play(self.narrator.front)
        return out[0].square if out else WAYS[self._colour][EXIT]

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
