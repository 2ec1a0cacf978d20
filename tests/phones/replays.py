"""Records the frames of a seeded match, and measures the real page as it draws each of them.

A match is played once with no browser, so that it can be replayed quickly at many sizes.
"""

import json
import random
from pathlib import Path

SCRIPT = Path(__file__).with_name("replay.js").read_text("utf-8")
SIZES = {"320x568": (320, 568), "568x320": (568, 320), "844x390": (844, 390)}


class Recording:
    """A handset's frames in order, with the id of each tap before the frames that it caused."""

    def __init__(self, host, handset):
        self.host, self.handset = host, handset
        self._taps = {}

    @property
    def steps(self):
        frames = enumerate(self.handset.sync().frames)
        return [
            step
            for index, frame in frames
            for step in (self._taps.get(index), frame)
            if step and (isinstance(step, str) or step["type"] != "pong")
        ]

    def tap(self, item_id):
        self._taps[len(self.handset.sync().frames)] = item_id
        self.handset.tap(item_id)

    def play(self, turns, hints=0):
        """Plays at random, but first opens every list that a turn has, and backs out of it."""
        rng, handset = random.Random(1), self.handset
        for turn in range(turns):
            if not handset.sync().screen["mine"]:
                break
            tools = [tool["id"] for tool in handset.screen["tools"]]
            if turn < hints and "table.hint" in tools:
                self.tap("table.hint")
            for opener in ("mus.signs", "mus.talk", "envido", "ordago"):
                if opener in (*tools, *handset.playable):
                    self.tap(opener)
                    self.tap("cancel" if "cancel" in handset.playable else "choice-1")
            moves = self.host.match.moves_made
            while self.host.match.moves_made == moves:
                self.tap(self._onward(rng))
        return self

    def _onward(self, rng):
        playable = self.handset.playable
        return rng.choice([each for each in playable if each not in ("cancel", "ordago")])


class Replay:
    """The real page, with a stand-in for its link."""

    def __init__(self, phone, url, **options):
        self.phone = phone(url, script=SCRIPT, **options)
        self.page = self.phone.page

    def resize(self, size, text="100%"):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("(text) => setTextSize(text)", text)

    def run(self, steps):
        """Returns the measurements of each screen. replay.js says what they are."""
        return self.page.evaluate("(steps) => replay(JSON.parse(steps))", json.dumps(steps))
