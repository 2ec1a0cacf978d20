"""Parchís, by ear and by eye."""

import pytest

from game.games.parchis.board import RING
from game.games.parchis.layout import SIDE, square_place
from game.games.parchis.sounds import place_of
from game.interaction.offer import State
from game.narration.beat import spoken_length
from tests.support.parchis import arranged, squares
from tests.support.player import in_full
from tools.rig import until


@pytest.fixture
def table(menu, monkeypatch):
    def sit(*seats, rolls=(), player=None, first=0, **settings):
        player = player or menu()
        player.app.change(chatter=False, seat_voices_offered=True, **settings)
        match = arranged(monkeypatch, *seats, rolls=[*rolls, *[1] * 20], first=first)
        return player.sit(match, ",".join(["human", *["easy"] * (len(seats) - 1)]))

    return sit


def test_each_choice_says_first_what_matters_and_a_stuck_piece_says_why(table):
    player = table("66 43 10 30", "13 31 31 41", rolls=[3])
    assert player.press("enter") == "Un 3. Come a Maite. De la 10 a la 13. Jugada 1 de 3."
    assert player.press("down") == (
        "Entra en el pasillo. De la 66 a la 1 del pasillo. Jugada 2 de 3."
    )
    assert player.press("down") == (
        "Escapa de Maite. Llega a seguro. De la 43 a la 46. Jugada 3 de 3."
    )
    assert player.cues[-1][0] == "safe"
    why = "La de la 30 choca con la barrera de Maite, en la 31."
    assert player.press("down") == why
    assert player.press("enter") == f"{why} Come a Maite. De la 10 a la 13. Jugada 1 de 3."
    assert player.press("enter").startswith("Comes a Maite en la 13. ¡Me la como y cuento veinte!")


def test_a_choice_names_whoever_could_capture_it_and_comes_last(table):
    player = table("46 6", "45", rolls=[2])
    assert player.press("enter") == "Un 2. De la 6 a la 8. Jugada 1 de 2."
    assert player.press("down") == "Queda a tiro de Maite. De la 46 a la 48. Jugada 2 de 2."


def test_a_forced_move_plays_itself_and_a_quiet_rival_takes_two_words(table):
    player = table("10", "40", rolls=[3, 4])
    assert player.press("enter") == "Un 3. De la 10 a la 13. Maite, 4. Tira."
    assert player.press("comma") == "Maite saca un 4. De la 40 a la 44."


@pytest.mark.parametrize("setting", ["confirm_forced", "confirm_cards"])
def test_a_setting_makes_a_forced_move_wait(table, setting):
    player = table("10", "40", rolls=[3, 4], **{setting: True})
    assert player.press("enter") == "Un 3. De la 10 a la 13."
    assert squares(player.match, 0) == "10 casa casa casa"
    assert player.press("enter").endswith("Maite, 4. Tira.")


def test_a_rivals_move_is_told_when_it_touches_me(table):
    player = table("49", "40", rolls=[1, 4, 1, 6, 1, 1])
    assert player.press("enter").endswith("Maite, 4. Te amenaza en la 50. Tira.")
    assert "Maite, 6. Maite, 1. Te come en la 51" not in player.press("enter")  # It is safe there.
    player = table("49", "47", rolls=[1, 3], player=player)
    assert player.press("enter").endswith(
        "Maite, 3. Te come en la 50. Maite: ¡Me la como y cuento veinte! A la 2. Tira."
    )
    assert "eaten" in [name for name, _ in player.cues]


def test_the_cry_is_in_the_players_own_voice(table):
    player = table("49", "47", rolls=[1, 3])
    narrator, view = player.session.acting.narrator, player.match.view(0)
    events = [event for move in ("roll", "49", "roll", "47") for event in player.match.play(move)]
    for event in events[:4]:
        view = view.after(event)
    beat = narrator.tell([events[4], events[6]], view, player.match.view(0))
    assert [(part.text, part.caller and part.caller.seat) for part in beat.aloud] == [
        ("Maite, 3. Te come en la 50.", None),
        ("¡Me la como y cuento veinte!", 1),
    ]


def test_a_lost_roll_a_lost_bonus_and_a_third_six_say_why(table):
    player = table("10", "12 12", rolls=[3])
    assert player.press("enter").startswith(
        "Un 3. No mueves. La de la 10 choca con la barrera de Maite, en la 12."
    )
    player = in_full(table("p5", "", rolls=[3], player=player))
    assert player.press("enter").startswith(
        "Sacas un 3. Mueves de la 5 del pasillo a la meta. Primera ficha en la meta. ¡Adentro! "
        "No tienes con qué contar 10. De casa solo se sale con un cinco."
    )
    player = table("10", "", rolls=[6, 6, 6], player=player)
    assert player.press("enter", "enter", "enter").startswith(
        "¡Tercer seis! Tu ficha vuelve a casa; estaba en la 22."
    )


def test_keys_give_what_a_glance_gives(table):
    player = table("p3 46 20 meta", "43 23 23", "40 49", "")
    assert player.press("m") == (
        "Tus fichas: una en la meta; en la 3 del pasillo, a 5 de la meta; en la 46, seguro; "
        "en la 20."
    )
    near = (
        "En la 46, seguro, a 30 de la meta. Detrás, Maite a 3 y Chema a 6. Delante, Chema a 3.",
        "En la 20, a 56 de la meta. Nadie cerca por detrás. Delante, una barrera de Maite a 3.",
    )
    assert player.press("d") == " ".join(["En la 3 del pasillo, a 5 de la meta.", *near])
    assert (player.press("down", "down"), player.press("down")) == near
    assert player.press("3") == (
        "Con un 3. De la 3 del pasillo a la 6 del pasillo. De la 46 a la 49: Come a Chema. "
        "La de la 20 choca con la barrera de Maite, en la 23."
    )
    assert player.press("6").startswith("Con un 6 cuentas 7. La de la 3 del pasillo se pasa")
    rivals = [
        "Maite, azul: en la 43; barrera en la 23; una en casa.",
        "Chema, rojo: en la 49; en la 40; 2 en casa.",
        "Lola, verde: 4 en casa.",
    ]
    assert player.press("c") == " ".join(rivals)
    assert [player.press("shift+c") for _ in range(4)] == [*rivals, rivals[0]]
    assert player.press("a") == "Barrera de Maite en la 23."
    assert player.press("s") == (
        "Vas en cabeza. En la meta: tú 1, Maite 0, Chema 0, Lola 0. "
        "Casillas que faltan: tú 91, Maite 262, Chema 275, Lola 288."
    )


def test_a_walk_goes_round_the_board_or_stops_only_at_pieces(table):
    player = table("20 p3", "p2 22 22")
    assert player.press("b") == "Recorres el tablero. Pasillo amarillo, 3. Ficha tuya."
    assert player.press("up", "up", "up") == "68, seguro."
    assert player.press("home", "shift+b").endswith("Casa del amarillo. 2 fichas tuyas.")
    assert [player.press("down") for _ in range(5)] == [
        "20. Ficha tuya.",
        "22, seguro, salida del azul. Barrera de Maite.",
        "Pasillo rojo, 2. Ficha de Maite.",
        "Pasillo amarillo, 3. Ficha tuya.",
        "Meta del amarillo.",
    ]


def test_undo_goes_back_to_the_last_choice(table):
    player = table("10 20", "", rolls=[3])
    assert player.press("ctrl+z") == "Aún no has tenido que elegir ficha."
    player.press("enter", "enter")
    assert player.press("ctrl+z").endswith("Mueve 3. De la 20 a la 23. Jugada 1 de 2.")


def test_enter_takes_the_hints_move(table):
    player = table("63 25", "60 61", rolls=[4])
    player.press("enter", "end")
    assert player.press("h").startswith("Mueve de la 25 a la 29.")
    player.press("enter")
    assert squares(player.match, 0) == "63 29 casa casa"


@pytest.mark.parametrize("target", ["from-10", "to-10", "2. De la 10 a la 13."])
def test_a_move_is_clicked_on_its_piece_its_landing_or_its_button(table, target):
    player = table("10 20", "", rolls=[3])
    player.click_on("Tirar el dado")
    board = {item.id: item for item in player.session.offer(0).zone("board").items}
    assert State.FOCUSED in board["to-20"].state
    assert abs(board["to-10"].place.x - square_place(13).x) < 1
    player.click_on(target)
    assert squares(player.match, 0) == "20 13 casa casa"


def test_a_piece_hops_over_each_square_in_step_with_its_sound(table, launch):
    player = table("10", "", rolls=[4], player=launch(pace="normal"))
    player.wait(30)
    player.press("enter")
    seen = []
    for _ in range(40):
        drawn = player.scene.as_drawn(player.session.offer(0), player.session.on_screen.view)
        seen += [item.place.x for item in drawn.zone("board").items if item.id == "token0-0"]
        player.wait(0.04)
    assert list(dict.fromkeys(seen)) == [square_place(n).x for n in range(10, 15)]
    steps = [at for name, at in player.cues if name == "token-3"]
    assert steps == [round(place_of(n).azimuth, 1) for n in range(11, 15)]


def test_the_ring_is_an_unbroken_cross_that_sounds_where_it_is_drawn():
    places = [square_place(number) for number in RING]
    for one, other in zip(places, [*places[1:], places[0]], strict=True):
        assert abs(one.x - other.x) <= (one.width + other.width) / 2 + 1e-6
        assert abs(one.y - other.y) <= (one.height + other.height) / 2 + 1e-6
    assert len({place[:2] for place in places}) == 68
    assert square_place(68)[:2] == (SIDE / 2, SIDE - 10)
    assert [round(place_of(n).azimuth) for n in (68, 17, 34, 51)] == [0, 71, 0, -71]
    assert place_of(68).distance < place_of(17).distance < place_of(34).distance


def test_a_skip_past_the_capture_of_my_piece_says_where_my_pieces_are(table, launch):
    player = table("49 6 6", "41", rolls=[6, 2], player=launch(pace="normal"), first=1)
    assert player.press("space").endswith("Tus fichas: barrera en la 6; 2 en casa. Tira.")


def test_a_bot_that_cannot_move_takes_three_words_and_the_history_has_its_roll(table):
    player = table("10", "", rolls=[3, 4])
    assert player.press("enter") == "Un 3. De la 10 a la 13. Maite no mueve. Tira."
    assert player.press("comma").startswith("Maite saca un 4. No mueve.")


@pytest.mark.parametrize(("rival", "silence"), [("40", 0.15), ("5", 0.5)])
def test_the_pause_is_short_after_a_quiet_move_and_whole_after_a_threat(
    table, launch, rival, silence
):
    player = table("10", rival, rolls=[3, 2], player=launch(pace="normal"))
    player.wait(3)
    player.press("enter")
    until(lambda: "Maite, 2." in player.wait(0.01), "the rival's move", pause=0)
    announcer, began = player.app.announcer, player.now
    speaking = spoken_length(announcer.caption) / announcer.letters_a_second
    until(lambda: "Tira." in player.wait(0.01), "my next turn", pause=0)
    assert player.now - began - speaking == pytest.approx(silence, abs=0.03)


def test_a_move_that_opens_a_barrier_for_nothing_comes_after_a_plain_one(table):
    player = table("11 11 20", "40", rolls=[3])
    assert player.press("enter") == "Un 3. De la 20 a la 23. Jugada 1 de 2."
    assert player.press("down") == "Abre la barrera. De la 11 a la 14. Jugada 2 de 2."


def test_in_company_a_six_is_said_to_count_seven(menu, monkeypatch):
    match = arranged(monkeypatch, "23 meta meta meta", "", rolls=[6])
    player = menu().sit(match, "Ana=human,Eva=human")
    assert player.press("enter").startswith("Ana, 6, que son 7. De la 23 a la 30.")


def test_whoever_has_rolled_is_said_to_be_choosing(menu, monkeypatch):
    player = menu().sit(arranged(monkeypatch, "10 20", "", rolls=[3]), "Ana=human,Eva=human")
    assert player.press("enter", "t") == "Ana elige ficha."


def test_the_review_jumps_from_capture_to_capture(table):
    player = table("p4 10 meta meta", "13", rolls=[3, *[1] * 300])
    player.press("enter", "enter")
    player.enter_to_the_end()
    player.press("ctrl+r")
    assert "una ficha vuelve a empezar" in player.choose("Jugada a jugada")
    assert "Comes a Maite en la 13." in player.press("h")
    assert player.press("h") == "No hay más apartados."
    assert player.press("shift+h") == "Sacas un 3."
