import json
import os
import shutil
import subprocess
import sys

import pytest

from game.version import __version__
from tests.support.audio import disk_driver
from tests.support.handsets import WITH_A_PHONE, play_on_a_phone
from tests.support.network import CODE, ON_LOOPBACK, address_of, play_out
from tests.support.processes import ROOT, until
from tools.packing.requirements import windows_pins
from tools.packing.wine import PYTHON_VERSION, Wine

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "argv", ["escoba --option target=1", "oca", "mus --option target=10 --option juegos=1"]
)
def test_nvda_gets_a_whole_match_as_speech_and_braille(windows, argv):
    windows.start_nvda()
    window = windows.open("play", *argv.split(), "--seed", "4", "--pace", "instant")
    assert window.enter_to_the_end()
    window.hear("Fin de la partida")
    told = window.of("speech")
    until(
        lambda: sum(call == "brailleMessage" for call, _ in windows.nvda_calls()) >= len(told),
        "NVDA",
    )
    calls = windows.nvda_calls()
    spoken = [
        (text, n > 0 and calls[n - 1][0] == "cancelSpeech")
        for n, (call, text) in enumerate(calls)
        if call == "speakText"
    ]
    assert spoken[: len(told)] == [(line["text"], line["interrupt"]) for line in told]
    brailled = [text for call, text in calls if call == "brailleMessage"]
    for line, shown in zip(told, brailled, strict=False):
        # A prompt that leaves out what has just been heard is whole in braille, as on the screen.
        is_whole_prompt = len(shown) > len(line["text"]) and shown in window.texts("caption")
        assert shown == line["text"] or is_whole_prompt
    assert {interrupts for _, interrupts in spoken} == {True, False}
    assert any("¡" in text or "¿" in text or "é" in text for text, _ in spoken)


def test_alt_f4_closes_it(windows):
    window = windows.open("play", "oca", "--speech", "none")
    window.key("Return")
    # The window may be gone before the keys are let go.
    window.desktop.xdotool("key", "alt+F4", check=False)
    assert window.process.wait(60) == 0


def test_speech_recovers_when_nvda_quits_and_returns(windows, voice):
    windows.start_nvda()
    window = windows.open("play", "escoba", env=disk_driver(f"Z:{voice.path}"))
    line = window.ask("d")
    assert line.startswith("Aún no has cogido")
    until(lambda: ("brailleMessage", line) in windows.nvda_calls(), "NVDA")

    windows.nvda_answers(False)
    assert voice.speaks_on(window, "s")

    windows.nvda_answers(True)
    until(lambda: _reaches_nvda(windows, window), "NVDA again", pause=0.2)


@pytest.mark.parametrize("is_recent", [True, False])
def test_a_slow_nvda_is_waited_for_if_it_can_say_that_it_is_speaking(windows, home, is_recent):
    windows.start_nvda(is_recent)
    window = windows.open("play", "oca", "--seats", "easy,easy", "--seed", "4", "--pace", "fast")
    window.key("Return")
    until(lambda: len(window.of("move")) >= 4, "a few rolls", seconds=120)
    assert (windows.lines_sent_early() == []) == is_recent
    windows.launch_from_icon("doctor", "--lang", "es")
    report = home / "doctor.txt"
    until(lambda: report.exists() and "Final de" in report.read_text("utf-8-sig"), "the report")
    expected = "lo avisa la voz" if is_recent else "se calcula, a 18 letras"
    assert expected in report.read_text("utf-8-sig")


def test_a_hung_nvda_freezes_nothing(windows, voice):
    windows.start_nvda(is_recent=True)
    window = windows.open("play", "escoba", env=disk_driver(f"Z:{voice.path}"))
    windows.nvda_hangs(True)
    assert window.ask("d").startswith("Aún no has cogido")
    assert voice.speaks_on(window, "s")

    windows.nvda_hangs(False)
    until(lambda: _reaches_nvda(windows, window), "NVDA again", pause=0.2)


def test_the_built_in_voice_speaks_from_a_folder_named_in_another_alphabet(windows, voice):
    usual = windows.bundle
    far = windows.folder / ("Παιχνίδια " * 8).strip()
    windows.bundle = usual.rename(far)
    try:
        window = windows.open("play", "escoba", env=disk_driver(f"Z:{voice.path}"))
        assert voice.speaks_on(window, "s")
    finally:
        windows.end_programs()
        windows.bundle = far.rename(usual)


def test_with_no_nvda_and_a_sapi_that_fails_the_built_in_voice_is_heard(windows, voice):
    window = windows.open("play", "escoba", env=disk_driver(f"Z:{voice.path}"))
    assert voice.speaks_on(window, "s")


@pytest.mark.parametrize(
    ("argv", "expected"),
    [
        (["doctor"], "Carpeta de datos"),
        (["language", "new", "ca"], "language check ca"),
        (["replay", f"Z:{ROOT}/tests/fixtures/format-1/oca.json"], "Lucía saca un 3."),
    ],
)
def test_with_no_console_a_report_opens_in_the_editor(windows, home, argv, expected):
    windows.launch_from_icon(*argv, "--lang", "es")
    until(
        lambda: windows.desktop.xdotool("search", "--class", "notepad.exe", check=False), "Notepad"
    )
    assert expected in (home / f"{argv[0]}.txt").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("argv", "env", "status"), [(["dance"], {}, 2), ([], {"SDL_VIDEODRIVER": "none-such"}, 1)]
)
def test_a_failure_before_speech_shows_a_message_box(windows, argv, env, status):
    process, xdotool = windows.launch_from_icon(*argv, env=env), windows.desktop.xdotool
    box = until(
        lambda: xdotool("search", "--onlyvisible", "--name", "^Sobremesa$", check=False), "the box"
    )
    assert process.poll() is None
    xdotool("windowfocus", "--sync", box)
    until(lambda: xdotool("key", "Return") or process.poll() is not None, "the box to close")
    assert process.returncode == status


@pytest.mark.parametrize("windows_hosts", [True, False])
def test_it_plays_with_a_linux_computer_and_an_expert(windows, desktop, tmp_path, windows_hosts):
    def on_linux(*argv):
        return desktop.open(*argv, "--speech", "none", env={"SOBREMESA_HOME": str(tmp_path / "l")})

    windows.start_nvda()
    create, join = (windows.open, on_linux) if windows_hosts else (on_linux, windows.open)
    table = ("--option", "target=1", "--seats", "human,guest,expert", "--pace", "instant")
    host = create("host", "escoba", *table, "--seed", "4", *ON_LOOPBACK)
    guest = join("join", address_of(host), "--code", CODE, "--pace", "instant")
    host.hear("Llega")
    host.key("Return")
    guest.hear("Juegas contra")
    first, second = play_out([host, guest])
    assert first == second


def test_it_seats_a_phone(windows, home):
    play_on_a_phone(windows.open(*WITH_A_PHONE, "--speech", "none"))
    assert list(home.glob("*.log")) == []


def test_a_right_to_left_language_is_drawn_and_reaches_nvda(windows, home):
    (home / "locales/he").mkdir(parents=True)
    (home / "locales/he/a.ftl").write_text("table-press-to-start = לחצו { $key }.", "utf-8")
    windows.start_nvda()
    window = windows.open("play", "oca", language="he")
    until(lambda: any("לחצו Intro." in text for _, text in windows.nvda_calls()), "the line")

    def opens_the_menu():  # Its button is there only once a whole frame has been drawn.
        window.click(1038, 32)
        return any("Menú de la partida" in line for line in window.texts("speech"))

    window.wait_for(opens_the_menu, "the table's menu")
    logged = (home / "sobremesa-errors.log").read_text("utf-8").splitlines()
    assert all(line.endswith("in he: there is no such message") for line in logged[1::3])


def _reaches_nvda(windows, window):
    return ("speakText", window.ask("t")) in windows.nvda_calls()


def test_the_voices_languages_and_the_default_are_read_from_the_real_registry(windows):
    """Wine's SAPI lists no voices, so Prism's part is left to the stand-in in tests/speech."""
    voices = r"SOFTWARE\Microsoft\Speech\Voices"
    helena = rf"HKEY_LOCAL_MACHINE\{voices}\Tokens\TTS_MS_ES-ES_HELENA_11.0"
    own = rf"HKEY_CURRENT_USER\{voices}\Tokens\Begoña"
    for key, name, value in [
        (helena, "", "Helena"),
        (rf"{helena}\Attributes", "Language", "C0A"),
        (own, "", "Begoña"),
        (rf"{own}\Attributes", "Language", "42D;40A"),
        (rf"HKEY_CURRENT_USER\{voices}", "DefaultTokenId", own),
    ]:
        windows.run("reg", "add", key, *(["/v", name] if name else ["/ve"]), "/d", value, "/f")
    script = (
        "import json; from game.speech.system.sapi_registry import registered_voices as read;"
        "print(json.dumps(read()))"
    )
    output = windows.run(Wine(ROOT).python / "python.exe", "-c", script).stdout
    languages, default = json.loads(output.splitlines()[-1])
    assert (languages["Helena"], languages["Begoña"], default) == ("es", "eu", "Begoña")


@pytest.mark.skipif(not os.environ.get("CI"), reason="needs a network; set CI to run it")
def test_run_cmd_installs_the_game_and_starts_it(windows, tmp_path, home):
    """Linux's pip fetches the wheels, since Wine has none of its network's settings."""
    shutil.unpack_archive(windows.bundle / "licences/source.zip", tmp_path)
    source, wheels, python = tmp_path / "sobremesa", tmp_path / "wheels", Wine(ROOT).python
    shutil.copytree(windows.bundle / "_internal/sounds", source / "sounds")
    wheels.mkdir()
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": f"Z:{wheels}", "SOBREMESA_HOME": f"Z:{home}"}

    def run_cmd(path):
        done = windows.run("cmd", "/c", "run.cmd", "--version", cwd=source, WINEPATH=path, **pip)
        return done.returncode, done.stdout + done.stderr

    status, said = run_cmd("C:/no-python")
    assert (status, "64-bit Python" in said) == (1, True), said
    path = f"Z:{python};Z:{python}/Library/bin"
    status, said = run_cmd(path)
    assert (status, "does not offer" in said, "pygame-ce" in said) == (1, True, True), said
    pins = [*windows_pins(ROOT / "requirements.txt", PYTHON_VERSION), "tzdata"]
    target = f"--only-binary=:all: --platform win_amd64 --python-version {PYTHON_VERSION}".split()
    subprocess.run(
        [sys.executable, "-m", "pip", "download", *target, "-d", wheels, *pins], check=True
    )
    status, said = run_cmd(path)
    assert (status, __version__ in said) == (0, True), said
