"""Builds each seat's `Offer`, and keeps it until something changes."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from game.interaction import actions
from game.interaction.actions import Action
from game.interaction.ending import ending_of
from game.interaction.modes.mode import ControlledSeat, Mode
from game.interaction.offer import CANCEL, GO_ON, Item, Offer, Player, State
from game.interaction.picker import Picker
from game.interaction.why import can_ask_why
from game.table.phase import Phase


class Offers:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._words = mode.words
        self._kept: dict[int | None, Offer] = {}
        self._kept_at: tuple[object, ...] = ()

    def of(self, seat: int | None) -> Offer:
        """Returns the same object for as long as nothing changes."""
        if (moment := self._moment()) != self._kept_at:
            self._kept, self._kept_at = {}, moment
        if seat not in self._kept:
            self._kept[seat] = self.build(seat)
        return self._kept[seat]

    def build(self, seat: int | None) -> Offer:
        """Returns a new offer: the game's own, with the table's buttons and any open list."""
        mode, session, words = self._mode, self._mode.session, self._words
        port = session.seats[seat]
        tools = [Item("menu", words("table-menu-button"), session.pages.show_menu)]
        tools += [
            Item(each.id, words(f"table-{each.name}-button"), partial(session.perform, each, seat))
            for each in (*[actions.REMARK] * self._has_company, *self.advice_for(port))
        ]
        ending = ending_of(mode, port)
        offer = replace(port.controls.offer(), heading=mode.heading(), tools=tools, ending=ending)
        if absent := mode.absent_seats():
            offer = replace(offer, players=[self._marked(each, absent) for each in offer.players])
        if said := session.bubbles:
            players = [each._replace(says=said.get(each.seat, each.says)) for each in offer.players]
            offer = replace(offer, players=players)
        if picker := port.picker:
            cancel = Item(CANCEL, words("menu-cancel"), port.close)
            offer = replace(offer, choices=_items_of(picker), buttons=[cancel], note=picker.title)
        elif label := self._awaited_button(port):
            go_on = Item(GO_ON, label, session.move_on, State.FOCUSED)
            offer = replace(offer, buttons=[go_on], note="")
        return mode.offer(port, offer)

    def advice_for(self, port: ControlledSeat) -> list[Action]:
        """Returns whichever of hint, undo, review and why apply to the seat now."""
        mode, session = self._mode, self._mode.session
        if mode.parts.coach and port.may_move and port.view.moves:
            return [actions.HINT, *[actions.TAKE_BACK] * mode.can_take_back]
        is_paused = session.table.phase is Phase.WAITING_FOR_ENTER
        if not (is_paused and session.finished_deals):
            return []
        return [actions.REVIEW, *[actions.WHY] * can_ask_why(mode, port.seat)]

    @property
    def _has_company(self) -> bool:
        """Whether anybody on another device could hear a remark."""
        return any(seat.is_remote for seat in self._mode.seated.seats)

    def _marked(self, player: Player, absent: Collection[int]) -> Player:
        name = self._words("gathering-away-label", name=player.name)
        return player._replace(name=name) if player.seat in absent else player

    def _moment(self) -> tuple[object, ...]:
        """Returns a value that differs whenever any offer might.

        `context.changes` counts all that is done at this table, whatever it touches, so a game's
        controls never have to report a change. The rest can change with nothing done here.
        """
        mode, context, table = self._mode, self._mode.context, self._mode.session.table
        return (
            context.changes,
            (context.settings, context.words.language),
            # A phone or another computer may have moved, or gone away.
            (len(mode.seated.match.events), table.referee.turn, mode.heading()),
            tuple(mode.absent_seats()),
            # The last line ends by the clock.
            table.finished,
        )

    def _awaited_button(self, port: ControlledSeat) -> str:
        """Returns the label of the button that the table is waiting for, if there is one."""
        session = self._mode.session
        table, awaited = session.table, session.table.channels.awaited
        if table.phase is Phase.NOT_STARTED:
            return self._words("table-start-button")
        if awaited is not None and table.channels.may_confirm(by_mouse=True):
            return self._words("table-ready-button", name=port.narrator.name(awaited))
        may_go_on = table.phase is Phase.WAITING_FOR_ENTER or table.finished
        return self._words("table-go-on-button") if may_go_on or session.ending_shown else ""


def _items_of(picker: Picker) -> list[Item]:
    return [
        Item(
            f"choice-{index}",
            choice.label,
            partial(picker.activate, index),
            State.FOCUSED.when(index == picker.index)
            | State.ADVISED.when(choice.is_advised)
            | State.GRAVE.when(choice.is_grave),
            about=choice.about,
        )
        for index, choice in enumerate(picker.choices)
    ]
