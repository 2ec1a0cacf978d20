import subprocess
import sys

import pytest

from tests.support.audio import disk_driver, next_sound
from tests.support.bundles import executable_in, unpacked
from tests.support.processes import until
from tests.support.servers import PulseAudio, SpeechDispatcher

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="runs the Linux executable")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return [executable_in(unpacked("linux", tmp_path_factory.mktemp("bundle")))]


def test_it_plays_in_a_real_window_and_its_own_voice_is_heard(desktop, program, tmp_path):
    output = tmp_path / "mixer.raw"
    env = disk_driver(output) | {"PATH": ""}
    window = desktop.open("play", "oca", "--pace", "instant", program=program, env=env)
    assert abs(next_sound(output, lambda: window.key("s"), quiet=1)).max() > 3000
    assert window.enter_to_the_end()


def test_it_speaks_through_prism(desktop, program):
    with PulseAudio() as pulse, SpeechDispatcher(pulse) as voice:
        pulse.plug_in("speakers")
        voice.start()
        window = desktop.open("play", "escoba", program=program, env=pulse.env | voice.env)
        until(lambda: window.ask("d") and "Aún no has cogido nada" in voice.spoken, "Prism")


def test_doctor_prints(program):
    report = subprocess.check_output([*program, "doctor", "--lang", "en"], encoding="utf-8")
    assert report.startswith("Speech: eSpeak NG.")
