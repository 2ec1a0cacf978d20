"""When a sound ends, SDL's thread holds the mixer's lock and waits for Python's."""

import subprocess
import sys
import threading
import time

import pytest
from pygame.mixer import Channel, Sound

from game.audio.mixer import Mixer
from game.audio.voice_sound import VOICE_RATE, voice_sound
from game.speech.builtin_voice import BuiltinVoice
from game.speech.line import Line, State
from game.speech.seat_voices import SeatVoices
from tests.support.audio import RATE, disk_driver, frames_in
from tests.support.processes import ROOT, until

# With this, a thread keeps Python to itself until it waits for something.
NO_SWITCHING = 60
BUFFER_FRAMES = 512


def work(buffers=5):
    """Keeps Python's lock while the mixer plays this many buffers, on any processor."""
    end = time.monotonic() + buffers * BUFFER_FRAMES / RATE
    while time.monotonic() < end:  # A sleep would let go of the lock.
        pass


def close_while_a_bot_thinks():
    def think():
        time.sleep(2 * BUFFER_FRAMES / RATE)
        work()

    sys.setswitchinterval(NO_SWITCHING)
    mixer = Mixer()
    for _ in range(8):
        assert mixer.open()
        (bot := threading.Thread(target=think)).start()
        for number in range(1, 9):  # One ends in each buffer.
            Channel(number).play(Sound(buffer=bytes(4 * BUFFER_FRAMES * number)))
        work()
        mixer.close()
        bot.join()


def test_closing_the_mixer_as_a_sound_ends_does_not_freeze():
    script = f"from {__name__} import close_while_a_bot_thinks as run; run()"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=60).returncode == 0


@pytest.fixture
def mixer(tmp_path, monkeypatch):
    for name, value in disk_driver(tmp_path / "mixer.raw").items():
        monkeypatch.setenv(name, value)
    mixer = Mixer()
    assert mixer.open()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(NO_SWITCHING)
    yield mixer
    sys.setswitchinterval(interval)
    mixer.close()


def test_no_line_is_lost_by_arriving_as_the_one_before_ends(mixer, tmp_path):
    lines, length = 20, 200
    for _ in range(lines):
        mixer.queue_voice(voice_sound(b"\x00\x20" * length))
        work()
        mixer.queue_voice(voice_sound(b"\x00\x20" * length))
        until(lambda: mixer.advance_voice() or mixer.voice_has_room, "room for the next line")
        until(lambda: not Channel(0).get_busy(), "the line's end")
    mixer.close()
    sounding = frames_in(tmp_path / "mixer.raw")[:, 0] > 2000
    assert sounding.sum() == pytest.approx(2 * lines * length * RATE / VOICE_RATE, rel=0.01)


def test_the_voice_asks_to_be_called_until_its_last_line_has_ended(mixer):
    voice = BuiltinVoice(mixer, SeatVoices())
    voice.say(first := Line("Una frase corta."))
    voice.say(second := Line("Y otra que sigue sonando hasta que la prueba la corta. " * 20))
    assert voice.is_working
    until(lambda: voice.update() or not first.is_open, "the first line's end")
    assert first.state is State.ENDED
    assert second.is_open
    assert voice.is_working
    voice.stop()
    assert not voice.is_working
    assert not Channel(0).get_busy()
