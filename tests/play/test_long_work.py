"""Work that takes long is heard and seen to advance, and can be given up."""

import threading

import pytest

import game
from game.games.escoba.bots.levels import EscobaBot
from game.ui.progress import Progress
from tests.support.processes import until


@pytest.fixture
def reviewing(menu, monkeypatch):
    """At "my costliest decisions", with an expert who judges one only when it is let."""
    player = menu().sit(
        game.start("escoba", players=2, seed=3, options={"target": 1}), "human,easy"
    )
    player.enter_to_the_end()
    leave, advise = threading.Semaphore(0), EscobaBot.advise
    monkeypatch.setattr(
        EscobaBot, "advise", lambda *given, **more: leave.acquire() and advise(*given, **more)
    )
    player.choose("Repasar")
    player.patient = False
    assert player.choose("Mis peores") == "Un momento. Escape para dejarlo."
    yield player, leave
    leave.release(100)


def test_progress_ticks_from_left_to_right_and_is_said_and_drawn(reviewing):
    player, leave = reviewing
    empty, mark = player.pixels(), len(player.entries)
    assert player.wait(3.5) == ""
    assert [cue["name"] for cue in player.of("cue", mark)] == ["working"] * 3
    leave.release(9)
    until(lambda: player.scene.task() == "50 por ciento.", "nine decisions of eighteen")
    assert player.wait(2) == player.press("enter") == "50 por ciento."
    assert player.of("cue", mark)[0]["azimuth"] < player.cues[-1][1] == 0
    assert player.pixels() != empty
    leave.release(9)
    player.patient = True
    player.settle()
    assert player.said[-1].startswith("Mis peores jugadas. Según el experto")


def test_escape_gives_the_work_up(reviewing):
    player, leave = reviewing
    assert player.press("escape").startswith("Repaso. Mis peores jugadas")
    assert not isinstance(player.scene, Progress)
    leave.release(2)
    until(lambda: "advice" not in str(threading.enumerate()), "the expert to stop")
