"""The disk refuses for a while, and then takes writes again."""

import contextlib
import errno
import json
from unittest.mock import patch

import pygame
import pytest

from game.storage.settings import stored_settings
from game.ui.quitting import QuitQuestion
from tests.support.monkey import Monkey
from tests.support.saves import finished_results
from tests.support.starting_points import StartingPoints

CANNOT, CAN = "No puedo guardar en", "Ya puedo volver a guardar"
CLOSE = pygame.Event(pygame.WINDOWCLOSE)


def full_disk():
    """Files can still be read, moved and deleted. tests/system has a real one."""
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


@pytest.fixture(params=["full", "gone"])
def outage(request, home):
    @contextlib.contextmanager
    def while_away():
        away = home.rename(home.with_name("away"))
        home.touch()
        yield
        home.unlink()
        away.rename(home)

    return full_disk if request.param == "full" else while_away


def saved_moves(home, folder="saves"):
    return [json.loads(path.read_bytes())["moves"] for path in (home / folder).glob("*.json")]


def told(player):
    return [start for line in player.said for start in (CANNOT, CAN) if line.startswith(start)]


def test_it_catches_up_by_itself_and_tells_of_each_outage_once(launch, home, outage):
    player = launch("play", "oca", "--seed", "3")
    player.press("enter")
    for _ in range(2):
        with outage():
            player.press("enter", "enter")
            player.wait(30)
        assert saved_moves(home) != [player.match.record()["moves"]]
        player.wait(6)
        assert saved_moves(home) == [player.match.record()["moves"]]
    assert told(player) == [CANNOT, CAN] * 2


def test_leaving_tries_again_and_says_how_it_went(launch, home, outage):
    player = launch("play", "oca", "--seed", "3")
    player.press("enter")
    with outage():
        player.press("enter", "escape")
        assert "no he podido guardar las últimas jugadas" in player.choose("Guardar y salir")
        player.press("escape")
    moves = player.match.record()["moves"]
    assert "La partida queda guardada." in player.choose("Guardar y salir")
    assert saved_moves(home) == [moves]


def test_a_result_and_settings_that_were_refused_are_written_on_quitting(menu, home, outage):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter")
    with outage():
        player.press("f7")
        player.app.change(keys={"table.scores": ["k"]})
        player.app.change(keys={"table.scores": ["k"], "table.skip": ["j"]})
        player.enter_to_the_end()
    moves = player.match.record()["moves"]
    player.close()

    assert (saved_moves(home), saved_moves(home, "finished")) == ([], [moves])
    settings = stored_settings(home)
    assert (settings.volume, settings.keys) == (70, {"table.scores": ["k"], "table.skip": ["j"]})
    assert [result.game for result in finished_results(menu().app)] == ["oca"]


def leave(player):
    player.press("escape")
    player.choose("Guardar y salir")
    return player.press("up", "enter")


def test_a_refused_match_is_continued_from_where_it_stood(menu, home, outage):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter", "enter")
    with outage():
        player.press("enter")
        moves = player.match.record()["moves"]
        leave(player)
        player.choose("Continuar")
        assert player.match.record()["moves"] == moves
        player.press("enter")
    player.press("enter")
    player.wait(6)
    assert saved_moves(home) == [player.match.record()["moves"]]


def test_a_late_write_does_not_pass_a_newer_match(menu, launch, outage):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter")
    with outage():
        player.press("enter")
        leave(player)
        player.choose("Partida rápida")
        player.press("enter", "enter")
        assert player.match.setup.game == "escoba"
    player.press("enter")
    assert launch("resume").match.setup.game == "escoba"


def test_a_finished_match_is_not_offered_again_and_quitting_warns(menu, outage):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter", "enter")
    with outage():
        player.enter_to_the_end()
        assert "Continuar" not in player.choose("Menú principal")
        assert "y se perderán." in player.choose("Salir")
        player.press("escape")
        assert "y se perderán." in player.press("escape")
        player.press("escape")
    player.choose("Salir")
    assert not player.app.running


def test_closing_the_window_warns_and_room_made_meanwhile_is_used(menu, home, outage):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter")
    with outage():
        player.press("enter")
        assert "y se perderán." in player.send(CLOSE)
        assert player.app.running
    moves = player.match.record()["moves"]
    player.send(CLOSE)
    assert not player.app.running
    player.close()
    assert saved_moves(home) == [moves]


@pytest.mark.parametrize("events", [[CLOSE, CLOSE], [pygame.Event(pygame.QUIT)]])
def test_a_second_close_or_the_system_is_not_kept_waiting(menu, outage, events):
    player = menu()
    with outage():
        player.press("f7")
        player.send(*events)
        assert not player.app.running


def test_the_warning_can_be_declined_in_every_scene(menu):
    player = menu()
    monkey = Monkey(player, seed=0)
    for number in range(len(StartingPoints(player, monkey.rng).all())):
        monkey.start_again()
        scene = player.scene
        if not isinstance(scene, QuitQuestion):
            with full_disk():
                player.app.change(name=f"Ana {number}")
                player.send(CLOSE)
                assert "y se perderán." in player.scene.text()
                player.press("enter")
            assert (player.scene, player.app.running) == (scene, True)
    monkey.stop()


def test_a_refused_match_that_is_deleted_stays_deleted(menu, home):
    player = menu("play", "oca", "--seed", "3")
    player.press("enter", "enter")
    with full_disk():
        player.press("enter")
        leave(player)
        player.choose("Partidas guardadas")
        assert "Partida borrada." in player.press("enter", "down", "enter", "up", "enter")
        player.wait(6)
    assert told(player) == [CANNOT]
    player.close()
    assert saved_moves(home) == []


@pytest.mark.parametrize("found_while_running", [True, False])
def test_a_full_disk_still_gives_back_the_good_settings(launch, menu, home, found_while_running):
    player = menu()
    player.app.change(name="Begoña")
    player.settle()
    (home / "settings.json").write_text('{"for')
    with full_disk():
        if found_while_running:
            player.press("f7")
        launch().close()
    assert stored_settings(home).name == "Begoña"


@pytest.mark.parametrize("keys", [["space"], ["escape"], ["escape", "escape"]])
def test_no_key_loses_the_notice_before_it_has_been_said(launch, keys):
    player = launch("play", "oca", "--seed", "3", pace="normal")
    player.press("enter")
    player.wait(10)
    with full_disk():
        player.press("enter")
        assert told(player) == []
        player.press(*keys)
        player.wait(60)
    assert CANNOT in told(player)
