"""SDL drops an output from its list a moment before the loop handles the event that tells of it."""

import os
import subprocess
import sys

from game.audio.mixer import Mixer
from tests.support.processes import ROOT, stop, until
from tests.support.servers import PulseAudio


def reopen_before_the_event():
    mixer = Mixer()
    assert mixer.open()
    print("open", flush=True)
    until(lambda: not mixer.devices(), "the output to go")
    mixer.open()
    print("alive", flush=True)
    until(mixer.devices, "the next output")
    assert mixer.open()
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
