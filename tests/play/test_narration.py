"""The queue, the pace and the history, at a table of Escoba."""

import pygame
import pytest

import game
from tests.support.matches import stacked

TABLE = "En la mesa: siete de corazones, tres de corazones, cuatro de tréboles y diez de picas."
HAND = "Tus cartas: as de tréboles, siete de diamantes y nueve de diamantes."
PROMPT = "Te toca. Siete de diamantes, coge el siete, entre otras, 2 de 3."


@pytest.fixture
def table(launch):
    def sit(pace="normal", **settings):
        player = launch("play", "escoba", pace=pace)
        player.app.change(**settings)
        deal = stacked("7c 3c 4b 10e", "7o 9o 1b", "9c 2b 9e")
        return player.sit(game.start("escoba", players=2, chance=[deal], seed=1), "human,normal")

    return sit


def seconds_until(player, words):
    began = player.now
    while words not in player.wait(0.05):
        assert player.now - began < 120
    return player.now - began


def test_narration_queues_and_never_interrupts(table):
    player = table()
    mark = len(player.entries)
    assert player.said[-1] == "Ronda 1. Sales tú."
    assert player.wait(60) == f"{TABLE} {HAND} {PROMPT}"
    assert [entry["interrupt"] for entry in player.of("speech", mark)] == [False] * 3
    assert player.texts("caption", mark) == [TABLE, HAND, PROMPT]


def test_the_pace_follows_the_readers_speed_and_the_pace_setting(table):
    slow_reader = seconds_until(table(reader_speed=10), PROMPT)
    fast_reader = seconds_until(table(reader_speed=40), PROMPT)
    leisurely = seconds_until(table("slow", reader_speed=40), PROMPT)
    assert slow_reader > len(TABLE + HAND) / 10
    assert fast_reader < slow_reader / 2
    assert leisurely > fast_reader + 2


def test_an_answer_interrupts_and_the_cut_line_is_said_again(table):
    player = table()
    seconds_until(player, TABLE)
    player.press("s")
    assert player.of("speech")[-1]["interrupt"] is True
    assert player.wait(60) == f"{TABLE} {HAND} {PROMPT}"


def test_a_cut_prompt_is_not_said_again(table):
    player = table()
    seconds_until(player, PROMPT)
    player.press("right")
    assert player.wait(60) == ""


def test_keys_are_answered_from_the_match_as_told_not_as_the_rules_have_it(table):
    player = table()
    assert player.match.view(0).hand
    assert player.press("m") == player.press("c") == "Aún no se han repartido las cartas."


def test_enter_before_my_turn_only_moves_the_narration_on(table):
    player = table()
    assert [player.press("enter") for _ in range(3)] == [TABLE, HAND, PROMPT]
    assert player.moves == []
    assert player.press("enter").startswith("¿Qué coges")  # The prompt need not be heard out.


def test_the_bot_is_held_until_my_move_has_been_heard(table):
    player = table()
    player.press("space", "home", "enter")
    player.wait(1)
    assert len(player.moves) == 1
    player.wait(2)
    assert len(player.moves) == 2


def test_ctrl_drops_one_line(table):
    player = table()
    assert player.press("ctrl") == TABLE


def test_space_skips_to_my_turn_and_the_history_keeps_it_all(table):
    player = table()
    assert player.press("space") == f"{TABLE} {HAND} {PROMPT}"  # New cards are never skipped.
    assert [player.press(key) for key in ("pageup", "comma", "period")] == [HAND, TABLE, HAND]
    assert player.press("pagedown") == f"Final. {HAND}"
    assert player.press("shift+pageup") == "Principio. Ronda 1. Sales tú."
    player.press("home", "enter", "space")
    since = player.press("u")
    assert since.startswith("Maite ")
    assert "Echas" not in since


def test_skipping_a_count_gives_the_score(launch):
    player = launch("play", "escoba", "--seed", "4", pace="normal")
    player.press("home", "enter", "space")
    while player.match.view(0).deal == 1:
        player.press("enter")
        heard = player.press("space") if not player.may_move else ""
    assert heard.startswith("Marcador: tú {}, Maite {}. ".format(*player.match.scores))


def test_ctrl_c_copies_the_history(table):
    player = table("instant")
    assert player.press("ctrl+c") == "Historial copiado: 3 líneas."
    assert pygame.scrap.get_text().splitlines()[2:] == [TABLE, HAND]


@pytest.mark.slow
def test_step_pace_waits_for_enter_after_every_line(table):
    player = table("step")
    for line in (TABLE, HAND, PROMPT):
        assert player.wait(600) == ""
        assert player.press("t").endswith("Intro para seguir.")
        assert player.press("enter") == line


def test_the_braille_line_holds_the_last_move_and_the_prompt_and_r_sends_it_again(table):
    player = table(braille=True)
    player.press("space", "home", "enter")
    assert player.wait(600) == ""
    line = player.press("enter")
    assert line == "Nueve de corazones. Turno: el siete, coge el siete u otras."
    assert player.said[-1] == line == player.press("r")


def test_a_menu_holds_the_narration_which_then_goes_on_from_the_cut_line(table):
    player = table()
    seconds_until(player, TABLE)
    player.press("escape")
    assert player.wait(60) == ""
    player.press("escape")
    assert player.wait(60) == f"{TABLE} {HAND} {PROMPT}"


def test_the_count_waits_to_be_looked_at(launch):
    player = launch("play", "escoba", "--seed", "4", pace="fast")
    player.app.change(chatter=False)
    while not player.said[-1].endswith("Intro para seguir."):
        player.press("enter")
    assert player.wait(600) == ""
    assert player.press("enter").startswith("Ronda 2.")


@pytest.mark.slow
def test_the_end_does_not_cut_the_result_short(launch):
    player = launch("play", "escoba", "--seats", "easy,easy", "--option", "target=1", pace="fast")
    player.press("enter")
    player.wait(3000)
    assert player.said[-1].startswith("Fin de la partida.")
    assert [entry["interrupt"] for entry in player.of("speech")[2:]].count(True) == 0


def test_narration_that_was_queued_is_said_in_a_language_chosen_meanwhile(table):
    player = table()
    seconds_until(player, TABLE)
    player.press("escape")
    player.app.change(language="en")
    player.press("escape")
    assert player.wait(60).startswith("On the table: seven of hearts, three of hearts")


@pytest.mark.parametrize("waits", [True, False])
def test_the_count_waits_for_enter_unless_a_setting_says_not_to(table, waits):
    player = table(wait_after_count=waits)
    while player.match.view(0).deal == 1:
        player.press("space", "home", "enter") if len(player.moves) < 34 else player.press("enter")
    heard = player.wait(300)
    assert "Marcador" in heard
    assert heard.endswith("Intro para seguir.") == waits == ("Ronda 2" not in heard)


def test_narration_is_held_while_the_player_is_in_another_program(table):
    player = table()
    seconds_until(player, TABLE)
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert player.wait(60) == ""
    assert player.send(pygame.Event(pygame.WINDOWFOCUSGAINED)) == ""
    heard = player.wait(60)
    assert heard.startswith(f"Sigue la partida. {TABLE} Marcador: tú 0, Maite 0.")
    assert heard.endswith(PROMPT)


def test_the_bots_wait_too_and_a_turn_that_was_open_is_recalled(table):
    player = table()
    seconds_until(player, PROMPT)
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED))
    heard = player.wait(60)
    assert heard.startswith("Sigue la partida. Marcador")
    assert heard.endswith(PROMPT)
    player.press("home", "enter")
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.wait(60)
    assert len(player.moves) == 1
