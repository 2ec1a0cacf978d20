"""Getting a seat at a table, and waiting for its match to start."""

from collections.abc import Sequence
from functools import partial

from game.engine.errors import Refusal
from game.locales.words import sentences
from game.net.address import Address
from game.net.guest import Guest
from game.net.invitation import LONGEST_CODE, checked_code
from game.registry import find
from game.scenes.network.company_news import Usher, count_of, seat_lines
from game.scenes.network.visit import link_state, sit_down
from game.scenes.rules_page import open_rules, title
from game.ui.app import App
from game.ui.menu import Menu
from game.ui.picker import Choice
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
        self.picker.counts = False  # "2 de 4" is how full the table is.
        self._guest = guest
        self._usher: Usher | None = None
        self._was_linked = False

    def title(self) -> str:
        return self.words("network-room" if self._usher else "network-connecting")

    def text(self) -> str:
        setup = self._guest.setup
        if self._usher is None or setup is None:
            return ""
        seated = self.words("network-seated", number=self._guest.seat + 1)
        shown = self._guest.open_hands and find(setup.game).rulebook.has_secrets
        return sentences(title(self.words, setup), self.words("network-open-hands") * shown, seated)

    def choices(self) -> Sequence[Choice]:
        app, words, guest = self.app, self.words, self._guest
        if self._usher is None or guest.setup is None:
            return [Choice(words("network-calling", address=str(guest.address)), self.changed)]
        lines = seat_lines(app, guest.roll, guest.setup.has_partners)
        return [
            Choice(words("network-waiting"), self.changed, count_of(app, guest.roll)),
            *(Choice(label, self.changed, who) for label, who in lines),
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
        elif guest.company:
            sit_down(app, guest)
        elif guest.is_linked and self._usher is None:
            self._usher, self._was_linked = Usher(app, guest.roll, guest.seat), True
            app.announcer.set_aside()
            self.enter()
        elif guest.is_linked != self._was_linked:
            self._was_linked = guest.is_linked
            app.announcer.narrate(link_state(app, guest))
        elif self._usher and self._usher.announce(guest.roll):
            self.refresh()
        else:
            return False
        return True

    def update_covered(self) -> bool:
        return self._usher is not None and self.update()  # Until then, a field asks for the code.

    def _keep_token(self) -> None:
        """So that the seat can be had back even after this program is killed."""
        guest, tokens = self._guest, self.app.settings.tokens
        if guest.token and tokens.get(guest.table) != guest.token:
            recent = dict(list(tokens.items())[1 - _TOKENS_KEPT :])
            self.app.change(tokens=recent | {guest.table: guest.token})

    def _turned_away(self, refusal: Refusal) -> None:
        if self._usher is None and refusal.code == "net-code-needed":
            self._ask_code("")
        elif self._usher is None and refusal.code == "net-code-wrong":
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
