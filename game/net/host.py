"""The host's side of the protocol: it carries messages between guests and the gathering."""

import secrets
from functools import partial
from typing import Any

from game.engine.errors import IllegalMove
from game.engine.wire import setup_to_json
from game.gathering import wishes
from game.gathering.address import Address, is_loopback
from game.gathering.door import SHORTEST_KEY, Knock, TurnedAway
from game.gathering.gathering import Gathering
from game.gathering.invitation import Invitation
from game.gathering.news import News
from game.gathering.options import Option
from game.gathering.presence import Presence
from game.gathering.remarks import Remark
from game.gathering.roster import roster_to_json, taken
from game.gathering.sitting import Sitting
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.net.discovery import Advertiser, Notice, own_ips
from game.net.feed import Feed
from game.net.protocol import Message
from game.net.server import OTHER_VERSION, GuestServer, Peer, listen
from game.net.worker import Wake
from game.table.review import finished_deals
from game.table.seats import GUEST

_LONGEST_TOKEN = 60


class Host:
    def __init__(
        self, gathering: Gathering, invitation: Invitation, or_any_port: bool, nick: str, wake: Wake
    ) -> None:
        """Starts listening, or raises Refusal."""
        listener = listen(invitation.bind, invitation.port, or_any_port)
        invitation.port = listener.getsockname()[1]
        self.invitation = invitation
        self.addresses = [Address(ip, invitation.port) for ip in own_ips(invitation.bind)]
        self._gathering = gathering
        self._nick = nick
        # The match that guests are being sent. It follows the gathering's at the next message.
        self._sitting: Sitting | None = None
        self._feeds: dict[Presence, Feed] = {}
        self._news: dict[Presence, list[News]] = {}
        # For each guest, the matches that ended while they had no link.
        self._missed_ends: dict[Presence, list[Sitting]] = {}
        # The state when messages were last sent. Nothing more is sent until it changes.
        self._sent: object = None
        # For "newer" and "older", once such a guest has called: whether the player has been told.
        self._other_versions: dict[str, bool] = {}
        self._is_hidden = False
        # The number of moves that had been made when a guest last said that it was ready for a bot.
        self._ready_after = -1
        former = gathering.household.whereabouts.former_tables
        self._server = GuestServer(listener, (invitation.table, *former), wake)
        self._advertiser = (
            None if is_loopback(invitation.bind) else Advertiser(invitation.bind, wake)
        )

    @property
    def is_working(self) -> bool:
        return self._bot_is_awaited or any(feed.answer for feed in self._feeds.values())

    @property
    def _bot_is_awaited(self) -> bool:
        """Whether a bot should move because a guest has heard everything.

        The bots thus keep up with whoever listens fastest.
        """
        sitting = self._gathering.sitting
        is_ready = sitting is self._sitting and self._ready_after == self._moves
        return sitting is not None and is_ready and sitting.referee.bot_to_move

    def tell(self, news: News, presence: Presence) -> None:
        if presence.device and presence.device.kind == GUEST:
            self._news.setdefault(presence, []).append(news)

    def take_other_versions(self) -> list[str]:
        """Returns "newer" or "older" if a guest with such a protocol has been turned away.

        Each is returned once for a table, because anybody on the network can call without the code.
        """
        untold = [side for side, is_told in self._other_versions.items() if not is_told]
        self._other_versions = dict.fromkeys(self._other_versions, True)
        return untold

    def take_hiding(self) -> bool:
        """Returns True, once, if the table cannot be announced and guests must type its address."""
        is_hidden, self._is_hidden = self._is_hidden, False
        return is_hidden

    def receive(self) -> bool:
        """Handles the guests' messages, and returns whether any came or a bot moved."""
        self._follow_the_gathering()
        try:
            list(self._advertiser.collect() if self._advertiser else ())
        except OSError:
            self._advertiser, self._is_hidden = None, True
        received = list(self._server.collect())
        for peer, message in received:
            if guest := next((who for who, feed in self._feeds.items() if feed.peer is peer), None):
                self._handle_message(guest, message)
            elif message and message["type"] == OTHER_VERSION:
                self._other_versions.setdefault(message["side"], False)
            elif message and not peer.is_dismissed:
                self._admit(peer, message)
        moved = self._sitting and self._bot_is_awaited and self._sitting.referee.let_bot_move()
        return bool(moved or received)

    def send(self) -> None:
        """Sends each guest whatever has changed."""
        self._follow_the_gathering()
        gathering, sitting = self._gathering, self._sitting
        known = len(sitting.match.events) if sitting else 0
        if (state := (known, gathering.changes, gathering.roster)) != self._sent:
            self._sent = state
            for guest, feed in self._feeds.items():
                self._bring_up_to_date(guest, feed, sitting, self._news.pop(guest, []))
            self._advertise()
        for feed in self._feeds.values():
            feed.send_talk()
        if sitting:
            sitting.referee.update()

    def close(self) -> None:
        self._send_the_last_of(self._sitting)
        last = self._gathering.last_match
        for feed in self._feeds.values():
            feed.peer.dismiss("saved" if last and not last.match.is_over else "closed")
        self._server.close()
        if self._advertiser:
            self._advertiser.close()

    @property
    def _moves(self) -> int:
        return self._sitting.match.moves_made if self._sitting else 0

    def _follow_the_gathering(self) -> None:
        before, sitting = self._sitting, self._gathering.sitting
        if sitting is before:
            return
        self._sitting, self._ready_after = sitting, -1
        self._send_the_last_of(before)
        if before and before.match.is_over and not (sitting and sitting.match is before.match):
            for guest in self._gathering.company:
                seat = before.seat_played_by(guest)
                if guest.kind == GUEST and guest not in self._feeds and seat is not None:
                    self._missed_ends.setdefault(guest, []).append(before)

    def _send_the_last_of(self, sitting: Sitting | None) -> None:
        """Sends the end of a match that has been left. A key may have come before `send`."""
        for guest, feed in self._feeds.items() if sitting else ():
            self._bring_up_to_date(guest, feed, sitting, [])

    def _bring_up_to_date(
        self, guest: Presence, feed: Feed, sitting: Sitting | None, news: list[News]
    ) -> None:
        """Sends the news before the events, since it may say why they start again."""
        feed.send_table(self._table(guest, sitting))
        feed.send_news(news)
        if sitting:
            feed.send_events(sitting.seated, sitting.seat_played_by(guest))

    def _table(self, guest: Presence, sitting: Sitting | None) -> dict[str, Any]:
        gathering, plan = self._gathering, self._gathering.lineup.plan
        assert plan is not None
        seat = sitting.seat_played_by(guest) if sitting else gathering.lineup.seat_of(guest.person)
        return {
            "match": sitting.match.id if sitting else "",
            "setup": setup_to_json(sitting.match.setup if sitting else plan.setup()),
            "open_hands": sitting.seated.open_hands if sitting else plan.shows_hands,
            "taken_back": bool(sitting and sitting.seated.taken_back),
            "roster": roster_to_json(gathering.roster_of(sitting)),
            "seat": -1 if seat is None else seat,
            "options": [each._asdict() for each in wishes.options_for(gathering, guest)],
        }

    def _advertise(self) -> None:
        gathering, sitting = self._gathering, self._sitting
        if self._advertiser and (plan := gathering.lineup.plan):
            setup, seated = (
                sitting.match.setup if sitting else plan.setup(),
                taken(gathering.roster),
            )
            name, has_started = self.invitation.table, sitting is not None
            self._advertiser.show(
                Notice(name, self._nick, setup, seated, has_started, self.addresses)
            )

    def _admit(self, peer: Peer, hello: Message) -> None:
        if hello["type"] != "hello":
            peer.dismiss("malformed")
            return
        reception, token = self._gathering.reception, hello["token"]
        if not SHORTEST_KEY <= len(token) <= _LONGEST_TOKEN:
            token = secrets.token_urlsafe(16)
        token = token if hello["again"] else reception.spare_key(token)
        knock = Knock(GUEST, token, peer.ip, hello["code"], name=hello["nick"])
        guest = reception.admit(knock, partial(self._dismiss, peer))
        if isinstance(guest, TurnedAway):
            peer.dismiss(guest.why, guest.seconds)
            return
        peer.is_seated, self._feeds[guest] = True, Feed(peer, self._gathering.remarks)
        peer.send("welcome", token=token)
        for sitting in self._missed_ends.pop(guest, ()):
            self._bring_up_to_date(guest, self._feeds[guest], sitting, [])

    def _dismiss(self, peer: Peer, why: str) -> None:
        self._feeds = {guest: feed for guest, feed in self._feeds.items() if feed.peer is not peer}
        peer.dismiss(why)

    def _handle_message(self, guest: Presence, message: Message | None) -> None:
        gathering, sitting, peer = self._gathering, self._sitting, self._feeds[guest].peer
        seat = sitting.seat_played_by(guest) if sitting else None
        if message is None or message["type"] == "leave":
            del self._feeds[guest]
            self._news.pop(guest, None)
            (gathering.reception.let_go if message else gathering.reception.lose)(guest)
        elif message["type"] == "choose":
            if not wishes.grant(gathering, guest, Option(message["wish"], message["name"])):
                peer.send("rejected", why="out-of-turn")
        elif message["type"] == "remark":
            self._feeds[guest].send_talk()
            said = message["what"], message["text"], message["way"]
            gathering.remark(guest, Remark("", None, *said))
            self._feeds[guest].skip_remarks()  # The guest has heard their own.
        elif sitting is None or seat is None or guest.away or message["type"] == "hello":
            if message["type"] in ("move", "hello", "why"):
                peer.send("rejected", why="out-of-turn")
        elif message["type"] == "why":
            self._ask_why(sitting, seat, self._feeds[guest], message)
        elif message["type"] == "move":
            self._play(sitting, seat, peer, message)
        elif message["type"] == "ready":
            if message["after"] == self._moves:
                self._ready_after = self._moves
        elif message["type"] == "aside":
            sitting.referee.aside(seat, message["aside"])
        else:
            wanted = frozenset(each for each in message["preferences"] if isinstance(each, str))
            sitting.referee.set_preferences(seat, wanted)

    def _ask_why(self, sitting: Sitting, seat: int, feed: Feed, message: Message) -> None:
        events, language = sitting.match.events, message["language"]
        is_over = message["deal"] in range(len(finished_deals(events, len(events))))
        if not (is_over and sitting.has_decisions):
            feed.peer.send("rejected", why="out-of-turn")
        elif feed.answer is None:
            words = Words(language) if language in LANGUAGES else self._gathering.words
            feed.answer = sitting.ask_why(seat, message["deal"], words)

    def _play(self, sitting: Sitting, seat: int, peer: Peer, message: Message) -> None:
        if sitting.referee.turn != seat or message["after"] != self._moves:
            peer.send("rejected", why="out-of-turn")
            return
        try:
            sitting.referee.play(message["move"])
        except IllegalMove:
            peer.send("rejected", why="illegal")
