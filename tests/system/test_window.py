"""A real process in a real window, driven by real key presses."""

import itertools
import os

import pytest

import game
from tests.support.processes import need, until

QUIET = ("--speech", "none", "--pace", "instant")


@pytest.mark.slow
def test_from_launch_to_the_final_score(desktop):
    window = desktop.open("--speech", "builtin", "--pace", "instant")
    assert "Menú principal." in window.ask("Return", "Return", "Return")
    assert "¿Sabes jugar" in window.ask("Return", "Return")
    window.key("Return")
    window.hear("Te toca.")
    assert window.ask("c").startswith("En la mesa:")
    assert window.ask("s") == "Marcador: tú 0, Maite 0. Se juega a 11."
    assert len(window.enter_to_the_end()) == 1
    window.hear("Otra partida")


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("escoba", 2, {"target": 3}), ("oca", 2, {}), ("mus", 4, {"target": 15, "juegos": 2})],
)
def test_a_seeded_match_in_the_window_is_the_match_of_the_api(desktop, name, players, options):
    flags = [f"--option={option}={value}" for option, value in options.items()]
    window = desktop.open("play", name, "--seed", "7", *flags, *QUIET)
    winners = window.enter_to_the_end()
    match = game.start(name, players=players, seed=7, options=options)
    for seat, move in window.moves:
        if match.turn is not None:  # One Enter too many starts the next match.
            assert match.turn == seat
            match.play(move)
    assert match.winners == winners


@pytest.mark.slow
def test_one_seat_plays_by_keyboard_and_the_other_by_mouse(desktop):
    flags = ("--seats", "Ana=ears,Luis=eyes", "--option", "target=1", "--seed", "4")
    window = desktop.open("play", "escoba", *flags, *QUIET)
    window.key("Return")
    # Where Luis's cards can be with three, two and one in hand, and his first choice of capture.
    spots = itertools.cycle([(400, 610), (470, 610), (540, 610), (960, 530)])
    while not window.of("end"):
        mark = len(window.entries)
        if window.ask("t") == "Te toca.":
            window.key("Return")
        elif not window.of("end"):
            window.click(*next(spots))
        assert mark < 20_000
    assert [seat for seat, _ in window.moves[:36]] == [0, 1] * 18


def test_with_no_audio_and_no_speech_it_says_so_in_writing_and_goes_on(desktop):
    flags = ("--option", "target=1", "--speech", "builtin", "--pace", "instant")
    window = desktop.open("play", "escoba", *flags, env={"SDL_AUDIODRIVER": "none-such"})
    assert window.enter_to_the_end()
    for trouble in ("ningún dispositivo de audio", "No hay lector de pantalla ni voz"):
        assert sum(trouble in caption for caption in window.texts("caption")) == 1
        assert trouble in window.errors.read_text("utf-8")


def test_the_history_reaches_the_real_clipboard(desktop):
    need("xclip")
    window = desktop.open("play", "escoba", *QUIET)
    window.key("Return")
    window.hear("Te toca.")
    window.key("ctrl+c")
    window.hear("Historial copiado")
    assert "Ronda 1. Sales tú." in desktop.run("xclip", "-o", "-selection", "clipboard")


def test_the_history_opens_in_the_desktops_editor(desktop, tmp_path):
    opener = tmp_path / "bin" / "xdg-open"
    opener.parent.mkdir()
    opener.write_text(
        f'#!/bin/sh\ncp "$1" "{tmp_path}/part" && mv "{tmp_path}/part" "{tmp_path}/opened"\n'
    )
    opener.chmod(0o755)
    window = desktop.open(
        "play", "escoba", *QUIET, env={"PATH": f"{opener.parent}:{os.environ['PATH']}"}
    )
    window.key("Return", "Escape")
    window.choose("Historial y repaso")
    window.key("End", "Return")
    until((tmp_path / "opened").exists, "the editor")
    assert "Ronda 1. Sales tú." in (tmp_path / "opened").read_text("utf-8-sig")
