import json
import re
import shutil

import pytest

import game
from game.cli.reports import replay
from game.engine import registry
from game.locales.words import Words
from game.storage import files
from tests.support.player import in_full
from tests.support.processes import run
from tests.support.saves import FIXTURES, put_save, saves_in


@pytest.mark.parametrize(
    ("name", "scores", "moves", "names", "standing"),
    [
        (
            "escoba",
            [2, 3],
            43,
            "Begoña Maite Íñigo Chema",
            "Marcador: vosotros 2, Maite y Chema 3.",
        ),
        ("oca", [11, 20, 35], 13, "Begoña Lucía Maite", "Begoña, en la 11. Lucía, en la 20."),
        ("mus", [24, 17], 56, "Begoña Maite Chema Lola", "Piedras: vosotros 24, los rivales 17."),
    ],
)
def test_a_save_of_format_1_opens_whole(launch, home, name, scores, moves, names, standing):
    """These files are never edited: every release must open them."""
    content = (FIXTURES / f"{name}.json").read_bytes()
    put_save(home, content)
    player = launch("resume")
    assert standing in player.said[0]
    assert (player.match.scores, len(player.match.record()["moves"])) == (scores, moves)
    assert [seat.name for seat in player.session.seated.seats] == names.split()
    stored, opened = json.loads(content), player.session.seated.document()
    assert stored.pop("options").items() <= opened["options"].items()
    assert stored.items() <= opened.items()
    player.enter_to_the_end()


def test_settings_of_format_1_open_whole(launch, home):
    home.mkdir()
    shutil.copy(FIXTURES / "settings.json", home)
    stored = json.loads((FIXTURES / "settings.json").read_bytes())
    player = launch(pace=None, speech=None)
    assert {name: player.app.settings.by_name()[name] for name in stored.keys() - {"format"}} | {
        "format": 1
    } == stored
    assert player.said == ["Main menu. Quick match, 1 of 12."]
    assert player.choose_game("Mus").startswith("Mus with four kings, to 30 stones")


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("name", ["escoba", "oca", "mus", "brisca", "tute", "domino", "parchis"])
def test_resuming_is_ready_at_once_and_changes_nothing_to_come(
    launch, home, tmp_path, monkeypatch, name
):
    flags = ("play", name, "--seed", "6")
    before = in_full(launch(*flags))
    before.press(*["enter"] * 6)
    assert json.loads(saves_in(home)[0].read_bytes())["moves"] == before.match.record()["moves"]

    resumed = launch("resume", pace="normal")
    assert resumed.may_move
    assert resumed.cues == [("turn", 0)]
    assert resumed.press("pageup") in before.said
    resumed.app.change(pace="instant")
    resumed.enter_to_the_end()
    assert saves_in(home) == []
    finished = json.loads(next((home / "finished").iterdir()).read_bytes())

    monkeypatch.setenv("SOBREMESA_HOME", str(tmp_path / "elsewhere"))
    straight = launch(*flags)
    straight.enter_to_the_end()
    assert finished["chance"] == straight.match.record()["chance"]
    assert finished["moves"] == straight.match.record()["moves"]


def test_with_nothing_to_resume_it_says_so_at_the_main_menu(launch):
    assert launch("resume").said[:2] == [
        "No hay ninguna partida a medias.",
        "Menú principal. Partida rápida, 1 de 12.",
    ]


def test_another_match_leaves_the_first_and_continue_leads_the_menu(launch, menu):
    launch("play", "escoba").press("enter", "enter")
    launch("play", "oca").press("enter", "enter")
    player = menu()
    assert player.said[-1].endswith("Continuar: La oca, 1 de 13.")
    assert "La oca: tú " in player.choose("Partidas guardadas")
    assert player.press("down").startswith("Escoba (baraja francesa): tú 0, Maite 0. A las ")
    assert player.press("enter", "enter").startswith("Escoba (baraja francesa)")


@pytest.mark.parametrize("name", ["Año nuevo", "../../a/b\\c", "{ $name } %s", "CON", "漢字?"])
def test_a_named_save_stays_as_it_was_whatever_its_name(launch, menu, home, name):
    player = launch("play", "oca")
    player.press("enter", "enter", "ctrl+s")
    player.type(name)
    assert player.press("enter") == f"Guardada como {name}."
    moves = player.match.record()["moves"]
    [named] = (home / "saves").glob("named-*")
    content = named.read_bytes()

    player = menu()
    player.choose("Partidas guardadas")
    player.choose(name)
    player.press("enter")
    assert player.match.record()["moves"] == moves
    player.press("enter")
    assert named.read_bytes() == content


def test_a_named_save_makes_no_new_match_until_a_move_is_made(launch, menu, home):
    player = launch("play", "oca")
    player.press("enter", "ctrl+s")
    player.type("Uno")
    player.press("enter")
    for keys, saves in (([], 2), ([], 2), (["enter"], 3)):
        player = menu()
        player.choose("Partidas guardadas")
        player.choose("Uno")
        player.press("enter", *keys, "escape")
        assert "La partida queda guardada." in player.choose("Guardar y salir")
        assert len(saves_in(home)) == saves


def test_the_list_tells_a_later_juego_of_mus_from_a_new_match(menu, home):
    match = game.start("mus", players=4, seed=1)
    for move in ("corto", "ordago", "quiero"):
        match.play(move)
    put_save(home, files.encode(match.record() | {"name": "Mus"}), "named-mus.json")
    heard = menu().choose("Partidas guardadas")
    mine, theirs = match.view(0).juegos
    assert mine + theirs == 1
    assert heard.startswith("Partidas guardadas. Mus, Ocho reyes: ")
    assert re.search(r"0\. Guardada por ti a las [\d:]+ del \d+ de [a-z]+, 1 de 1\.$", heard)
    assert f"en juegos, vosotros {mine}, los rivales {theirs}; en piedras, vosotros 0" in heard


def test_a_shared_keyboard_resumes_with_the_hand_over_in_the_same_breath(launch):
    launch("play", "escoba", "--seats", "Ana=human,Bea=human").press("enter")
    player = launch("resume", pace="normal")
    [opening] = player.said
    assert opening.index("Marcador") < opening.index("Le toca a Ana")
    assert "mano" not in opening
    player.press("s", "enter")
    assert player.may_move


def test_overwriting_and_deleting_ask_first(launch, menu, home):
    player = launch("play", "oca")
    player.press("enter", "ctrl+s", "enter")
    assert player.press("ctrl+s", "enter").startswith("Ya hay una partida llamada La oca.")
    assert player.press("up", "enter") == "Guardada como La oca."

    player = menu()
    player.choose("Partidas guardadas")
    assert player.press("enter", "down", "enter").startswith("¿Borrar esta partida para siempre?")
    player.press("escape")
    assert len(saves_in(home)) == 2
    assert player.press("enter", "down", "enter", "up", "enter").startswith("Partida borrada.")
    assert len(saves_in(home)) == 1


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("name", ["escoba", "oca", "mus", "brisca", "tute", "domino", "parchis"])
def test_replay_prints_what_was_narrated(launch, home, name):
    player = in_full(launch("play", name, "--seed", "2"))
    player.press(*["enter"] * 25)
    player.close()
    [save] = [*home.glob("saves/*.json"), *home.glob("finished/*.json")]
    printed = run("replay", str(save)).stdout.splitlines()
    heard = iter(player.said)
    assert len(printed) > 20
    assert all(line in heard for line in printed[1:])


def test_a_bare_record_of_the_api_can_be_replayed(tmp_path):
    match = game.start("oca", players=2, chance=[3])
    match.play("roll")
    (tmp_path / "record.json").write_text(json.dumps(match.record()))
    assert replay(tmp_path / "record.json", Words("en"))[1:] == ["You roll a 3.", "Square 4."]


def test_the_main_menu_replays_only_a_save_that_the_game_did_not_write(menu, home, monkeypatch):
    player = menu()
    player.sit(game.start("oca", players=2, seed=1), "human,easy").press("enter")
    replayed, load = [], registry.load
    monkeypatch.setattr(registry, "load", lambda record: replayed.append(1) or load(record))
    for times in (0, 1):
        player.app.go_home()
        assert player.said[-1].startswith("Menú principal. Continuar: La oca")
        assert len(replayed) == times
        [path] = saves_in(home)
        path.write_bytes(path.read_bytes() + b"\n")
