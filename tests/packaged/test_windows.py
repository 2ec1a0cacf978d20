import pytest

from tests.support.audio import disk_driver, next_sound
from tests.support.network import CODE, ON_LOOPBACK, address_of, play_out
from tests.support.processes import ROOT, until
from tests.support.windows import WindowsMachine


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    made = WindowsMachine(tmp_path_factory.mktemp("windows"))
    yield made
    made.close()


@pytest.fixture
def windows(machine):
    yield machine
    machine.end_programs()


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
    assert [text for call, text in calls if call == "brailleMessage"][: len(told)] == [
        line["text"] for line in told
    ]
    assert {interrupts for _, interrupts in spoken} == {True, False}
    assert any("¡" in text or "¿" in text or "é" in text for text, _ in spoken)


def test_alt_f4_closes_it(windows):
    window = windows.open("play", "oca", "--speech", "none")
    window.key("Return")
    # The window may be gone before the keys are let go.
    window.desktop.xdotool("key", "alt+F4", check=False)
    assert window.process.wait(60) == 0


def test_speech_recovers_when_nvda_quits_and_returns(windows, tmp_path):
    output = tmp_path / "mixer.raw"
    windows.start_nvda()
    window = windows.open("play", "escoba", env=disk_driver(f"Z:{output}"))
    line = window.ask("d")
    assert line.startswith("Aún no has cogido")
    until(lambda: ("brailleMessage", line) in windows.nvda_calls(), "NVDA")

    windows.nvda_answers(False)
    assert abs(next_sound(output, lambda: window.key("s"), quiet=1)).max() > 3000

    windows.nvda_answers(True)
    line = window.ask("t")
    until(lambda: ("speakText", line) in windows.nvda_calls(), "NVDA again")


def test_with_no_nvda_and_a_sapi_that_fails_the_built_in_voice_is_heard(windows, tmp_path):
    output = tmp_path / "mixer.raw"
    window = windows.open("play", "escoba", env=disk_driver(f"Z:{output}"))
    assert abs(next_sound(output, lambda: window.key("s"), quiet=1)).max() > 3000  # S has no cue.


@pytest.mark.parametrize(
    ("argv", "expected"),
    [
        (["doctor"], "Carpeta de datos"),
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
