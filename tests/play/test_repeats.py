"""Nothing is said twice over, in whole matches, resumed matches and lessons."""

import re
from itertools import pairwise

import pygame
import pytest

from game.locales.languages import LANGUAGES
from game.scenes.menus.lessons_menu import ChapterEnd
from game.table.phase import Phase
from tests.rules.test_mus import play, start
from tests.support.lessons import LESSONS, keys_for, steps_of, teach

TABLES = {
    "escoba": "--preset quince --option target=3 --seats human,easy",
    "oca": "--seats human,easy,easy",
    "mus": "--option target=15 --option juegos=2 --seats human,normal,easy,normal",
}
# What is on the table at Mus, in any of its wordings.
BET = re.compile(r"van \d+, envite|envida \d+|sube \d+|\d+ at stake, bet|bets \d+|raises by")
HANDS = "3o 10c 8o 8c", "9o 7o 5o 4o", "6c 5c 4c 1o", "1c 2e 7c 7e"


def sentences_of(line):
    return re.findall(r"[^.!? ][^.!?]*[.!?]*", line)


def repeats(lines):
    """Any sentence that comes twice in a line, or that opens a line and is in its neighbour.

    Two lines may end alike, as two points may go to one side.
    """
    split = [sentences_of(line) for line in lines]
    within = [each for line in split for each in set(line) if line.count(each) > 1]
    shared = ({one[0], other[0]} & {*one} & {*other} for one, other in pairwise(split))
    return within + [each for found in shared for each in found]


def answer_to(player, *keys):
    mark = len(player.entries)
    player.press(*keys)
    return player.texts("speech", mark)


def sit_down(launch, name, language, narration="full"):
    player = launch("play", name, *TABLES[name].split(), "--seed", "3", "--lang", language)
    player.app.change(narration=narration)
    return player


def test_the_check_finds_a_repeat_in_a_line_and_across_two():
    assert repeats(["Casilla 4. Te toca. Casilla 4."]) == ["Casilla 4."]
    assert repeats(["¿Mus?", "Lo hago yo. ¿Mus?", "Mus."]) == ["¿Mus?"]


@pytest.mark.slow(but="(escoba|oca)-es-full")
@pytest.mark.parametrize("narration", ["full", "short"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TABLES)
def test_a_whole_match_has_none(launch, name, language, narration):
    player = sit_down(launch, name, language, narration)
    while not player.of("end"):
        assert repeats(answer_to(player, "enter")) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TABLES)
def test_a_match_that_is_resumed_at_each_turn_has_none(launch, name, language):
    player = sit_down(launch, name, language)
    player.press("enter")
    for _ in range(25):
        if player.of("end"):
            break
        player.app.go_home()
        heard = player.choose(player.app.words("menu-continue"))
        assert player.session
        assert repeats([heard]) == []
        assert len(BET.findall(heard)) <= 1
        made = len(player.moves)
        while len(player.moves) == made and not player.of("end"):
            player.press("enter")


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("corto paso paso paso envido:5", "Grande: Lola envida 5. ¿Quieres?"),
        ("corto paso paso paso ordago", "Grande: órdago de Lola. ¿Quieres?"),
        ("corto", "Grande: ¿paso, envido u órdago?"),
    ],
)
def test_a_resumed_mus_says_the_lance_and_its_bet_once(launch, moves, ending):
    launch("play", "mus").sit(play(start(*HANDS), moves), "human,easy,easy,easy").press(
        "ctrl+s", "enter"
    )
    heard = " ".join(launch("resume").said)
    assert heard.endswith(f"Eres mano. Llevas dos reyes y dos sotas. {ending}")
    assert heard.count("Grande") == 1


@pytest.mark.slow(but="oca.*-es")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_none_whether_it_is_followed_or_only_enter_is_pressed(menu, name, language):
    player, lesson = menu("--lang", language), LESSONS[name]
    for number, chapter in enumerate(lesson.chapters):
        assert repeats([teach(player, lesson, number)]) == []
        for step in steps_of(chapter):
            for key in keys_for(player, step):
                assert repeats(answer_to(player, key)) == []
        teach(player, lesson, number)
        while not isinstance(player.scene, ChapterEnd):
            assert repeats(answer_to(player, "enter")) == []


def test_a_key_that_is_pressed_for_the_learner_is_announced_and_then_answered_once(menu):
    player = menu(pace="normal")
    teach(player, LESSONS["oca-tradicional"])
    while not player.said[-1].endswith("Pulsa D."):
        player.press("enter")
        player.wait(30)
    assert player.press("enter", "enter", "enter") == "Esta vez lo hago yo por ti."
    heard = player.wait(60)
    assert heard.startswith("Por delante")
    assert heard.count("Por delante") == 1


def come_back(player):
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED))
    return player.wait(60)


def test_coming_back_from_another_program_does_not_repeat_the_line_that_was_cut(launch):
    player = launch("play", "mus", "--seed", "21", pace="normal")
    player.press("enter")
    heard = come_back(player)
    assert repeats([heard]) == []
    assert all(part in heard for part in ("Llevas rey", "Piedras: vosotros 0", "¿Mus?"))
    while player.session.table.phase is not Phase.WAITING_FOR_ENTER:
        player.press("enter")
    count = player.said[-1]
    assert come_back(player) == f"Sigue la partida. {count}"
