"""Napola, re bello, asso piglia tutto and inverse: the rules, the records and the bots."""

import json

import numpy as np
import pytest

import game
from game.engine.cards import DECK, from_codes
from game.engine.events import Ended
from game.games.escoba import scoring
from game.games.escoba.events import Played, PointCounted
from game.games.escoba.feats import count_feats
from game.games.escoba.presets import HOUSE_RULES
from tests.support.matches import played_out, stacked
from tools.bench.escoba import Contest
from tools.bench.greedy import greedy

THREE = HOUSE_RULES[:3]
searchers = pytest.mark.parametrize("level", ["normal", "expert"])


def scopa(rules, table="2c 3c 4c 5c", hand="1o 9b 10b", other="8e 9e 10e", **more):
    options = dict.fromkeys(rules.split(), True) | more
    chance = [stacked(table, hand, other)]
    return game.start("escoba", players=2, preset="scopa", options=options, chance=chance)


def count(rules, pile):
    mine = from_codes(pile.replace(" ", "+"))
    piles = [mine, tuple(card for card in DECK if card not in mine)]
    return {p.point: (p.side, p.worth) for p in scoring.count(scopa(rules).setup, piles)}


def choice(level, match):
    return game.bot("escoba", level, seed=1, effort=0.3).choose(match.view(match.turn))


@pytest.mark.parametrize(
    ("pile", "scored"),
    [
        ("1o 2o 3o", (0, 3)),
        ("5o 3o 1o 4o 2o 7o 8o", (0, 5)),
        ("1o 2o 3o 4o 5o 6o 7o 8o 9o 10o", (0, 10)),
        ("1o 2o 4o 5o", (None, 0)),
        ("2o 3o 4o 5o", (None, 0)),
        ("1c 2c 3c 8o", (1, 7)),
    ],
)
def test_a_napola_scores_its_unbroken_run_from_the_ace(pile, scored):
    assert count("napola", pile)["napola"] == scored


def test_the_rey_of_oros_scores_and_neither_point_is_counted_unasked():
    assert count("re_bello", "10o")["re_bello"] == (0, 1)
    assert count("re_bello", "10c 10e 10b")["re_bello"] == (1, 1)
    assert list(count("", "1o 2o 3o 10o")) == ["cards", "oros", "primiera", "seven"]


def test_an_ace_takes_a_table_with_no_ace_for_no_escoba_and_is_laid_on_an_empty_one():
    match = scopa("asso_piglia_tutto", "3c 7b 10e 2b", other="1e 9e 10c")
    assert [move for move in match.moves() if move.startswith("1o")] == ["1o:3c+7b+10e+2b"]
    match.play("1o:2b+3c+7b+10e")
    view = match.view(1)
    assert (view.table, view.scores, len(view.piles[0]), view.last_taker) == ((), (0, 0), 5, 0)
    assert "1e" in match.moves()
    assert "1o" in scopa("", "3c 7b 10e 2b", other="1e 9e 10c").moves()


def test_an_ace_takes_one_ace_where_any_lies_and_that_can_be_an_escoba():
    match = scopa("asso_piglia_tutto", "1c 1e 4b 5b", "1o 9b 1b", "9e 8e 10e")
    assert {move for move in match.moves() if move.startswith("1o")} == {"1o:1c", "1o:1e"}
    for move in ("1o:1c", "9e:4b+5b", "1b:1e"):
        match.play(move)
    assert list(match.scores) == [1, 0]


@pytest.mark.parametrize(
    ("scores", "winner"),
    [((10, 3), None), ((11, 3), 1), ((12, 14), 0), ((11, 11), None), ((11, 4, 4), None)],
)
def test_inverse_goes_to_the_side_alone_in_last_place(scores, winner):
    assert scoring.winner(scores, scopa("inverse").setup) == winner


@pytest.mark.parametrize("rule", HOUSE_RULES)
@pytest.mark.parametrize("preset", ["francesa", "quince"])
def test_only_the_italian_games_have_house_rules(preset, rule):
    with pytest.raises(ValueError, match=f"{rule} cannot be changed in {preset}"):
        game.start("escoba", players=2, preset=preset, options={rule: True})


def test_a_record_names_every_house_rule():
    options = scopa("inverse").record()["options"]
    assert {rule: options[rule] for rule in HOUSE_RULES} == dict.fromkeys(THREE, False) | {
        "inverse": True
    }


@pytest.mark.parametrize(("preset", "players"), [("scopa", 3), ("scopone", 4)])
def test_a_match_with_every_house_rule_ends_and_replays(preset, players):
    options = dict.fromkeys(HOUSE_RULES, True) | {"target": 7}
    match = played_out("escoba", players=players, preset=preset, options=options, seed=3)
    assert match.events[-1] == Ended((match.scores.index(min(match.scores)),))
    assert game.load(json.loads(json.dumps(match.record()))).events == match.events


def test_the_statistics_count_each_rules_feat_and_no_point_in_inverse():
    ace, other_ace, five, six = from_codes("1o+1c+5c+6c")
    events = [
        Played(0, ace, (five, six), False),
        Played(0, ace, (other_ace,), True),
        PointCounted("re_bello", (0, 1), 1, 1),
        PointCounted("napola", (4, 0), 0, 4),
        Ended((0,)),
    ]

    def feats(rules):
        return +count_feats(scopa(rules).setup, events, 0)

    assert feats(" ".join(THREE)) == {"escobas": 1, "napolas": 1, "tables_taken": 1}
    assert feats(" ".join(HOUSE_RULES)) == {"inverse_wins": 1}


@searchers
@pytest.mark.parametrize(
    ("rule", "table", "hand", "with_it"),
    [
        ("re_bello", "10o 6o 9c 8b", "10b 6b 4e", "10b:10o"),
        ("napola", "2o 6o 9c 10b", "2b 6b 4e", "2b:2o"),
    ],
)
def test_a_bot_goes_for_a_card_that_a_house_rule_makes_precious(level, rule, table, hand, with_it):
    assert choice(level, scopa(rule, table, hand, "3e 5e 8e")) == with_it
    assert choice(level, scopa("", table, hand, "3e 5e 8e")) == "6b:6o"


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_every_bot_takes_a_rich_table_with_an_ace_and_shuns_it_in_inverse(level):
    cards = ("7o 7c 6o 9c", "1b 2e 3b")
    assert choice(level, scopa("asso_piglia_tutto", *cards)).startswith("1b:")
    assert choice(level, scopa("asso_piglia_tutto inverse", *cards)) in ("2e", "3b")


@searchers
def test_in_inverse_a_bot_that_must_capture_would_rather_leave_the_oro(level):
    match = scopa("inverse", "5o 5c 7c 6o", "5b 7o 6b")
    values = game.bot("escoba", level, seed=1).analyse(match.view(0))
    assert values["5b:5c"] > values["5b:5o"]


def test_greedy_turned_round_lays_if_it_can_and_otherwise_takes_the_least():
    assert greedy(scopa("inverse", "7o 7c 6o 9c", "7b 2e 3b").view(0)) == "2e"
    assert greedy(scopa("inverse", "7o 7c 6o 9c", "7b 6e 9b").view(0)) == "9b:9c"


@pytest.mark.slow
@pytest.mark.parametrize("rules", [THREE, ("inverse",)])
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("expert", "greedy")])
def test_the_levels_are_in_order_under_house_rules(rules, better, worse):
    """By two standard errors, in the points of single deals played from both sides."""
    contest = Contest("scopa", better, worse, 0.05 if better == "expert" else 1, rules)
    seeds = range(40 if "napola" in rules else 16)  # A napola swings a deal by up to ten points.
    leads = [sum(contest.lead(n, side, one_deal=True)[0] for side in (0, 1)) for n in seeds]
    assert np.mean(leads) > 2 * np.std(leads) / np.sqrt(len(leads))
