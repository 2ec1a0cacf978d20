"""The real Speech Dispatcher with eSpeak, into a real sound server."""

import signal
import time
from xml.etree import ElementTree

import pytest

from game.audio.mixer import Mixer
from game.speech.line import Line, State
from game.speech.speech import Speech
from game.speech.system.speech_dispatcher import marked_up, rate_for
from game.speech.voice import VoiceChoice
from tests.support.processes import need, until
from tests.support.servers import PulseAudio
from tools.rig import SpeechServer

LONG = "Una frase muy larga, que no se acaba nunca. " * 60


@pytest.fixture
def server(monkeypatch):
    need("speech-dispatcher", "/usr/lib/speech-dispatcher-modules/sd_espeak-ng")
    with PulseAudio() as pulse, SpeechServer(pulse) as server:
        pulse.plug_in("speakers")
        server.start()
        monkeypatch.setenv("SPEECHD_ADDRESS", server.env["SPEECHD_ADDRESS"])
        yield server


@pytest.fixture
def speech(server):
    mixer = Mixer()
    assert mixer.open()
    speech = Speech(mixer)
    speech.choose(VoiceChoice("es", 250))
    until(lambda: speech.traits().name == "Speech Dispatcher", "the connection")
    yield speech
    speech.close()
    mixer.close()


def said(speech, *lines):
    for line in lines:
        speech.say(line)
    until(lambda: speech.update() or not lines[-1].is_open, "the last line's end")
    return [line.state for line in lines]


@pytest.mark.parametrize("text", ["Pasa <b>Ana & Co.", "¿Quieres?", "</speak>", "?", "Hablas:"])
def test_a_line_stays_text(text):
    assert "".join(ElementTree.fromstring(marked_up(text)).itertext()) == text


def test_rates_count_from_the_users_own():
    assert [rate_for(speed, 0) for speed in (0.6, 1, 2.5)] == [-76, 0, 91]
    assert [rate_for(speed, 30) for speed in (0.5, 1, 2.5)] == [-48, 30, 100]


@pytest.mark.slow
def test_an_answer_empties_the_queue_and_its_end_is_reported(speech):
    # If the queue were played first, its six minutes would outlast the wait.
    lines = [*(Line(LONG) for _ in range(6)), Line("Paso <b>yo.", interrupt=True)]
    assert said(speech, *lines) == [State.ENDED] * 7


@pytest.mark.slow
def test_a_line_is_open_for_as_long_as_it_sounds(speech):
    speech.say(line := Line(LONG))
    until(lambda: line.state is State.SOUNDING, "the line")
    time.sleep(2)  # Past the marks that the server itself puts after each sentence.
    assert line.is_open


@pytest.mark.slow
def test_speech_outlives_a_server_that_hangs_dies_and_starts_again(speech, server):
    speech.say(sounding := Line(LONG))
    until(lambda: sounding.state is State.SOUNDING, "the line")
    server.process.send_signal(signal.SIGSTOP)
    try:
        assert said(speech, Line("Envido.")) == [State.ENDED]
        assert (speech.traits().name, sounding.state) == ("eSpeak NG", State.UNKNOWN)
    finally:
        server.process.kill()
    server.process.wait()
    server.start()
    until(lambda: speech.traits().name == "Speech Dispatcher", "the new server")
    assert said(speech, Line("Quiero.")) == [State.ENDED]


@pytest.mark.slow
def test_its_voices_are_listed_without_holding_up_the_keys(menu, server):
    player = menu(speech="auto")
    player.choose("Ajustes")
    player.choose("Voz y braille")
    assert "Estoy buscando las demás" in player.choose("Voz: La habitual")
    until(lambda: "Hay 40 voces más" in player.wait(0.1), "the voices")
    assert "Voz: Spanish (Spain)" in player.press("down", "enter")
    assert said(player.app.speech, Line("Mus.", interrupt=True)) == [State.ENDED]
