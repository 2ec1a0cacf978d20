"""Two copies of the game, a data folder that vanishes, and a clock that is put back."""

import json
import os
import shutil
import threading
import time
from functools import partial
from unittest.mock import patch

import pytest

import game
from game.storage.standings import league
from game.table.seated import SeatedMatch
from game.table.seats import usual_seats
from tests.support.handsets import from_the_menu
from tests.support.player import Player, wait_for_the_disk
from tests.support.saves import FIXTURES, finished_results, put_save, saves_in

HOUR = 3600


def clock_put_back(seconds):
    now = time.time
    return patch("time.time", lambda: now() - seconds)


def give_up(player):
    from_the_menu(player, "Rendirme")
    player.press("up", "enter")


@pytest.mark.parametrize("gives_up_first", [False, True])
def test_one_save_ended_in_two_copies_keeps_both_ends(launch, home, tmp_path, gives_up_first):
    launch("play", "oca", "--seed", "3").press("enter", "enter")
    one, other = launch("resume"), Player(tmp_path / "other.jsonl", "resume")
    ends = [one.enter_to_the_end, lambda: give_up(other)]
    for end in ends[:: -1 if gives_up_first else 1]:
        end()
    records = [each.match.record() for each in (one, other)]
    won = not gives_up_first and one.match.winners == [0]
    other.close()
    stored = [json.loads(path.read_bytes()) for path in (home / "finished").iterdir()]
    assert sorted(each["moves"] for each in stored) == sorted(each["moves"] for each in records)
    assert [each.won for each in finished_results(launch().app)] == [won]
    assert saves_in(home) == []


def test_closing_an_idle_copy_does_not_bring_back_a_finished_match(launch, home, tmp_path):
    launch("play", "oca", "--seed", "3").press("enter", "enter")
    one, other = launch("resume"), Player(tmp_path / "other.jsonl", "resume")
    one.enter_to_the_end()
    other.close()
    assert saves_in(home) == []


@pytest.mark.parametrize("way_out", ["Guardar y salir", "Nueva partida", "closing the window"])
def test_a_match_whose_folder_was_deleted_is_saved_again_on_leaving(launch, home, way_out):
    player = launch("play", "oca", "--seed", "3")
    player.press("enter", "enter")
    moves = player.match.record()["moves"]
    shutil.rmtree(home)
    if way_out != "closing the window":
        assert "queda guardada" in from_the_menu(player, way_out)
    player.close()
    assert moves in [json.loads(path.read_bytes())["moves"] for path in saves_in(home)]


def test_so_is_one_opened_from_a_named_save(launch, menu, home):
    launch("play", "oca", "--seed", "3").press("enter", "enter", "ctrl+s", "enter")
    player = menu()
    player.choose("Partidas guardadas")
    while "Guardada por ti" not in player.scene.picker.current.label:
        player.press("down")
    player.press("enter", "enter")
    moves = player.match.record()["moves"]
    shutil.rmtree(home)
    assert "queda guardada" in from_the_menu(player, "Guardar y salir")
    assert launch("resume").match.record()["moves"] == moves


def test_if_the_folder_cannot_be_made_again_the_player_is_warned(launch, home):
    player = launch("play", "oca", "--seed", "3")
    player.press("enter", "enter")
    shutil.rmtree(home)
    home.touch()
    assert "no he podido guardar" in from_the_menu(player, "Guardar y salir")


@pytest.mark.parametrize("seconds", [HOUR, 24 * 365 * HOUR])
def test_the_last_match_played_is_resumed_though_the_clock_went_back(launch, menu, seconds):
    launch("play", "escoba").press("enter", "enter")
    with clock_put_back(seconds):
        for name in ("oca", "mus", "oca"):
            before = time.localtime(time.time())
            launch("play", name).press("enter", "enter")
            assert launch("resume").match.setup.game == name
        told = menu().choose("Partidas guardadas")
        times = {time.strftime("%H:%M", each) for each in (before, time.localtime(time.time()))}
    assert any(f"A las {each} " in told for each in times)


def test_so_is_one_during_which_it_went_back(launch):
    launch("play", "escoba").press("enter", "enter")
    player = launch("play", "oca")
    player.press("enter")
    with clock_put_back(HOUR):
        player.press("enter")
        assert launch("resume").match.setup.game == "oca"


def test_a_slow_disk_is_not_taken_for_a_clock_put_back(menu, home):
    app, disk_is_free = menu().app, threading.Event()
    app.folder.writer.run(partial(disk_is_free.wait, 60))
    app.saves.saver().save(SeatedMatch(game.start("oca", players=2), usual_seats(2)))
    # Another save is made while this match's first write is still waiting.
    other = put_save(home, (FIXTURES / "long-name.json").read_bytes())
    os.utime(other, (now := time.time(), now))
    disk_is_free.set()
    wait_for_the_disk(app)
    (own,) = set(saves_in(home)) - {other}
    assert own.stat().st_mtime <= other.stat().st_mtime
    assert "saved_at" not in json.loads(own.read_bytes())


def test_a_streak_follows_the_order_of_play_though_the_clock_went_back(launch):
    def lose_as(name):
        player = launch("play", "oca", "--seats", "Ana=human,Luis=human")
        player.press("enter")
        from_the_menu(player, f"Se rinde {name}")
        player.press("up", "enter")
        return player

    lose_as("Ana")
    with clock_put_back(HOUR):
        standings = league(finished_results(lose_as("Luis").app))
    assert {each.name: each.streak for _, each in standings} == {"Ana": 1, "Luis": 0}


def test_a_released_save_with_a_list_of_bots_for_a_name_opens(launch, home):
    content = (FIXTURES / "long-name.json").read_bytes()
    put_save(home, content)
    player = launch("resume")
    assert [seat.name for seat in player.session.seated.seats] == ["Ana", "Montse", ""]
    assert player.match.record()["moves"] == json.loads(content)["moves"]
    player.enter_to_the_end()
