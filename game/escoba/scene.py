"""Escoba's keys and clicks."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.audio.cue import TABLE, Cue
from game.audio.language import card_notes
from game.engine.cards import Card, Cards
from game.escoba import keys
from game.escoba.captures import Play
from game.escoba.coach import EscobaCoach
from game.escoba.drawing import Highlights, draw_notes, draw_table
from game.escoba.narration import EscobaNarrator, best_first, in_order
from game.escoba.view import EscobaView
from game.scenes.table_scene import TableScene
from game.table.narrator import row_cues
from game.telling.beat import Beat
from game.ui.actions import Action, Commands
from game.ui.canvas import Canvas
from game.ui.picker import Choice, Picker, step_within


class EscobaScene(TableScene[EscobaView, EscobaNarrator]):
    narrator_type = EscobaNarrator
    coach_type = EscobaCoach
    own_actions = keys.ALL
    first_question = ("francesa", "quince")

    @classmethod
    def readings(cls, view: EscobaView, narrator: EscobaNarrator) -> dict[Action, str]:
        return {keys.READ_TABLE: narrator.table_in_full(view), keys.HAND: narrator.every_hand(view)}

    @classmethod
    def draw_position(
        cls, canvas: Canvas, area: FRect, view: EscobaView, narrator: EscobaNarrator
    ) -> FRect:
        return draw_table(canvas, area, view, narrator, Highlights())

    def set_up(self) -> None:
        self._focus: dict[int | None, int] = {}
        self._advised: Play | None = None
        self._captures: Picker | None = None
        # The table cards that each line of a seat's open list stands for.
        self._listed: dict[int | None, list[Cards]] = {}

    def own_commands(self) -> Commands:
        return {
            keys.READ_TABLE: self._read_table,
            keys.WALK_TABLE: self._walk_table,
            keys.TABLE_AS_SOUNDS: lambda: self._sound_row(
                self._table_cues(), self.narrator.table_in_full(self.view)
            ),
            **{key: partial(self._read_table_card, key.number - 1) for key in keys.TABLE_CARDS},
            keys.HAND: lambda: self.reply(self.narrator.hand(self.view, "valued")),
            keys.HAND_AS_SOUNDS: lambda: self._sound_row(
                self._hand_cues(), self.narrator.hand(self.view)
            ),
            keys.CAPTURED: lambda: self.reply(self.narrator.captured(self.view)),
        }

    def turn_opened(self, seat: int) -> None:
        self._advised = None

    def prompt(self, seat: int) -> Beat:
        facts = {"line": self._focus_line(seat), "card": self._focus_label(seat)}
        who = self.table.perspectives[seat].narrator.who(seat)
        return Beat(self.words("escoba-prompt", **facts, **who), [Cue("turn")])

    def point_to(self, seat: int, move: str) -> None:
        self.pickers.pop(seat, None)
        self._advised = Play.parse(move)
        self._focus[seat] = in_order(self.table.perspectives[seat].view.hand).index(
            self._advised.card
        )

    def move_focus(self, step: int) -> None:
        hand = self.view.hand
        if not hand:
            self.refuse(self.narrator.hand(self.view))
            return
        index, at_edge = step_within(self._index(self.seat), step, len(hand))
        self._focus[self.seat] = index
        cue = replace(self._hand_cues()[index], delay=0)
        self.reply(self._focus_line(self.seat), replace(cue, name="edge") if at_edge else cue)

    def choose(self) -> None:
        card = in_order(self.view.hand)[self._index(self.seat)]
        plays, names = self._advised_first(self.view, card), self.narrator.cards
        if len(plays) > 1:
            choices = [
                Choice(
                    names.listing(play.taken),
                    partial(self._play, play),
                    cue=self._table_cue(play.taken[0]),
                )
                for play in plays
            ]
            self._listed[self.seat] = [play.taken for play in plays]
            question = self.words("escoba-which", card=names.name(card, "the"))
            self._captures = Picker(choices, title=question)
            self.open_picker(self._captures)
        elif self.app.settings.confirm_cards:
            self._listed[self.seat] = [plays[0].taken, ()]
            question = self.words("escoba-confirm", card=names.name(card, "the"))
            self.confirm(question, partial(self._play, plays[0]))
        else:
            self._play(plays[0])

    def draw_board(self, canvas: Canvas, area: FRect) -> None:
        seat, view = self.table.channels.eyes, self.on_screen.view
        focus = in_order(view.hand)[self._index(seat)] if view.hand else None
        marked: Cards = ()
        if picker := self.pickers.get(seat):
            marked = self._listed[seat][picker.index or 0]
        elif focus and self.screen_may_move and self.app.settings.capture_hints:
            marked = self._advised_first(view, focus)[0].taken
        highlights = Highlights(focus, marked, self._click_card, self._click_table)
        controls = draw_table(canvas, area, view, self.on_screen.narrator, highlights)
        if not self.draw_controls(canvas, controls):
            draw_notes(canvas, controls, view, self.on_screen.narrator)

    def _advised_first(self, view: EscobaView, card: Card) -> list[Play]:
        return sorted(best_first(view, card), key=lambda play: play != self._advised)

    def _index(self, seat: int | None) -> int:
        held = len(self.table.perspectives[seat].view.hand)
        return max(0, min(self._focus.get(seat, 0), held - 1))

    def _focus_label(self, seat: int | None) -> str:
        perspective, hints = self.table.perspectives[seat], self.app.settings.capture_hints
        card = in_order(perspective.view.hand)[self._index(seat)]
        return perspective.narrator.card_in_hand(perspective.view, card, hints)

    def _focus_line(self, seat: int | None) -> str:
        place = {
            "index": self._index(seat) + 1,
            "count": len(self.table.perspectives[seat].view.hand),
        }
        return self.words("table-card-in-row", label=self._focus_label(seat), **place)

    def _play(self, play: Play) -> None:
        # The focus keeps its place, and is back at the left when the next hand comes.
        self._focus[self.seat] = min(self._index(self.seat), max(0, len(self.view.hand) - 2))
        self.play(str(play))

    def _table_cues(self) -> list[Cue]:
        return row_cues("card", self.view.table, TABLE)

    def _table_cue(self, card: Card) -> Cue:
        return replace(self._table_cues()[self.view.table.index(card)], delay=0)

    def _hand_cues(self) -> list[Cue]:
        hand, hints = in_order(self.view.hand), self.app.settings.capture_hints
        return [
            replace(cue, name="card-takes") if hints and self.view.plays(card)[0].taken else cue
            for card, cue in zip(hand, row_cues("card", hand), strict=True)
        ]

    def _click_card(self, card: Card) -> None:
        self.pickers.pop(self.seat, None)
        self._focus[self.seat] = in_order(self.view.hand).index(card)
        if self.claim_turn():
            self.choose()

    def _click_table(self, card: Card) -> None:
        """While a capture is being chosen, a card that only one of them takes chooses it."""
        picker = self.pickers.get(self.seat)
        lines = [n for n, cards in enumerate(self._listed.get(self.seat, ())) if card in cards]
        if picker and picker is self._captures and len(lines) == 1:
            picker.activate(lines[0])
        else:
            self._read_table_card(self.view.table.index(card))

    def _read_table(self) -> None:
        self.reply(self.narrator.table_in_full(self.view), *self._table_cues())

    def _read_table_card(self, index: int) -> None:
        table = self.view.table
        if index >= len(table):
            self.reply(self.words("escoba-table-has", count=len(table)), Cue("edge"))
            return
        line = self.words("table-card", label=self.narrator.cards.name(table[index], "valued"))
        self.reply(line, self._table_cue(table[index]))

    def _walk_table(self) -> None:
        table, names = self.view.table, self.narrator.cards
        if not table:
            self._read_table()
            return
        choices = [
            Choice(names.name(card, "valued"), self.close_picker, cue=self._table_cue(card))
            for card in table
        ]
        self._listed[self.seat] = [(card,) for card in table]
        self.open_picker(Picker(choices, title=self.words("escoba-walking")))

    def _sound_row(self, cues: list[Cue], when_empty: str) -> None:
        """Asked for outright, the notes sound whether or not the sound language is on."""
        notes = [note for cue in cues for note in card_notes(cue)]
        self.reply("" if cues else when_empty, *(replace(cue, card=None) for cue in cues), *notes)


SCENE = EscobaScene
