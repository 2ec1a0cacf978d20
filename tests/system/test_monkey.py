import pytest

from game.ui.scene import Scene
from tests.support.footprint import CAN_MEASURE, Footprint
from tests.support.monkey import STRETCH, Monkey

BASES = {"Menu", "FileMenu", "OverTable", "SettingsPage", "TableScene"}
# Enough events to reach every scene, so that what each loads is in both readings.
HALF = 15_000


@pytest.mark.skipif(not CAN_MEASURE, reason="reads glibc's memory figures")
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
    assert end.threads <= halfway.threads
    assert scenes_other_than(monkey.visits) == BASES


@pytest.mark.parametrize("seed", range(3))
def test_no_scene_is_left_to_the_monkeys_luck(launch, seed):
    """Bots and links run on threads, so one seed does not always take the monkey the same way."""
    monkey, reached = Monkey(launch(pace=None), seed), set()
    for _ in range(HALF // STRETCH - 1):
        monkey.start_again()
        reached.add(type(monkey.player.scene).__name__)
    monkey.stop()
    assert scenes_other_than(reached) == BASES


def scenes_other_than(names):
    return {kind.__name__ for kind in every_subclass(Scene)} - set(names)


def every_subclass(kind):
    return [each for child in kind.__subclasses__() for each in (child, *every_subclass(child))]
