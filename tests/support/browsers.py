"""Phones as Debian's Chromium emulates them."""

import contextlib
import json
import os
import re
import socket
import threading
import time
from urllib.parse import urlsplit

import pytest

from tests.support.network import Tap
from tests.support.processes import ROOT, until

ON_LOOPBACK = ("--phone-bind", "127.0.0.1", "--phone-port", "0")
AXE = ROOT / "build/axe/node_modules/axe-core/axe.min.js"
PLAYABLE = "main:not(.settling) button:not([aria-disabled])"
# Notes what a screen reader and a hand would get.
_SPY = """
window.announced = JSON.parse(sessionStorage.announced ?? "[]");
window.buzzes = 0;
navigator.vibrate = () => ++window.buzzes;
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    window.stream = this;
  }
};
const request = fetch;
window.fetch = (url, options) => {
  if (options?.body?.includes('"type":"tap"')) window.tappedOn = stream;
  return request(url, options);
};
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  const lines = changes.flatMap((each) => [...each.addedNodes].flatMap((p) => [...p.childNodes]));
  announced.push(...lines.map((line) => line.textContent.trim()));
  sessionStorage.announced = JSON.stringify(announced);
}).observe(document.querySelector("[aria-live=polite]"), { childList: true }));
"""
_TAP_UNLESS_ON_ITS_WAY = """(key) => {
  if (window.tappedOn?.readyState === EventSource.OPEN) return;
  document.querySelector(`[data-key="${key}"]`)?.click();
}"""


def links_of(program):
    return {row["seat"]: row["url"] for row in program.of("phone")}


class Wifi(Tap):
    """A relay for one phone, which can be held up, and keeps each connection's bytes apart."""

    def __init__(self, port):
        self._flows = threading.Event()
        self._flows.set()
        self._carried = []
        super().__init__(port)

    def url_for(self, url):
        return urlsplit(url)._replace(netloc=f"127.0.0.1:{self.port}").geturl()

    @property
    def frames(self):
        """Every message that the phone has been sent."""
        events = (re.findall(rb"\ndata: (\{.*)\n\n", bytes(each)) for each in list(self._carried))
        return [json.loads(data) for each in events for data in each]

    @contextlib.contextmanager
    def held_up(self):
        self._flows.clear()
        try:
            yield
        finally:
            self._flows.set()

    def _relay(self, source, sink, _):
        self._carried.append(carried := bytearray())
        with contextlib.suppress(OSError):
            while self._flows.wait() and (chunk := source.recv(65536)):
                self._flows.wait()
                carried += chunk
                sink.sendall(chunk)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_WR)


class Phone:
    def __init__(
        self, browser, url, size=(360, 740), locale="es-ES", pump=None, script="", **options
    ):
        """`pump` lets a program in this process run, and `script` runs before the page's own."""
        self._pump = pump or (lambda: None)
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, is_mobile=True, has_touch=True, locale=locale, **options
        )
        self.context.add_init_script(script or _SPY)
        self.frames, self.requests, self.errors = [], [], []
        # As the computer last sent it, with the count of its lines as `heard`.
        self.screen = {}
        self._last_tapped = None
        self.page = page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(page)
        self.devtools.on("Network.eventSourceMessageReceived", self._note_frame)
        self.devtools.send("Network.enable")
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line)
        )
        page.goto(url)

    def _note_frame(self, event):
        if event["eventName"] != "message":
            return
        self.frames.append(message := json.loads(event["data"]))
        if message["type"] == "screen":
            self.screen |= message["parts"] | {"heard": message["heard"]}

    @property
    def status(self):
        return self.page.inner_text("#status")

    @property
    def announced(self):
        """Once the page has let go of any that it was holding back."""
        return self.page.evaluate("new Promise((done) => setTimeout(() => done(announced), 260))")

    @property
    def playable(self):
        return self.page.eval_on_selector_all(PLAYABLE, "all => all.map(each => each.dataset.key)")

    def shows(self, words, where="#status"):
        found = self.page.locator(where, has_text=words)
        until(lambda: self._pump() or found.count(), f"{words!r} in {where}")

    def is_let_in(self, times=1):
        """Waits for a welcome, and for the screen that follows it."""

        def is_in():
            self._pump()
            self.page.evaluate("0")  # Playwright hands over frames only during a call.
            kinds = [frame["type"] for frame in self.frames]
            return kinds.count("welcome") >= times and kinds[-1] == "screen"

        until(is_in, "a welcome")

    def hears(self, words):
        return until(
            lambda: self._pump() or [line for line in self.announced if words in line], repr(words)
        )

    def button(self, key):
        return self.page.locator(f'button[data-key="{key}"]')

    def tap(self, key):
        """Returns once the computer has answered."""
        if key == self._last_tapped:  # Any sooner, it would be the second half of a double tap.
            self.page.wait_for_timeout(400)
        self._last_tapped = key
        before = len(self.frames)
        self.button(key).tap()
        deadline = time.monotonic() + 20
        while len(self.frames) == before:
            assert time.monotonic() < deadline, f"no answer to {key}"
            self._pump()
            self.page.wait_for_timeout(5)
        self.page.evaluate("0")

    def from_more(self, key):
        self.page.locator("summary").tap()
        self.tap(key)

    def insist_on(self, key):
        """Taps again if the page is not ready or the link loses it, until it has been answered."""
        before = self.screen["heard"], self.screen["stamp"]

        def is_answered():
            self.page.evaluate(_TAP_UNLESS_ON_ITS_WAY, key)
            return (self.screen["heard"], self.screen["stamp"]) != before

        self.page.evaluate("window.tappedOn = null")
        until(is_answered, f"an answer to {key}")

    def violations(self):
        """Returns what axe finds, any target under 48 px, and whether the page is too wide."""
        if not AXE.exists():
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs axe-core: see .ci/run")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        return self.page.evaluate(
            """async () => [
                ...(await axe.run()).violations.map((v) => `${v.id} ${v.nodes[0].html}`),
                ...[...document.querySelectorAll("button, summary, select, input")]
                    .filter((each) => each.checkVisibility())
                    // A piece on a board takes its taps on a label that reaches beyond it.
                    .map((each) => each.querySelector(".placed .label") ?? each)
                    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 48)
                    .map((each) => `small ${each.outerHTML}`),
                ...(document.documentElement.scrollWidth > screen.width ? ["too wide"] : []),
            ]"""
        )


class Chromium:
    """A page of Playwright's, driven in the same way as `WebKit`."""

    def __init__(self, page):
        self.open, self.run, self.screenshot = page.goto, page.evaluate, page.screenshot
        self.click, self.type = page.tap, page.fill
