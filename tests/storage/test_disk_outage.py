"""The disk refuses for a while, and then takes writes again."""

import contextlib
import json

import pytest

from game.storage.settings import stored_settings

CANNOT, CAN = "No puedo guardar en", "Ya puedo guardar otra vez"


@pytest.fixture
def outage(home):
    """A file stands where the data folder was, which stops even root."""

    @contextlib.contextmanager
    def while_away():
        away = home.rename(home.with_name("away"))
        home.touch()
        yield
        home.unlink()
        away.rename(home)

    return while_away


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
    assert "La partida queda guardada." in player.choose("Guardar y salir")
    assert saved_moves(home) == [player.match.record()["moves"]]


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
    assert [result.game for result in menu().app.statistics.results()] == ["oca"]
