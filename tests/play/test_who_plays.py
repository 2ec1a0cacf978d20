"""The set-up seats the household's people, and only those who are there."""

import pytest

from game.scenes.menus.setup_menu import SetupMenu
from game.scenes.table.room import Room
from tests.support.company import arrive, items_of, know, let_in, open_set_up, seats_of, tick

SUNDAY = {
    "preset": "quince",
    "options": {"target": 15},
    "seats": [
        {"kind": "ears", "name": ""},
        {"kind": "expert", "name": "Fermín"},
        {"kind": "eyes", "name": "Luis"},
        {"kind": "phone", "name": ""},
    ],
    "open_hands": False,
}


def planned(player):
    return [seat.name or seat.kind for seat in player.app.gathering.lineup.seats]


def test_ticking_people_seats_them_and_the_tables_size_follows(menu):
    player = know(menu(), Luis="eyes", Eva="ears", Paz="phone")
    open_set_up(player, "La oca")
    assert player.choose("Quién juega: Ana,") == (
        "Quién juega. Ana: juega de oído y con la vista, 1 de 8."
    )
    assert player.choose("Luis: no juega") == (
        "Luis: juega solo con la vista, 3 de 8. Todos los sitios son de personas."
    )
    player.choose("Eva")
    assert player.choose("Paz").startswith("Paz: juega con su móvil, y aún no ha entrado,")
    assert planned(player) == ["Ana", "Luis", "Eva", "Paz"]
    player.choose("Paz")
    player.choose("Luis")
    assert player.press("escape").startswith("El juego de la oca. Quién juega: Ana y Eva,")
    assert not player.app.connections
    player.choose("Empezar")
    assert seats_of(player) == ["Ana=human", "Eva=ears"]


def test_a_seventh_person_is_told_that_the_table_is_full(menu):
    others = dict.fromkeys(("Bea", "Dani", "Eva", "Iker", "Luis", "Paz"), "eyes")
    player = know(menu(), **others)
    open_set_up(player, "Mus")
    assert tick(player, *others) == "No caben más de 6 en este juego. Quita antes a alguien."
    assert "Paz" not in planned(player)


def test_stepping_through_smaller_tables_drops_bots_first_and_loses_nobody(menu):
    player = know(menu(), Luis="eyes", Eva="ears")
    open_set_up(player, "Mus")
    tick(player, "Luis", "Eva")
    player.press("j", "left")
    assert planned(player) == ["Ana", "Luis", "Eva"]
    assert player.press("left") == "2. No hay sitio para Eva."
    assert player.press("right", "right") == "4."
    assert planned(player) == ["Ana", "Luis", "Eva", "normal"]


def test_a_nameless_owner_is_asked_for_a_name_and_keeps_their_results(menu):
    player = menu()
    player.app.household.add("", has_played=True)
    open_set_up(player, "La oca")
    player.choose("Quién juega: tú")
    player.choose("Añadir a alguien")
    player.type("Luis")
    assert player.press("enter", "enter").startswith("¿Cómo te llamas?")
    player.type("Ana")
    assert player.press("enter").startswith("Luis: juega")
    assert planned(player) == ["Ana", "Luis"]
    assert player.app.settings.name == player.app.household.with_id("").name == "Ana"


def test_a_seats_page_offers_people_and_one_who_is_seated_changes_places(menu):
    player = know(menu(), Luis="eyes")
    open_set_up(player, "Mus")
    player.choose("Asiento 3")
    player.choose("Quién juega")
    assert player.choose("Luis").startswith("Quién juega: Luis,")
    player.choose("Quién juega")
    player.choose("Ana")
    assert planned(player) == ["Luis", "normal", "Ana", "normal"]
    player.choose("Cómo juega")
    player.choose("Solo de oído")
    assert player.app.household.named("Ana").kind == "ears"


def test_a_lone_player_is_offered_nothing_about_teams(menu):
    player = menu()
    open_set_up(player, "Mus")
    assert not [each for each in items_of(player) if "quipos" in each]


@pytest.mark.parametrize("game", ["Escoba", "Mus"])
def test_teams_are_chosen_or_drawn_in_any_game_with_partners(menu, game):
    player = know(menu(), Luis="eyes", Eva="ears", Paz="eyes")
    player.app.change(setups={"escoba": SUNDAY})
    open_set_up(player, game)
    tick(player, "Luis", "Eva", "Paz")
    player.choose("Equipos: Ana y Eva contra Luis y Paz")
    assert player.choose("Ana y Paz").startswith("Equipos: Ana y Paz contra Luis y Eva,")
    assert planned(player) == ["Ana", "Luis", "Paz", "Eva"]
    drawn = player.choose("Sortear los equipos")
    one, two, three, four = planned(player)
    assert drawn == f"Ha salido: {one} y {three} contra {two} y {four}."


def test_a_released_set_up_opens_for_the_owner_and_gives_its_people_back_whole(menu):
    player = know(menu())
    player.app.change(setups={"escoba": SUNDAY})
    assert player.choose_game("Escoba").startswith("Escoba de quince, a 15 puntos.")
    assert planned(player) == ["Ana", "Fermín", "expert", "expert"]
    player.press("n", "left")  # A change writes over the stored table.
    player = menu()
    player.choose_game("Escoba")
    player.choose("Quién juega")
    player.choose("Los de la última vez: Ana, Luis y alguien con su móvil")
    assert [(seat.name, seat.kind) for seat in player.app.gathering.lineup.seats] == [
        *(("Ana", "ears"), ("Fermín", "expert"), ("Luis", "eyes"), ("", "phone"))
    ]


def test_a_lone_players_released_set_up_is_played_as_it_was(menu):
    player = menu()
    seats = [{"kind": "easy", "name": "Fermín"}, {"kind": "ears", "name": "Íñigo"}]
    player.app.change(setups={"escoba": SUNDAY | {"seats": seats}})
    player.choose("Partida rápida")
    assert seats_of(player) == ["easy", "Íñigo=ears"]


def test_the_quick_match_seats_none_of_sundays_people_but_keeps_the_rules_and_level(menu):
    player = know(menu(), Luis="eyes")
    open_set_up(player, "Escoba")
    player.press("n", "right", "p", "right")
    tick(player, "Luis")
    player.choose("Empezar")
    player.choose("Solo por los auriculares")
    assert seats_of(player) == ["Ana=ears", "Luis=eyes"]

    player = menu()
    assert not player.app.banner
    assert "a 15 puntos" in player.choose("Partida rápida")
    assert seats_of(player) == ["Ana=human", "expert"]

    player = menu()
    open_set_up(player, "Mus")
    tick(player, "Los de la última vez: Ana y Luis")
    player.choose("Empezar")
    assert seats_of(player) == ["Ana=ears", "Luis=eyes", "normal", "normal"]


def test_somebody_who_was_removed_is_not_among_those_of_last_time(menu):
    player = know(menu(), Luis="eyes")
    player.app.change(setups={"escoba": SUNDAY})
    player.app.household.remove("luis")
    player.choose_game("Escoba")
    assert "última vez: Ana y alguien con su móvil," in player.choose("Quién juega")


def test_four_unknown_phones_need_no_typing_at_the_computer(menu):
    player = menu()
    open_set_up(player, "Mus")
    tick(player, "Tú")
    assert not player.app.connections
    let_in(player, "Bea", "Eva", "Luis", "Paz")
    assert "Quién juega: Bea, Eva, Luis y Paz," in player.said[-1]
    assert "Bea, " in player.choose("Sortear los sitios")
    player.press("enter")
    assert sorted(seats_of(player)) == [f"{name}=phone" for name in ("Bea", "Eva", "Luis", "Paz")]


def test_an_owner_who_types_no_name_gets_a_numbered_one(menu):
    player = menu()
    open_set_up(player, "La oca")
    player.choose("Quién juega")
    assert "serás Jugador 1." in player.choose("Que entren con el móvil")
    player.press("enter")
    arrive(player, "Eva")
    assert planned(player) == ["Jugador 1", "Eva"]


def test_an_arrival_leaves_the_focus_where_it_was_and_an_unticked_phone_watches(menu):
    player = know(menu(), Luis="eyes")
    open_set_up(player, "La oca")
    let_in(player, "Eva")
    player.choose("Quién juega")
    player.press("l")
    arrive(player, "Bea")
    assert player.press("enter").startswith("Luis: juega")
    assert player.choose("Eva").startswith("Eva: solo mira,")
    player.press("escape")
    player.choose("Empezar")
    assert seats_of(player) == ["Ana=human", "Bea=phone", "Luis=eyes"]


def test_the_sorteo_waits_for_those_who_will_take_the_open_seats(menu):
    player = know(menu())
    open_set_up(player, "Mus")
    player.choose("Asiento 2")
    player.choose("Quién juega")
    player.choose("Persona con su móvil")
    player.press("escape")
    assert "Se sortea en la sala de espera" in player.choose("Sortear los sitios")
    assert isinstance(player.scene, Room)


def test_a_sorteo_is_void_if_somebody_comes_before_it_is_played(menu):
    player = know(menu())
    open_set_up(player, "Mus")
    let_in(player, "Eva")
    player.choose("Sortear los sitios")
    arrive(player, "Luis")
    assert isinstance(player.scene, SetupMenu)


def test_an_open_tables_quick_match_seats_only_those_present(menu):
    player = know(menu(), Paz="phone")
    open_set_up(player, "La oca")
    let_in(player, "Eva")
    tick(player, "Paz")
    player.press("escape", "escape")
    player.choose("Partida rápida")
    player.press("enter", "enter")
    assert seats_of(player) == ["Ana=ears", "Eva=phone"]


def test_a_phone_that_has_been_gone_for_hours_is_not_present(menu):
    player = know(menu())
    open_set_up(player, "Escoba")
    [eva] = let_in(player, "Eva")
    player.press("escape", "escape")
    eva.hang_up()
    eva.wait(lambda: not player.app.gathering.company.get("eva").device)
    player.now += 8 * 3600
    player.choose("Partida rápida")
    assert seats_of(player) == ["Ana=human", "normal"]


def test_the_main_menu_closes_an_open_table_after_saying_who_is_at_it(menu):
    player = know(menu())
    assert not [each for each in items_of(player) if "Cerrar" in each]
    assert player.app.gathering_if_any is None
    open_set_up(player, "La oca")
    [eva] = let_in(player, "Eva")
    player.press("escape", "escape")
    assert player.choose("Cerrar la mesa") == (
        "¿Cerrar la mesa para todos? Sigue en la mesa Eva. No, 2 de 2."
    )
    assert player.choose("Sí").startswith("Mesa cerrada. Menú principal.")
    eva.wait(lambda: eva.is_closed)
    assert not player.app.connections


def test_it_does_not_say_that_somebody_with_no_link_is_at_the_table(menu):
    player = know(menu())
    open_set_up(player, "La oca")
    eva, _ = let_in(player, "Eva", "Luis")
    player.press("escape", "escape")
    eva.hang_up()
    eva.wait(lambda: not player.app.gathering.company.get("eva").device)
    assert "Sigue en la mesa Luis. Eva no tiene conexión ahora." in player.choose("Cerrar la mesa")


@pytest.mark.parametrize("by_phone", [True, False])
def test_the_owner_is_shown_as_they_chose_to_play_once_there_is_company(menu, by_phone):
    player = know(menu(), Iker="guest")
    ana = player.app.household.add("Ana")
    player.app.household.change(ana.id, kind="ears", has_chosen_secrecy=True)
    open_set_up(player, "Escoba")
    assert "Ana: juega de oído y con la vista" in player.choose("Quién juega")
    player.press("escape")
    let_in(player, "Eva") if by_phone else tick(player, "Iker")
    assert "Ana: juega solo de oído" in player.choose("Quién juega")


def test_a_network_table_keeps_no_seat_for_last_sundays_guest(menu):
    player = know(menu())
    seats = [{"kind": "human", "name": ""}, {"kind": "guest", "name": "Luis"}]
    player.app.change(setups={"escoba-network": SUNDAY | {"seats": seats}})
    player.choose("Crear partida")
    player.choose("Escoba")
    player.choose("Abrir la mesa")
    assert planned(player) == ["Ana", "guest"]
    assert isinstance(player.scene, Room)


def test_the_longest_main_menu_is_all_in_sight(menu):
    player = know(menu())
    player.choose("Partida rápida")
    player.press("enter", "enter")
    player.app.go_home()
    open_set_up(player, "La oca")
    let_in(player, "Eva")
    player.press("escape", "escape")
    assert player.press("home").startswith("Continuar: Escoba, 1 de 14.")
    player.click_on("Salir")
    assert not player.app.running


def test_the_family_is_in_the_main_menu(menu):
    assert know(menu(), Luis="eyes").choose("La familia").startswith("La familia.")
