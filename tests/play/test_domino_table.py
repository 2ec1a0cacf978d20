"""Dominó, by ear and by eye."""

import pytest

from game.interaction.offer import State
from tests.support.domino import (
    FIVE_ROUNDS,
    FOR_TWO,
    ONE_ROUND,
    THREE_ROUNDS,
    TWO_ROUNDS,
    first_where,
    stacked_domino,
)
from tests.support.player import in_full

FOUR = "human,easy,easy,easy"


def after(player, moves, **options):
    return player.sit(stacked_domino(moves=moves, **options), FOUR)


def items_of(player, zone):
    return {item.id: item for item in player.session.offer(0).zone(zone).items}


def test_the_prompt_is_the_ends_and_the_focus_goes_first_over_the_tiles_that_fit(menu):
    player = after(menu(), ONE_ROUND)
    assert player.said[-1] == (
        "Te toca, a cincos y treses. Cinco cuatro, queda a cuatros y treses, 1 de 2."
    )
    assert player.cues[-3:] == [("turn", 0), ("open-end", -75), ("open-end", 75)]
    assert player.press("right") == "Tres dos, queda a cincos y doses, 2 de 2."
    assert player.cues[-1][0] == "tile-fits"
    assert player.press("right") == "Cuatro dos, no vale."
    assert player.press("end") == "Blanca doble, no vale."
    assert player.press("enter") == (
        "La blanca doble no vale: está a cincos y treses. "
        "Cinco cuatro, queda a cuatros y treses, 1 de 2."
    )
    lit = [
        name for name, item in items_of(player, "hand-0").items() if State.IDLE not in item.state
    ]
    assert lit == ["5-4", "3-2"]


def test_a_tile_slides_to_its_end_and_a_pass_knocks_from_its_seat(menu):
    player = after(menu(), THREE_ROUNDS)
    assert ("stir", 0) in player.cues
    assert [at for name, at in player.cues if name == "tile-laid"][:3] == [75, -75, -75]
    assert ("double-laid", -75) in player.cues
    assert ("knock", 75) in player.cues
    assert player.said[player.said.index("Tres dos.") :][:8] == [
        "Tres dos.",
        "Maite: Me doblo a cincos.",
        "Chema, dos pito.",
        "Lola, pito cuatro.",
        "Cinco cuatro. Cuadra a cuatros.",
        "Maite pasa.",
        "Chema, cuatro tres.",
        "Lola, cuatro seis.",
    ]


def test_only_the_highest_double_opens_a_match(menu):
    player = after(menu(), "")
    assert player.said[-1] == "Sales tú. Seis doble."
    assert player.press("right", "enter").startswith("La primera ronda se abre con el doble más")
    assert player.press("enter").startswith("Sales con el seis doble.")


@pytest.mark.parametrize(
    ("how", "move"),
    [("enter", "5-4:5"), ("right enter", "5-4:4"), ("end-left-tip", "5-4:5")],
)
def test_a_tile_that_fits_both_ends_asks_which(menu, how, move):
    player = after(menu(), TWO_ROUNDS)
    assert player.said[-1].endswith("Cinco cuatro, queda a cuatros o queda a cincos, 1 de 3.")
    assert not any(item.can_be_picked for item in items_of(player, "chain").values())
    assert player.press("enter") == (
        "¿Por qué lado pones el cinco cuatro? Izquierda: queda a cuatros, 1 de 2."
    )
    assert player.cues[-1] == ("open-end", -75)
    player.click_on(how) if "-" in how else player.press(*how.split())
    assert player.moves[0] == (0, move)


def test_the_last_tile_asks_for_no_end_and_is_a_capicua(menu):
    match = first_where(lambda view: len(view.hand) == 1 and len(view.moves) == 2)
    player = menu().sit(match, FOUR)
    assert player.said[-1].endswith(", dominas con capicúa.")
    assert "¡Dominó, y capicúa! ¡Ganáis la ronda, con " in player.press("enter")


def test_a_tile_that_closes_says_so_first_and_the_count_begins_with_the_result(menu):
    player = in_full(after(menu(), FIVE_ROUNDS))
    assert player.said[-1].endswith("Cuatro dos, cierra a cuatros o queda a doses.")
    assert items_of(player, "hand-0")["4-2"].tag == "Cierra"
    player.press("enter")
    assert [item.tag for item in items_of(player, "ends").values()] == ["Cierra", ""]
    assert player.press("enter").startswith(
        "Pones el dos cuatro. ¡Cierro! ¡Ganáis la ronda, con 34 puntos! "
        "Tantos en la mano: vosotros 9, Maite y Lola 25. Marcador: vosotros 34, Maite y Lola 0. "
        "Tus fichas: el pito doble y la blanca doble. Fichas de Maite: el cinco dos, "
    )


def test_with_nothing_to_play_one_press_passes(menu):
    player = after(menu(), THREE_ROUNDS)
    assert "Te toca, a seises y treses. No llevas: Intro para pasar." in player.said
    assert player.press("right") == "Cuatro dos, no vale."
    assert player.click_on("4-0") == "No llevas: Intro para pasar."
    assert player.press("enter").startswith("Pasas.")


def test_one_press_draws_until_a_tile_fits_and_a_rival_hears_only_how_many(menu):
    player = menu().sit(stacked_domino(FOR_TWO, "6-6", stock="5-1 4-3 6-3"), "human,easy")
    assert player.press("enter") == (
        "Robas el cinco pito, el cuatro tres y el seis tres. "
        "Te toca, a seises. Seis tres, queda a seises y treses."
    )
    assert player.moves == [(0, "robo")] * 3
    assert player.press("b") == "Fichas: tú 10, Maite 6. Quedan 11 por robar."
    player.sit(stacked_domino(FOR_TWO, "6-6", stock="5-1 4-3 6-3"), "easy,human")
    assert "Maite roba 3 fichas." in player.said


def test_the_keys_tell_what_a_glance_would(menu):
    player = after(menu(), THREE_ROUNDS)
    assert player.press("c") == "A la izquierda, seises; a la derecha, treses."
    assert player.press("4") == (
        "Cuatros: 4 fichas en la mesa. Llevas el cuatro dos y el cuatro blanca. "
        "Falta el cuatro doble."
    )
    assert player.press("0").startswith("Blancas: ninguna ficha en la mesa. Llevas el cuatro")
    assert player.press("p") == "Maite ha fallado a cuatros."
    assert player.press("b") == "Fichas: tú 4, Maite 5, Chema 4, Lola 4."
    assert player.press("a") == "Saliste tú, con el seis doble."
    assert player.press("d") == "Llevas 12 tantos en la mano."
    assert player.press("m") == (
        "Tus fichas: el cuatro dos, el cuatro blanca, el pito doble y la blanca doble."
    )
    assert player.press("s") == "Marcador: vosotros 0, Maite y Lola 0. Se juega a 200."


def test_the_walk_goes_along_the_chain_from_the_left_ear_to_the_right(menu):
    player = after(menu(), ONE_ROUND)
    assert player.press("shift+c") == (
        "La cadena, de izquierda a derecha. Cinco pito, de Lola, 1 de 4."
    )
    assert player.cues[-1] == ("tile-laid", -75)
    assert player.press("right", "right") == "Seis doble, tuya, la salida, 3 de 4."
    assert State.MARKED in items_of(player, "chain")["6-6"].state
    player.press("end")
    assert player.cues[-1] == ("tile-laid", 75)
    assert player.press("escape").startswith("Te toca, a cincos y treses.")
    assert player.moves == []


def test_enter_follows_a_hint_to_its_tile_and_its_end_and_the_move_can_be_taken_back(menu):
    player = after(menu(), FIVE_ROUNDS)
    player.press("end")
    assert player.press("h").startswith("Pon el cuatro dos por el lado de los doses. ")
    player.press("enter", "enter")
    assert player.moves[0] == (0, "4-2:2")
    after(player, ONE_ROUND).press("enter", "ctrl+z")
    assert player.match.moves_made == 4


def test_a_tile_can_be_confirmed(menu):
    player = menu()
    player.app.change(confirm_cards=True)
    after(player, ONE_ROUND)
    assert player.press("enter").startswith("Cinco cuatro, queda a cuatros y treses. ¿La pones?")
    player.press("enter")
    assert player.moves[0] == (0, "5-4:5")


def test_the_shared_lines_speak_of_tiles_and_not_of_cards(menu):
    player = menu()
    player.choose_game("Dominó")
    assert "Fichas descubiertas" in [choice.label for choice in player.scene.picker.choices]
    player.sit(stacked_domino(), "Ana=ears,Luis=eyes,easy,easy")
    assert any("Tus fichas se dirán en voz alta." in line for line in player.said)


@pytest.mark.parametrize("players", [2, 4])
def test_with_open_hands_every_tile_is_read_and_a_hint_still_comes(menu, players):
    match = first_where(lambda view: len(view.moves) > 1, players)
    player = menu().sit(match, "human" + ",easy" * (players - 1), open_hands=True)
    assert any("Fichas de Maite: " in line for line in player.said)
    assert player.press("h").startswith("Pon ")
