"""Worked matches, with the right state after each move."""

import json
from pathlib import Path

import pytest

import game

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text("utf-8").splitlines())
]


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case):
    record = case["record"]
    match = game.load({**record, "moves": []})
    for move, expected in zip(record["moves"], case["after"], strict=True):
        match.play(move)
        found = {name: getattr(match, name) for name in expected}
        assert found | ({"moves": sorted(match.moves())} if "moves" in found else {}) == expected
    assert match.record()["moves"] == record["moves"]
    assert match.record()["chance"][: len(record["chance"])] == record["chance"]
