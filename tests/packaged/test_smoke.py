"""The executable for this system, with no screen or sound card. Runs on every system."""

import json

import pytest

import game
from tests.support.bundles import executable_in, unpacked
from tests.support.processes import Running
from tools.build import THIS_SYSTEM

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("escoba", {"target": 2}),
        ("oca", {}),
        ("mus", {"target": 10, "juegos": 1}),
        ("brisca", {"target": 1}),
        ("tute", {"target": 1}),
        ("domino", {"target": 30}),
        ("parchis", {"pieces": 2, "out_at_start": True}),
    ],
)
def test_expert_bots_play_a_match_out_with_no_python_on_the_path(tmp_path, home, name, options):
    record = game.start(name, players=2, options=options, seed=1).record()
    seats = [{"kind": "expert", "name": each} for each in ("Ana", "Íñigo")]
    (home / "saves").mkdir(parents=True)
    (home / "saves/match.json").write_text(json.dumps(record | {"seats": seats}))
    program = [executable_in(unpacked(THIS_SYSTEM, tmp_path))]
    argv = ["resume", "--speech", "builtin", "--pace", "instant", "--lang", "es"]
    with Running(tmp_path, argv, {"PATH": ""}, program, cwd=tmp_path) as running:
        running.hear("Fin de la partida")
    assert running.errors.read_bytes() == b""
    assert [path.name for path in home.glob("*.log")] == []
