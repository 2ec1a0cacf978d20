"""Things that go wrong under a real process."""

import json
import random
import subprocess
import time
from pathlib import Path

import pytest

import game
from game.games.escoba.view import EscobaView
from game.storage import files
from game.storage.saves import seated_match_from
from game.table.seated import SeatedMatch
from game.table.seats import Seat
from tests.support.close_button import press_close_button
from tests.support.processes import PROGRAM, Running, need, until
from tests.support.servers import PulseAudio, SpeechDispatcher

QUIET = ("--speech", "none", "--pace", "instant")


def bots_at(home, name, seed, **options):
    match = game.start(name, players=4, seed=seed, options=options)
    (home / "saves").mkdir(parents=True, exist_ok=True)
    document = SeatedMatch(match, tuple(Seat("easy", name) for name in "ABCD")).document()
    (home / "saves" / f"{name}-{seed}.json").write_bytes(files.encode(document))
    return f"{name}-{seed}.json"


@pytest.mark.slow(but="-4$")
@pytest.mark.parametrize(
    ("name", "options", "seed", "kills"),
    [
        ("escoba", {"target": 99}, 0, 50),
        ("escoba", {"target": 31}, 1000, 50),
        ("oca", {}, 0, 50),
        ("mus", {}, 0, 50),
        ("mus", {}, 1, 4),
    ],
)
def test_killed_again_and_again_it_is_never_more_than_one_move_back(
    home, tmp_path, name, options, seed, kills
):
    rng, saved, file, mid_match = random.Random(seed), [], None, 0
    for kill in range(kills):
        file = file or bots_at(home, name, seed + kill, **options)
        with Running(tmp_path, ["resume", *QUIET]) as program:
            if rng.random() < 0.9:
                program.wait_for(lambda: program.moves, "a move")
            time.sleep(rng.uniform(0, 0.03))
            program.process.kill()
        played = saved + [move for _, move in program.moves]
        path = next(
            path for path in (home / "saves" / file, home / "finished" / file) if path.exists()
        )
        match = seated_match_from(files.parse(path.read_bytes())).match
        saved = match.record()["moves"]
        assert saved in (played, played[:-1])
        mid_match += match.turn is not None
        if match.turn is None:
            saved, file = [], None
    assert mid_match > 0.4 * kills
    assert not (home / "damaged").exists()


def on_tmpfs(options):
    """The program, with a private disk for its data folder."""
    need("unshare")
    script = f'mount -t tmpfs -o {options} none "$SOBREMESA_HOME" && exec "$@"'
    private_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]
    if subprocess.run([*private_disk, "true"]).returncode:
        need("a system that lets a user mount a tmpfs")
    return [*private_disk, *PROGRAM]


@pytest.mark.parametrize(
    ("mount", "cause"), [("size=4k", "El disco está lleno."), ("ro", "solo lectura")]
)
def test_a_full_or_read_only_disk_is_told_once_and_play_goes_on(desktop, home, mount, cause):
    home.mkdir()
    window = desktop.open("play", "oca", "--seed", "1", *QUIET, program=on_tmpfs(mount))
    window.key("Return", "Return")
    window.hear(cause)
    assert window.enter_to_the_end()
    assert sum(cause in line for line in window.said) == 1


@pytest.mark.slow
def test_a_full_disk_takes_the_match_once_there_is_room(desktop, home):
    home.mkdir()
    window = desktop.open("play", "oca", "--seed", "1", *QUIET, program=on_tmpfs("size=64k"))
    window.key("Return", "Return")
    disk = Path(f"/proc/{window.process.pid}/root{home}")

    def moves_in(folder):
        return [json.loads(path.read_bytes())["moves"] for path in disk.glob(f"{folder}/oca-*")]

    until(lambda: moves_in("copies") == [["roll"] * 2], "the first round on the disk")
    with pytest.raises(OSError, match="No space"):
        (disk / "ballast").write_bytes(bytes(65_536))
    window.key("Return")
    window.hear("El disco está lleno.")
    (disk / "ballast").unlink()
    window.hear("Ya puedo volver a guardar")
    assert moves_in("saves") == [[move for _, move in window.moves]] != [["roll"] * 2]


def test_the_close_button_quits_and_leaves_the_match_to_resume(desktop, launch):
    window = desktop.open("play", "oca", "--seed", "1", *QUIET)
    window.key("Return", "Return")
    press_close_button(window)
    assert window.process.wait(60) == 0
    assert launch("resume").match.record()["moves"][0] == "roll"


def test_the_close_button_warns_once_of_what_a_full_disk_would_lose(desktop, home):
    home.mkdir()
    window = desktop.open("play", "oca", "--seed", "1", *QUIET, program=on_tmpfs("size=4k"))
    window.key("Return", "Return")
    window.hear("El disco está lleno.")
    press_close_button(window)
    window.hear("y se perderán.")
    assert window.ask("Return").startswith("Sigue la partida.")
    press_close_button(window)
    window.wait_for(lambda: sum("se perderán" in line for line in window.said) == 2, "a warning")
    press_close_button(window)
    assert window.process.wait(60) == 0


def test_two_copies_on_one_match_each_keep_their_own(home, tmp_path, launch):
    first = launch("play", "escoba", "--seed", "3")
    first.press("enter")
    [shared] = (home / "saves").iterdir()
    # The other copy resumes the same file and, with bots in both seats, plays it on.
    document = json.loads(shared.read_bytes())
    document["seats"] = [{"kind": "easy", "name": name} for name in "AB"]
    shared.write_text(json.dumps(document | {"options": document["options"] | {"target": 99}}))
    with Running(tmp_path, ["resume", *QUIET]) as other:
        other.wait_for(lambda: len(other.moves) > 3, "the other copy's moves")
        first.press("end", "enter", "enter", "enter")
    matches = [*home.glob("saves/*.json"), *home.glob("finished/*.json")]
    saved = [json.loads(path.read_bytes())["moves"] for path in matches]
    assert first.match.record()["moves"] in saved
    assert [move for _, move in other.moves] in saved


def test_an_unexpected_exception_saves_the_match_and_says_where_the_log_is(
    launch, home, monkeypatch
):
    player = launch("play", "escoba", expect_faults=True)
    player.press("enter", "enter", "enter")
    moves = player.match.record()["moves"]
    for copy in (home / "copies").glob("escoba-*"):
        copy.unlink()  # So that the main menu replays the save, and meets the fault too.
    with monkeypatch.context() as broken:
        broken.setattr(EscobaView, "plays", lambda *_: 1 / 0)
        heard = player.press("escape", "escape")
    log = home / "sobremesa-errors.log"
    assert f"Los detalles están en {log}." in heard
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert not (home / "damaged").exists()
    assert "Continuar" in player.press("enter")
    assert "Te toca." in player.press("home", "enter")
    assert player.match.record()["moves"] == moves


@pytest.mark.slow
def test_sound_returns_by_itself_when_headphones_go_and_come(desktop):
    with PulseAudio() as pulse:
        headphones = pulse.plug_in("headphones")
        window = desktop.open("play", "escoba", *QUIET, env=pulse.env)
        window.key("Return")
        assert pulse.hears("headphones", lambda: window.key("1"))

        pulse.unplug(headphones)
        window.hear("ningún dispositivo de audio")
        pulse.plug_in("speakers")
        window.hear("Ha vuelto el sonido.")
        assert pulse.hears("speakers", lambda: window.key("1"))

        pulse.plug_in("others")
        assert pulse.hears("others", lambda: window.key("1"))


@pytest.mark.slow
def test_sound_returns_from_the_dummy_output_that_a_desktop_falls_back_on(desktop):
    with PulseAudio() as pulse:
        plugged = pulse.plug_in("headphones")
        pulse.keep_a_dummy_output()
        window = desktop.open("play", "escoba", *QUIET, env=pulse.env)
        window.key("Return")
        for sink in ("speakers", "headphones"):
            pulse.stop_recording()
            pulse.unplug(plugged)
            assert pulse.hears("auto_null", lambda: window.key("1"))
            plugged = pulse.plug_in(sink)
            assert pulse.hears(sink, lambda: window.key("1"))


def test_the_chosen_audio_device_is_used(desktop, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "audio_device": "chosen"}')
    with PulseAudio() as pulse:
        pulse.plug_in("chosen")
        pulse.plug_in("usual")
        window = desktop.open("play", "escoba", *QUIET, env=pulse.env)
        assert pulse.hears("chosen", lambda: window.key("z"))


@pytest.mark.slow
def test_speech_follows_the_systems_voice_as_it_quits_and_starts(desktop):
    with PulseAudio() as pulse, SpeechDispatcher(pulse) as voice:
        pulse.plug_in("speakers")
        voice.start()
        window = desktop.open("play", "escoba", env=pulse.env | voice.env)
        until(
            lambda: window.ask("d") and "Aún no has cogido nada" in voice.spoken,
            "the system's voice",
        )

        voice.quit()
        assert pulse.hears("speakers", lambda: window.key("s"))  # S has no cue: that is eSpeak.
        assert "Marcador" not in voice.spoken

        voice.start()
        until(lambda: window.ask("s") and "Marcador" in voice.spoken, "that voice again")


# X key codes, which are places on the keyboard.
DIGIT_1, PLACE_OF_C, PLACE_OF_M, PLACE_OF_COMMA, RIGHT_OF_L = "10", "54", "58", "59", "47"
KEYPAD_1, KEYPAD_2, KEYPAD_ENTER, NUM_LOCK = "87", "88", "104", "77"


@pytest.mark.slow(but="fr")
@pytest.mark.parametrize(
    ("layout", "m", "comma"),
    [
        ("es", PLACE_OF_M, PLACE_OF_COMMA),
        ("fr", RIGHT_OF_L, PLACE_OF_M),
        ("ru", PLACE_OF_M, PLACE_OF_COMMA),
    ],
)
def test_the_keys_work_on_other_layouts_and_on_the_keypad(desktop, layout, m, comma):
    need("setxkbmap")
    desktop.xdotool("key", "Shift_L")  # The first fake key would reset the layout.
    desktop.run("setxkbmap", layout)
    window = desktop.open("play", "escoba", *QUIET)
    window.key(KEYPAD_ENTER, DIGIT_1, PLACE_OF_C, m, comma, KEYPAD_2)
    desktop.xdotool("key", NUM_LOCK)
    window.key(KEYPAD_1)
    assert [entry["name"] for entry in window.of("key")] == [
        "enter",
        "1",
        "c",
        "m",
        "comma",
        "down",
        "1",
    ]


def test_a_name_is_typed_with_a_spanish_keyboards_dead_keys(desktop, home):
    need("setxkbmap")
    desktop.xdotool("key", "Shift_L")
    desktop.run("setxkbmap", "es")
    window = desktop.open(*QUIET)
    window.key("Return", "Return")
    desktop.xdotool("key", "dead_acute", "i", RIGHT_OF_L, "i", "g", "o")
    window.key("Return")
    path = home / "settings.json"
    until(lambda: path.exists() and "íñigo" in path.read_text("utf-8"), "the name")
