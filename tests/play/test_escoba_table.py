"""Escoba as it is heard."""

from unittest.mock import patch

import pytest

import game
from game.locales.languages import SHIPPED
from game.ui.canvas import Canvas
from tests.support.matches import stacked

DEAL = stacked("7c 3c 4b 10e", "7o 9o 1b", "9c 2b 9e")


@pytest.fixture
def table(launch):
    def sit(*argv, chance=DEAL, preset=None, seats="human,normal", **options):
        match = game.start("escoba", players=2, preset=preset, chance=[chance], seed=1)
        return launch("play", "escoba", *argv, **options).sit(match, seats)

    return sit


def test_the_opening_is_told_and_the_turn_opens_on_a_card_that_captures(table):
    assert table().said[-4:] == [
        "Ronda 1. Sales tú.",
        "En la mesa: siete de corazones, tres de corazones, cuatro de tréboles y diez de picas.",
        "Tus cartas: as de tréboles, siete de diamantes y nueve de diamantes.",
        "Te toca. Siete de diamantes, coge el siete, entre otras, 2 de 3.",
    ]


def test_the_keys_that_players_know(table):
    player = table("--lang", "en")
    assert player.press("c").startswith("On the table: seven of hearts, three of hearts, four of")
    assert player.press("2") == "Three of hearts."
    assert player.press("5") == "There are only 4 cards on the table."
    assert player.press("s") == "Score: you 0, Carmen 0. Playing to 11."
    assert player.press("t") == "Your turn."
    assert player.press("d") == "You have captured nothing yet. 30 cards are left to deal."
    assert player.press("r") == "You have captured nothing yet. 30 cards are left to deal."
    assert player.press("z") == "That key does nothing here. F1 gives help."
    assert "C: The cards on the table." in player.press("f1")
    assert player.moves == []


def test_several_captures_are_listed_best_first_and_can_be_left(table):
    player = table(chance=stacked("3c 4b 7c 10e", "7o 9o 1b", "9c 2b 9e"))
    assert player.press("home", "tab") == "Siete de diamantes, coge el siete, entre otras, 2 de 3."
    assert (
        player.press("enter") == "¿Qué coges con el siete de diamantes? Siete de corazones, 1 de 2."
    )
    assert player.press("escape").endswith("2 de 3.")
    assert player.press("enter", "down") == "Tres de corazones y cuatro de tréboles, 2 de 2."
    assert player.press("enter").startswith(
        "Con el siete de diamantes coges el tres de corazones y"
    )
    assert player.moves[0] == (0, "7o:3c+4b")
    assert player.said[-1].endswith("2 de 2.")  # The focus has kept its place.


def test_figures_say_their_value_and_take_their_own_article(table):
    player = table(preset="quince", chance=stacked("8c 3c 9b 10e", "7o 8o 1b", "9c 2b 9e"))
    assert player.press("1") == "Sota de copas, ocho."
    assert player.press("end") == "Sota de oros, ocho, no coge, 3 de 3."
    assert player.press("enter").startswith("Echas la sota de oros.")


def test_cards_sound_from_left_to_right_and_the_ends_say_so(table):
    player = table()
    player.press("1", "2", "3", "4")
    assert player.cues[-4:] == [("card", -45), ("card", -15), ("card", 15), ("card", 45)]
    player.press("left", "left", "right", "right", "right")
    assert player.cues[-4:] == [("edge", -30), ("card-takes", 0), ("card", 30), ("edge", 30)]


def test_seats_sound_round_the_table_from_right_to_left(launch):
    player = launch("play", "escoba", "--seats", "human,easy,easy,easy", "--first", "1")
    player.press("enter")
    dealt = [azimuth for name, azimuth in player.cues if name == "deal"][:4]
    assert dealt == [75, 0, -75, 0]


def test_my_hand_can_be_read_out_of_turn(table):
    player = table(pace="normal")
    player.press("space", "home", "enter")
    assert player.press("m") == "Tus cartas: siete de diamantes y nueve de diamantes."
    assert player.press("end").startswith("Nueve de diamantes")
    assert len(player.moves) == 1


def test_the_table_can_be_walked_without_playing(table):
    player = table()
    assert player.press("shift+c") == "Recorres la mesa. Siete de corazones, 1 de 4."
    assert player.press("end") == "Diez de picas, 4 de 4."
    assert player.press("enter").startswith("Te toca.")
    assert player.moves == []


def test_the_count_is_told_point_by_point_with_its_figures(launch):
    player = launch("play", "escoba", "--seed", "4", "--option", "target=1", "--lang", "en")
    player.app.change(narration="full", chatter=False)
    player.enter_to_the_end()
    mine, theirs = player.match.view(0).piles
    first = next(n for n, line in enumerate(player.said) if line.startswith("The count"))
    count = [*player.said[first : first + 4], *player.said[-2:]]
    leader = "you" if len(mine) > len(theirs) else "Carmen"
    assert (
        count[0] == f"The count. Cards: you {len(mine)}, Carmen {len(theirs)}. Point to {leader}."
    )
    assert [line.split(":")[0] for line in count[1:4]] == [
        "Diamonds",
        "Sevens",
        "Seven of diamonds",
    ]
    assert count[4].endswith("Score: you {}, Carmen {}.".format(*player.match.scores))
    assert count[5] == "End of the match. Play again, 1 of 6."
    assert {"deal", "lay", "capture", "turn", "point"} <= {name for name, _ in player.cues}
    assert ("win" if player.match.winners == [0] else "loss", 0) in player.cues
    assert "Deal 1. Carmen leads." in player.press("enter")


@pytest.mark.slow(but="^es|es$")
@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize(
    ("preset", "seats", "option"),
    [
        ("francesa", "human,easy,easy", "primiera=yes"),
        ("quince", "easy,human,easy,easy", "bonuses=yes"),
        ("scopa", "Ana=human,easy,Luis=human,easy,easy,easy", "teams=no"),
        ("scopone", "easy,easy,easy,easy", "scientifico=yes"),
    ],
)
def test_enter_alone_plays_every_preset_to_its_end(launch, language, preset, seats, option):
    flags = f"--preset {preset} --seats {seats} --option {option} --option target=4 --seed 2"
    player = launch("play", "escoba", *flags.split(), "--lang", language)
    player.enter_to_the_end()
    assert player.of("end")[0]["winners"] == player.match.winners != []
    assert [move for _, move in player.moves] == player.match.record()["moves"]


@pytest.fixture
def both_have_captured(launch):
    match = game.start("escoba", players=2, chance=[stacked("7c 3c 4b 6o", "7o 9o 1b", "9c 2b 9e")])
    for move in ("7o:7c", "9c:3c+6o"):
        match.play(move)
    return launch("play", "escoba").sit(match, "human,normal")


def test_one_key_tells_what_each_side_has_captured(both_have_captured):
    tallies = [
        "Maite ha cogido 3 cartas, un diamante, ningún siete y ninguna escoba.",
        "Has cogido 2 cartas, un diamante, 2 sietes y ninguna escoba.",
        "El siete de diamantes es tuyo.",
    ]
    assert both_have_captured.press("shift+d") == " ".join(tallies)


def test_the_captured_cards_can_be_walked_by_side_and_suit(table, both_have_captured):
    assert [both_have_captured.press(key) for key in ("ctrl+d", "down", "down", "down")] == [
        "Recorres lo cogido. Tú, de diamantes: el siete, línea 1 de 4.",
        "Tú, de corazones: el siete, línea 2 de 4.",
        "Maite, de diamantes: el seis, línea 3 de 4.",
        "Maite, de corazones: el tres y el nueve, línea 4 de 4.",
    ]
    assert both_have_captured.press("escape").startswith("Te toca.")
    assert table().press("ctrl+d") == "Aún nadie ha cogido nada."


def test_the_screen_says_of_each_pile_that_it_is_captured(both_have_captured):
    def drawn():
        with patch.object(Canvas, "text", autospec=True) as text:
            both_have_captured.pixels()
        return [call.args[1] for call in text.call_args_list if "cogid" in call.args[1]]

    assert drawn()[:2] == [
        "Has cogido\n2 cartas, un diamante, 2 sietes (con el de diamantes)",
        "Maite ha cogido\n3 cartas, un diamante, ningún siete",
    ]
    both_have_captured.app.change(text_size=200)
    assert drawn()[:2] == ["2 cogidas", "3 cogidas"]


def test_the_keys_for_what_is_captured_give_way_to_stored_bindings(launch, home):
    home.mkdir()
    keys = '{"table.scores": ["shift+d"], "escoba.hand": ["ctrl+d"]}'
    (home / "settings.json").write_text(f'{{"format": 1, "keys": {keys}}}')
    player = launch("play", "escoba", "--first", "0", "--seed", "1")
    assert player.app.keymap.rejected == []
    assert player.press("enter", "shift+d").startswith("Marcador:")
    assert player.press("ctrl+shift+d").startswith("Maite aún no ha cogido nada.")
    assert player.press("ctrl+shift+w") == "Aún nadie ha cogido nada."
