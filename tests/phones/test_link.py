"""The phones' link over HTTP, against a server with no table behind it."""

import json
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from game.net.server import MOST_STRANGERS, listen
from game.phone import links, site
from game.phone.server import PhoneServer
from tests.support.processes import ROOT, until
from tools.phone_link import PhoneLink

KEY, OTHER_KEY = "a" * 32, "b" * 32
HELLO = {name: kind() for name, kind in PhoneServer.grammar["hello"].items()} | {"key": KEY}


class Served:
    def __init__(self):
        listener = listen("127.0.0.1", 0, or_any=False)
        self.port = listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.server = PhoneServer(listener, lambda: None)

    def next(self):
        return until(lambda: next(self.server.collect(), None), "a message", pause=0.001)

    def seat(self, headers=None, **hello):
        """Returns a new link, its peer and the list of what it receives."""
        received = []
        link = PhoneLink(self.address, HELLO | hello, received.append, headers)
        peer, self.hello = self.next()
        peer.is_seated = True
        return link, peer, received

    def ask(self, method, path, message=None, **headers):
        headers = {"Origin": f"http://{self.address}"} | headers
        connection = HTTPConnection(self.address, timeout=20)
        body = message and json.dumps(message)
        connection.request(method, path, body, {k: v for k, v in headers.items() if v is not None})
        return connection.getresponse()

    def open(self):
        """Returns the path of a link whose stream nobody has asked for."""
        return "/link/" + self.ask("POST", "/link", {"type": "hello", **HELLO}).read().decode()


@pytest.fixture
def served():
    served = Served()
    yield served
    served.server.close()


def tap(name):
    return {"type": "tap", "id": name, "stamp": ""}


def test_messages_go_both_ways_and_the_end_of_a_link_is_reported(served):
    link, peer, received = served.seat()
    assert (peer.ip, peer.own_ip) == ("127.0.0.1", "127.0.0.1")
    peer.send("page", title="two\n\nlines")
    assert until(lambda: received, "a message") == [{"type": "page", "title": "two\n\nlines"}]
    link.send(json.dumps(tap("7b")))
    assert served.next() == (peer, tap("7b"))
    link.close()
    assert served.next() == (peer, None)
    assert link.send(json.dumps(tap("7b"))) == 404


def test_messages_are_taken_in_order_and_once(served):
    link, _, _ = served.seat()
    link.answers_beats = False
    numbers = (2, 1, 1, 2, 1, 0, 3)
    statuses = [served.ask("POST", f"{link.path}/{n}", tap(str(n))).status for n in numbers]
    assert statuses == [409, 200, 200, 200, 200, 409, 200]
    assert [message["id"] for _, message in served.server.collect()] == ["1", "2", "3"]


@pytest.mark.parametrize("origin", [None, "null", "http://example.test", "http://127.0.0.1:1"])
def test_no_other_page_can_open_a_link_or_use_one(served, origin):
    link, _, _ = served.seat()
    assert served.ask("POST", "/link", {"type": "hello", **HELLO}, Origin=origin).status == 403
    assert served.ask("POST", f"{link.path}/1", tap("7b"), Origin=origin).status == 403
    assert served.ask("GET", link.path, Origin=origin).status == (403 if origin else 409)
    assert list(served.server.collect()) == []


def test_a_link_has_a_long_id_and_begins_only_with_a_hello_and_a_stream(served):
    path = served.open()
    assert len(path.removeprefix("/link/")) >= 22
    assert served.ask("GET", path[:-1]).status == 404
    assert served.ask("POST", f"{path}/1", tap("7b")).status == 404
    too_large = {"type": "hello", **HELLO, "heard": "x" * links.LARGEST_BYTES}
    for first in (tap("7b"), {"type": "hello"}, too_large):
        assert served.ask("POST", "/link", first).status == 400
    assert served.ask("PUT", "/link").status == 405
    assert list(served.server.collect()) == []


def test_the_key_is_kept_in_a_cookie_which_is_preferred(served):
    cookie, *attributes = served.seat()[0].cookie.split("; ")
    assert set(attributes) == {"HttpOnly", "Max-Age=34560000", "Path=/link", "SameSite=Strict"}
    renewed = served.seat({"Cookie": f"other=1; {cookie}"}, key=OTHER_KEY)[0].cookie
    assert (served.hello["key"], renewed.partition(";")[0]) == (KEY, cookie)
    served.seat({"Cookie": cookie[:20]}, key=OTHER_KEY)
    assert served.hello["key"] == OTHER_KEY
    assert served.seat(key=f"{KEY}\r\nSet-Cookie: x")[0].cookie == ""


@pytest.mark.parametrize(
    ("wanted", "language", "words"),
    [("fr-FR, it;q=0.8", "it", "Non riesco"), ("en-GB", "en", "Cannot"), ("", "es", "No consigo")],
)
def test_the_page_comes_with_words_for_a_link_that_never_opens(served, wanted, language, words):
    page = served.ask("GET", "/", **{"Accept-Language": wanted}).read().decode()
    assert f'<html lang="{language}" dir="ltr">' in page
    assert f'data-unreachable="{words}' in page


def test_a_crowd_of_strangers_loses_its_oldest_and_keeps_nobody_out(served):
    link, peer, _ = served.seat()
    paths = [served.open() for _ in range(MOST_STRANGERS + 1)]
    assert served.ask("GET", paths[0]).status == 404
    crowd = [socket.create_connection(("127.0.0.1", served.port), 20) for _ in paths]
    assert crowd[0].recv(1) == b""
    served.seat()
    link.send(json.dumps(tap("7b")))
    assert served.next() == (peer, tap("7b"))
    for each in crowd:
        each.close()


def test_a_connection_or_a_link_with_no_seat_is_soon_dropped(served, monkeypatch):
    monkeypatch.setattr(site, "SECONDS_TO_SIT", 0)
    with socket.create_connection(("127.0.0.1", served.port), 20) as idle:
        assert idle.recv(1) == b""
    monkeypatch.setattr(site, "SECONDS_TO_SIT", 600)
    monkeypatch.setattr(links, "SECONDS_TO_SIT", 0.1)
    link = PhoneLink(served.address, HELLO, lambda _: None)
    until(lambda: link.is_closed, "the link to be dropped")


@pytest.mark.slow
def test_a_link_lasts_while_it_answers_beats_and_no_longer(served):
    (lasting, peer, _), (silent, missed, _) = served.seat(), served.seat()
    silent.answers_beats = False
    assert served.next() == (missed, None)
    lasting.send(json.dumps(tap("7b")))
    assert served.next() == (peer, tap("7b"))


def test_closing_frees_the_port_and_delivers_the_last_words(served):
    link, peer, received = served.seat()
    peer.send("door", why="closed")
    served.server.close()
    listen("127.0.0.1", served.port, or_any=False).close()
    until(lambda: link.is_closed, "the link to close")
    assert received == [{"type": "door", "why": "closed"}]


@pytest.mark.slow
def test_the_windows_thread_does_not_import_the_http_library():
    code = "import sys, game.phone.host; sys.exit('aiohttp' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, timeout=60)
