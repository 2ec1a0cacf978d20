"""Saves that a release wrote in forms that the game no longer writes."""

import json

import pytest

import game
from game.games.escoba.presets import HOUSE_RULES
from game.games.mus.events import Talked
from game.storage.save_fields import Doubts, respelt_save
from game.table.plan import Plan
from tests.support.saves import FIXTURES, put_save


def stored(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


@pytest.mark.parametrize(("name", "rules_on"), [("escoba", []), ("scopa", ["napola"])])
def test_house_rules_that_a_save_does_not_name_are_off_and_nothing_is_said(
    launch, home, name, rules_on
):
    put_save(home, (FIXTURES / f"{name}.json").read_bytes())
    player = launch("resume")
    assert player.said[0].startswith(("Escoba de quince", "Scopa"))
    assert [rule for rule in HOUSE_RULES if player.match.setup[rule]] == rules_on
    player.press("enter", "enter")
    player.close()
    assert not (home / "damaged").exists()


def test_any_other_option_that_a_save_lacks_is_still_named():
    save = stored("scopa")
    assert respelt_save(save)[1] == Doubts()
    del save["options"]["target"]
    assert respelt_save(save)[1].missing == ("target",)


def test_a_remembered_table_that_names_no_house_rule_has_none():
    setup = Plan.from_json("escoba", stored("scopa") | {"options": {"target": 16}}).setup()
    assert (setup["target"], [setup[rule] for rule in HOUSE_RULES]) == (16, [False] * 4)


def test_a_mus_save_that_notes_a_partner_who_could_not_be_asked_opens():
    save = stored("mus-unheard")
    assert respelt_save(save)[1] == Doubts()
    match = game.load(save)
    assert [each for each in match.events if isinstance(each, Talked)] == [Talked(0, "ask")]
    assert match.record() == {name: save[name] for name in match.record()} | {
        "talk": save["talk"][:1]
    }
