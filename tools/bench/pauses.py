"""Measures the silence after each line, and how long the calls take, in recordings of hands."""

import os
import queue
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import pairwise
from multiprocessing import get_context
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.audio.voice_sound import VOICE_RATE
from game.narration.beat import PACES
from game.speech.espeak import shared_espeak
from game.speech.system.libspeechd import Connection
from game.speech.system.speech_dispatcher import marked_up, rate_for
from tools.bench.recording import STEP_SECONDS, Recording
from tools.bench.subject import GAME, SINK, Bench
from tools.rig import Screen, SoundServer, SpeechServer, until

Rows = list[dict[str, Any]]
Times = NDArray[np.float64]
_BY_ESTIMATE = [sys.executable, "-m", "tools.bench.by_estimate"]
_TABLE = "play mus --seats normal,normal,normal,normal --option signs=no --seed"
_RATES = (60, 100, 250)
_VOICES = {"auto": "Speech Dispatcher", "builtin": "the built-in voice"}
_CALLS_SEEDS = (1, 2, 3)
# With no cues, the recording holds only speech.
_NO_CUES: dict[str, Any] = {
    f"volume_{kind}": 0 for kind in ("table", "alerts", "interface", "signs")
}
# How far a line's length may be from its length when said alone.
_SLACK_SECONDS = 0.06
_SILENCE_BEFORE_THE_MIXER = 140
# Each run mostly waits, so a few can share the machine.
_AT_ONCE = 3


def pauses(_: Bench) -> Iterator[str]:
    runs = [(speech, rate, guess) for speech in _VOICES for guess in (0, 1) for rate in _RATES]
    with ProcessPoolExecutor(_AT_ONCE, get_context("spawn")) as pool:
        found = dict(zip(runs, pool.map(_errors, *zip(*runs, strict=True)), strict=True))
    for speech, voice in _VOICES.items():
        for rate in _RATES:
            (errors, cut), (estimated, _cut) = found[speech, rate, 0], found[speech, rate, 1]
            what = f"Silence after a line, off its pause, 95th percentile, {voice} at {rate}%"
            ours = f"{_p95(errors)}; {cut} of {len(errors)} lines cut"
            yield f"{what} | {_p95(estimated)} by estimate | {ours} | 100 ms; none"


def calls(_: Bench) -> Iterator[str]:
    with ProcessPoolExecutor(_AT_ONCE, get_context("spawn")) as pool:
        named, voiced = map(sum, zip(*pool.map(_seconds_of_calls, _CALLS_SEEDS), strict=True))
    what = f"Hearing the calls of {len(_CALLS_SEEDS)} hands, with voices at the seats"
    ours = f"{voiced:.0f} s, {1 - voiced / named:.0%} less"
    yield f"{what} | {named:.0f} s without | {ours} | 20% less"


def _p95(errors: list[float]) -> str:
    return f"{1000 * np.percentile(np.abs(errors), 95):.0f} ms"


@contextmanager
def _studio() -> Iterator[tuple[Bench, Recording]]:
    with Screen() as screen, SoundServer() as sound, SpeechServer(sound) as speech:
        bench = Bench(screen, sound)
        bench.env |= speech.env
        os.environ.update(speech.env, SPEECHD_CMD="/bin/false")
        speech.start()
        with Recording(sound, SINK) as tape:
            yield bench, tape


def _hand(bench: Bench, command: list[str], seed: int, **settings: Any) -> Rows:
    """Returns the transcript of a whole hand, up to the first line of the next."""

    def deals() -> list[int]:
        rows = enumerate(game.entries)
        return [n for n, row in rows if row["kind"] == "speech" and "Es mano" in row["text"]]

    with bench.running(*command, *_TABLE.split(), str(seed), **_NO_CUES, **settings) as game:
        time.sleep(1500 / settings.get("voice_rate", 100))  # Until the greeting is over.
        game.press("Return")
        until(lambda: len(deals()) > 1, "the hand", 900, pause=0.2)
        time.sleep(6)  # For the voice to catch up with an estimate that has run ahead.
        return game.entries[deals()[0] : deals()[1] + 1]


def _errors(speech: str, rate: int, by_estimate: int) -> tuple[list[float], int]:
    """Returns each line's silence less its intended pause, and how many lines were cut."""
    command = [*_BY_ESTIMATE, str(rate)] if by_estimate else GAME
    with _studio() as (bench, tape):
        rows = _hand(bench, command, seed=1, speech=speech, voice_rate=rate)
        lines = [row for row in rows if row["kind"] == "speech"]
        alone = _said_alone({line["text"] for line in lines}, speech, rate, tape)
        sounding = tape.sounding()
    errors, cut = [], 0
    began = sounding[sounding > lines[0]["t"]][0]
    for line, following in pairwise(lines):
        whole = alone[line["text"]]
        # A line sent by estimate may have to queue, so there only its length tells where it ends.
        limit = began + np.ptp(whole) + _SLACK_SECONDS / 2 if by_estimate else following["t"]
        ended = sounding[sounding <= limit][-1]
        # A busy sound server adds silences, so a cut line is one that is short of sound as well.
        heard = _between(sounding, began - STEP_SECONDS, ended + STEP_SECONDS)
        lacks = min(np.ptp(whole) - np.ptp(heard), (len(whole) - len(heard)) * STEP_SECONDS)
        cut += lacks > _SLACK_SECONDS or following["t"] - ended < _SLACK_SECONDS
        began = sounding[sounding > max(ended, following["t"])][0]
        # The pause also lasts until the line's last cue, as when cards are being dealt.
        cues = [row["t"] for row in rows if row["kind"] == "cue" and row["t"] < following["t"]]
        errors.append(began - max([ended + PACES["normal"].gap, *cues]))
    return errors, cut


def _said_alone(texts: set[str], speech: str, rate: int, tape: Recording) -> dict[str, Times]:
    """Returns the times at which each line sounds when nothing follows to cut it."""
    if speech == "builtin":
        return {text: _sounding_in(shared_espeak().synthesise(text, "es", rate)) for text in texts}
    ends: queue.SimpleQueue[int] = queue.SimpleQueue()
    with closing(Connection()) as connection:
        connection.notify(ends.put, lambda *_: None)
        connection.set("language", "es")
        connection.set("voice_rate", rate_for(rate / 100, 0))

        def say(text: str) -> None:
            number = connection.say(marked_up(text))
            while ends.get() != number:  # The end of what the game has left also comes here.
                pass

        say("Prueba.")
        spans = {}
        for text in texts:
            time.sleep(0.2)
            asked = time.monotonic()
            say(text)
            spans[text] = (asked, time.monotonic() + 0.1)
    time.sleep(0.2)
    sounding = tape.sounding()
    return {text: _between(sounding, *span) for text, span in spans.items()}


def _sounding_in(pcm: bytes) -> Times:
    loud = np.flatnonzero(abs(np.frombuffer(pcm, np.int16).astype(int)) > _SILENCE_BEFORE_THE_MIXER)
    return np.asarray(np.unique(loud // (VOICE_RATE * STEP_SECONDS)) * STEP_SECONDS)


def _between(sounding: Times, start: float, end: float) -> Times:
    return np.asarray(sounding[(start < sounding) & (sounding < end)])


def _seconds_of_calls(seed: int) -> tuple[float, float]:
    """Returns how long the passages with a call take: with names, and with the seats' voices."""
    with _studio() as (bench, tape):
        runs = [_hand(bench, GAME, seed, speech="builtin", seat_voices=on) for on in (False, True)]
        sounding = tape.sounding()
    named, voiced = (_passages(rows) for rows in runs)
    assert [each[0] for each in named] == [each[0] for each in voiced]
    with_calls = [n for n, (_, _, _, has_call) in enumerate(voiced) if has_call]
    without, with_voices = (
        float(sum(np.ptp(_between(sounding, *passages[n][1:3])) for n in with_calls))
        for passages in (named, voiced)
    )
    return without, with_voices


def _passages(rows: Rows) -> list[tuple[str, float, float, bool]]:
    """Returns each passage's caption, start and end, and whether a seat speaks in it."""
    said = [row for row in rows if row["kind"] in ("speech", "caption")]
    starts = [n - 1 for n, row in enumerate(said) if row["kind"] == "caption"] + [len(said) - 1]
    return [
        (said[a + 1]["text"], said[a]["t"], said[b]["t"], any("seat" in row for row in said[a:b]))
        for a, b in pairwise(starts)
    ]
