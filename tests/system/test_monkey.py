import contextlib
import os
import random
import time

import pytest

from game.storage.settings import Settings, allowed_values
from game.ui.scene import Scene
from tests.support.far_ends import FarGuest
from tests.support.footprint import CAN_MEASURE, Footprint
from tests.support.monkey import STRETCH, Monkey
from tests.support.network import ON_LOOPBACK, together
from tests.support.read_back import reading_back
from tests.support.saves import FIXTURES, put_save

BASES = {"Page", "Menu", "FileMenu", "OverTable", "SettingsPage", "_PreviewList"}
BASES |= {"QueuedQuestion", "TablePage", "TrackScene"}
# Enough events to reach every scene, so that what each loads is in both readings.
HALF = 23_000


@pytest.fixture(autouse=True)
def every_write_is_read_back():
    with reading_back():
        yield


@pytest.mark.slow
@pytest.mark.skipif(not CAN_MEASURE, reason="reads glibc's memory figures")
# That fixture keeps every value that a message is given, which would be counted as a leak.
@pytest.mark.parametrize("declared_variables", [None], ids=["unrecorded"])
def test_a_monkey_finds_no_exception_no_dead_end_and_no_leak(launch, monkeypatch):
    monkeypatch.setenv("PATH", "")  # So that it opens no editor.
    monkey = Monkey(launch(pace=None), seed=1)
    monkey.run(HALF)
    halfway = monkey.footprint(Footprint.less_caches)
    monkey.run(HALF)
    end = monkey.footprint(Footprint.less_caches)
    assert monkey.scenes_left_behind() == []
    # With room for the bots' tables, which are made when first needed.
    assert end.objects < halfway.objects + 10_000
    assert end.heap < halfway.heap + 10
    assert end.resident < halfway.resident + 30
    assert end.files <= halfway.files
    assert len(end.threads) <= len(halfway.threads), end.threads
    assert scenes_other_than(monkey.visits) == BASES


def test_a_monkey_finds_no_exception_and_no_dead_end_in_a_moment_at_each_scene(launch, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkey = Monkey(launch(pace=None), seed=2)
    for _ in range(HALF // STRETCH):
        monkey.start_again()
        monkey.run(20)
    assert scenes_other_than(monkey.visits) == BASES


@pytest.mark.slow(but="usual")
@pytest.mark.parametrize(
    ("seed", "settings"), [(0, "usual"), (1, "random"), (2, "random"), (3, "random")]
)
def test_no_scene_is_left_to_the_monkeys_luck(launch, home, seed, settings):
    """Bots and links run on threads, so one seed does not always take the monkey the same way.

    Each starting point must therefore reach its scene whatever settings and saves it finds.
    """
    save = put_save(home, (FIXTURES / "long-name.json").read_bytes())
    os.utime(save, (tomorrow := time.time() + 86_400, tomorrow))
    monkey, reached = Monkey(launch(pace=None), seed), set()
    for _ in range(HALF // STRETCH - 1):
        if settings == "random":
            monkey.player.app.change(**any_settings(monkey.rng))
        monkey.start_again()
        reached.add(type(monkey.player.scene).__name__)
    monkey.stop()
    assert scenes_other_than(reached) == BASES


def test_the_monkeys_guest_answers_a_partners_question(launch):
    host = launch("host", "mus", "--seats", "human,easy,guest,easy", "--seed", "3", *ON_LOOPBACK)
    with contextlib.closing(FarGuest(host.app.host, random.Random(1))) as guest:
        together([host], lambda: guest.update() or "Llega Eva" in host.said[-1], "the guest")
        host.press("enter", "a", "enter")
        assert host.match.awaited == 2
        together([host], lambda: guest.update() or host.match.awaited == 0, "the answer")
    assert [each["seat"] for each in host.match.record()["talk"]] == [0, 2]


def any_settings(rng):
    """Returns a random value for each setting that is a switch or has a list of values."""
    return {
        name: rng.choice(tuple(allowed))
        for name, usual in Settings().by_name().items()
        if name != "speech"
        and (allowed := (True, False) if isinstance(usual, bool) else allowed_values(name))
    }


def scenes_other_than(names):
    return {kind.__name__ for kind in every_subclass(Scene)} - set(names)


def every_subclass(kind):
    ours = [child for child in kind.__subclasses__() if child.__module__.startswith("game.")]
    return [each for child in ours for each in (child, *every_subclass(child))]
