"""The link to phones: it carries their messages, and keeps each one's screen up to date."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.gathering.address import Address, is_loopback
from game.gathering.door import Knock, TurnedAway
from game.gathering.invitation import LONGEST_CODE, Invitation
from game.gathering.news import News
from game.gathering.presence import Presence
from game.interaction.context import Context
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.net.protocol import Message
from game.net.server import Peer, listen
from game.net.worker import Wake
from game.phone.addresses import Addresses
from game.phone.door import turn_away
from game.phone.mode import Relay
from game.phone.notices import last_words, news_between
from game.phone.screen import language_among
from game.phone.seat import PhoneSeat
from game.phone.server import PhoneServer
from game.table.seats import PHONE

USUAL_PORT = 8484


class PhoneHost:
    """It is the gathering's `Listener` for phones, and the computer's `Phones`."""

    def __init__(
        self,
        computer: Context,
        invitation: Invitation,
        or_any_port: bool,
        known_port: int | None,
        wake: Wake,
    ) -> None:
        """Raises Refusal if it cannot listen. `known_port` is where phones last found the table."""
        listener = listen(invitation.bind, invitation.port, or_any_port, USUAL_PORT)
        invitation.port = self._port = listener.getsockname()[1]
        self.invitation = invitation
        self._computer = computer
        self._gathering = computer.gathering
        known_ip = computer.household.whereabouts.ip
        self._addresses = Addresses(invitation.bind, known_ip, computer.announcer.clock)
        self.has_moved = known_ip not in ("", self.ips[0]) or known_port not in (None, self._port)
        self._phones: dict[Presence, PhoneSeat] = {}
        self._relay: Relay | None = None
        # The link of each seat, as the transcript last had it.
        self._logged: dict[int, str] = {}
        # The steps that remain in bringing every phone up to date.
        self._steps: deque[Callable[[], None]] = deque()
        self._server = PhoneServer(listener, wake)
        self._log_links()

    @property
    def ips(self) -> list[str]:
        return self._addresses.ips

    @property
    def addresses(self) -> list[Address]:
        return [Address(ip, self._port) for ip in self.ips]

    @property
    def address(self) -> str:
        return f"{self.ips[0]}:{self._port}"

    @property
    def code(self) -> str:
        return self._gathering.code

    @property
    def url(self) -> str:
        return f"http://{self.address}/#{self.code}"

    @property
    def is_working(self) -> bool:
        return any(phone.is_working for phone in self._phones.values())

    def use_next_ip(self) -> None:
        self._addresses.use_next()

    def take_move(self) -> bool:
        has_moved, self.has_moved = self.has_moved, False
        return has_moved

    def tell(self, news: News, presence: Presence) -> None:
        if presence in self._phones or (presence.device and presence.device.kind == PHONE):
            self._phone_of(presence).hear(news)

    def receive(self) -> bool:
        """Handles one message, or else takes a step in answering. Returns True for a message."""
        self._follow_the_gathering()
        if (received := next(self._server.collect(), None)) is None:
            self._take_step()
            return False
        peer, message = received
        if phone := next((each for each in self._phones.values() if each.peer is peer), None):
            self._handle_message(phone, message)
        elif message and not peer.is_dismissed:
            self._admit(peer, message)
        # The phones are answered before the computer speaks, which takes a moment.
        self._steps = self._steps_to_update_phones()
        self._computer.request_update()
        return True

    def send(self) -> None:
        """Takes one step in bringing the phones up to date."""
        self._follow_the_gathering()
        if not self._steps:
            self._steps = self._steps_to_update_phones()
            self._steps.append(self._do_the_rest)
        self._take_step()

    def close(self) -> None:
        for phone in self._phones.values():
            phone.stand()
            if phone.peer:
                self._dismiss(phone.peer, "closed", last_words(self._gathering.last_match, phone))
        self._server.close()

    def _phone_of(self, presence: Presence) -> PhoneSeat:
        if presence not in self._phones:
            self._phones[presence] = PhoneSeat(presence, self._computer)
        return self._phones[presence]

    def _follow_the_gathering(self) -> None:
        """Leaves a match that the computer has left, and takes up the one that it has opened."""
        before, sitting = self._relay, self._gathering.sitting
        if sitting is (before.sitting if before else None):
            return
        for phone in self._phones.values():
            phone.leave_match(news_between(before.sitting, sitting, phone) if before else "")
        self._relay = Relay(sitting) if sitting else None
        self._steps.clear()

    def _take_step(self) -> None:
        if self._steps:
            self._steps.popleft()()
        if self._steps:
            self._computer.request_update()

    def _steps_to_update_phones(self) -> deque[Callable[[], None]]:
        steps: deque[Callable[[], None]] = deque()
        for phone in self._phones.values():
            steps += [partial(phone.update, self._relay), phone.send]
        return steps

    def _do_the_rest(self) -> None:
        """Does what no phone is waiting for."""
        # This saves, and starts the bots thinking, even while a menu covers the table's scene.
        if (relay := self._relay) and relay.sitting.telling().told is not None:
            relay.referee.update()
        for gone in [each for each in self._phones if each not in self._gathering.company]:
            self._phones.pop(gone).stand()
        if self._addresses.update() and not is_loopback(self.ips[0]):
            self.has_moved = True
        self._log_links()

    def _log_links(self) -> None:
        tokens = self._gathering.reception.links.tokens
        links = {seat: f"http://{self.address}/#{token}" for seat, token in tokens.items()}
        for seat, url in links.items():
            if url != self._logged.get(seat):
                self._computer.announcer.transcript.write("phone", seat=seat, url=url)
        self._logged = links

    def _admit(self, peer: Peer, hello: Message) -> None:
        if hello["type"] != "hello":
            peer.dismiss("malformed")
            return
        reception, household = self._gathering.reception, self._computer.household
        link, picked = hello["link"], hello["person"] and household.with_id(hello["person"])
        # The QR code's address ends in the table's code, where a seat's link has its token.
        code = hello["code"] or (link if len(link) <= LONGEST_CODE else "")
        knock = Knock(
            PHONE, hello["key"], peer.ip, code, link, picked.name if picked else hello["name"]
        )
        language = language_among(hello["languages"], self._computer.words.language)
        presence = reception.admit(knock, partial(self._dismiss, peer))
        if isinstance(presence, TurnedAway):
            turn_away(peer, Words(language), presence, reception)
            return
        peer.is_seated = True
        peer.send("welcome")
        chosen = household[presence.person].language
        self._phone_of(presence).attach(peer, language_among([chosen], language), hello["heard"])
        if peer.own_ip in self.ips:
            self._addresses.prefer(peer.own_ip)
            household.note_whereabouts(ip=peer.own_ip, port=self._port)

    def _dismiss(self, peer: Peer, why: str, status: str = "") -> None:
        for phone in self._phones.values():
            if phone.peer is peer:
                phone.peer = None
                turn_away(peer, phone.words, TurnedAway(why), self._gathering.reception, status)

    def _handle_message(self, phone: PhoneSeat, message: Message | None) -> None:
        if message is None:
            phone.peer = None
            self._gathering.reception.lose(phone.presence)
        elif message["type"] == "tap" and (peer := phone.peer):
            match = self._relay.sitting.match if self._relay else None
            moves = match.moves_made if match else 0
            phone.update(self._relay)
            phone.tap(message["id"], message["stamp"])
            peer.allow_for(match.moves_made - moves if match else 0)
        elif message["type"] == "say":
            phone.say(message["text"])
        elif message["type"] == "language" and message["language"] in LANGUAGES:
            self._computer.household.change(phone.presence.person, language=message["language"])
            phone.set_language(message["language"])
