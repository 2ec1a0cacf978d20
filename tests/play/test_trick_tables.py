"""Brisca and Tute, by ear and by eye."""

import pytest

import game
from game.art.portraits import Gesture
from game.engine.cards import BY_CODE
from game.interaction.offer import State
from game.kit.tricks.events import SWAP
from game.ui.menu import Menu
from tests.support.player import in_full
from tests.support.tricks import TUTE_HANDS, after, stacked_tricks
from tools.bench.tricks import greedy

FOUR = "human,easy,easy,easy"


def brisca_last_to_play(player, **options):
    """Oros are trumps. Maite has led the rey de copas, and Lola has trumped it."""
    hands = ("10c 4e 5e", "4c 6e 7e", "5o 4b 5b", "1c 4o 1o")
    match = stacked_tricks("brisca", *hands, turned="2o", first=1, **options)
    return player.sit(after(match, "10c 4c 5o"), FOUR)


def offer_of(player):
    return player.session.offer(0)


def test_the_prompt_says_who_is_winning_and_each_card_whether_it_would_win(menu):
    player = brisca_last_to_play(menu())
    assert player.said[-1] == "Manda Lola, y hay 4 puntos. As de copas, no gana, 1 de 3."
    assert player.press("r") == (
        "Te toca. Maite, rey de copas; Chema, cuatro de copas; Lola, cinco de oros. "
        "Manda Lola, y hay 4 puntos. As de copas, no gana, 1 de 3."
    )
    assert player.press("right") == "Cuatro de oros, triunfo, no gana, 2 de 3."
    assert player.press("right") == "As de oros, triunfo, gana, 3 de 3."
    assert player.cues[-1][0] == "card-takes"


def test_each_card_sounds_from_its_player_and_the_trick_slides_to_its_winner(menu):
    player = brisca_last_to_play(menu())
    assert [azimuth for name, azimuth in player.cues if name == "lay"] == [75, 0, -75]
    assert ("trumped", -75) in player.cues
    assert "Para Lola, 15 puntos. Robas" in player.press("enter")
    assert ("trick", -75) in player.cues


def test_the_keys_tell_what_a_glance_would(menu):
    player = in_full(brisca_last_to_play(menu()))
    assert player.press("p") == "Pintan oros. La muestra es el dos de oros."
    assert player.press("m") == "Tus cartas: as de copas; cuatro y as de oros."
    assert player.press("b") == "Quedan 28 cartas por robar, con la muestra. Faltan 10 bazas."
    assert player.press("shift+c") == "Aún no se ha hecho ninguna baza."
    assert player.press("c").endswith("Lola, cinco de oros. Manda Lola, y hay 4 puntos.")
    assert "Echas triunfo: el as de oros. Te llevas la baza: 15 puntos." in player.press(
        "3", "enter"
    )
    assert player.press("shift+c").endswith("tú, as de oros. Te llevas la baza: 15 puntos.")
    assert player.press("c") == "No hay ninguna carta en la baza."
    assert player.press("d").startswith("Lleváis 15 puntos.")
    assert player.press("shift+d") == "Puntos: vosotros 15, Maite y Lola 0."
    assert player.press("s").startswith("Rondas: vosotros 0, Maite y Lola 0. Puntos: vosotros 15")


def test_a_swap_is_mentioned_once_and_stays_a_key_and_a_button_away(menu):
    match = stacked_tricks("brisca", "1o 7o 10o", "2c 6b 7b", turned="3o", stock="4c 5c 6c 7c")
    player = menu().sit(match, "human,easy")
    assert player.press("x") == "Podrás cambiar cuando ganes una baza, antes de salir."
    assert "Con X cambias y te llevas el tres de oros." in player.press("end", "enter")
    assert "cambia" not in player.press("end", "enter")
    assert player.press("p").endswith("Tienes el siete de oros para cambiarla.")
    assert player.click_on("Cambiar la muestra").startswith("Cambias el siete por el tres de oros.")
    assert player.moves[-1] == (0, SWAP)
    assert player.press("x") == "Para cambiar te hace falta el dos de oros."


def test_enter_takes_a_swap_that_a_hint_advises_unless_the_focus_has_moved(menu):
    def advised(*keys):
        match = stacked_tricks("brisca", "1c 7o 5b", "2c 6b 7b", turned="3o")
        player = menu().sit(after(match, "1c 2c"), "human,easy")
        assert player.press("h").startswith("Cambia y llévate el tres de oros. Das un triunfo")
        player.press(*keys)
        return player.moves[0][1]

    assert advised("enter") == SWAP
    assert advised("end", "enter") == advised("3", "enter") == "1o"


def test_briscola_has_no_swap_and_shows_the_partners_last_cards_to_the_partner_alone(menu):
    match = game.start("brisca", preset="briscola", players=4, seed=4)
    player = menu().sit(match, FOUR)
    assert player.press("x") == "En esta mesa no se cambia la muestra."
    while match.view(0).stock:
        player.press("enter")
    assert "Cartas de Chema: " in " ".join(player.said)
    assert "Cartas de Maite" not in " ".join(player.said)
    assert "Cartas de Chema: " in player.press("m")


@pytest.mark.parametrize(
    ("preset", "made"),
    [("brisca", "Miras hacia arriba: as de triunfo."), ("briscola", "Tu seña: as de triunfo.")],
)
def test_a_sena_is_made_heard_and_drawn_and_a_bot_makes_its_own(menu, preset, made):
    hands = ("4c 6b 1o", "5c 2o 7e", "3o 6c 2e", "4o 7b 5e")
    player = in_full(menu()).sit(stacked_tricks("brisca", *hands, turned="6o", preset=preset), FOUR)
    assert player.press("g") == "¿Qué seña haces? As de triunfo, 1 de 1."
    assert player.press("enter") == made
    assert offer_of(player).players[0].portrait.gesture == Gesture.EYES_UP
    assert "tres de triunfo" in player.press("enter")
    assert ("sign-tres", 0) in player.cues
    signs = [(each["seat"], each["sign"]) for each in player.match.record()["signs"]]
    assert signs[:2] == [(0, "as"), (2, "tres")]
    assert signs.count((2, "tres")) == 1


def test_with_the_setting_my_senas_are_made_for_me(menu):
    player = menu()
    player.app.change(auto_signs=True)
    hands = ("4c 6b 5b", "5c 2o 7e", "3o 6c 2e", "4o 7b 5e")
    player.sit(stacked_tricks("brisca", *hands, turned="6o", stock="1o 10o 9o 8o"), FOUR)
    assert "Tu seña" in player.press("enter")


def tute_after(player, moves):
    return player.sit(after(stacked_tricks("tute", *TUTE_HANDS), moves), FOUR)


def test_in_tute_the_focus_keeps_to_the_legal_cards_and_another_names_the_duty(menu):
    player = tute_after(menu(), "4c 5c 7c 9c canto:e 3b")
    assert player.press("home") == "Cuatro de oros, triunfo, gana de momento, 1 de 4."
    assert player.press("left") == "Cuatro de oros, triunfo, gana de momento, 1 de 4."
    assert player.press("end").startswith("As de oros")
    assert player.press("1") == "Tienes que fallar: no llevas bastos, así que echa un triunfo."
    assert player.click_on(BY_CODE["1c"]).startswith("Tienes que fallar")
    assert player.match.turn == 0
    live = {item.id for item in offer_of(player).hand if State.IDLE not in item.state}
    assert live == {*player.match.moves()}


def test_a_card_that_would_not_win_is_refused_with_the_card_to_beat(menu):
    player = tute_after(menu(), "1c 2c 3c 8c canto:o 1o 2o 5o 7o 2e 1e 6e 8e canto:c 4e 7e 9e")
    assert player.said[-1].endswith("Tres de espadas, gana.")
    assert (
        player.press("3")
        == "Tienes que montar: echa una de espadas que gane al caballo de espadas."
    )
    assert player.press("1") == player.press("3")


def test_a_cante_is_a_move_that_comes_before_any_card(menu):
    player = tute_after(menu(), "1c 2c 3c 8c")
    assert player.said[-1] == "Te toca cantar. Las cuarenta."
    assert player.click_on(BY_CODE["1o"]) == "Antes tienes que cantar."
    assert player.press("1") == "Antes tienes que cantar. Las cuarenta."
    assert player.press("a") == "Nadie ha cantado. Tienes para cantar las cuarenta."
    assert player.press("enter").startswith("Cantas: ¡Las cuarenta!")
    assert offer_of(player).players[0].says == "¡Las cuarenta!"
    assert player.press("a") == "Has cantado las cuarenta."


def test_of_two_twenties_the_player_chooses_one(menu):
    match = after(stacked_tricks("tute", *TUTE_HANDS, first=1), "2e 1e 6e 8e")
    player = menu().sit(match, FOUR)
    assert player.said[-1] == "Te toca cantar. Veinte en copas, 1 de 2."
    assert player.press("down") == "Veinte en espadas, 2 de 2."
    assert player.press("enter").startswith("Cantas: ¡Veinte en espadas!")


@pytest.mark.parametrize("name", ["brisca", "tute"])
def test_a_hint_takes_the_focus_and_a_card_can_be_confirmed_and_taken_back(menu, name):
    player = menu()
    player.app.change(confirm_cards=True)
    player.sit(game.start(name, players=2, seed=3), "human,easy")
    card = player.press("h").partition(".")[0].removeprefix("Echa ")
    assert player.press("enter").startswith(f"¿Echas {card}?")
    player.press("enter")
    assert player.match.moves_made
    player.press("ctrl+z")
    assert not player.match.moves_made


@pytest.mark.parametrize("name", ["brisca", "tute"])
def test_the_count_gives_the_result_first(menu, name):
    match = game.start(name, players=2, seed=5, options={"target": 1})
    while len(match.view(0).hand) > 1 or match.view(0).stock:
        match.play(greedy(match.view(match.turn)))
    player = menu().sit(match, "human,easy")
    player.enter_to_the_end()
    [count] = [line for line in player.said if "la ronda" in line]
    assert count.startswith(("¡Ganas la ronda! Puntos: tú ", "Gana la ronda Maite. Puntos: tú "))
    assert isinstance(player.scene, Menu)


def test_the_games_have_one_list_that_begins_with_the_last_played(menu):
    player = menu()
    labels = [choice.label for choice in player.scene.picker.choices]
    assert "Juegos" in labels
    assert "Mus" not in labels
    assert player.choose("Juegos") == "Juegos. Escoba: coge cartas y barre la mesa, 1 de 7."
    assert player.choose("Tute").startswith("Tute, a 3 rondas. Empezar")
    player.press("enter")
    player.sit(game.start("oca", players=2), "human,easy")
    player = menu()
    player.choose("Juegos")
    labels = [choice.label for choice in player.scene.picker.choices]
    assert labels == ["La oca", "Tute", "Escoba", "Mus", "Brisca", "Dominó", "Parchís"]


def test_in_italian_brisca_begins_as_briscola_and_has_no_settebello(menu):
    menu()
    player = menu("--lang", "it")
    assert player.choose_game("Briscola").startswith("Briscola, a 2 smazzate.")
    match = stacked_tricks("brisca", "7o 4c 5c", "4b 5b 6b", turned="2e", preset="briscola")
    in_full(player).sit(match, "human,easy")
    assert "Apri col sette di denari." in player.press("enter")
    assert "settebello" not in " ".join(player.said)


def test_keys_that_a_player_had_bound_before_these_games_stay_theirs(menu):
    player = menu()
    player.app.change(keys={"table.scores": ["b"], "oca.walk": ["k"]})
    brisca_last_to_play(player)
    assert player.app.keymap.rejected == []
    assert player.press("b").startswith("Rondas")
    assert player.press("ctrl+shift+b").startswith("Quedan 28")
