"""The page on which a guest gets a seat and waits for the match to start."""

from collections.abc import Sequence
from functools import partial

from game.engine.errors import Refusal
from game.engine.registry import find
from game.gathering.address import Address
from game.gathering.invitation import LONGEST_CODE, checked_code
from game.interaction.modes.guest import announce_news, link_state, mode_of, option_choices
from game.interaction.modes.news import count_of, seat_lines
from game.interaction.picker import Choice
from game.interaction.rules_text import title
from game.locales.words import sentences
from game.net.guest import Guest
from game.scenes.table.rules_page import open_rules
from game.scenes.table.scene import open_table
from game.ui.app import App
from game.ui.menu import Menu
from game.ui.text_field import TextField

_TOKENS_KEPT = 8


def join(app: App, address: Address, code: str = "") -> None:
    app.hang_up()
    app.stack.clear()
    settings = app.settings
    guest = Guest(address, settings.name, code, settings.tokens, app.announcer.transcript, app.wake)
    app.connection = guest
    app.change(address=str(address))
    app.stack.push(Waiting(app, guest))


class Waiting(Menu):
    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        # A position such as "2 de 4" would be mistaken for the seats taken.
        self.picker.counts = False
        self._guest = guest
        # Whether the host has let us in, and whether we have said that it is being asked to.
        self._is_in = self._is_asking = False
        # The table as it was last listed.
        self._listed: object = None
        self._was_linked = False

    def title(self) -> str:
        return self.words("network-room" if self._is_in else "network-connecting")

    def text(self) -> str:
        setup = self._guest.setup
        if not self._is_in or setup is None:
            return self.words("gathering-asking") if self._is_asking else ""
        seated = self._place()
        shown = self._guest.open_hands and find(setup.game).rulebook.has_secrets
        open_hands = self.words("network-open-hands", pieces=self.words.pieces(setup.game))
        return sentences(title(self.words, setup), open_hands * shown, seated)

    def choices(self) -> Sequence[Choice]:
        app, words, guest = self.app, self.words, self._guest
        if not self._is_in or guest.setup is None:
            return [Choice(words("network-calling", address=str(guest.address)), self.changed)]
        lines = seat_lines(app, guest.roster, guest.setup.has_partners)
        return [
            Choice(words("network-waiting"), self.changed, count_of(app, guest.roster)),
            *(Choice(label, self.changed, who) for label, who in lines),
            *option_choices(app, guest, "back", "swap", "watch", "play"),
            Choice(words("keys-rules"), partial(open_rules, app, guest.setup)),
            Choice(words("network-leave"), self.back),
        ]

    def back(self) -> None:
        self.app.go_home()

    def update(self) -> bool:
        app, guest = self.app, self._guest
        self._keep_token()
        if guest.refusal:
            self._turned_away(guest.refusal)
        elif guest.seated:
            open_table(app, mode_of(app, guest))
        elif guest.is_linked and not self._is_in:
            self._is_in = self._was_linked = True
            app.announcer.set_aside()
            self.enter()
        elif guest.is_asking and not self._is_asking:
            self._is_asking = True
            self.greet(self.text())
        elif guest.is_linked != self._was_linked:
            self._was_linked = guest.is_linked
            app.announcer.narrate(link_state(app, guest))
        elif self._is_in and self._listed != (table := (guest.roster, guest.setup, guest.options)):
            self._listed = table
            self.refresh()
        else:
            return self._is_in and announce_news(app, guest)
        return True

    def update_covered(self) -> bool:
        """Keeps updating under another page, but not under the field that asks for the code."""
        return self._is_in and self.update()

    def _place(self) -> str:
        if (seat := self._guest.seat) is None:
            return self.words("gathering-you-watch")
        return self.words("network-seated", number=seat + 1)

    def _keep_token(self) -> None:
        """Stores the token, so that the guest gets the seat back even if this program is killed."""
        guest, tokens = self._guest, self.app.settings.tokens
        # A second copy of the game is given this computer's token with a number after it.
        token = guest.token.partition("/")[0]
        if token and tokens.get(guest.table) != token:
            recent = dict(list(tokens.items())[1 - _TOKENS_KEPT :])
            self.app.change(tokens=recent | {guest.table: token})

    def _turned_away(self, refusal: Refusal) -> None:
        if not self._is_in and refusal.code == "net-code-needed":
            self._ask_code("")
        elif not self._is_in and refusal.code == "net-code-wrong":
            self._ask_code(self.words.refusal(refusal))
        else:
            self.app.go_home_after(self.words.refusal(refusal))

    def _ask_code(self, complaint: str) -> None:
        def typed(text: str) -> None:
            try:
                code = checked_code(text)
            except Refusal as refusal:
                self._ask_code(self.words.refusal(refusal))
            else:
                join(self.app, self._guest.address, code)

        question = sentences(complaint, self.words("network-ask-code"))
        self.app.stack.push(TextField(self.app, question, "", 2 * LONGEST_CODE, typed, self.back))
