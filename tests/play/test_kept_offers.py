"""An offer is built once for each change, and a kept one is never out of date."""

import random
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from game.interaction.offers import Offers
from tests.support.lessons import LESSONS, teach
from tests.support.player import key_event

KEYS = "left right end space escape h ctrl+z c w shift+w e g d x q n 1 2 backspace"


def assert_up_to_date(player):
    if session := player.session:
        for seat in session.seats:
            assert session.offer(seat) == session.offers.build(seat)


def do_anything(player, rng):
    """Compares the offers straight after the event, and again once the table has settled."""
    roll = rng.random()
    if len([*player.app.stack]) > 1:
        player.press("escape")
    elif roll < 0.3:
        player.loop.step([key_event("enter")], draw=False)
    elif roll < 0.55:
        player.loop.step([key_event(rng.choice(KEYS.split()))], draw=False)
    elif roll < 0.67:
        seat, player.app.pointing = player.session.on_screen.seat, True
        player.session.pick(rng.choice([*player.session.offer(seat)]).id, seat)
    elif roll < 0.7:
        click = Event(pygame.MOUSEBUTTONDOWN, button=1, pos=rng.choice(player.hotspots()).center)
        player.loop.step([click], draw=False)
    elif roll < 0.73:
        player.loop.step([Event(pygame.MOUSEWHEEL, y=-1)], draw=False)
    elif roll < 0.76:
        player.app.change(
            language=rng.choice(("es", "en")), narration=rng.choice(("full", "short"))
        )
    elif roll < 0.78:
        player.session.audio_changed()
    else:
        player.now += rng.choice((0.3, 5, 30))
    assert_up_to_date(player)
    player.settle()
    assert_up_to_date(player)


@pytest.mark.slow(but="oca|ears")
@pytest.mark.parametrize(
    ("name", "seats", "pace"),
    [
        ("escoba", "human,easy", "instant"),
        ("escoba", "ears,eyes", "normal"),
        ("oca", "human,easy", "normal"),
        ("mus", "human,easy,easy,easy", "instant"),
        ("mus", "ears,easy,eyes,easy", "instant"),
    ],
)
def test_the_kept_offer_is_always_what_a_new_one_would_be(launch, name, seats, pace):
    player = launch("play", name, "--seats", seats, "--seed", "5", pace=pace)
    rng = random.Random(name + seats)
    for _ in range(120):
        do_anything(player, rng)
    assert player.of("move")


def test_the_kept_offer_follows_a_lesson(launch):
    player = launch()
    player.press("enter", "enter", "enter")
    teach(player, next(iter(LESSONS.values())))
    rng, ideas = random.Random(1), set()
    for _ in range(80):
        if player.session:  # The chapter may end sooner.
            ideas.add(player.session.offer(0).lesson)
            do_anything(player, rng)
    assert len(ideas) > 2


def test_the_button_to_go_on_comes_when_the_result_has_been_said(launch):
    player = launch("play", "oca", "--seats", "easy,easy", "--seed", "5", pace="normal")
    player.press("enter", "space")
    assert player.of("end")
    assert player.session.offer(None).find("go-on") is None
    player.now += 60
    assert player.session.offer(None).find("go-on")


def test_frames_and_the_pointer_build_no_offer_and_a_key_builds_one(launch):
    player = launch("play", "escoba", "--seed", "5")
    player.press("enter")
    player.loop.draw()
    with patch.object(Offers, "build", autospec=True, side_effect=Offers.build) as build:
        for x in range(5):
            player.send(Event(pygame.MOUSEMOTION, pos=(200 * x, 600)))
            player.wait(1)
            player.loop.draw()
        assert build.call_count == 0
        player.press("right")
        player.loop.draw()
        player.loop.draw()
        assert build.call_count == 1


def test_an_animation_builds_no_offer(launch):
    player = launch("play", "oca", "--seed", "5", pace="normal")
    player.press("enter", "space", "enter")
    pictures = {player.pixels()}
    with patch.object(Offers, "build", autospec=True, side_effect=Offers.build) as build:
        for _ in range(4):
            player.wait(0.1)
            assert player.scene.is_animating()
            pictures.add(player.pixels())
    assert len(pictures) > 1
    assert build.call_count == 0
