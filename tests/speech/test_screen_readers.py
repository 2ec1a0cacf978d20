"""Our side of Tolk. The real one is tested under Wine."""

from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from game.speech.line import State
from game.speech.system import voice
from game.ui.loop import Loop
from tests.support.player import in_full
from tests.support.processes import until


def settled(player, condition, what):
    return until(lambda: player.settle() or condition(), what)


def gets(player, tolk, text):
    settled(player, lambda: any(text in said for said, _ in tolk.spoken), repr(text))


def speaker(player):
    return player.app.speech.traits().name


def test_the_greeting_waits_for_the_focus_to_settle_and_does_not_interrupt(launch, tolk):
    player = launch("play", "oca", speech="auto", pace="normal")
    player.wait(0.2)
    player.send(Event(pygame.WINDOWFOCUSGAINED))
    player.wait(0.3)
    assert player.said == tolk.spoken == []
    player.wait(0.2)
    gets(player, tolk, "Pulsa Intro")
    assert tolk.spoken == [(player.said[0], False)]
    assert tolk.brailled == player.said


def test_the_wait_for_the_focus_starts_at_once_if_the_window_already_has_it(launch, tolk):
    def open_with_the_focus(loop, first_scene):
        pygame.event.post(Event(pygame.WINDOWFOCUSGAINED))
        open_loop(loop, first_scene)

    open_loop = Loop.open
    with patch.object(Loop, "open", open_with_the_focus):
        player = launch("play", "oca", speech="auto", pace="normal")
    assert player.wait(0.3) == ""
    assert "Pulsa Intro" in player.wait(0.2)


def test_the_greeting_does_not_wait_for_ever(launch, tolk):
    assert "Pulsa Intro" in launch("play", "oca", speech="auto").wait(2)


def test_the_built_in_voice_stands_in_while_the_reader_is_away(launch, tolk, monkeypatch):
    player = launch("play", "oca", speech="auto")
    tolk.reader = None
    player.press("m")
    settled(player, pygame.mixer.Channel(0).get_busy, "the line that the reader refused")
    assert speaker(player) == "eSpeak NG"
    tolk.reader = "NVDA"
    until(lambda: speaker(player) == "NVDA", "the reader")
    answer = player.press("c")
    assert not pygame.mixer.Channel(0).get_busy()
    gets(player, tolk, answer)
    assert tolk.spoken[-1] == (answer, True)


def test_a_hung_reader_blocks_no_key_and_loses_no_answer(launch, tolk, monkeypatch):
    monkeypatch.setattr(voice, "_HUNG_SECONDS", 0.3)
    player = launch("play", "oca", speech="auto")
    until(lambda: speaker(player) == "JAWS", "the reader")
    tolk.answers.clear()
    assert player.press("m")
    settled(player, pygame.mixer.Channel(0).get_busy, "the built-in voice")
    tolk.answers.set()
    until(lambda: speaker(player) == "JAWS", "the reader again")
    gets(player, tolk, player.press("c"))


def test_a_table_with_no_listener_can_turn_speech_off_until_it_is_left(launch, tolk):
    player = launch("play", "escoba", "--seats", "eyes,easy", speech="auto")
    player.press("enter", "escape", "end", "up", "enter")
    player.choose("Voz en esta mesa")
    player.press("escape", "escape", "enter", "escape", "down")
    unspoken = player.said[-1]
    player.press("enter")
    gets(player, tolk, "Menú principal")
    assert unspoken not in dict(tolk.spoken)


def test_control_characters_never_reach_a_voice(launch, tolk):
    player = launch("play", "oca", speech="auto")
    player.scene.reply("uno\x00dos\x010Atres")
    gets(player, tolk, "uno dos 0Atres")


@pytest.fixture
def watching(launch, tolk):
    """Two bots at the Oca, with a reader that can say whether it is speaking."""
    tolk.reader = "ZoomText"
    player = launch("play", "oca", "--seats", "easy,easy", speech="auto", pace="normal")
    in_full(player).wait(2)
    player.press("enter")
    until(lambda: "saca" in player.wait(0.1), "a roll")
    gets(player, tolk, player.said[-1])
    settled(player, lambda: tolk.was_seen_speaking, "the line's start")
    return player


def silence(player, tolk):
    line, tolk.speaking = player.app.announcer._utterance.line, False
    settled(player, lambda: line.state is State.ENDED, "the line's end")
    player.settle()


def test_a_line_lasts_until_the_reader_ends_it_and_the_pause_counts_from_there(watching, tolk):
    mark = len(watching.entries)
    watching.wait(4)  # Its estimate is under 1.5 s.
    assert len(watching.entries) == mark
    silence(watching, tolk)
    watching.wait(0.45)
    assert len(watching.entries) == mark
    watching.wait(0.1)
    assert len(watching.entries) > mark


def test_a_reader_that_never_ends_a_line_is_waited_for_only_once(watching):
    mark = len(watching.said)
    watching.wait(60)
    assert len(watching.said) - mark > 12  # At three times the estimate and more, it would be 8.


@pytest.mark.parametrize(("seconds", "is_repeated"), [(0.01, True), (0.3, False)])
def test_a_line_that_a_key_silenced_is_said_again(watching, tolk, seconds, is_repeated):
    cut, mark = watching.said[-1], len(watching.said)
    silence(watching, tolk)
    watching.wait(seconds)
    gets(watching, tolk, watching.press("s"))
    until(lambda: watching.wait(0.5), "the next line")
    assert (watching.said[mark + 1] == cut) == is_repeated


@pytest.mark.parametrize(("reader", "questions"), [("JAWS", "cuatro"), ("ZoomText", "tres")])
def test_only_a_reader_that_reports_no_ends_is_timed(launch, tolk, reader, questions):
    tolk.reader = reader
    player = launch(speech="auto")
    assert f"Son solo {questions} preguntas" in player.wait(2)
    heard = player.press("enter", "enter", "enter")
    if reader == "JAWS":
        assert "Tu lector no avisa" in heard
        heard = player.press("down", "enter")
        assert player.app.settings.reader_speed == 26
    assert "Menú principal" in heard
    player.choose("Ajustes")
    player.choose("Voz y braille")
    labels = [choice.label for choice in player.scene.picker.choices]
    assert ("A qué velocidad habla mi lector" in labels) == (reader == "JAWS")


def test_braille_keeps_the_names_that_the_seats_voices_drop(launch, tolk):
    player = launch("play", "mus", "--seed", "1", "--first", "1", speech="auto", pace="normal")
    player.app.change(seat_voices=True)
    player.press("enter")
    until(lambda: player.wait(1) is None or player.may_move, "my turn")
    gets(player, tolk, player.said[-1])
    calls = [row["text"] for row in player.of("speech") if "seat" in row]
    assert calls
    assert not set(calls) & set(dict(tolk.spoken))
    assert tolk.brailled[-3:] == player.texts("caption")[-3:]
    assert any("Maite" in line and "mus" in line for line in tolk.brailled[1:])


@pytest.mark.parametrize(("reader", "shown"), [("JAWS", "C:/nuevo/"), ("NVDA", "C:\\nuevo\\")])
def test_no_backslash_gets_into_the_script_that_shows_braille_on_jaws(launch, tolk, reader, shown):
    tolk.reader = reader
    player = launch("play", "oca", speech="auto")
    player.scene.reply("C:\\nuevo\\")
    gets(player, tolk, "C:\\nuevo\\")
    settled(player, lambda: shown in tolk.brailled, "the braille line")


@pytest.mark.parametrize("echoes", [True, False])
def test_the_braille_display_shows_a_whole_field_with_its_caret(launch, tolk, echoes):
    player = launch("play", "oca", speech="auto")
    player.app.change(typing_echo=echoes)
    player.press("enter", "ctrl+s", "home", "right")
    assert player.type("x") == "x" * echoes
    settled(player, lambda: tolk.brailled[-2:] == ["L⣀a oca", "Lx⣀a oca"], "the braille line")
