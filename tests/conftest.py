import gc
import os
import re

# Before pygame is imported: tests in this process open no real window and make no real sound.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As in the game.
# As on a player's machine. Otherwise each process that a test starts compiles the game anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Nor do they reach the machine's own voice or screen reader, or start one.
os.environ.update(
    SPEECHD_ADDRESS="unix_socket:/nonexistent",
    SPEECHD_CMD="/bin/false",
    DBUS_SESSION_BUS_ADDRESS="unix:path=/nonexistent",
)

import pygame
import pytest
from hypothesis import HealthCheck, settings

from game.engine.registry import GAMES
from game.locales.players import adopt_languages
from tests.support import shortcuts
from tests.support.matches import seeded_matches
from tests.support.passed_facts import facts_passed, surprises
from tests.support.player import Player, wait_for_the_disk
from tests.support.processes import Desktop

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


def pytest_configure(config):
    if not config.getoption("--all"):
        shortcuts.keep_files_in_memory()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """For two cores. A third of the quick tests' time is a wait for sound or a process."""
    return 2 if config.getoption("--all") else 3


def pytest_collection_modifyitems(config, items):
    def is_slow(item):
        mark = item.get_closest_marker("slow")
        return mark and not (
            "but" in mark.kwargs and re.search(mark.kwargs["but"], item.callspec.id)
        )

    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]


def pytest_collection_finish():
    """Keeps the collector from going through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def quick_shortcuts(pytestconfig):
    with pytest.MonkeyPatch.context() as monkeypatch:
        if not pytestconfig.getoption("--all"):
            shortcuts.keep_freed_memory(monkeypatch)
            shortcuts.play_each_unheard_cue_once(monkeypatch)
        yield


@pytest.fixture(autouse=True, scope="session")
def system_fonts():
    """pygame lists them once, by a program that a test with an empty PATH would not find."""
    pygame.font.get_fonts()


@pytest.fixture(autouse=True)
def no_broken_message(caplog):
    """The game gets past one by falling back on another language. A test must not."""
    yield
    assert [each.getMessage() for each in caplog.get_records("call") if "game" in each.name] == []


@pytest.fixture(autouse=True)
def declared_variables():
    """`language check` must know what the game passes. It ends after `home`, in our languages."""
    with facts_passed() as passed:
        yield
    assert surprises(passed) == [], "see game/locales/variables.toml"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, declared_variables):
    """A data folder of the test's own, with an awkward name."""
    folder = tmp_path / "datos de {Begoña}"
    monkeypatch.setenv("SOBREMESA_HOME", str(folder))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    yield folder
    adopt_languages(tmp_path / "nowhere")


@pytest.fixture(autouse=True)
def same_luck(request):
    with seeded_matches(request.node.name):
        yield


@pytest.fixture
def launch(tmp_path):
    """Starts the whole program in this process, closing the one before."""
    players = []

    def start(*argv, **options):
        if players:
            players[-1].close()
        players.append(Player(tmp_path / f"transcript-{len(players)}.jsonl", *argv, **options))
        return players[-1]

    yield start
    if players:
        players[-1].close()


@pytest.fixture
def menu(launch):
    """Starts at the main menu, with the first run's questions and offers behind it."""

    def open_menu(*argv, **options):
        player = launch(*argv, **options)
        if "bienvenida" in player.said[0]:
            player.press("enter", "enter", "enter")
        player.app.change(lessons_offered=dict.fromkeys(GAMES, True))
        wait_for_the_disk(player.app)  # Or the write could race with what the test does next.
        return player

    return open_menu


@pytest.fixture
def desktop(tmp_path):
    """A private X server, for the program as a real process in a real window."""
    with Desktop(tmp_path) as screen:
        yield screen
