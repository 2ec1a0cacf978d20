import errno
import io
import os
import subprocess
from itertools import product

import pytest

from game.cli.arguments import parse
from game.engine.registry import GAMES
from game.interaction.rules_text import facts_of
from game.locales.languages import SHIPPED
from game.locales.players import adopt_languages
from game.locales.words import Words
from game.table.plan import Plan
from game.ui.terminal import print_to
from tests.support.processes import PROGRAM, Running, run


@pytest.mark.slow(but="0")
@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("dance", "no command called “dance”"),
        ("play", "game is missing"),
        ("play truco", "no game called “truco”"),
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
        ("learn truco", "no game called “truco”"),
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
    assert run("play", "truco").stderr.startswith("No conozco el juego «truco».")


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


@pytest.mark.slow(but="help")
@pytest.mark.parametrize(
    ("argv", "status"), [("language check he", 0), ("--help", 0), ("doctor", 0), ("play truco", 2)]
)
def test_output_into_a_closed_pipe_is_no_fault(home, argv, status):
    (home / "locales/he").mkdir(parents=True)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *argv.split()], stdout=writer, stderr=writer, timeout=120)
    os.close(writer)
    assert done.returncode == status
    assert not any("Traceback" in log.read_text("utf-8") for log in home.glob("*.log"))


def test_a_pipe_that_is_closed_as_windows_reports_it_is_no_fault(tmp_path):
    class Pipe(io.FileIO):
        def write(self, data):
            if os.path.sameopenfile(self.fileno(), closed.fileno()):
                raise OSError(errno.EINVAL, "Invalid argument")
            return super().write(data)

    with (tmp_path / "pipe").open("wb") as closed, Pipe(os.dup(closed.fileno()), "w") as pipe:
        stream = io.TextIOWrapper(io.BufferedWriter(pipe))
        print_to(stream, "first")
        stream.close()  # It flushes, as Python does on leaving.
    assert (tmp_path / "pipe").read_bytes() == b""


def options_read(name, preset, *options):
    flags = [word for option in options for word in ("--option", option)]
    return parse(["play", name, "--preset", preset, *flags]).plan.options


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("name", GAMES)
def test_every_option_and_its_value_may_be_given_as_the_menus_say_them(name):
    rulebook, cases = GAMES[name].rulebook, {}
    for preset, words in product(rulebook.presets, map(Words, SHIPPED)):
        usual = Plan.usual(name, preset.name)
        free = [option for option in rulebook.options if option.name not in preset.fixed]
        for changed, option in product(free, free):
            facts = facts_of(words, usual.with_option(changed.name, changed.allowed[-1]).setup())
            label, value = words(f"{name}-option-{option.name}", **facts), option.allowed[-1]
            said = words("menu-on") if option.is_switch else value
            cases[f"{label}={said}"] = (preset.name, {option.name: value})
    assert len(cases) > 2 * len(rulebook.options)
    for text, (preset, wanted) in cases.items():
        assert options_read(name, preset, text) == wanted


def test_an_option_may_be_given_as_a_players_language_says_it(home, caplog):
    (home / "locales/fr").mkdir(parents=True)
    (home / "locales/fr/menu.ftl").write_text(
        "menu-on = activé\nmenu-no = Non\nescoba-option-teams = Équipes", "utf-8"
    )
    adopt_languages(home)
    options = ("Points to win=21", "équipes = Non", "Primiera: activé")
    wanted = {"target": 21, "teams": False, "primiera": True}
    assert options_read("escoba", "quince", *options) == wanted
    caplog.clear()  # What French lacks is logged.
