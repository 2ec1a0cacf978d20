"""Runs one phone's session at this computer, and sends the phone its screen."""

import math
import secrets

from game.audio.cue import Cue
from game.gathering.news import ON_RETURN, News
from game.gathering.presence import Presence
from game.gathering.remarks import LINE
from game.interaction.context import Context
from game.interaction.offer import Item, Offer
from game.interaction.session import Session
from game.locales.words import sentences
from game.narration.announcer import Announcer
from game.narration.transcript import Transcript
from game.net.server import Peer
from game.phone.mode import PhoneMode, Relay
from game.phone.pages import PhonePages
from game.phone.personal import Personal
from game.phone.pictures import Pictures
from game.phone.screen import Screen, table_screen, wording
from game.phone.speaker import PhoneSpeaker
from game.phone.tools import Tools
from game.speech.line import Line
from game.storage.settings import PassingSettings


class PhoneSeat:
    def __init__(self, presence: Presence, computer: Context) -> None:
        self.presence = presence
        self.peer: Peer | None = None
        self._speaker = PhoneSpeaker()
        announcer = Announcer(self._speaker, self._speaker, Transcript(), computer.announcer.clock)
        self._computer = computer
        settings = PassingSettings(computer.folder, {"pace": "instant"})
        self.context = Context(computer.folder, settings, announcer, computer.words.language)
        self.context.pointing = self.context.words.touch = True
        self.context.household, self.context.afternoon = computer.household, computer.afternoon
        self.words = self.context.words
        self._personal = Personal(computer.gathering, presence, self.context, self.tell)
        # The session's seat is None while the person only watches.
        self._seat: int | None = None
        self._session: Session | None = None
        # News that has yet to be worded, and the gathering's count of changes when last seen.
        self._news: list[News] = []
        self._changes = -1
        # News that no history has. It stays up until the next tap, or until this many moves.
        self._notice, self._notice_ends_at = "", math.inf
        self._tools: Tools | None = None
        self._wording = wording(self.words)
        # Whether the screen may have changed since it was last built.
        self._is_stale = True
        self._obstacle = self._waiting_status = ""
        # The screen and the pictures that the link has been sent.
        self._screen: Screen = {}
        self._pictures = Pictures()
        # Lines to send before the speaker's, such as "While you were away".
        self._preface: list[str] = []
        # The stamp changes whenever a place on the screen comes to mean another move.
        self._stamp = ""
        self._meaning: object = None

    @property
    def awaits_the_end(self) -> bool:
        """Whether it is playing a match whose result it has not been told."""
        return self._session is not None and not self._session.seats[self._seat].view.is_over

    @property
    def is_working(self) -> bool:
        return self._session is not None and self._session.is_working

    def stand(self) -> None:
        """Ends the seat's session, if it has one."""
        if self._session:
            self._session.close()
        self._session, self._tools, self._is_stale = None, None, True

    def leave_match(self, news: str) -> None:
        """Ends the session because the computer has left its table, and says why if need be."""
        self._notice = ""
        if news:
            self.tell(news)
        self.stand()

    def attach(self, peer: Peer, language: str, heard: str) -> None:
        """Takes a new link, and queues the lines that the phone has missed since `heard`."""
        self.peer, self._screen, self._pictures = peer, {}, Pictures()
        self.set_language(language)
        missed, are_few = self._speaker.rewind(heard)
        self._preface = [self.words("phone-missed")] if missed and are_few else []
        if not are_few:
            self._speaker.take_lines()
        if self._session and not are_few:
            port = self._session.seats[self._seat]
            port.reply(sentences(port.narrator.situation(port.view), port.where_i_am()))

    def set_language(self, language: str) -> None:
        """Changes the language. A hint on show is given again, and any other answer is removed."""
        self._is_stale = True
        if language == self.words.language:
            return
        hint = self._session.seats[self._seat].last_hint if self._session else None
        is_showing = hint is not None and hint() == self._speaker.last
        self.context.change(language=language)
        self._wording = wording(self.words)
        self._speaker.last = self._notice = ""
        if hint and is_showing:
            self.tell(hint())

    def tell(self, line: str) -> None:
        self._speaker.say(Line(line))
        self._is_stale = True

    def hear(self, news: News) -> None:
        if news.what in ON_RETURN:  # What the person missed is stale now.
            self._speaker.forget()
            self._news, self._preface = [], []
        self._news.append(news)

    def tap(self, item_id: str, stamp: str) -> None:
        self._is_stale, self._notice, session = True, "", self._session
        offer = self._offer(session) if session else Offer()
        own = [item for items in self._own_buttons(offer).values() for item in items]
        if item := next((each for each in own if each.id == item_id), None):
            item.act()
        elif session and stamp == self._stamp and all(each.id != item_id for each in offer.tools):
            session.pick(item_id, self._seat)
        elif session:
            session.seats[self._seat].reply(self.words("phone-stale"), Cue("refused"))
        else:
            self.tell(self.words("phone-stale"))

    def say(self, text: str) -> None:
        """Passes on a line that the person has typed for the table."""
        self._is_stale = True
        if session := self._session:
            session.banter.say(session.seats[self._seat], LINE, text)
        else:
            self.tell(self.words("phone-stale"))

    def update(self, relay: Relay | None) -> None:
        """Follows the gathering, and its match if it has one."""
        self._follow_the_computers_manner()
        moves = relay.sitting.match.moves_made if relay else 0
        while self._news:
            news = self._news.pop(0)
            self.tell(line := self._personal.line_of(news))
            if news.what in (*ON_RETURN, "taken-back"):
                self._notice = line
                self._notice_ends_at = moves + 1 if news.what == "taken-back" else math.inf
        if moves >= self._notice_ends_at:
            self._notice, self._notice_ends_at = "", math.inf
        if self._changes != (changes := self._personal.gathering.changes):
            self._changes, self._is_stale = changes, True
            self.context.note_change()
        if relay:
            relay.update()
        if relay and relay.has_started:
            seat = None if self.presence.away else relay.sitting.seat_played_by(self.presence)
            session = self._session if seat == self._seat else None
            session = session or self._sit(relay, seat)
            self._is_stale |= session.update()
            before, self._obstacle = self._obstacle, session.mode.obstacle()
            self._is_stale |= before != self._obstacle

    def send(self) -> None:
        """Sends what has changed.

        If nothing has changed, nothing is sent, since even an empty frame would betray a seña.
        """
        if self.peer is None or not self._is_stale:
            return
        self._is_stale = False
        screen = self._table(self._session) if self._session else self._waiting()
        screen |= self._wording
        status = screen["status"]
        if not self._session and status != self._waiting_status:
            self._speaker.say(Line(status))  # With no session to narrate, a reader would miss it.
        self._waiting_status = "" if self._session else status
        lines, self._preface = [*self._preface, *self._speaker.take_lines()], []
        cues = self._speaker.take_cues()
        if screen != self._screen or lines or cues:
            changed = {
                name: part for name, part in screen.items() if self._screen.get(name) != part
            }
            changed |= dict.fromkeys(self._screen.keys() - screen.keys())
            self._screen = screen
            self.peer.send(
                "screen",
                parts=changed,
                pictures=self._pictures.take_unsent(),
                lines=lines,
                cues=cues,
                heard=self._speaker.bookmark,
            )

    def _sit(self, relay: Relay, seat: int | None) -> Session:
        self.stand()
        mode = PhoneMode(self.context, relay, seat, self._personal)
        self._seat, self._session = seat, Session(mode, PhonePages(self._tell_the_afternoon))
        self._tools = Tools(self._session, seat, self._show_page)
        self._session.begin()
        return self._session

    def _tell_the_afternoon(self) -> None:
        ending = self._session.offer(self._seat).ending if self._session else None
        if ending and ending.afternoon:
            self.tell(ending.afternoon)

    def _waiting(self) -> Screen:
        screen, last = self._personal.waiting_screen(), self._speaker.last
        is_news = last in ("", screen["status"], self._waiting_status)
        return screen | self._buttons(Offer()) | {"recent": None if is_news else [last]}

    def _table(self, session: Session) -> Screen:
        offer = self._offer(session)
        screen = table_screen(session, self._seat, offer, self._pictures)
        last = self._speaker.last
        shown = [*screen["recent"], screen["status"], offer.note]
        if ending := offer.ending:
            shown += [ending.afternoon, sentences(ending.headline, ending.figures)]
        answer = "" if last in shown else last
        return (
            screen | self._buttons(offer) | {"stamp": self._stamp, "answer": answer or self._notice}
        )

    def _buttons(self, offer: Offer) -> Screen:
        return {
            part: [{"id": item.id, "label": item.label} for item in items]
            for part, items in self._own_buttons(offer).items()
        }

    def _offer(self, session: Session) -> Offer:
        """Returns the seat's offer, and renews the stamp if the offer's meaning has changed."""
        offer, port = session.offer(self._seat), session.seats[self._seat]
        labels = [(item.id, item.label) for item in offer.choices]
        # A list of señas stays open, and keeps its meaning, while others move.
        moves = None if offer.choices and not port.may_move else port.perspective.moves_told
        moment = (moves, port.may_move, [item.id for item in offer.buttons])
        if (meaning := (session, moment, labels, offer.choices and offer.note)) != self._meaning:
            self._meaning, self._stamp = meaning, secrets.token_hex(4)
        return offer

    def _own_buttons(self, offer: Offer) -> dict[str, list[Item]]:
        """Returns the buttons that make no move and need no stamp, by their part of the screen."""
        personal, tools = self._personal, self._tools
        if tools is None:
            return {
                "tools": personal.buttons("back", "swap"),
                "extras": personal.under_more(has_a_hand=True),
            }
        extras = [
            *personal.buttons("take-back"),
            *tools.under_more(),
            *personal.under_more(has_a_hand=self._seat is not None),
        ]
        return {"tools": tools.in_sight(offer), "extras": extras, "remarks": tools.remarks()}

    def _follow_the_computers_manner(self) -> None:
        """Copies the computer's chatter and narration. Short narration is too terse to read."""
        theirs, ours = self._computer.settings, self.context.settings
        narration = "full" if theirs.narration == "full" else "brisk"
        if (ours.narration, ours.chatter) != (narration, theirs.chatter):
            self.context.change(narration=narration, chatter=theirs.chatter)

    def _show_page(self, title: str, lines: list[str]) -> None:
        if self.peer:
            kept = [line.strip() for line in lines if line.strip()]
            self.peer.send("page", title=self.words(title), lines=kept)
