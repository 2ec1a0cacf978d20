"""The family's page, and what its changes do to the statistics."""

import pytest

import game
from game.art.portraits import FACES, Portrait
from game.gathering.household import Household
from game.interaction.players import portrait_of
from game.locales.words import Words
from game.scenes.people.labels import told_from
from game.scenes.people.people_menu import PeopleMenu
from game.storage import files
from game.storage.results import Result, results_of, to_document
from game.storage.sides import Sides
from game.storage.standings import company_of
from game.table.plan import Plan
from game.table.seated import SeatedMatch
from game.table.seats import Seat
from tests.storage.test_statistics import page
from tests.support.frames import frame_of

KEY = "a" * 64


def put_results(home, *matches, person=""):
    """Each match is its seats' names in one string, with a star after each winner's."""
    (home / "statistics").mkdir(parents=True, exist_ok=True)
    start = 100 * len(list((home / "statistics").iterdir()))
    results = [each._replace(person=person) for each in released(*matches, start=start)]
    (home / f"statistics/{start}.json").write_bytes(files.encode(to_document(results)))


def released(*matches, start=0, game="mus"):
    return [
        Result(str(n), seat, n, game, name.strip("*"), name.endswith("*"), "people", {})
        for n, match in enumerate(matches, start)
        for seat, name in enumerate(match.split())
        if name != "-"
    ]


@pytest.fixture
def family(menu):
    def open_page(*names):
        player = menu()
        for name in names:
            player.app.household.add(name)
        player.choose("La familia")
        return player

    return open_page


def enter_name(player, name):
    player.type(name)
    return player.press("enter")


def names(player):
    return [person.name for person in player.app.household]


def test_somebody_is_added_with_a_name_and_a_way_of_playing(family, menu):
    player = family()
    assert player.said[-1] == "La familia. Aún no hay nadie. Añadir a alguien, 1 de 1."
    assert player.press("enter", "enter").startswith("Hace falta un nombre.")
    assert enter_name(player, "Abuela").startswith("¿Cómo juega la abuela?")
    assert player.choose("Solo de oído") == (
        "La abuela ya está en la familia. Abuela: solo de oído, 1 de 2."
    )
    player.choose("Añadir")
    enter_name(player, "Eva")
    player.press("escape")
    [person] = menu().app.household
    assert (person.kind, person.has_chosen_secrecy, person.has_played) == ("ears", True, False)
    assert FACES[person.face].has("old")


def test_a_name_that_is_there_already_adds_nobody(family):
    player = family("Ana")
    player.choose("Añadir")
    assert enter_name(player, "ana").startswith("Ya hay alguien que se llama Ana.")
    assert player.choose("No").startswith("Añade un apellido o un mote.")
    enter_name(player, "ANA")
    player.choose("Sí")
    assert names(player) == ["Ana"]


def test_each_choice_of_a_person_is_stored(family, menu):
    player = family("Ana")
    player.press("enter")
    for label, value in (
        ("Cómo juega", "Solo con la vista"),
        ("Cara", "Boina"),
        ("Voz", "Voz neutra"),
        ("Idioma", "Italiano"),
        ("Confirmar", "No"),
    ):
        player.choose(label)
        assert value.lower() in player.choose(value).lower()
    [ana] = menu().app.household
    assert (ana.kind, ana.has_chosen_secrecy, ana.face) == ("eyes", True, "beret")
    assert (ana.voice, ana.language, ana.confirms_cards) == ("neutral", "it", False)


@pytest.mark.parametrize("label", ["Olvidar", "Quitar", "Unir"])
def test_enter_alone_does_nothing_grave(family, label):
    player = family("Ana", "Eva")
    before = player.app.household.give_key("ana", KEY)
    player.press("enter")
    heard = player.choose(label)
    heard = player.press("enter") if label == "Unir" else heard
    assert heard.endswith("No, 2 de 2.")
    player.press("enter")
    assert (player.app.household["ana"], names(player)) == (before, ["Ana", "Eva"])


def test_phones_are_forgotten(family):
    player = family("Ana")
    player.app.household.give_key("ana", KEY)
    player.press("enter")
    player.choose("Olvidar")
    assert player.choose("Sí").startswith("Móviles olvidados.")
    assert player.app.household.with_key(KEY) is None
    assert player.press("enter") == "No recuerdo ningún móvil suyo."


def test_a_renamed_person_keeps_their_past_and_a_new_one_of_that_name_has_none(family, home):
    put_results(home, "Ana* Eva", "Ana* Eva")
    player = family()
    player.app.change(name="ana")
    face = player.app.household["ana"].face
    player.press("enter", "enter")
    assert enter_name(player, "Zita") == "Nombre: Zita, 1 de 9."
    assert player.press("escape").startswith("La familia. Zita:")
    assert (player.app.settings.name, player.app.household["ana"].face) == ("Zita", face)
    put_results(home, "Ana", person=player.app.household.add("Ana").id)
    assert page(player)[1:] == [
        "Zita: ganadas 2 de 2",
        "Ana: ganadas 0 de 1",
        "Eva: ganadas 0 de 2",
    ]
    assert page(player, "Eva")[-1] == "Contra Zita: ganadas 0, perdidas 2"


def test_a_name_that_somebody_else_has_offers_the_merge(family, home):
    put_results(home, "Paco* Eva", "Francisco* Eva", "Paco Francisco*")
    player = family()
    player.app.change(name="Paco")
    player.choose("Paco")
    player.press("enter")
    heard = enter_name(player, "francisco")
    assert heard.startswith("Ya hay alguien que se llama Francisco. ¿Unir a Paco y Francisco?")
    assert player.choose("Sí").startswith("Ahora son una sola persona: Francisco. Francisco:")
    assert player.app.settings.name == "Francisco"
    assert page(player)[1:] == ["Francisco: ganadas 3 de 3", "Eva: ganadas 0 de 2"]
    assert page(player, "Francisco")[-2:] == [
        "Apartado: Cara a cara.",
        "Contra Eva: ganadas 2, perdidas 0",
    ]


def test_a_removed_person_is_in_no_list_and_comes_back_whole(family, home):
    put_results(home, "Ana* Eva")
    player = family()
    before = player.app.household.change("ana", kind="ears")
    player.press("enter")
    player.choose("Quitar")
    assert player.choose("Sí").startswith("Ana ya no está en la lista. Eva:")
    assert not any(
        "Ana" in line for path in ((), ["Liga"], ["Eva"]) for line in page(player, *path)
    )
    player.app.go_home()
    player.choose("La familia")
    player.choose("Añadir")
    enter_name(player, "Ana")
    assert player.app.household["ana"] == before
    assert page(player)[1] == "Ana: ganadas 1 de 1"


def test_the_nameless_player_is_a_person_once_they_have_results(family, home):
    family("Ana")
    put_results(home, "*")
    player = family()
    player.choose("Sin nombre")
    player.choose("Unir")
    player.press("enter")
    player.choose("Sí")
    assert (names(player), player.app.settings.name) == (["Ana"], "Ana")
    assert page(player)[1:] == ["Ana: ganadas 1 de 1"]


def test_a_name_from_another_computers_table_is_in_the_league_but_not_in_the_family(family, home):
    family("Ana")
    put_results(home, "Ana Rosa*")
    player = family()
    assert (page(player)[1], names(player)) == ("Rosa: ganadas 1 de 1", ["Ana"])


@pytest.mark.parametrize("label", ["La familia", "Estadísticas"])
def test_two_spellings_are_asked_about_and_merged(menu, home, label):
    put_results(home, "Lucia*", "Lucia", "Lucía*")
    player = menu()
    face = player.app.household["lucia"].face
    assert player.choose(label) == (
        "¿Lucia y Lucía son la misma persona? Lucia sin tilde: 2 partidas."
        " Lucía con tilde: una partida. No, son dos personas, 2 de 2."
    )
    assert player.choose("Sí").startswith("Ahora son una sola persona: Lucía.")
    assert [(each.name, each.face) for each in player.app.household] == [("Lucía", face)]
    assert page(player)[1:] == ["Lucía: ganadas 2 de 3"]


def test_no_is_remembered_but_escape_is_not(family):
    player = family("Lucia", "Lucía")
    assert player.press("escape").startswith("La familia. Lucia sin tilde:")
    assert family().press("enter").startswith("La familia.")
    assert isinstance(family().scene, PeopleMenu)


def test_a_new_name_that_sounds_like_anothers_is_asked_about(family):
    player = family("Elena")
    player.choose("Añadir")
    assert "Helena (H, E, L, E, N, A): ninguna partida." in enter_name(player, "Helena")
    assert player.choose("Sí").startswith("¿Cómo se escribe?")
    player.choose("Helena")
    assert names(player) == ["Helena"]
    player.choose("Añadir")
    enter_name(player, "Elena")
    player.press("enter", "enter")
    assert names(player) == ["Helena", "Elena"]
    assert isinstance(family().scene, PeopleMenu)


def test_a_spelling_names_its_marks_and_signs():
    assert (
        told_from(Words("es"), "Mª-Ysé", "Maise")
        == "Mª-Ysé (M, ª, guion, i griega, S, E con tilde)"
    )


def test_new_people_get_different_faces_that_suit_them():
    household = Household()
    people = ("Ana", "Eva", "Lucía", "Rosa", "Luis", "Pablo", "Nonna", "Abuelo")
    faces = [FACES[household.add(name).face] for name in people]
    assert len(set(faces)) == len(people)
    assert [face.has("old") for face in faces] == [False] * 6 + [True] * 2


def test_the_pages_draw_the_faces(family):
    player = family("Ana", "Luis")
    faces = [portrait_of(person) for person in player.app.household]
    assert [each.picture for each in frame_of(player).pictures] == faces
    player.click_on("Luis")
    assert [each.picture for each in frame_of(player).pictures] == faces[1:]
    player.choose("Cara")
    assert faces[1] in [each.picture for each in frame_of(player).pictures]


def test_a_seat_shows_its_persons_face_and_the_bots_have_other_hair(launch, menu):
    household = menu().app.household
    household.add("Ana", face="bald-glasses")
    player = launch("play", "oca", "--seats", "Ana=human,easy,easy,easy,easy,easy")
    player.press("enter")
    pictures = (each.picture for each in frame_of(player).pictures)
    faces = {each.side: each.looks for each in pictures if isinstance(each, Portrait)}
    assert faces[0] == FACES["bald-glasses"]
    assert len({looks.style for looks in faces.values()}) == 6


def test_a_result_holds_its_side_and_its_person_where_the_name_does_not_say():
    seats = (
        Seat("human", "Ana", person="ana#2"),
        Seat("easy"),
        Seat("human", "Eva", person="eva"),
        Seat("easy"),
    )
    results = results_of(SeatedMatch(game.start("mus", players=4, seed=1), seats), 0)
    entries = to_document(results)["unfinished"]
    assert [(each.get("person"), each["side"]) for each in entries] == [("ana#2", 0), (None, 0)]


@pytest.mark.parametrize(
    ("match", "name", "relation"),
    [
        ("Ana Eva", "mus", "rivals"),
        ("Ana* - Eva*", "mus", "partners"),
        ("Ana* - Eva", "mus", "rivals"),
        ("Ana Luis* Eva Rosa*", "mus", "partners"),
        ("Ana Luis* Eva Rosa", "mus", "rivals"),
        ("Ana - Eva", "oca", "rivals"),
        ("Ana - Eva", "mus", "unknown"),
        ("Ana Luis* Eva", "escoba", "unknown"),
    ],
)
def test_a_released_results_side_is_worked_out_only_where_it_is_certain(
    home, match, name, relation
):
    company = company_of("ana", Sides(home).added_to(released(match, game=name)))
    found = [
        kind
        for kind in ("rivals", "partners")
        if any(other.name == "Eva" for _, other in getattr(company, kind))
    ]
    assert found + ["unknown"] * company.unknown == [relation]


def test_the_next_table_follows_a_new_name_and_a_removal(family):
    player = family("Ana", "Eva", "Luis")
    everybody = tuple(person.seat() for person in player.app.household)
    player.app.gathering.set_table(Plan("oca", "tradicional", everybody))
    player.press("enter", "enter")
    enter_name(player, "Anita")
    player.press("escape")
    player.choose("Eva")
    player.choose("Quitar")
    player.choose("Sí")
    seats = player.app.gathering.lineup.plan.seats
    assert [seat.name for seat in seats if not seat.is_bot] == ["Anita", "Luis"]
