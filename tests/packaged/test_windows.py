import pytest

from tests.support.audio import disk_driver
from tests.support.handsets import WITH_A_PHONE, play_on_a_phone
from tests.support.network import CODE, ON_LOOPBACK, address_of, play_out
from tests.support.processes import ROOT, until
from tests.support.windows import WindowsMachine

pytestmark = pytest.mark.slow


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


def _reaches_nvda(windows, window):
    return ("speakText", window.ask("t")) in windows.nvda_calls()
