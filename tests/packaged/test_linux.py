import subprocess
import sys

import pytest

from tests.support.audio import disk_driver, next_sound
from tests.support.bundles import executable_in, unpacked
from tests.support.network import CODE, Home, play_out
from tests.support.processes import Desktop, until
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


def test_it_hosts_finds_and_joins_a_table(program, tmp_path):
    with Home() as home, Desktop(tmp_path) as there, Desktop(tmp_path) as here:

        def start(desktop, ip, *argv):
            flags = ("--speech", "none", "--pace", "instant")
            return desktop.open(*argv, *flags, program=home.program_at(ip, program))

        host = start(
            there, "10.77.0.1", "host", "oca", "--seats", "Ana=human,guest", "--code", CODE
        )
        guest = start(here, "10.77.0.2", "resume")
        guest.choose("Unirse")
        guest.key("Return")
        guest.hear("Ana, la oca, 1 de 2")
        guest.key("Return", "Return")
        guest.hear("código")
        here.xdotool("type", CODE + "\r")
        host.hear("Llega")
        host.key("Return")
        guest.hear("Juegas contra Ana")
        first, second = play_out([host, guest])
        assert first == second


def test_it_teaches_and_advises(desktop, program):
    window = desktop.open("learn", "mus", "--speech", "none", "--pace", "instant", program=program)
    window.hear("El mus es un juego de apuestas")
    window.process.terminate()
    window = desktop.open(
        "play", "escoba", "--speech", "none", "--pace", "instant", program=program
    )
    window.key("Return")
    assert window.ask("h").startswith(("Coge", "Echa", "Haz", "Juega"))
