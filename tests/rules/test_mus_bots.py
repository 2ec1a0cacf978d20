from collections import Counter

import pytest

import game
from game.mus.beliefs import Beliefs
from tests.rules.test_mus import FOUR, play, start

LEVELS = ["easy", "normal", "expert"]
RUBBISH = "7b 6b 5b 4b"


def choices(match, level="normal", seeds=60):
    view = match.view(match.turn)
    return Counter(
        game.bot("mus", level, seed=seed).choose(view).partition(":")[0] for seed in range(seeds)
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_cuts_with_a_good_hand_and_asks_for_mus_with_a_poor_one(level):
    assert choices(start("10o 10c 3o 1o", *FOUR[1:]), level).keys() == {"corto"}
    assert choices(start(RUBBISH, *FOUR[1:]), level).keys() == {"mus"}


def test_a_bot_keeps_its_reyes():
    match = play(start("10o 3c 5b 4b", *FOUR[1:]), "mus mus mus mus")
    assert game.bot("mus", "normal", seed=1).choose(match.view(0)) == "descarte:5b+4b"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_bluffs_only_at_times_and_never_with_an_ordago(level):
    said = choices(play(start(RUBBISH, *FOUR[1:]), "corto"), level, seeds=200)
    assert said.keys() == {"paso", "envido"}
    assert 8 < said["envido"] < 50


@pytest.mark.parametrize("level", LEVELS)
def test_a_hopeless_ordago_is_refused_unless_refusing_loses_anyway(level):
    assert choices(play(start(FOUR[0], RUBBISH), "corto ordago"), level).keys() == {"no-quiero"}
    cornered = play(
        start(FOUR[0], RUBBISH, target=10), "corto paso envido:9 ordago no-quiero ordago"
    )
    assert cornered.scores == [9, 0]
    assert choices(cornered, level).keys() == {"quiero"}


def test_an_unbeatable_hand_accepts_an_ordago():
    assert choices(play(start("10o 10c 10e 10b", RUBBISH), "corto paso ordago")).keys() == {
        "quiero"
    }


def test_a_bot_bets_on_its_partners_sign():
    match = play(start(RUBBISH, "9o 7o 5o 4o", "10o 10c 10e 1o", "1c 1e 7c 7e"), "corto")
    assert choices(match)["paso"] > 40
    match.sign(2, "tres-reyes")
    assert choices(match)["paso"] == 0


def test_a_weak_hand_leaves_a_raise_to_the_partner_who_bet():
    match = start("10o 10c 10e 1o", "9o 7o 5o 4o", RUBBISH, "1c 1e 7c 7e")
    match.sign(0, "tres-reyes")
    assert choices(play(match, "corto envido:2 envido:5")).keys() == {"no-quiero"}


def test_the_stone_that_would_lose_the_juego_is_never_given_away():
    match = start("1c 1e 1o 1b", RUBBISH, target=10)
    assert choices(play(match, "corto paso envido:9 ordago no-quiero envido:2")).keys() == {
        "quiero"
    }


def test_a_bot_believes_a_sign_that_it_has_caught():
    match = play(start("10o 10c 10e 1o", "3o 3c 9o 9c", RUBBISH, "1c 1e 7c 7e"), "corto")

    def chance():
        return Beliefs(match.view(1), reads_bets=True, reads_habits=False).chance_to_win(
            "grande", [1], [0]
        )

    assert chance() > 0.9
    while not match.view(1).signs_seen:
        match.sign(0, "tres-reyes")
    assert chance() == 0


@pytest.mark.parametrize("players", range(2, 7))
def test_a_table_of_bots_plays_to_the_end_with_every_kind_of_move(players):
    said = Counter()
    for seed in range(3):
        match, bot = (
            game.start("mus", players=players, seed=seed),
            game.bot("mus", "normal", seed=seed),
        )
        while match.turn is not None:
            move = bot.choose(match.view(match.turn))
            said[move.partition(":")[0]] += 1
            match.play(move)
    assert said.keys() == {
        "mus",
        "corto",
        "descarte",
        "paso",
        "envido",
        "quiero",
        "no-quiero",
        "ordago",
    }
    assert said["ordago"] < said["envido"] / 4
