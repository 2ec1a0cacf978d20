"""The table's menu: its groups, leaving, a new match and giving up."""

import pytest

import game
from game.interaction import actions
from game.scenes.table.menus import Group, TableMenu
from tests.support.saves import finished_results

BOTS = "human,easy,easy,easy"


@pytest.fixture
def table(menu):
    return lambda name, seats=BOTS: menu().sit(
        game.start(name, players=seats.count(",") + 1, seed=3), seats, open_hands=True
    )


@pytest.mark.parametrize("name", ["escoba", "oca", "mus", "brisca", "tute", "domino", "parchis"])
def test_it_is_short_and_every_key_of_the_table_is_in_it_or_in_a_group(table, name):
    player = table(name)
    app, commands = player.app, player.scene.commands()
    player.press("escape")
    choices = list(player.scene.picker.choices)
    assert len(choices) <= 13
    for group in ("playing", "asking", "history", "devices"):
        if (title := app.words(f"table-menu-{group}")) in [each.label for each in choices]:
            player.choose(title)
            assert isinstance(player.scene, Group)
            choices += player.scene.picker.choices
            player.press("escape")
    unlisted = {*actions.MOVING, actions.CHOOSE, actions.BACK}
    unlisted |= {actions.HINT, actions.TAKE_BACK} if name == "oca" else set()
    wanted = app.keymap.described([each for each in commands if each not in unlisted], app.words)
    assert {(label, key) for _, label, key in wanted} <= {(c.label, c.value) for c in choices}


def test_a_choice_in_a_group_is_answered_back_at_the_table(table):
    player = table("escoba")
    scene, scores = player.scene, player.press("s")
    player.press("escape")
    player.choose("Preguntar")
    assert player.choose("Marcador") == scores
    assert player.scene is scene


def test_a_letter_that_begins_no_item_makes_no_move(table):
    player = table("mus")
    player.press("escape", "q", "o", "e")
    assert isinstance(player.scene, TableMenu)
    assert player.moves == []


def test_saving_and_leaving_asks_nothing(table):
    player = table("escoba")
    player.press("enter", "escape")
    assert player.choose("Guardar y salir").startswith("La partida queda guardada. ")
    assert player.press("home").startswith("Continuar")


def test_a_new_match_has_the_same_players_and_leaves_the_last_one_saved(table, home):
    player = table("escoba")
    player.press("enter", "escape")
    before = player.session.seated
    assert player.choose("Nueva partida").startswith("La partida anterior queda guardada. ")
    assert player.match.id != before.match.id
    assert player.session.seated.seats == before.seats
    assert len(list((home / "saves").glob("*.json"))) == 2


def test_a_new_match_is_asked_about_when_others_are_playing(table):
    player = table("oca", "Ana=human,Luis=human")
    before = player.match
    player.press("escape")
    assert player.choose("Nueva partida").startswith("¿Empezar otra partida")
    player.press("down", "enter")
    assert player.match is before


def test_giving_up_starts_on_no_and_is_a_loss_that_cannot_be_continued(table, home):
    player = table("escoba", "Ana=human,Maite=easy")
    player.press("enter", "escape")
    assert player.choose("Rendirme") == "La partida se acaba, y la pierdes. ¿Te rindes? No, 2 de 2."
    player.press("enter", "escape")
    player.choose("Rendirme")
    assert player.press("up", "enter").startswith("Te has rendido. Gana la partida Maite. ")
    assert not player.press("home").startswith("Continuar")
    assert list((home / "saves").glob("*.json")) == []
    assert [(each.name, each.won) for each in finished_results(player.app)] == [("Ana", False)]


def test_each_side_with_a_person_here_can_give_up(table):
    player = table("mus", "Ana=human,Luis=human,Eva=easy,Paco=easy")
    player.press("escape")
    assert "¿Se rinden Luis y Paco?" in player.choose("Se rinden Luis")
    assert "Ganan la partida Ana y Eva." in player.press("up", "enter")


@pytest.fixture
def ended(launch):
    player = launch("play", "oca", "--seed", "3", pace="normal")
    while not player.of("end"):
        player.press("enter", "space")
    player.wait(30)
    return player


def test_one_space_too_many_stays_in_the_menu_at_the_end(ended):
    assert ended.press("space") == "Fin de la partida. Otra partida, 1 de 6."
    assert ended.press("down").startswith("Otro juego")


def test_back_at_a_finished_table_enter_and_its_button_do_not_wait_for_an_answer_to_end(ended):
    assert ended.press("escape", "c", "enter").startswith("Fin de la partida.")
    ended.press("escape", "c")
    assert ended.click_on("Seguir").startswith("Fin de la partida.")
