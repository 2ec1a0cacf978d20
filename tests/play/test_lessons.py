from itertools import product

import pytest

from game.interaction.lessons.script import Aside, Make, Press
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.narration.beat import spoken_length
from game.scenes.menus.lessons_menu import ChapterEnd
from tests.support.lessons import (
    EVERY_LESSON,
    LESSONS,
    clicks_for,
    keys_for,
    keys_to_play,
    steps_of,
    teach,
)
from tests.support.saves import finished_results


def idea(player, step):
    """The first words of a step, which must have been the last thing that the learner heard."""
    return player.session.mode._text(step.name)


def go_wrong(player, step):
    """Returns what was said about it, and what should have been."""
    words, view = player.app.words, player.match.view(0)
    if isinstance(step, Aside):
        return player.press("enter"), player.session.mode._text(f"{step.name}-wrong")
    if isinstance(step, Press):
        assert words("lesson-not-yet") in player.press("enter")
        other = "m" if step.action.default_keys != ("m",) else "s"
        return player.press(other), words("lesson-other-key", key=player.app.key(step.action))
    right = {*getattr(step, "move", "").replace(":", "+").split("+")}
    wrong = [move for move in view.moves if {*move.replace(":", "+").split("+")} != right]
    if isinstance(step, Make) and wrong:
        heard = player.press(*keys_to_play(view, wrong[0]))
        return heard, player.session.mode._text(f"{step.name}-wrong")
    # There is no wrong move to make, so ask for what the step does not offer.
    return player.press("p" if view.setup.game == "mus" else "h"), idea(player, step)


@pytest.mark.slow(but="^es|es$")
@pytest.mark.parametrize(
    ("name", "language"),
    [*product(LESSONS, LANGUAGES), ("escoba-scopa", "it"), ("brisca-briscola", "it")],
)
def test_every_lesson_reaches_its_end_with_a_wrong_turn_in_each_step(menu, home, name, language):
    player, lesson = menu("--lang", language), EVERY_LESSON[name]
    teach(player, lesson)
    for chapter in lesson.chapters:
        for step in steps_of(chapter):
            assert idea(player, step) in player.said[-1]
            before = player.match.record()
            heard, explanation = go_wrong(player, step)
            assert explanation in heard
            assert player.match.record() == before
            player.press(*keys_for(player, step))
        assert isinstance(player.scene, ChapterEnd)
        player.press("enter")
    assert Words(language)("lesson-done") in " ".join(player.said)
    assert player.match.setup.preset == lesson.preset  # The match that it offered.
    assert finished_results(player.app) == []
    assert len(list((home / "saves").iterdir())) == 1


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_left_at_any_step_and_taken_up_after_a_restart(menu, name):
    player, lesson = menu(), LESSONS[name]
    teach(player, lesson)
    for chapter in lesson.chapters:
        for step in steps_of(chapter):
            before = player.match.record()
            if isinstance(step, Make):
                player = menu()
                player.choose("Aprende a jugar")
                player.choose(LESSONS[name].title(player.app.words))
                heard = player.choose("Seguir donde")
                assert idea(player, step) in heard
                assert player.match.record() == before | {"id": player.match.id}
            player.press(*keys_for(player, step))
        player.press("enter")
    player.app.go_home()
    player.choose("Aprende a jugar")
    player.press(*["down"] * list(LESSONS).index(name) or ["home"])
    assert "terminada" in player.said[-1]


@pytest.mark.parametrize(
    ("name", "language", "minutes"),
    [
        ("escoba-francesa", "es", 5),
        ("escoba-quince", "es", 5),
        ("oca-tradicional", "es", 2),
        ("brisca-brisca", "es", 5),
        ("tute-tute", "es", 5),
        ("domino-espanol", "es", 5),
        ("parchis-tradicional", "es", 5),
        ("brisca-briscola", "it", 5),
        ("escoba-scopa", "it", 5),
        ("oca-tradicional", "it", 2),
    ],
)
def test_a_lesson_has_no_more_words_than_its_minutes_hold(menu, name, language, minutes):
    player, lesson, letters = menu(), EVERY_LESSON[name], 0
    player.app.change(language=language)
    teach(player, lesson)
    for chapter in lesson.chapters:
        for step in steps_of(chapter):
            *finding, last = keys_for(player, step)
            for key in finding:  # Cut short by the next key.
                player.press(key)
            letters += spoken_length(player.press(last))
        player.press("enter")
    assert letters / player.app.settings.reader_speed < 60 * minutes


def test_at_a_normal_pace_each_idea_waits_for_the_table_and_a_cut_one_is_said_again(menu):
    player = menu(pace="normal")
    teach(player, LESSONS["escoba-francesa"])
    assert "por turnos" not in player.press("enter")  # It only moves the deal along.
    while "por turnos" not in player.wait(1):
        pass
    assert player.press("s").startswith("Marcador")
    assert "por turnos" in player.wait(60)
    assert player.wait(60) == ""
    assert player.press("enter").endswith("Pulsa C.")
    assert "por turnos" in player.press("comma", "comma")


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("name", LESSONS)
def test_the_mouse_alone_finishes_a_lesson_and_is_told_of_no_key_to_press(menu, name):
    player, lesson = menu(), LESSONS[name]
    teach(player, lesson)
    mark = len(player.entries)
    for number, chapter in enumerate(lesson.chapters):
        if number:
            player.click_on("Siguiente")
        for step in steps_of(chapter):
            for target in clicks_for(player, step):
                player.click_on(target)
    assert "¡Lección terminada!" in player.said[-1]
    assert "Pulsa" not in " ".join(player.texts("speech", mark))


def test_a_games_first_match_offers_its_lesson_once(launch):
    player = launch()
    player.press("enter", "enter", "enter", "enter", "down")
    assert player.press("enter") == "¿Sabes jugar, o te enseño? Sé jugar, 1 de 2."
    assert player.press("escape", "enter").startswith("¿Sabes jugar")
    assert player.choose("Enséñame").startswith("Escoba de quince, capítulo 1 de 2")
    player = launch()
    assert "Pulsa Intro para empezar" in player.choose("Partida rápida")
    player.app.go_home()
    player.choose_game("Mus")
    assert player.press("enter", "enter").startswith("¿Sabes jugar")
    assert "Llevas" in player.press("enter")


def test_learn_starts_the_lesson_with_no_question_and_play_offers_none(launch):
    assert launch("learn", "mus").said[0].startswith("Mus, capítulo 1 de 9")
    assert "Pulsa Intro para empezar" in launch("play", "oca").said[0]


def test_a_lesson_names_the_keys_as_they_are_bound(menu):
    player = menu()
    player.app.change(keys={"escoba.table": ["k"]})
    teach(player, LESSONS["escoba-quince"])
    assert player.press("enter").endswith("Pulsa K.")
    assert "Pulsa M" in player.press("k")


@pytest.mark.parametrize("stored", ["count/gone", "gone", 7, None, ["capture"]])
def test_a_bookmark_that_leads_nowhere_starts_the_lesson_again(menu, launch, stored):
    menu().app.change(lessons={"escoba-francesa": stored})
    assert "capítulo 1 de 2" in launch("learn", "escoba").said[0]


def test_on_a_braille_display_an_answer_stays_until_enter(menu):
    player = menu(pace="normal")
    player.app.change(braille=True)
    teach(player, LESSONS["oca-tradicional"])
    while not player.said[-1].endswith("Pulsa D."):
        player.press("enter")
        player.wait(30)
    assert player.press("m").startswith("Estás en la 4")
    assert player.said[-1].endswith("Ahora pulsa D.")
    assert player.press("d").startswith("Por delante")
    assert player.wait(60) == ""
    assert player.press("enter").startswith("Si caes en una oca")


def test_a_finished_lesson_stays_finished_when_it_is_opened_again(menu):
    player, lesson = menu(), LESSONS["oca-tradicional"]
    teach(player, lesson, chapter=1)
    player.press("enter", "enter")
    teach(player, lesson)
    player.app.go_home()
    player.choose("Aprende a jugar")
    assert player.press("down", "down").startswith("La oca: terminada")


@pytest.mark.parametrize("name", LESSONS)
def test_a_learner_who_only_presses_enter_is_helped_to_the_end(menu, name):
    player = menu()
    teach(player, LESSONS[name])
    for _ in range(400):
        if "¡Lección terminada!" in player.press("enter"):
            break
    assert "¡Lección terminada!" in player.said[-1]
    assert any(line.startswith("Esta vez lo hago yo") for line in player.said)


def test_f1_begins_with_what_to_do_now(launch):
    assert launch("learn", "oca").press("f1").startswith("La oca es una carrera")
