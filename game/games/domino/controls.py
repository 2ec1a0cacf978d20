"""What a person can do at Dominó."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.audio.cue import TABLE, WIDEST, Cue, Place
from game.games.domino import keys
from game.games.domino.events import DRAW, PASS, Play
from game.games.domino.hand import DominoHand
from game.games.domino.narration import DominoNarrator, end_cue, ends_cues, laid_cue
from game.games.domino.position import END_IDS, TIP, position_of
from game.games.domino.tiles import Tile
from game.games.domino.view import DominoView
from game.interaction import actions
from game.interaction.actions import Action, Commands
from game.interaction.controls import Controls, SeatPort
from game.interaction.offer import Item, Offer, State
from game.interaction.picker import Choice, Picker
from game.locales.words import sentences
from game.narration.beat import Beat

# The ends sound this long after the cue for a turn.
_ENDS_DELAY = 0.25


class DominoControls(Controls[DominoView, DominoNarrator]):
    def __init__(self, port: SeatPort[DominoView, DominoNarrator]) -> None:
        super().__init__(port)
        self._hand = DominoHand(port)
        self._advised: Play | None = None
        # Whether the focus has been moved in this turn.
        self._has_moved = False

    def turn_opened(self) -> None:
        self._advised, self._has_moved = None, False
        self._hand.focus_on(self._hand.reachable[0])

    def prompt(self) -> Beat:
        view, words = self.port.view, self.words
        assert view.seat is not None
        facts = {"opens": int(not view.chain), **self.narrator.who(view.seat)}
        ends = self.narrator.numbers(*view.ends) if view.chain else ""
        line = sentences(
            words("domino-prompt", ends=ends, **facts), self._stuck_line() or self._hand.line()
        )
        return Beat(line, [Cue("turn"), *ends_cues(view, _ENDS_DELAY)])

    def point_to(self, move: str) -> None:
        if not self._forced:
            self._advised = Play.of(move)
            self._hand.focus_on(self._advised.tile)

    def move_focus(self, step: int) -> None:
        """With nothing to play, the focus starts on the draw or the pass, before the first tile."""
        is_first = self._forced and not self._has_moved and step == 1
        self._has_moved = True
        if is_first:
            self._hand.go_to(0)
        else:
            self._hand.move(step)

    def choose(self) -> None:
        port, tile = self.port, self._hand.focused
        plays = self._hand.plays(tile)
        if self._forced:
            port.play(self._forced)
        elif not plays:
            self._hand.focus_on(self._hand.playable[0])
            port.refuse(sentences(self._hand.why_not(tile), self._hand.line()))
        elif len(plays) > 1:
            port.open(partial(self._which_end, plays))
        elif port.confirms_cards:
            port.confirm(
                partial(self._question, tile), partial(port.play, str(plays[0])), (str(tile),)
            )
        else:
            port.play(str(plays[0]))

    def commands(self) -> Commands:
        answers = {
            key: partial(self._answer, word) for key, word in _questions(self.narrator).items()
        }
        return answers | {keys.ENDS: self._read_ends, keys.WALK: self._walk}

    def readings(self, view: DominoView, narrator: DominoNarrator) -> dict[Action, str]:
        answers = {key: word(view) for key, word in _questions(narrator).items()}
        return answers | {keys.HAND: narrator.every_hand(view)}

    def position(self, view: DominoView, narrator: DominoNarrator) -> Offer:
        return position_of(view, narrator, self.players(view, narrator), self._hand)

    def offer(self) -> Offer:
        port, forced = self.port, self._forced
        offer = self._hand.offered(
            self.position(port.view, self.narrator),
            self._pick,
            is_active=port.may_move,
            shows_focus=not port.view.count and (self._has_moved or not forced),
            advised=[self._advised.tile] if self._advised and port.may_move else (),
        )
        if forced:
            label = self.words("domino-stuck-button", move=forced)
            offer = replace(offer, buttons=[Item(forced, label, self.choose, State.FOCUSED)])
        return self._under(port.picker, offer) if port.picker else offer

    @property
    def _forced(self) -> str:
        """The draw or the pass that the seat must make, if it has no tile to play."""
        moves = self.port.view.moves if self.port.may_move else ()
        return moves[0] if moves in ((DRAW,), (PASS,)) else ""

    def _stuck_line(self) -> str:
        key = self.port.key(actions.CHOOSE)
        return self.words("domino-stuck", move=self._forced, key=key) if self._forced else ""

    def _question(self, tile: Tile) -> str:
        return self.words("domino-confirm", tile=self._hand.label(tile))

    def _pick(self, tile: Tile) -> None:
        self.port.drop_picker()
        may_move = self.port.claim_turn()
        self._hand.focus_on(tile)
        if may_move and self._forced:
            self.port.refuse(self._stuck_line())
        elif may_move:
            self.choose()

    def _which_end(self, plays: list[Play]) -> Picker:
        view = self.port.view
        choices = [
            Choice(
                self.words("domino-at-end", end=end, effect=self._hand.effect(play)),
                partial(self.port.play, str(play)),
                cue=end_cue(end, view.ends[end]),
                about=(END_IDS[end],),
                is_advised=play == self._advised,
            )
            for end, play in enumerate(plays)
        ]
        start = plays.index(self._advised) if self._advised in plays else 0
        title = self.words("domino-which-end", tile=self.narrator.the(*plays[0].tile))
        return Picker(choices, start, title)

    def _under(self, picker: Picker, offer: Offer) -> Offer:
        """Marks what an open list is about. While it asks for an end, each end can be picked."""
        asked = self._hand.plays(self._hand.focused) if {*picker.about} & {*END_IDS} else []
        ends = dict(zip(END_IDS, zip(asked, picker.choices, strict=False), strict=False))

        def shown(item: Item) -> Item:
            name = item.id.removesuffix(TIP)
            item = replace(item, state=item.state | State.MARKED.when(name in picker.about))
            if name not in ends:
                return item
            play, choice = ends[name]
            tag = self._hand.tag(play.tile) * (self.port.view.closes(play) and name == item.id)
            return replace(item, label=choice.label, act=choice.act, tag=tag)

        return replace(offer, zones=[replace(z, items=[*map(shown, z.items)]) for z in offer.zones])

    def _answer(self, word: Callable[[DominoView], str]) -> None:
        self.port.reply(word(self.port.view))

    def _read_ends(self) -> None:
        self.port.reply(self.narrator.ends(self.port.view), *ends_cues(self.port.view))

    def _walk(self) -> None:
        if self.port.view.chain:
            self.port.open(self._along_the_chain)
        else:
            self._read_ends()

    def _along_the_chain(self) -> Picker | None:
        """Lists the tiles from left to right, each sounding from its share of the way."""
        view, narrator, choices = self.port.view, self.narrator, []
        for place, link in enumerate(view.chain):
            facts = {"opened": int(place == view.start), **narrator.who(link.seat)}
            label = self.words("domino-link", tile=narrator.plain(link.left, link.right), **facts)
            azimuth = WIDEST * (2 * place + 1 - len(view.chain)) / max(len(view.chain) - 1, 1)
            cue = Cue.at(laid_cue(link.tile), Place(azimuth, TABLE))
            choices.append(Choice(label, self.port.close, cue=cue, about=(str(link.tile),)))
        return Picker(choices, title=self.words("domino-walk")) if choices else None


def _questions(narrator: DominoNarrator) -> dict[Action, Callable[[DominoView], str]]:
    """Returns the actions that read a view, each with the function that answers it."""
    return {
        keys.ENDS: narrator.ends,
        keys.WALK: narrator.chain,
        keys.HAND: narrator.hand,
        keys.PASSES: narrator.passes,
        keys.HELD: narrator.held,
        keys.OPENER: narrator.opener,
        keys.PIPS: narrator.pips,
        **{key: partial(narrator.count_of, number) for number, key in enumerate(keys.COUNTS)},
    }
