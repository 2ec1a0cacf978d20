import pytest

from tests.support.processes import Running, run


@pytest.mark.slow(but="0")
@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("dance", "no command called “dance”"),
        ("play", "game is missing"),
        ("play tute", "no game called “tute”"),
        ("play escoba oca", "“oca” is one word too many"),
        ("play escoba --preset brisca", "no preset called “brisca”"),
        ("play escoba --seats human,easy,easy,easy,easy", "36 cards"),
        ("play escoba --seats human,robot", "no kind of seat called “robot”"),
        ("play escoba --seats " + "x" * 21 + "=human,easy", "20 letters"),
        ("play oca --seats Ana=human,ana=human", "“Ana” and “ana” sound the same"),
        ("play escoba --option target", "NAME=VALUE"),
        ("play escoba --option target=0", "from 1 to 99"),
        ("play escoba --option teams=maybe", "yes or no"),
        ("play escoba --option bonuses=yes", "cannot be changed in francesa, only in: quince"),
        ("play escoba --first 2", "from 0 to 1"),
        ("play escoba --seed x", "--seed takes a whole number"),
        ("play escoba --seed", "--seed lacks its value"),
        ("--pace warp", "does not take “warp”"),
        ("--colour red", "no option called “--colour”"),
        ("doctor --seed 1", "--seed goes only with: play, host"),
        ("learn tute", "no game called “tute”"),
        ("play oca --seats human,guest", "only with the host command"),
        ("host oca --seats human,easy", "for another computer"),
        ("host oca --bind home", "“home” is not an address"),
        ("host oca --port 70000", "“70000” is not a port"),
        ("host oca --code abc", "“abc” is not a code"),
        ("join", "address is missing"),
        ("join 127.0.0.1:0", "is not an address"),
        ("--transcript /no/such/folder/t.jsonl", "no such file or folder"),
        ("replay /no/such/file.json", "no such file or folder"),
    ],
)
def test_a_bad_argument_gets_one_clear_line(argv, cause):
    done = run("--lang", "en", *argv.split())
    assert done.returncode == 2
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr


def test_a_refusal_is_in_spanish_by_default():
    assert run("play", "tute").stderr.startswith("No conozco el juego «tute».")


def test_help_and_version():
    assert "play JUEGO" in run("--help").stdout
    assert run("--version").stdout.startswith("Sobremesa 0.")


def test_doctor_reports_speech_audio_folder_and_versions(home):
    lines = run("doctor", "--lang", "en", "--speech", "builtin").stdout.splitlines()
    assert lines[0] == "Speech: eSpeak NG."
    assert "through dummy" in lines[1]
    assert lines[2] == f"Data folder: {home}"
    assert "pygame-ce 2." in lines[3]
    assert lines[4] == "End of each line: reported by the voice."


def test_with_no_display_it_says_so():
    done = run("--lang", "en", SDL_VIDEODRIVER="x11", DISPLAY="")
    assert done.returncode == 1
    assert done.stderr.startswith("The window cannot be opened")


def test_a_signal_to_stop_closes_it_cleanly(tmp_path):
    with Running(tmp_path, ["play", "escoba", "--speech", "none"]) as program:
        program.hear("Pulsa Intro")
    assert program.process.returncode == 0
