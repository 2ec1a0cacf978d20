"""One phone's seat: its own session at this computer, and the link that shows it."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.interaction import actions
from game.interaction.context import Context
from game.interaction.offer import Item, Offer
from game.interaction.rules_text import rules_of
from game.interaction.session import Session
from game.locales.words import sentences
from game.narration.announcer import Announcer
from game.narration.transcript import Transcript
from game.net.server import Peer
from game.phone.mode import PhoneMode, Relay
from game.phone.pages import PhonePages
from game.phone.screen import Pictures, Screen, table_screen, wording
from game.phone.speaker import PhoneSpeaker
from game.speech.line import Line
from game.storage.settings import PassingSettings

_MOST_HISTORY_LINES = 400


class PhoneSeat:
    def __init__(self, seat: int, computer: Context) -> None:
        self.seat = seat
        self.peer: Peer | None = None
        self._speaker = PhoneSpeaker()
        announcer = Announcer(self._speaker, self._speaker, Transcript(), computer.announcer.clock)
        settings = PassingSettings(computer.folder, {"pace": "instant"})
        self.context = Context(computer.folder, settings, announcer, computer.words.language)
        self.context.pointing = self.context.words.touch = True
        self.words = self.context.words
        self._session: Session | None = None
        self._is_stale = True
        self._status = ""
        # What the link has been sent, and lines that are owed to it before the feed's.
        self._screen: Screen = {}
        self._pictures = Pictures()
        self._preface: list[str] = []
        # It changes whenever a place on the screen comes to mean another move.
        self._stamp = ""
        self._meaning: object = None

    @property
    def is_playing(self) -> bool:
        return self._session is not None

    @property
    def is_working(self) -> bool:
        return self._session is not None and self._session.is_working

    def sit(self, relay: Relay, is_missing: Callable[[int], bool]) -> None:
        self._session = Session(PhoneMode(self.context, relay, self.seat, is_missing), PhonePages())
        self._session.begin()
        self._is_stale = True

    def stand(self) -> None:
        if self._session:
            self._session.close()
        self._session, self._is_stale = None, True

    def attach(self, peer: Peer, language: str, heard: str) -> None:
        self.peer, self._screen, self._pictures = peer, {}, Pictures()
        self.speak(language)
        missed, are_few = self._speaker.rewind(heard)
        self._preface = [self.words("phone-missed")] if missed and heard and are_few else []
        if self._session and not are_few:
            self._speaker.take_lines()
            port = self._session.seats[self.seat]
            port.reply(sentences(port.narrator.situation(port.view), port.where_i_am()))

    def speak(self, language: str) -> None:
        """The last hint is given again in a new language, and any other answer is taken down."""
        self._is_stale = True
        if language == self.words.language:
            return
        hint = self._session.seats[self.seat].last_hint if self._session else None
        is_showing = hint is not None and hint() == self._speaker.last
        self.context.change(language=language)
        self._speaker.last = ""
        if hint and is_showing:
            self.tell(hint())

    def tell(self, line: str) -> None:
        self._speaker.say(Line(line))
        self._is_stale = True

    def tap(self, item_id: str, stamp: str) -> None:
        if (session := self._session) is None:
            return
        self._is_stale = True
        session.update()
        offer = self._offer(session)
        own = [*self._tools(offer), *self._extras(session)]
        if item := next((each for each in own if each.id == item_id), None):
            item.act()
        elif stamp == self._stamp and all(each.id != item_id for each in offer.tools):
            session.pick(item_id, self.seat)
        else:
            session.seats[self.seat].reply(self.words("phone-stale"), Cue("refused"))

    def update(self) -> None:
        if session := self._session:
            self._is_stale |= session.update()
            status, self._status = self._status, session.mode.obstacle()
            self._is_stale |= status != self._status

    def send(self, waiting: Callable[[], Screen]) -> None:
        """Nothing goes out unless it has changed, or a frame would betray an unseen seña."""
        if self.peer is None or (self._session and not self._is_stale):
            return
        pictures, self._is_stale = Pictures(), False
        screen = self._table(self._session, pictures) if self._session else waiting()
        screen |= wording(self.words)
        status = screen["status"]
        if not self._session and status not in (
            self._screen.get("status", status),
            self._speaker.last,
        ):
            self._speaker.say(Line(status))  # With no session to narrate, a reader would miss it.
        lines, self._preface = [*self._preface, *self._speaker.take_lines()], []
        cues = self._speaker.take_cues()
        if screen != self._screen or lines or cues:
            fresh = {name: each for name, each in pictures.items() if name not in self._pictures}
            changed = {
                name: part for name, part in screen.items() if self._screen.get(name) != part
            }
            changed |= dict.fromkeys(self._screen.keys() - screen.keys())
            self._screen, self._pictures = screen, pictures
            self.peer.send(
                "screen",
                parts=changed,
                pictures=fresh,
                lines=lines,
                cues=cues,
                heard=self._speaker.place,
            )

    def _table(self, session: Session, pictures: Pictures) -> Screen:
        offer = self._offer(session)
        screen = table_screen(session, self.seat, offer, pictures)
        last = self._speaker.last
        is_news = last in screen["recent"] or last in (screen["status"], offer.note)

        def entries(items: list[Item]) -> list[dict[str, Any]]:
            return [{"id": item.id, "label": item.label} for item in items]

        return screen | {
            "stamp": self._stamp,
            "answer": "" if is_news else last,
            "tools": entries(self._tools(offer)),
            "extras": entries(self._extras(session)),
        }

    def _offer(self, session: Session) -> Offer:
        offer, port = session.offer(self.seat), session.seats[self.seat]
        labels = [(item.id, item.label) for item in offer.choices]
        # A list of señas stays open, and keeps its meaning, while others move.
        moves = None if offer.choices and not port.may_move else port.perspective.moves_told
        moment = (moves, port.may_move, [item.id for item in offer.buttons])
        if (meaning := (session, moment, labels, offer.choices and offer.note)) != self._meaning:
            self._meaning, self._stamp = meaning, secrets.token_hex(4)
        return offer

    def _tools(self, offer: Offer) -> list[Item]:
        return [*offer.asides, *(each for each in offer.tools if each.id == actions.HINT.id)]

    def _extras(self, session: Session) -> list[Item]:
        port, words = session.seats[self.seat], self.words
        asks = [*port.controls.readings(port.view, port.narrator), actions.SCORES]
        history = port.perspective.history
        pages: dict[str, Callable[[], list[str]]] = {
            "phone-history": lambda: history.latest(_MOST_HISTORY_LINES)[::-1],
            "table-rules-title": lambda: rules_of(words, port.view.setup).splitlines(),
        }
        return [
            *(Item(a.id, a.label(words), partial(session.perform, a, self.seat)) for a in asks),
            *(Item(n, words(n), partial(self._show_page, n, read)) for n, read in pages.items()),
        ]

    def _show_page(self, title: str, read: Callable[[], list[str]]) -> None:
        if self.peer:
            lines = [line.strip() for line in read() if line.strip()]
            self.peer.send("page", title=self.words(title), lines=lines)
