"""What a host takes from the wire, and what it puts on it."""

import contextlib
import re
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.engine.events import Began, Dealt, FaceDown
from game.games.brisca.view import Peeked
from game.games.domino import events as domino
from game.games.escoba.events import Played, TableLaid
from game.games.mus.events import Shown
from game.gathering.throttle import MOST_FROM_ONE, CodeThrottle
from game.kit.signs.view import Signed
from game.kit.tricks import events as tricks
from game.net import server
from game.net.discovery import Notice
from game.net.protocol import LARGEST_BYTES, VERSION
from tests.support.network import CODE, Caller, Tap, heard, missed, port_of, together


@pytest.fixture
def table(hosting):
    """A match of Escoba in which it is Eva's turn, and Luis has a seat too."""
    host = hosting("escoba", "--seats", "guest,guest,human")
    eva, luis = Caller(host), Caller(host)
    eva.token = eva.hello("Eva")["token"]
    luis.hello("Luis")
    host.press("enter")
    eva.next("events")
    return host, eva, luis


def goes_on_undisturbed(host, eva, since):
    assert host.texts("speech", since) == []
    assert host.moves == []
    move = host.match.moves()[0]
    eva.say("move", move=move, after=0)
    together([host], lambda: host.moves == [(0, move)])


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "{",
        "[]",
        "null",
        b"\x00\xff",
        "[" * 30_000,
        "9" * 9000,
        '{"type": ["move"]}',
        '{"type": "welcome", "seat": 0, "token": ""}',
        '{"type": "move"}',
        '{"type": "move", "move": 7, "after": 0}',
        '{"type": "move", "move": "7o", "after": false}',
    ],
    ids=lambda frame: repr(frame[:24]),
)
def test_a_malformed_message_is_refused(table, frame):
    host, eva, _ = table
    mark, stranger = len(host.entries), Caller(host)
    for caller in (eva, stranger):
        caller.link.send(frame)
    assert eva.next("rejected")["why"] == stranger.next("refused")["why"] == "malformed"
    together([host], lambda: stranger.is_closed)
    goes_on_undisturbed(host, eva, mark)


def test_a_move_out_of_turn_late_illegal_or_from_a_stranger_is_refused(table):
    host, eva, luis = table
    mark, move, stranger = len(host.entries), host.match.moves()[0], Caller(host)
    luis.say("move", move=move, after=0)
    eva.say("move", move=move, after=5)
    eva.say("move", move="\ud800:+", after=0)
    stranger.say("move", move=move, after=0)
    luis.say("aside", aside="duples")
    luis.say("preferences", preferences=[[], None])
    assert luis.next("rejected")["why"] == eva.next("rejected")["why"] == "out-of-turn"
    assert eva.next("rejected")["why"] == "illegal"
    assert stranger.next("refused")["why"] == "malformed"
    goes_on_undisturbed(host, eva, mark)


def test_a_message_over_64_kb_closes_its_link(table):
    host, eva, _ = table
    mark, stranger = len(host.entries), Caller(host)
    eva.link.send(" " * LARGEST_BYTES)
    assert eva.next("rejected")
    stranger.link.send(" " * (LARGEST_BYTES + 1))
    together([host], lambda: stranger.is_closed)
    assert stranger.link.close_code == 1009
    goes_on_undisturbed(host, eva, mark)


def test_a_flood_closes_its_link_and_the_others_play_on(table):
    host, eva, luis = table
    with contextlib.suppress(ConnectionClosed):  # It may be closed before the last has gone.
        for _ in range(60):
            luis.say("ready", after=0)
    assert luis.next("refused")["why"] == "flood"
    assert missed(host, "Luis") == ""  # It is not his turn, so he holds nobody up.
    goes_on_undisturbed(host, eva, len(host.entries))


def test_a_browser_is_refused(table):
    host, eva, _ = table
    mark = len(host.entries)
    for origin in ("http://127.0.0.1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            Caller(host, origin=origin)
    goes_on_undisturbed(host, eva, mark)


@pytest.mark.slow
def test_idle_links_are_closed_and_a_crowd_of_them_keeps_nobody_out(table):
    host, eva, _ = table
    mark, address = len(host.entries), ("127.0.0.1", port_of(host))
    crowd = [socket.create_connection(address, 30) for _ in range(2 * server.MOST_STRANGERS)]
    silent = Caller(host)
    assert silent.next("refused")["why"] == "idle"
    for link in crowd:
        with link:
            assert link.recv(1) == b""
    goes_on_undisturbed(host, eva, mark)


def test_wrong_codes_are_rate_limited_but_a_token_still_opens_its_seat(hosting):
    host = hosting("oca", "--seats", "human,guest,guest")
    eva = Caller(host)
    token, mark = eva.hello()["token"], len(host.entries)
    assert Caller(host).hello(code="")["why"] == "code-needed"
    for guess in range(MOST_FROM_ONE):
        assert Caller(host).hello(code=f"{guess}")["why"] == "code-wrong"
    refusal = Caller(host).hello(code=CODE)
    assert refusal["why"] == "wait"
    assert 0 < refusal["seconds"] <= 60
    back = Caller(host)
    assert (back.hello(code="", token=token, again=True)["token"], back.seat()) == (token, 1)
    assert host.texts("speech", mark) == []


def test_the_limit_on_codes_lifts_by_itself_and_also_binds_many_addresses():
    now = 0
    doorman = CodeThrottle(lambda: now)
    for now in range(MOST_FROM_ONE):  # noqa: B007
        doorman.note_wrong_code("a")
    assert (doorman.seconds_to_wait("a"), doorman.seconds_to_wait("b")) == (56, 0)
    now = 60
    assert doorman.seconds_to_wait("a") == 0
    for address in range(20):
        doorman.note_wrong_code(str(address))
    assert doorman.seconds_to_wait("b") == 60


def test_only_its_token_gets_a_dropped_seat_back(table, tmp_path):
    host, eva, _ = table
    eva.hang_up()
    assert missed(host, "Eva").startswith("Le toca a Eva, que está sin conexión.")
    assert eva.token not in "".join(p.read_text("utf-8") for p in tmp_path.glob("Ana/**/*.json*"))
    for token in ("", eva.token[:-1], *host.app.household.named("Eva").keys):
        assert Caller(host).hello("Eva", "", token, again=True)["why"] == "code-needed"
    back = Caller(host)
    back.hello("Another", "", eva.token)
    assert back.seat() == 0
    heard([host], host, "Vuelve Eva.")
    goes_on_undisturbed(host, back, len(host.entries))


def test_a_guest_whose_seat_was_freed_meanwhile_does_not_slip_back_in(hosting, computer):
    host = hosting("oca")
    with Tap(port_of(host)) as wifi:
        guest = computer("Eva", "join", f"127.0.0.1:{wifi.port}", "--code", CODE)
        heard([host, guest], guest, "Sala de espera")
        wifi.cut()
        missed(host, "Eva")
        host.choose("Asiento 2")
        host.press("up", "enter")
        wifi.is_cut = False
        heard([host, guest], guest, "ha dejado libre tu sitio")
    assert host.app.gathering.visitors == []


def test_another_version_is_refused_before_the_rest_is_read(hosting):
    caller = Caller(hosting("oca"))
    assert caller.next("greeting")["protocol"] == VERSION
    caller.say("hello", protocol=VERSION + 1)
    assert caller.next("refused")["why"] == "version"


@pytest.mark.parametrize(
    ("nick", "name"),
    [
        ("x" * 5000, "x" * 20),
        ("{ $who } %s\n\0\x1b[2J\ud800", "{ $who } %s [2J"),
        ("ana", "ana 2"),
        (" ", "el jugador 2"),
    ],
    ids=["long", "markup", "taken", "blank"],
)
def test_a_nick_is_bounded_and_stays_text(hosting, nick, name):
    host = hosting("oca")
    Caller(host).hello(nick)
    assert host.said[-1] == f"Llega {name}: sois 2 de 2."
    assert host.pixels()
    late = Caller(host)
    late.hello()
    assert late.seat() == -1


@pytest.mark.parametrize("setup", [None, "[]", "{" * 200, '{"game": "truco"}', '{"game": "oca"}'])
def test_whatever_a_table_announces_can_be_listed(setup):
    facts = {"protocol": str(VERSION), "nick": "x\0" * 90, "setup": setup, "taken": None}
    notice = Notice.read("name", facts, [])
    assert (notice.setup, notice.nick) == (None, "x " * 10)


def known_to(seat, events):
    """Worked out from the host's own events, without the game's filter."""
    cards = set()
    for event in events:
        match event:
            case Dealt(owner, dealt) | tricks.Drew(owner, dealt) | Peeked(owner, cards=dealt) if (
                owner == seat
            ):
                cards |= {*dealt}
            case domino.Drawn(owner, drawn) if owner == seat:
                cards |= {*drawn}
            case domino.Played(tile=tile):
                cards.add(tile)
            case TableLaid(laid):
                cards |= {*laid}
            case tricks.Swapped(_, given, taken):
                cards |= {given, taken}
            case Played(card=card) | tricks.Played(card=card) | tricks.TrumpsShown(card):
                cards.add(card)
            case Shown(hands) | domino.DealCounted(hands):
                cards |= {card for hand in hands for card in hand}
    return {str(card) for card in cards}


@pytest.mark.slow(but="mus")
@pytest.mark.parametrize(
    "argv",
    [
        "escoba --option target=1",
        "mus --option target=30 --option juegos=1",
        "briscola --option exchange=yes",
        "tute",
        "domino --option target=100",
    ],
)
def test_no_byte_sent_to_a_guest_holds_a_hidden_card_or_the_seed(hosting, argv):
    seed = 8_675_309_123_457
    host = hosting(*argv.split(), "--seats", "guest,easy,easy,human", seed=seed)
    with Tap(port_of(host)) as tap:
        eva = Caller(host, tap.port)
        eva.hello()
        host.press("enter")
        match, read, told, hidden = host.match, 0, 0, 0
        while told < len(match.events):
            eva.sync()
            fresh, read = bytes(tap.received[read:]), len(tap.received)
            sent = set(re.findall(r'[":+](\d+[oceb]|\d-\d)\b', fresh.decode("latin-1")))
            news, told = match.events[told:], len(match.events)
            hand = {str(card) for card in match.view(0).hand}
            earlier = known_to(0, match.events[last_deal(match.events[: told - len(news)]) : told])
            assert hand & known_to(0, news) <= sent <= earlier
            hidden += sum(isinstance(each, FaceDown) and each.seat != 0 for each in news)
            if match.turn == 0:
                eva.say("move", move=match.moves()[0], after=match.moves_made)
                together([host], lambda: len(match.events) > told)  # noqa: B023
            while match.turn == 3 and len(match.events) == told:
                host.press("enter")
        assert match.winners
        assert hidden > 6
        everything = bytes(tap.received)
    for secret in (str(seed), "seed", "chance", CODE.join('""')):
        assert secret.encode() not in everything
    caught = sum(isinstance(event, Signed) and event.seat == 0 for event in match.events)
    assert everything.count(b"signs.Signed") == caught


def last_deal(events):
    return max((n for n, event in enumerate(events) if isinstance(event, Began)), default=0)
