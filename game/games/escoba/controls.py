"""What a person can do at Escoba."""

from dataclasses import replace
from functools import partial

from game.audio.cue import TABLE, Cue
from game.audio.language import as_notes
from game.engine.cards import Card, Cards
from game.games.escoba import keys
from game.games.escoba.captures import Play
from game.games.escoba.hand import EscobaHand
from game.games.escoba.position import TABLE_ZONE, on_table, position_of
from game.games.escoba.view import EscobaView
from game.games.escoba.words import piles
from game.games.escoba.words.narration import EscobaNarrator, best_first
from game.interaction.actions import Action, Commands
from game.interaction.controls import Controls, SeatPort
from game.interaction.offer import Offer, State
from game.interaction.picker import Choice, Picker
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.narrator import row_cues


class EscobaControls(Controls[EscobaView, EscobaNarrator]):
    def __init__(self, port: SeatPort[EscobaView, EscobaNarrator]) -> None:
        super().__init__(port)
        self._hand = EscobaHand(port)
        self._advised: Play | None = None
        # This is the last list of captures that was opened.
        self._captures: Picker | None = None

    def turn_opened(self) -> None:
        self._advised = None
        hand, view = self._hand, self.port.view
        # In a lesson or with the hints off, the player finds the captures. At inverse they cost.
        if hand.tells_captures and not (self.narrator.is_whole or view.setup["inverse"]):
            takers = (card for card in (hand.focused, *hand.pieces) if view.plays(card)[0].taken)
            hand.focus_on(next(takers, hand.focused))

    def prompt(self) -> Beat:
        assert self.port.seat is not None
        hand, view = self._hand, self.port.view
        facts = {
            "line": hand.line(),
            "card": hand.label(hand.focused, self.narrator.among((hand.focused,), view.hand)),
            "held": len(view.hand),
        }
        who = self.narrator.who(self.port.seat)
        return Beat(self.words("escoba-prompt", **facts, **who), [Cue("turn")])

    def point_to(self, move: str) -> None:
        self._advised = Play.parse(move)
        self._hand.focus_on(self._advised.card)

    def move_focus(self, step: int) -> None:
        self._hand.move(step)

    def choose(self) -> None:
        card, names = self._hand.focused, self.narrator.cards
        plays = self._advised_first(card)
        if len(plays) > 1:
            self.port.open(partial(self._captures_of, card))
            self._captures = self.port.picker
        elif self.port.confirms_cards:
            self.port.confirm(
                lambda: self.words("escoba-confirm", card=names.name(card, "the")),
                partial(self._play, plays[0]),
                _ids(plays[0].taken),
            )
        else:
            self._play(plays[0])

    def commands(self) -> Commands:
        port, narrator = self.port, self.narrator
        return {
            keys.READ_TABLE: self._read_table,
            keys.WALK_TABLE: self._walk_table,
            keys.TABLE_AS_SOUNDS: lambda: self._sound_row(
                self._table_cues(), narrator.table_in_full(port.view)
            ),
            **{key: partial(self._read_table_card, key.number - 1) for key in keys.TABLE_CARDS},
            keys.HAND: lambda: port.reply(narrator.hand(port.view, "valued")),
            keys.HAND_AS_SOUNDS: lambda: self._sound_row(
                self._hand.cues(), narrator.hand(port.view)
            ),
            keys.CAPTURED: lambda: port.reply(piles.mine(narrator, port.view)),
            keys.ALL_CAPTURED: lambda: port.reply(
                sentences(*piles.every_side(narrator, port.view))
            ),
            keys.WALK_CAPTURED: self._walk_captured,
        }

    def readings(self, view: EscobaView, narrator: EscobaNarrator) -> dict[Action, str]:
        return {
            keys.READ_TABLE: narrator.table_in_full(view),
            keys.HAND: narrator.every_hand(view),
            keys.ALL_CAPTURED: sentences(*piles.every_side(narrator, view)),
        }

    def position(self, view: EscobaView, narrator: EscobaNarrator) -> Offer:
        return position_of(view, narrator, self.players(view, narrator), self._hand)

    def offer(self) -> Offer:
        port, marked = self.port, self._marked()
        play = self._advised if port.may_move else None
        advised = (play.card, *play.taken) if play else ()
        table = [
            replace(
                item,
                act=partial(self._pick_from_table, card),
                state=State.MARKED.when(item.id in marked)
                | State.ADVISED.when(card in advised)
                | State.IDLE.when(not self._taker_of(card)),
            )
            for card, item in zip(port.view.table, on_table(port.view, self.narrator), strict=True)
        ]
        position = self.position(port.view, self.narrator).with_items(TABLE_ZONE, table)
        return self._hand.offered(
            position,
            self._pick_from_hand,
            is_active=port.may_move,
            advised=advised,
        )

    def _captures_of(self, card: Card) -> Picker:
        names = self.narrator.cards
        choices = [
            Choice(
                names.listing(play.taken),
                partial(self._play, play),
                cue=self._table_cue(play.taken[0]),
                about=_ids(play.taken),
                is_advised=play == self._advised,
            )
            for play in self._advised_first(card)
        ]
        return Picker(choices, title=self.words("escoba-which", card=names.name(card, "the")))

    def _marked(self) -> tuple[str, ...]:
        """Returns the ids of the table's cards that the focused card or capture would take."""
        port = self.port
        if port.picker:
            return port.picker.about
        if port.may_move and self._hand.tells_captures:
            return _ids(self._advised_first(self._hand.focused)[0].taken)
        return ()

    def _advised_first(self, card: Card) -> list[Play]:
        return sorted(best_first(self.port.view, card), key=lambda play: play != self._advised)

    def _play(self, play: Play) -> None:
        # The focus keeps its place, and is back at the left when the next hand comes.
        self._hand.focus(min(self._hand.index, max(0, len(self._hand.pieces) - 2)))
        self.port.play(str(play))

    def _pick_from_hand(self, card: Card) -> None:
        self.port.drop_picker()
        self._hand.focus_on(card)
        if self.port.claim_turn():
            self.choose()

    def _pick_from_table(self, card: Card) -> None:
        if capture := self._taker_of(card):
            capture.act()
        else:
            self._read_table_card(self.port.view.table.index(card))

    def _taker_of(self, card: Card) -> Choice | None:
        """Returns the capture in the open list that takes this card, if exactly one does."""
        picker = self.port.picker
        captures = picker.choices if picker and picker is self._captures else ()
        takers = [capture for capture in captures if str(card) in capture.about]
        return takers[0] if len(takers) == 1 else None

    def _table_cues(self) -> list[Cue]:
        return row_cues("card", self.port.view.table, TABLE)

    def _table_cue(self, card: Card) -> Cue:
        return replace(self._table_cues()[self.port.view.table.index(card)], delay=0)

    def _read_table(self) -> None:
        self.port.reply(self.narrator.table_in_full(self.port.view), *self._table_cues())

    def _read_table_card(self, index: int) -> None:
        table = self.port.view.table
        if index >= len(table):
            self.port.reply(self.words("escoba-table-has", count=len(table)), Cue("edge"))
            return
        line = self.words("table-card", label=self.narrator.cards.name(table[index], "valued"))
        self.port.reply(line, self._table_cue(table[index]))

    def _walk_table(self) -> None:
        if self.port.view.table:
            self.port.open(self._table_as_list)
        else:
            self._read_table()

    def _table_as_list(self) -> Picker | None:
        port, names = self.port, self.narrator.cards
        choices = [
            Choice(
                names.name(card, "valued"),
                port.close,
                cue=self._table_cue(card),
                about=(str(card),),
            )
            for card in port.view.table
        ]
        return Picker(choices, title=self.words("escoba-walking")) if choices else None

    def _walk_captured(self) -> None:
        if self._captured_as_list():
            self.port.open(self._captured_as_list)
        else:
            self.port.reply(self.words("escoba-no-piles"))

    def _captured_as_list(self) -> Picker | None:
        port = self.port
        choices = [Choice(line, port.close) for line in piles.very_cards(self.narrator, port.view)]
        return Picker(choices, title=self.words("escoba-walking-piles")) if choices else None

    def _sound_row(self, cues: list[Cue], when_empty: str) -> None:
        self.port.reply("" if cues else when_empty, *as_notes(cues))


def _ids(cards: Cards) -> tuple[str, ...]:
    return tuple(map(str, cards))
