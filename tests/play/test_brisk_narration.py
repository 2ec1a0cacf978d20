"""The usual narration: the result first, only what decided it, and the whole one key away."""

import re
from contextlib import closing

import pytest

import game
from game.locales.languages import SHIPPED
from game.locales.words import Words
from tests.play.test_mus_table import BOTS, HANDS
from tests.play.test_oca_table import WELL_ALONE
from tests.rules.test_mus import play, start
from tests.support.lessons import LESSONS, keys_for, steps_of, teach
from tests.support.matches import stacked
from tools.bench import listening

A_COUNT = "corto paso paso paso paso envido:2 quiero envido:2 envido:3 quiero"


@pytest.fixture
def mus(launch):
    def sit(moves="", *argv, hands=HANDS, **options):
        player = launch("play", "mus", *argv, **options)
        player.app.change(chatter=False)
        return player.sit(play(start(*hands), moves), BOTS)

    return sit


@pytest.fixture
def oca(launch):
    def sit(rolls, seats="human,easy", **options):
        match = game.start("oca", players=seats.count(",") + 1, chance=rolls, seed=1)
        return launch("play", "oca", **options).sit(match, seats)

    return sit


def history_of(player):
    return player.session.acting.perspective.history.lines


@pytest.mark.slow(but="escoba-es")
@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("name", ["escoba", "oca", "mus"])
def test_the_longest_wait_takes_at_most_three_fifths_of_the_long_form(tmp_path, name, language):
    """The seconds are the lengths of the built-in voice's sound, so no clock is read."""
    means = []
    for n, settings in enumerate(({"narration": "full", "chatter": False}, {})):
        waits = listening.Waits()
        with closing(listening.Listener(tmp_path / str(n), name, language, 1, **settings)) as one:
            one.play_match(waits)
        means.append(listening.figures(waits)[0])
    assert means[1] <= 0.6 * means[0]


def test_a_mus_count_gives_whose_each_lance_is_what_decided_it_and_the_stones(mus):
    said = mus(A_COUNT).said
    assert said[said.index("Cartas arriba.") :][:6] == [
        "Cartas arriba.",
        "Tu grande: una.",
        "Chica de Lola, con dos ases: dos.",
        "Tus duples, con reyes y sotas, medias de Chema: diez.",
        "Tu juego y juego de Chema: cuatro.",
        "Piedras: vosotros 15, los rivales 2.",
    ]


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("name", ["escoba", "oca", "mus", "brisca", "tute", "domino", "parchis"])
def test_the_history_has_every_word_of_the_long_form(launch, name):
    def history(narration):
        player = launch("play", name, "--seed", "3")
        player.app.change(narration=narration, chatter=False)
        player.enter_to_the_end()
        return " ".join(history_of(player)), " ".join(player.said)

    (kept, told), (kept_in_full, told_in_full) = history("brisk"), history("full")
    assert kept == kept_in_full
    assert len(told) < len(told_in_full)


def test_the_history_of_a_brisk_count_follows_a_change_of_language(mus):
    player = mus(A_COUNT)
    player.app.change(language="en")
    assert "Ten stones" in player.press("u")


def test_a_bet_that_was_just_heard_is_not_in_the_prompt_and_the_screen_still_has_it(mus):
    player = mus("corto envido:2 quiero paso paso paso envido:5")
    assert player.said[-1] == "¿Quieres?"
    assert player.texts("caption")[-1] == player.press("r") == "Chica: Lola envida 5. ¿Quieres?"


@pytest.mark.parametrize("key", ["space", "enter"])
def test_a_bet_that_was_skipped_or_cut_short_is_in_the_prompt(mus, key):
    player = mus("corto envido:2 quiero paso paso paso envido:5", pace="normal")
    while not player.may_move:
        player.press(key)
    assert player.said[-1].endswith("Chica: Lola envida 5. ¿Quieres?")


def test_an_instruction_is_given_three_times(launch):
    player = launch("play", "mus", "--seed", "11")
    player.press("enter")
    while len(prompts := [line for line in player.said if "Descarte" in line]) < 5:
        player.press("enter")
    assert ["marca con X" in line for line in prompts] == [True, True, True, False, False]
    while player.session.acting.view.phase != "descarte" or not player.may_move:
        player.press("enter")
    assert "marca con X" in player.press("r")


def test_a_roll_is_one_line_with_its_sounds_under_it(oca):
    player = oca([3, 6], pace="normal")
    mark = len(player.cues)
    assert player.press("enter") == "Tres: a la 4."
    assert player.wait(30) == "Maite, seis: a la 7. Te toca tirar."
    names = [name for name, _ in player.cues[mark:]]
    assert names == ["die", *["token-1"] * 3, "die", *["token-2"] * 6, "turn"]
    assert player.press("u") == "Sacas un 3. Casilla 4. Maite saca un 6. Casilla 7."


def test_a_person_keeps_the_rhyme_and_a_bot_does_without(oca):
    player = oca([4, 1, 4, 1])
    assert "¡De oca a oca y tiro porque me toca! A la 9." in player.press("enter")
    assert "Maite, cuatro: de oca a oca, a la 9." in player.press("enter")


def test_nobody_in_the_well_is_asked_about_hurrying(launch):
    match = game.start("oca", players=2, first=1, chance=[*WELL_ALONE, 2], seed=1)
    player = launch("play", "oca").sit(match, "human,easy")
    heard = player.press(*["enter"] * 4)
    assert "Nadie viene por detrás" in heard
    assert "deprisa" not in heard


def test_an_escoba_count_gives_each_point_and_its_figure(launch):
    player = launch("play", "escoba", "--seed", "4", "--option", "target=1", "--lang", "en")
    player.enter_to_the_end()
    mine, theirs = map(len, player.match.view(0).piles)
    leader = "you" if mine > theirs else "Carmen"
    assert f"Cards to {leader}, with {max(mine, theirs)}." in player.said
    assert f"Cards: you {mine}, Carmen {theirs}." in " ".join(history_of(player))


@pytest.mark.parametrize(
    ("hand", "hints", "opens_on"),
    [("1b 2e 10o", True, "Diez"), ("1b 2e 10o", False, "As"), ("1b 2e 2o", True, "As")],
)
def test_an_escoba_turn_opens_on_a_capture_unless_the_hints_are_off(launch, hand, hints, opens_on):
    player = launch("play", "escoba")
    player.app.change(capture_hints=hints)
    deal = stacked("7c 3c 4b 10e", hand, "9c 2b 9e")
    player.sit(game.start("escoba", players=2, chance=[deal], seed=1), "human,easy")
    assert player.said[-1].startswith(f"Te toca. {opens_on} de")


@pytest.mark.parametrize("language", SHIPPED)
def test_no_place_in_a_list_follows_a_bare_number(launch, language):
    player = launch("play", "escoba", "--seed", "4", "--option", "target=1", "--lang", language)
    player.enter_to_the_end()
    for page in ("menu-statistics", "menu-settings"):
        for item in range(3):
            player.app.go_home()
            player.choose(player.app.words(page))
            player.press(*["down"] * item, "enter", *["down"] * 12)
    numbers = "|".join([r"\d", *player.app.words.phrase("list-numbers").split()])
    bare = re.compile(rf"(\b|\d)({numbers}), \d+ (de|of|di) \d+\.")
    assert [line for line in player.said if bare.search(line)] == []
    assert sum(bool(re.search(rf"({numbers}), \w+ \d+ \w+ \d+\.", s)) for s in player.said) > 5


@pytest.mark.parametrize(
    ("language", "label", "is_a_number"),
    [("it", "prende l'otto", True), ("en", "Thirty-one", True), ("es", "Luis y Bruno", False)],
)
def test_a_number_is_found_at_the_end_of_a_label(language, label, is_a_number):
    assert Words(language).ends_in_a_number(label) == is_a_number


def test_a_lesson_keeps_the_long_form(menu):
    player, lesson = menu(), LESSONS["mus-ocho"]
    for number, chapter in enumerate(lesson.chapters):
        teach(player, lesson, number)
        for step in steps_of(chapter):
            player.press(*keys_for(player, step))
    assert any(line.startswith("Cartas arriba. Maite:") for line in player.said)


def test_a_players_language_with_no_brisk_messages_keeps_its_long_form(launch, home, caplog):
    (home / "locales/ca").mkdir(parents=True)
    messages = "oca-rolled = Surt un { $face }.\noca-landed-plain = Casella { $square }.\n"
    (home / "locales/ca/oca.ftl").write_text(messages, "utf-8")
    match = game.start("oca", players=2, chance=[3, 2], seed=1)
    player = launch("play", "oca", "--lang", "ca").sit(match, "human,easy")
    assert player.press("enter").startswith("Surt un 3. Casella 4. Surt un 2. Casella 3.")
    caplog.clear()  # The messages that it lacks have been noted.
