"""Our side of cytolk, against a stand-in that behaves as its documentation says."""

import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame.event import Event


class Tolk:
    def __init__(self):
        self.reader = "NVDA"
        self.output_calls = []

    def try_sapi(self, _):
        pass

    def load(self):
        pass

    def silence(self):
        pass

    def detect_screen_reader(self):
        return self.reader

    def output(self, text, interrupt):
        assert type(text) is str
        if self.reader == "NVDA":
            self.output_calls.append((text, interrupt))
        return self.reader == "NVDA"


@pytest.fixture
def tolk(monkeypatch):
    stand_in = Tolk()
    monkeypatch.setitem(sys.modules, "cytolk", SimpleNamespace(tolk=stand_in))
    return stand_in


def test_the_greeting_waits_for_the_focus_to_settle_and_does_not_interrupt(launch, tolk):
    player = launch("play", "oca", speech="auto")
    player.wait(0.2)
    player.send(Event(pygame.WINDOWFOCUSGAINED))
    player.wait(0.3)
    assert tolk.output_calls == []
    player.wait(0.2)
    assert tolk.output_calls == [(player.said[0], False)]


def test_the_greeting_does_not_wait_for_ever(launch, tolk):
    assert "Pulsa Intro" in launch("play", "oca", speech="auto").wait(2)


@pytest.mark.parametrize("left_behind", [None, "SAPI"])
def test_the_built_in_voice_stands_in_while_the_reader_is_away(launch, tolk, left_behind):
    player = launch("play", "oca", speech="auto")
    tolk.reader = left_behind
    player.press("m")
    assert player.app.speech.current().name() == "eSpeak NG"
    assert pygame.mixer.Channel(0).get_busy()
    tolk.reader = "NVDA"
    assert (player.press("c"), True) == tolk.output_calls[-1]
    assert not pygame.mixer.Channel(0).get_busy()


def test_a_table_with_no_listener_can_turn_speech_off_until_it_is_left(launch, tolk):
    player = launch("play", "escoba", "--seats", "eyes,easy", speech="auto")
    player.press("enter", "escape")
    player.choose("Voz en esta mesa")
    tolk.output_calls.clear()
    player.press("escape", "enter", "escape", "down", "enter")
    assert tolk.output_calls == []
    player.press("enter")
    assert "Menú principal" in tolk.output_calls[-1][0]
