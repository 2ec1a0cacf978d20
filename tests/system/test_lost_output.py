"""Outputs that come and go, on a PulseAudio that may be left with none."""

import os
import subprocess
import sys
import time

import pytest

from game.audio.mixer import Mixer
from tests.support.processes import ROOT, run, stop, until
from tests.support.servers import PulseAudio


def reopen_before_the_event():
    """SDL drops an output from its list a moment before the loop hears of it."""
    mixer = Mixer()
    assert mixer.open()
    print("open", flush=True)
    until(lambda: not mixer.devices(), "the output to go")
    assert not mixer.open()
    print("alive", flush=True)
    until(mixer.open, "the next output")
    print(*mixer.devices(), flush=True)
    mixer.close()


def test_the_mixer_outlives_being_reopened_just_as_the_last_output_goes():
    script = f"from {__name__} import reopen_before_the_event as run; run()"
    with PulseAudio() as pulse:
        headphones = pulse.plug_in("headphones")
        process = subprocess.Popen(
            [sys.executable, "-c", script],
            cwd=ROOT,
            env=os.environ | pulse.env | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            stdout=subprocess.PIPE,
            text=True,
        )
        try:
            assert process.stdout.readline() == "open\n"
            pulse.unplug(headphones)
            assert process.stdout.readline() == "alive\n"
            pulse.plug_in("speakers")
            assert process.communicate(timeout=60)[0] == "speakers\n"
            assert process.returncode == 0
        finally:
            stop(process)


@pytest.mark.slow
def test_losing_an_output_that_is_not_ours_cuts_no_line(desktop):
    with PulseAudio() as pulse:
        spare = pulse.plug_in("spare")
        pulse.plug_in("speakers")
        flags = ("--speech", "builtin", "--pace", "instant")
        window = desktop.open("play", "mus", *flags, env=pulse.env)
        window.key("Return", "F1")  # Half a minute of speech.
        assert pulse.hears("speakers", lambda: None)
        pulse.unplug(spare)
        time.sleep(1.5)  # Past the moment at which the mixer would be opened again.
        assert pulse.hears("speakers", lambda: None)


def test_the_diagnosis_tells_of_a_sound_server_with_no_output():
    with PulseAudio() as pulse:
        done = run("doctor", **pulse.env)
    assert done.returncode == 0
    assert "No encuentro ningún dispositivo de audio" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("driver", ["pulseaudio", ""])
def test_the_game_starts_with_no_output_and_takes_up_the_first_that_comes(desktop, driver):
    with PulseAudio() as pulse:
        env = pulse.env | {"SDL_AUDIODRIVER": driver}
        window = desktop.open("play", "oca", "--speech", "builtin", "--pace", "instant", env=env)
        window.hear("No encuentro ningún dispositivo de audio")
        window.key("Return")
        pulse.plug_in("speakers")
        window.hear("Ha vuelto el sonido")
        assert pulse.hears("speakers", lambda: window.key("s"))
