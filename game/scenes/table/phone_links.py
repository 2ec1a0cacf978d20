"""Shows how a phone gets to the table: its QR code, or its address and its short code."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.errors import Refusal
from game.gathering.invitation import Invitation
from game.interaction.phones import Phones, spoken_way_in
from game.interaction.picker import Choice
from game.locales.words import sentences
from game.scenes.table.doors import open_to_phones
from game.scenes.table.firewall import firewall_choices
from game.table.seats import PHONE
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.menu import Menu
from game.ui.reader import Reader, lines_of
from game.ui.way_in import draw_way_in


def invite_phones(app: App) -> None:
    """Starts listening for phones if need be, and shows the way in. A table must have been set."""
    try:
        open_to_phones(app, Invitation(app.bind))
    except Refusal as refusal:
        app.notify(app.words.refusal(refusal))
    else:
        app.stack.push(PhoneLinks(app))


def link_choices(menu: Menu, phones: Phones) -> list[Choice]:
    app, words = menu.app, menu.words

    def next_address() -> None:
        phones.use_next_ip()
        menu.refresh()
        menu.reply(spoken_way_in(words, phones))

    def troubles() -> None:
        lines = lines_of(words("phone-troubles-text", addresses=len(phones.ips)))
        app.stack.push(Reader(app, words("phone-troubles"), lines))

    other = [Choice(words("phone-other-address"), next_address, phones.ips[0])]
    return [
        Choice(words("phone-repeat"), lambda: menu.reply(spoken_way_in(words, phones))),
        Choice(words("phone-troubles"), troubles),
        *other * (len(phones.ips) > 1),
    ]


class PhoneLinks(Menu):
    def __init__(self, app: App, until_all_are_back: bool = False) -> None:
        """With `until_all_are_back`, the page closes once every expected phone has come."""
        super().__init__(app)
        assert app.phones is not None
        self._phones = app.phones
        self._has_moved = self._phones.take_move()
        self._closes_itself = until_all_are_back
        self._changes = app.gathering.changes

    def title(self) -> str:
        return self.words("phone-links")

    def text(self) -> str:
        return sentences(self._advice(), spoken_way_in(self.words, self._phones))

    def shown_text(self) -> str:
        gathering, words = self.app.gathering, self.words
        if not (
            names := [words.person(gathering.company.name_of(each)) for each in gathering.visitors]
        ):
            return self._advice()
        here = words("gathering-here", names=words.listing(names), count=len(names))
        return sentences(self._advice(), here)

    def choices(self) -> Sequence[Choice]:
        done = Choice(self.words("setup-done"), self.back)
        return [done, *link_choices(self, self._phones), *firewall_choices(self.app)]

    def update(self) -> bool:
        gathering = self.app.gathering
        before, self._changes = self._changes, gathering.changes
        if self._closes_itself and not any(
            each.is_expected and each.kind == PHONE and not each.away for each in gathering.company
        ):
            self.back()
            return True
        return before != self._changes

    def draw(self, canvas: Canvas, area: FRect) -> None:
        super().draw(canvas, draw_way_in(canvas, area, self.app))

    def _advice(self) -> str:
        return self.words("gathering-moved" if self._has_moved else "phone-aim-camera")
