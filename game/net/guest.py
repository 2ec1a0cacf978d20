"""The guest's side of the protocol: it gets a seat and follows the host's match."""

import secrets
import time
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from game.engine.errors import Refusal
from game.engine.events import Event, moves_in
from game.engine.log import MatchLog
from game.engine.registry import find, setup_from_json
from game.engine.setup import Setup
from game.engine.wire import event_from_json
from game.gathering.address import Address
from game.gathering.news import ON_RETURN, News, What
from game.gathering.options import Option, Wish
from game.gathering.remarks import Remark, Remarks
from game.gathering.roster import STAND_IN, Roster, roster_from_json
from game.locales.names import LONGEST_NAME, tidy_name
from game.narration.transcript import Transcript
from game.net import protocol
from game.net.client import Client
from game.net.protocol import Message
from game.net.worker import Wake
from game.table.seated import SeatedLog
from game.table.seats import seats_seen_from

_FIRST_TRIES = 3
_LONGEST_WORD = 64
_LONGEST_ANSWER = 1000
_REASONS = (
    *("code-needed", "code-wrong", "wait", "full", "denied"),
    *("closed", "removed", "replaced", "flood", "malformed"),
)


class RelayedMatch(MatchLog[Any]):
    """The events that the host has sent so far. They hold only what this seat may know."""

    def __init__(self, setup: Setup, name: str) -> None:
        self.view_type = find(setup.game).rules().match.view_type
        super().__init__(setup, name)

    def extend(self, events: list[Event]) -> None:
        for event in events:
            self._emit(event)


class Finished(NamedTuple):
    """A match that has ended, with the seats that bots played out, and whether we had a seat."""

    seated: SeatedLog[Any]
    stand_ins: list[int]
    has_played: bool


class Guest:
    is_working = False

    def __init__(
        self,
        address: Address,
        nick: str,
        code: str,
        tokens: Mapping[str, object],
        transcript: Transcript,
        wake: Wake,
    ) -> None:
        """`tokens` holds the token of each table visited before. A host is sent only its own."""
        self.address = address
        # Why the guest has stopped trying to reach the table, if it has.
        self.refusal: Refusal | None = None
        self.table = self.token = ""
        # It is None for somebody who only watches.
        self.seat: int | None = None
        self.options: list[Option] = []
        # Whether a bot plays for us. It holds until the match is taken up afresh.
        self.is_away = False
        # Whether the host is being asked to let us in.
        self.is_asking = False
        self.setup: Setup | None = None
        self.roster: Roster = ()
        # The newest match. If the host loses a move or starts another match, this is a new object.
        self.seated: SeatedLog[Any] | None = None
        # Finished matches that the statistics have yet to count. Several may come after an absence.
        self.uncounted: list[Finished] = []
        self.is_linked = False
        # Whether the host saved the match and left on purpose.
        self.is_adjourned = False
        self.open_hands = False
        # Goes up whenever the last message that we sent may have been lost or ignored.
        self.failed_sends = 0
        self.remarks = Remarks(time.monotonic)
        # The host's answer to the last `why`, once it has come.
        self.answer: str | None = None
        self._nick, self._code, self._tokens = nick, code, tokens
        self._transcript = transcript
        self._failures = 0
        # The token to offer a host that has none for us. It stays the same while we are asking.
        self._new_token = secrets.token_urlsafe(16)
        self._news: list[News] = []
        # News that says why the match must be taken up afresh, such as a take-back.
        self._cause: News | None = None
        # The last `table` message. Another match's holds only once its events have come.
        self._table: Message = {}
        self._match_id = ""
        self._match: RelayedMatch | None = None
        self._arriving: list[Event] = []
        self._arriving_from = 0
        self._client = Client(address, wake)

    def send_message(self, kind: str, **fields: object) -> None:
        self._client.send(kind, **fields)

    def remark(self, remark: Remark) -> bool:
        """Sends a remark, unless the player has made too many. The host checks that too."""
        if is_added := self.remarks.add(remark._replace(name=self.name or self._nick)):
            self._client.send("remark", what=remark.kind, text=remark.text, way=remark.way)
        return is_added

    def choose(self, option: Option) -> None:
        """Asks the host for one of `options`, which is then not offered again until it answers."""
        answered = ("agree", "disagree") if option.wish in ("agree", "disagree") else (option.wish,)
        self.options = [each for each in self.options if each.wish not in answered]
        self._client.send("choose", **option._asdict())

    @property
    def name(self) -> str:
        """Our name at the table, or "" while we only watch."""
        return "" if self.seat is None else self.roster[self.seat].seat.name

    @property
    def is_back(self) -> bool:
        """Whether our seat has just been given back, and the match is up to date."""
        return self.is_linked and self._cause is not None and self._cause.what != "taken-back"

    def take_cause(self) -> News | None:
        """Returns why the match is being taken up afresh, if the host has said."""
        cause, self._cause, self.is_away = self._cause, None, Option("back") in self.options
        return cause

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def receive(self) -> bool:
        """Handles the messages that have arrived, and returns whether there were any."""
        frames = list(self._client.collect())
        for frame in frames:
            if self.refusal is None:
                try:
                    self._handle_message(
                        None if frame is None else protocol.decode(frame, protocol.FROM_HOST)
                    )
                except Refusal as refusal:
                    is_ours = refusal.code.startswith("net-")
                    self._stop_with(
                        refusal if is_ours else Refusal("net-unplayable", cause=refusal)
                    )
                except (LookupError, TypeError, ValueError, AttributeError, AssertionError):
                    self._stop_with(Refusal("net-malformed"))
        return bool(frames)

    def send(self) -> None:
        """Does nothing, because a guest sends each message as soon as its player acts."""

    def close(self) -> None:
        self._client.send("leave")
        self._client.close()

    def _stop_with(self, refusal: Refusal) -> None:
        if refusal.code == "net-version":  # The host's player also needs to know who must update.
            self._client.send("hello", protocol=protocol.VERSION)
        self.refusal, self.is_linked = refusal, False
        self._client.close()

    def _handle_message(self, message: Message | None) -> None:
        if message is None:
            self._failures, self.is_linked = self._failures + 1, False
            self.failed_sends += 1
            if not self.token and self._failures >= _FIRST_TRIES:
                raise Refusal("net-no-answer", address=self.address)
            return
        match message["type"]:
            case "greeting":
                self._handle_greeting(message["table"][:_LONGEST_WORD], message["former"])
            case "welcome":
                self.token, self._code = message["token"][:_LONGEST_WORD], ""
                self.is_adjourned = self.is_asking = False
            case "news":
                self._handle_news(message)
            case "remark":
                name, seat = tidy_name(message["name"])[:LONGEST_NAME], message["seat"]
                said = message["what"], message["text"], message["way"]
                self.remarks.add(Remark(name, None if seat < 0 else seat, *said))
            case "answer":
                self.answer = tidy_name(message["text"][:_LONGEST_ANSWER])
            case "table":
                self._handle_table(message)
            case "events":
                self._handle_events(message)
            case "rejected":
                self.failed_sends += 1
            case "refused":
                self._handle_refusal(message["why"], message["seconds"])

    def _handle_refusal(self, why: str, seconds: int) -> None:
        if why == "saved":
            self.is_adjourned = True
        elif why == "asking":
            self.is_asking, self._failures = True, -1
        elif why == "code-needed" and self.token:
            raise Refusal("net-removed")
        elif why != "idle":  # After "idle" the client reconnects by itself.
            raise Refusal(f"net-{why if why in _REASONS else 'malformed'}", seconds=seconds)

    def _handle_greeting(self, table: str, former: list[Any]) -> None:
        """`former` names the host's tables in released saves, whose tokens are still good."""
        names = [table, *(each for each in reversed(former) if isinstance(each, str))]
        if self.token and self.table not in names:
            raise Refusal("net-other-table")
        known = (token for name in names if isinstance(token := self._tokens.get(name), str))
        self.table = table
        self._client.send(
            "hello",
            protocol=protocol.VERSION,
            nick=self._nick,
            code=self._code,
            token=self.token or next(known, self._new_token),
            again=bool(self.token),
        )

    def _handle_news(self, message: Message) -> None:
        if message["what"] not in get_args(What):
            raise Refusal("net-malformed")
        name, other = (tidy_name(message[field])[:LONGEST_NAME] for field in ("name", "other"))
        news = News(message["what"], name, other, message["taken"], message["total"])
        if news.what in (*ON_RETURN, "taken-back"):
            self._cause = news
        else:
            self._news.append(news)

    def _handle_table(self, message: Message) -> None:
        self.options = [
            Option(each["wish"], tidy_name(each["name"])[:LONGEST_NAME])
            for each in message["options"]
            if each["wish"] in get_args(Wish)
        ]
        self.is_away |= Option("back") in self.options
        self._table, seated = message, self.seated
        if seated is None or self._is_of_our_match(message):
            self._apply_table()
        if not message["match"]:  # During a match, we count as linked only once the events come.
            self.is_adjourned = seated is not None and not seated.match.is_over
            self.is_linked = not self.is_adjourned
            self.failed_sends += 1

    def _is_of_our_match(self, table: Message) -> bool:
        seat = None if table["seat"] < 0 else table["seat"]
        return (table["match"][:_LONGEST_WORD], seat) == (self._match_id, self.seat)

    def _apply_table(self) -> None:
        table = self._table
        setup, roster = setup_from_json(table["setup"]), roster_from_json(table["roster"])
        if len(roster) != setup.players or not -1 <= table["seat"] < len(roster):
            raise Refusal("net-malformed")
        self.setup, self.roster, self.open_hands = setup, roster, table["open_hands"]
        self.seat = None if table["seat"] < 0 else table["seat"]
        self._match_id = table["match"][:_LONGEST_WORD]

    def _handle_events(self, message: Message) -> None:
        game = find(self._table["setup"]["game"])
        game.rules()  # This imports the game's event classes, which are needed to read its events.
        if not self._arriving or not message["start"]:
            self._arriving, self._arriving_from = [], message["start"]
        rulebook = game.rulebook
        self._arriving += [event_from_json(each, rulebook) for each in message["events"]]
        if message["more"]:
            return
        events, self._arriving = self._arriving, []
        match = self._match
        if not self._arriving_from:
            # The whole match comes again after every welcome, because a host that was killed may
            # have lost its last move.
            same = self._is_of_our_match(self._table)
            self._apply_table()
            if not (match and same and events[: len(match.events)] == match.events):
                match = self._start_match()
            events = events[len(match.events) :]
        elif match is None or self._arriving_from != len(match.events):
            raise Refusal("net-malformed")
        match.extend(events)
        if events and match.is_over and self.seated:
            stand_ins = [seat for seat, place in enumerate(self.roster) if place.state == STAND_IN]
            self.uncounted.append(Finished(self.seated, stand_ins, self.seat is not None))
        for _, seat, move in moves_in(events):
            self._transcript.write("move", seat=seat, move=move)
        self.is_linked, self.is_adjourned = True, False

    def _start_match(self) -> RelayedMatch:
        assert self.setup is not None
        self._match = RelayedMatch(self.setup, self._match_id)
        seats = seats_seen_from([place.seat for place in self.roster], self.seat)
        self.seated = SeatedLog(self._match, seats, self.open_hands, self._table["taken_back"])
        return self._match
