import subprocess
import sys

import pytest

from tests.support.audio import disk_driver
from tests.support.bundles import executable_in, unpacked
from tests.support.handsets import WITH_A_PHONE, play_on_a_phone
from tests.support.network import CODE, Home, play_out
from tests.support.processes import Desktop, stop, until
from tests.support.servers import PulseAudio, SpeechDispatcher

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="runs the Linux executable"),
]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return [executable_in(unpacked("linux", tmp_path_factory.mktemp("bundle")))]


def test_it_plays_in_a_real_window_and_its_own_voice_is_heard(desktop, program, voice):
    env = disk_driver(voice.path) | {"PATH": ""}
    window = desktop.open("play", "oca", "--pace", "instant", program=program, env=env)
    assert voice.speaks_on(window, "s")
    assert window.enter_to_the_end()


def test_it_speaks_through_speech_dispatcher(desktop, program):
    with PulseAudio() as pulse, SpeechDispatcher(pulse) as voice:
        pulse.plug_in("speakers")
        voice.start()
        window = desktop.open("play", "escoba", program=program, env=pulse.env | voice.env)
        until(lambda: window.ask("d") and "Aún no has cogido nada" in voice.spoken, "its voice")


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
    stop(window.process)
    window = desktop.open(
        "play", "escoba", "--speech", "none", "--pace", "instant", program=program
    )
    window.key("Return")
    assert window.ask("h").startswith(("Coge", "Echa", "Haz", "Juega"))


def test_it_seats_a_phone(desktop, program, home):
    play_on_a_phone(desktop.open(*WITH_A_PHONE, program=program, env={"PATH": ""}))
    assert list(home.glob("*.log")) == []


@pytest.mark.parametrize(("code", "name"), [("eu", "Euskara"), ("gl", "Galego")])
def test_a_player_adds_a_language_and_hears_it(desktop, program, home, voice, code, name):
    subprocess.check_call([*program, "language", "new", code])
    folder = home / "locales" / code
    assert f'name = "{name}"' in (folder / "language.toml").read_text("utf-8-sig")
    (folder / "a.ftl").write_text("table-press-to-start = Sakatu { $key }.", "utf-8-sig")
    checked = subprocess.run([*program, "language", "check", code], capture_output=True)
    assert b"table-press-to-start ya estaba escrito" in checked.stdout
    env = disk_driver(voice.path) | {"PATH": ""}
    window = desktop.open("play", "oca", "--lang", code, program=program, env=env)
    window.hear("Sakatu Intro.")
    assert voice.speaks_on(window, "s")
