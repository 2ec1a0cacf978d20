"""The loop stops its work for a key that is waiting, and finishes it afterwards."""

import threading
from unittest.mock import patch

import pygame
import pytest

import game
from game.audio.cue import Cue
from game.engine import registry
from game.locales import words
from game.locales.catalogue import Catalogue
from game.narration.beat import Beat
from game.storage import background_task
from game.ui import loop
from game.ui.canvas import FrameGivenUp
from tests.support.player import key_event


@pytest.fixture(autouse=True)
def _peek_at_every_step(monkeypatch):
    monkeypatch.setattr(loop, "_PEEK_SECONDS", 0)


def press_behind_the_loops_back(*_):
    pygame.event.post(key_event("s"))


def test_a_run_of_cues_stops_for_a_key_and_goes_on_after_it(launch):
    player = launch()
    with patch.object(player.app.mixer, "play", side_effect=press_behind_the_loops_back) as play:
        player.app.announcer.answer(Beat(cues=[Cue("deal")] * 5))
        player.loop.step([], draw=False)
        assert play.call_count == 1
        play.side_effect = None
        pygame.event.clear()
        player.loop.step([], draw=False)
        assert play.call_count == 5


def test_a_run_of_passages_stops_for_a_key_and_goes_on_after_it(launch):
    player = launch("play", "escoba", "--seed", "7")
    table = player.session.table
    told = table.perspectives[None]
    table.start()
    press_behind_the_loops_back()
    player.loop.step([], draw=False)
    assert 0 < told.cursor < len(player.match.events)
    pygame.event.clear()
    player.loop.step([], draw=False)
    assert told.cursor == len(player.match.events)


def test_a_replay_pauses_between_moves_only_in_a_background_task():
    match = game.start("oca", players=2, seed=1)
    for _ in range(4):
        match.play(match.moves()[0])
    done = threading.Event()

    def replay():
        registry.load(match.record())
        done.set()

    with patch.object(background_task, "give_way") as give_way:
        background_task.run_in_background("replay", replay)
        assert done.wait(20)
        assert give_way.call_count == 4
        replay()
        assert give_way.call_count == 4


def test_a_frame_is_dropped_for_a_key_while_a_new_position_is_worded(launch):
    player = launch("play", "escoba", "--seed", "7")
    player.pixels()
    player.press("enter", "enter")
    words.forget_lines()
    with patch.object(Catalogue, "format", autospec=True, side_effect=Catalogue.format) as format_:
        with pytest.raises(FrameGivenUp):
            player.loop.draw(lambda: format_.call_count >= 3)
        assert format_.call_count == 3
    assert player.session.offer(0) == player.session.offers.build(0)
