"""What is loaded, and installed, before the player needs it. How long it takes is a benchmark."""

import json
import re
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

from game.engine.registry import GAMES
from game.interaction.games import ui_of
from game.locales.languages import FOLDER
from game.scenes.table.scene import scene_of
from game.storage.folder import DataFolder
from tests.support.processes import ROOT, run

# Runs the real program, and reports what it has loaded at the greeting and after warming up. Then
# it presses the keys in KEYS, and reports again once the game that they lead to has been preloaded.
SPY = """
import json, os, sys
import pygame
from game.cli import main, warm_up
from game.locales.catalogue import catalogue
from game.narration.transcript import Transcript
from game.ui import preload

def note(moment):
    parsed = [f"{path.parent.name}/{path.name}" for path in list(catalogue("es")._resources)]
    loaded[moment] = [*sys.modules, *parsed]

def finish():
    print(json.dumps(loaded), flush=True)
    os._exit(0)

def write(self, kind, text="", **facts):
    if kind == "speech" and text.startswith("Menú principal"):
        note("greeting")

def load_and_finish(*arguments, load=preload.load_game):
    load(*arguments)
    note("chosen")
    finish()

def run(*arguments, warm=warm_up._run):
    warm(*arguments)
    note("warm")
    preload.load_game = load_and_finish
    for key in os.environ["KEYS"].split() or finish():
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=getattr(pygame, key), scancode=0, mod=0))

loaded, Transcript.write, warm_up._run = {}, write, run
main(sys.argv[1:])
"""
PUT_OFF = {"numpy", "game.interaction.session", "game.scenes.menus.setup_menu", "es/table.ftl"}
# All that the main menu needs of a game: its record, presets, tiles, keys (Mus's use hands) and
# labels.
NEEDED_BY_THE_MENU = (
    r"game\.games\.\w+(\.presets|\.keys|\.hands|\.tiles)?|\w+/(names|statistics|menus)\.ftl"
)


@pytest.fixture
def spy(home):
    """Returns the names of the modules and message files that were loaded, by moment."""

    def launch(*argv, save=None, keys=""):
        (home / "saves").mkdir(parents=True)
        (home / "settings.json").write_text('{"format": 1, "welcomed": true, "language": "es"}')
        if save:
            content = (ROOT / f"tests/fixtures/format-1/{save}.json").read_bytes()
            DataFolder(home).write(home / "saves" / f"{save}.json", content)
        done = run(*argv, program=[sys.executable, "-c", SPY], KEYS=keys, PYTHONPATH=str(ROOT))
        assert done.stdout, done.stderr
        return {moment: set(names) for moment, names in json.loads(done.stdout).items()}

    return launch


def games_in(names):
    """Returns the games of which more is loaded than the main menu needs."""
    beyond = [name for name in names if not re.fullmatch(NEEDED_BY_THE_MENU, name)]
    prefixes = {game: (f"game.games.{game}.", f"{game}/") for game in GAMES}
    return {game for game in GAMES if any(name.startswith(prefixes[game]) for name in beyond)}


def parts_of(game):
    """Returns the names of the modules and message files that a game's table uses."""
    ui, table = ui_of(game), ui_of(game).table()
    classes = [ui.rules().match, ui.bot(), table.narrator, table.controls, scene_of(game)]
    files = (FOLDER / "es" / game).glob("*.ftl")
    return {each.__module__ for each in classes} | {f"{game}/{path.name}" for path in files}


def test_the_menu_is_spoken_first_and_then_only_the_game_to_continue_is_loaded(spy):
    loaded = spy(save="mus")
    assert PUT_OFF & loaded["greeting"] == set()
    assert games_in(loaded["greeting"]) == set()
    assert (PUT_OFF | parts_of("mus")) - loaded["warm"] == set()
    assert games_in(loaded["warm"]) == {"mus"}
    assert "websockets" not in loaded["warm"]


@pytest.mark.parametrize(
    ("argv", "save", "game"),
    [("play oca", "mus", "oca"), ("learn mus", None, "mus"), ("resume", "mus", "mus")],
)
def test_a_command_loads_only_its_own_game(spy, argv, save, game):
    loaded = spy(*argv.split(), save=save)["warm"]
    assert games_in(loaded) == {game}
    assert parts_of(game) - loaded == set()


@pytest.mark.parametrize(
    ("save", "first", "keys", "second"),
    [
        (None, "escoba", "K_DOWN K_RETURN K_DOWN K_RETURN", "oca"),
        ("mus", "mus", "K_DOWN", "escoba"),
    ],
    ids=["its set-up is opened", "the focus rests on the quick match"],
)
def test_another_game_is_loaded_in_the_background_when(spy, save, first, keys, second):
    loaded = spy(save=save, keys=keys)
    assert games_in(loaded["warm"]) == {first}
    assert games_in(loaded["chosen"]) == {first, second}
    assert parts_of(second) - loaded["chosen"] == set()


def test_keys_that_come_with_the_first_words_are_all_answered(desktop, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "welcomed": true}')
    window = desktop.open("--speech", "none", "--pace", "instant")
    desktop.xdotool("key", "Down", "Return", "Down", "Return")
    window.hear("Empezar")
    assert [line[:6] for line in window.said[2:5]] == ["Juegos", "Juegos", "La oca"]


def test_no_module_imports_itself_by_any_route():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200
