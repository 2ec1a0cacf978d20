"""What is loaded, and installed, before the player needs it. How long it takes is a benchmark."""

import json
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

from tests.support.processes import ROOT
from tools import launch

# Runs the real program, and reports what it has loaded by the greeting and after warming up.
SPY = """
import json, os, sys
from game.cli import main, warm_up
from game.narration.transcript import Transcript

def write(self, kind, text="", **facts):
    if kind == "speech" and text.startswith("Menú principal"):
        loaded["greeting"] = list(sys.modules)

def run(language, warm=warm_up._run):
    warm(language)
    print(json.dumps(loaded | {"later": list(sys.modules)}), flush=True)
    os._exit(0)

loaded, Transcript.write, warm_up._run = {}, write, run
main([])
"""
PUT_OFF = {
    *("numpy", "fluent.runtime", "game.interaction.session", "game.scenes.menus.setup_menu"),
    *(
        "game.games.escoba.bots.levels",
        "game.games.mus.bots.levels",
        "game.games.oca.scene",
        "game.games.escoba.rules",
    ),
}


def test_the_menu_is_spoken_before_the_tables_are_loaded_and_they_follow_by_themselves(home):
    (home / "saves").mkdir(parents=True)
    (home / "settings.json").write_text('{"format": 1, "welcomed": true}')
    shutil.copy(ROOT / "tests/fixtures/format-1/mus.json", home / "saves")
    done = subprocess.run([sys.executable, "-c", SPY], cwd=ROOT, capture_output=True, timeout=60)
    loaded = json.loads(done.stdout)
    assert PUT_OFF & set(loaded["greeting"]) == set()
    assert PUT_OFF - set(loaded["later"]) == set()
    assert "websockets" not in loaded["later"]


def test_keys_that_come_with_the_first_words_are_all_answered(desktop, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "welcomed": true}')
    window = desktop.open("--speech", "none", "--pace", "instant")
    desktop.xdotool("key", "Down", "Down", "Return")
    window.hear("Empezar")
    assert [line.partition(",")[0] for line in window.said[2:4]] == ["Escoba", "La oca"]


def test_no_module_imports_itself_by_any_route():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


@pytest.mark.parametrize("task", ["test", "check", "build"])
def test_the_development_tools_come_with_the_first_task_and_not_before(tmp_path, monkeypatch, task):
    installed = []

    def pip(command, **_):
        installed.extend(str(word).rpartition("/")[2] for word in command if "=" in str(word))

    monkeypatch.setattr(launch, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(launch, "PYTHON", tmp_path / "python")
    monkeypatch.setattr("venv.create", lambda *_, **__: (tmp_path / "python").touch())
    monkeypatch.setattr(subprocess, "run", pip)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    monkeypatch.setattr(launch, "start_game", lambda arguments: 0)
    for arguments in ([], ["play", "oca"]):
        launch.main(arguments)
        assert installed == ["requirements.txt"]
    for arguments in ([task], [task], []):
        launch.main(arguments)
        assert installed == ["requirements.txt", "requirements-dev.txt"]
