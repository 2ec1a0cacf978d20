"""The names in the files of the releases become the household."""

import hashlib
import json
import os
import shutil
import threading
from unittest.mock import patch

import pytest

from game.storage import files
from game.storage.results import Result, to_document
from game.ui.progress import Progress
from tests.storage.test_statistics import page
from tests.support.processes import ROOT, until
from tests.support.saves import FIXTURES, put_save

# Each folder is as that release left it, after an afternoon with a guest and any phones.
FOLDERS = ROOT / "tests/fixtures/data-folders"
GUESTS_TOKENS = {"ea2ec93": "-UZwY5rWrrTuKu0xv_Nifg", "a85483d": "JAcfPmDws_pz9NAR3k_OCw"}


def digest(key):
    return hashlib.sha256(key.encode()).hexdigest()


def kinds(household):
    return {person.name: person.kind for person in household}


def put_fixtures(home, *names):
    """The last is the newest."""
    for date, name in enumerate(names, 1_700_000_000):
        path = put_save(home, (FIXTURES / f"{name}.json").read_bytes(), f"{name}.json")
        os.utime(path, (date, date))


def contents(home):
    return {path: path.read_bytes() for path in home.glob("[fs]*/*.json")}


@pytest.mark.parametrize("release", GUESTS_TOKENS)
def test_a_releases_data_folder_becomes_the_household(launch, home, release):
    shutil.copytree(FOLDERS / release, home)
    before, player = contents(home), launch()
    household = player.app.household
    at_the_computer = dict.fromkeys(("Begoña", "Lucia", "Lucía", "Luis"), "human")
    on_phones = dict.fromkeys(("Ana", "Eva") if release == "a85483d" else (), "phone")
    others = {"Abuela": "ears", "Pablo": "eyes", "Iñaki": "guest"}
    assert kinds(household) == at_the_computer | on_phones | others
    assert household.is_complete
    assert all(person.has_played for person in household)
    assert household.with_key(digest(GUESTS_TOKENS[release])).name == "Iñaki"
    if on_phones:
        assert household.with_key(digest("a" * 32)).name == "Ana"
        assert (household["eva"].keys, household["eva"].voice) == ((digest("e" * 32),), "neutral")
    assert "Lucia sin tilde: una partida. Lucía con tilde: 4" in player.choose("Estadísticas")
    player.choose("Sí")
    # Both lost all four matches of Escoba, so only the records show that three were in teams.
    assert page(player, "Lucía")[-4:] == [
        "Apartado: Cara a cara.",
        "Contra Luis: ganadas 0, perdidas 1. En otra ganó un tercero",
        "Apartado: Por pareja.",
        "Con Luis: ganadas 0 de 3",
    ]
    assert contents(home) == before
    assert not (home / "damaged").exists()


@pytest.mark.parametrize("save", ["lent", "lent-early", "given-back-early"])
def test_a_phone_that_is_lent_to_the_computer_is_still_a_phone(launch, home, save):
    put_fixtures(home, "mus", save)
    household = launch().app.household
    assert kinds(household) == {"Begoña": "human", "Ana": "phone", "Eva": "phone"}
    assert [len(household[each].keys) for each in ("ana", "eva")] == [1, 1]


def test_no_bot_becomes_a_person_but_whoever_left_their_seat_to_one_does(launch, home):
    put_fixtures(home, "escoba", "long-name")
    save = json.loads((FIXTURES / "scopa.json").read_bytes())
    save["seats"][1] = {"kind": "normal", "name": "Rosa", "was": "eyes"}
    put_save(home, files.encode(save), "scopa.json")
    assert kinds(launch().app.household) == {"Begoña": "human", "Ana": "human", "Rosa": "eyes"}


def test_the_settings_give_the_players_name_and_those_of_their_last_tables(launch, home):
    settings = json.loads((FIXTURES / "settings.json").read_bytes())
    settings["setups"]["mus"]["seats"][:2] = [
        {"kind": "ears", "name": ""},
        {"kind": "eyes", "name": "Sasha"},
    ]
    home.mkdir()
    genders = {"sasha": "man", "maite": "man"}
    (home / "settings.json").write_bytes(files.encode(settings | {"genders": genders}))
    household = launch().app.household
    assert kinds(household) == {"Begoña": "ears", "Sasha": "eyes"}
    assert (household["sasha"].voice, household["begoña"].has_chosen_secrecy) == ("man", True)


def test_it_happens_once_so_the_removed_and_the_forgotten_stay_so(launch, home):
    put_fixtures(home, "lent")
    household = launch().app.household
    household.remove("ana")
    household.change("eva", keys=())
    assert [(each.name, each.keys) for each in launch().app.household] == [("Eva", ())]


def test_a_damaged_save_is_passed_over_and_left_where_it_is(launch, home):
    put_fixtures(home, "lent")
    app = launch().app
    spoilt = [put_save(home, each, f"{n}.json") for n, each in enumerate((b"[", b"[]", b"{}"))]
    assert list(kinds(app.household)) == ["Ana", "Eva"]
    assert all(path.exists() for path in spoilt)


def test_many_files_are_read_in_the_background_and_until_then_it_is_incomplete(menu, home):
    player = menu()
    put_fixtures(home, "lent")
    (home / "statistics").mkdir()
    for n in range(60):
        result = Result(str(n), 0, n, "oca", "Luis", True, "easy", {})
        (home / f"statistics/{n}.json").write_bytes(files.encode(to_document([result])))
    may_read, read = threading.Event(), files.read_bytes

    def held_back(path):
        if path.parent.name == "statistics":
            assert threading.current_thread() is not threading.main_thread()
            may_read.wait(20)
        return read(path)

    player.patient = False
    with patch.object(files, "read_bytes", held_back):
        household = player.app.household
        household.add("Ana", kind="eyes")
        player.choose("La familia")
        assert isinstance(player.scene, Progress)
        assert not household.is_complete
        may_read.set()
        until(lambda: player.settle() or not isinstance(player.scene, Progress), "the household")
    assert household.is_complete
    assert kinds(household) == {"Ana": "eyes", "Eva": "phone", "Luis": "human"}
    assert (household["ana"].has_played, len(household["ana"].keys)) == (True, 1)
    assert player.said[-1].startswith("La familia. Ana: solo con la vista, 1 de 4")
