"""Giving up at a table with more than two sides, and what the record keeps of it."""

import json
import random

import pytest

import game
from game.cli.reports import replay
from game.locales.words import Words
from tests.support.handsets import from_the_menu
from tests.support.matches import random_move
from tests.support.read_back import reading_back
from tests.support.saves import finished_results, saves_in

THREE = "Ana=human,Luis=human,Eva=human"


def results(player):
    return {each.name: each.won for each in finished_results(player.app)}


def test_if_the_match_ends_only_who_gave_up_has_a_result(launch, home):
    player = launch("play", "oca", "--seats", THREE, "--seed", "3")
    player.press("enter", "enter", "enter")
    assert from_the_menu(player, "Se rinde Luis").endswith("¿Se rinde Luis? No, 3 de 3.")
    told = player.choose("Sí, y la partida se acaba")
    assert told.startswith("Se ha rendido Luis. La partida acaba sin ganador.")
    assert (results(player), saves_in(home), player.of("end")[0]["winners"]) == (
        {"Luis": False},
        [],
        [],
    )
    [record] = (home / "finished").iterdir()
    assert replay(record, Words("en"))[-1].startswith("Luis has given up. The match ends with no")
    player.choose("Menú principal")
    player.choose("Estadísticas")
    rows = [choice.value for choice in player.scene.picker.choices[1:]]
    assert sorted(rows) == ["ganadas 0 de 1", *["ninguna partida terminada"] * 2]


@pytest.mark.slow(but="oca")
@pytest.mark.parametrize("table", ["oca", "escoba target=2", "mus teams=no target=8 juegos=1"])
def test_the_others_play_on_with_a_bot_in_that_seat_even_another_day(launch, table):
    name, *options = table.split()
    flags = [word for option in options for word in ("--option", option)]
    with reading_back():
        player = launch("play", name, *flags, "--seats", THREE, "--seed", "3")
        player.press("enter", "enter", "enter")
        from_the_menu(player, "Se rinde Luis")
        told = player.choose("Sí, y los demás siguen")
        assert told.startswith("Se ha rendido Luis, y el ordenador sigue en su sitio.")
        assert results(player) == {"Luis": False}
        player = launch("resume")
        player.enter_to_the_end()
        [winner] = player.match.winners
        assert results(player) == {"Ana": winner == 0, "Luis": False, "Eva": winner == 2}
        player.choose("Otra partida")
        assert [seat.kind for seat in player.session.seated.seats] == ["human"] * 3


def test_a_bot_that_wins_in_that_seat_wins_nothing_for_who_gave_up(menu):
    for seed in range(20):
        match = game.start("oca", players=3, seed=seed)
        while match.turn is not None:
            match.play("roll")
        if match.winners == [1]:
            break
    player = menu().sit(game.start("oca", players=3, seed=seed), THREE)
    from_the_menu(player, "Se rinde Luis")
    player.choose("Sí, y los demás siguen")
    player.enter_to_the_end()
    assert any("Gana la partida el ordenador, en el sitio de Luis." in said for said in player.said)
    assert results(player) == {"Ana": False, "Luis": False, "Eva": False}


def test_alone_against_bots_there_is_nobody_to_play_on(menu):
    player = menu().sit(game.start("oca", players=3, seed=3), "Ana=human,easy,easy")
    assert from_the_menu(player, "Rendirme").endswith("¿Te rindes? No, 2 de 2.")


def test_whoever_is_left_alone_cannot_take_back_what_was_played_in_company(menu):
    match = game.start("escoba", players=3, seed=3)
    player = menu().sit(match, "Ana=human,Luis=human,easy", open_hands=True)
    player.press(*["enter"] * 4)
    from_the_menu(player, "Se rinde Luis")
    player.choose("Sí, y los demás siguen")
    made = player.match.moves_made
    player.press("ctrl+z")
    assert (player.cues[-1][0], player.match.moves_made) == ("refused", made)


def test_giving_up_during_a_hand_over_or_a_count_is_told_at_once(menu):
    player = menu(pace="normal").sit(
        game.start("escoba", players=2, seed=3), "Ana=human,Luis=human"
    )
    for wait in (0, 60):
        player.wait(wait)
        from_the_menu(player, "Se rinde Ana")
        assert player.press("up", "enter").startswith("Se ha rendido Ana. Gana la partida Luis.")
        player.wait(30)
        if "en secreto" in player.choose("Otra partida"):
            player.choose("Empezar")
        player.press("enter")


@pytest.mark.parametrize("name", ["escoba", "oca", "mus", "brisca"])
def test_wherever_it_is_given_up_the_record_and_the_bots_follow(name):
    rng, options = random.Random(name), {"teams": False} if name in ("mus", "brisca") else None
    expert = game.bot(name, "expert", seed=1, effort=0.05)
    for seed in range(4):
        match = game.start(name, players=4, options=options, seed=seed)
        for seat, ends in ((1, False), (2, False), (3, True)):
            for _ in range(rng.randrange(3 if name == "oca" else 12)):
                match.play(random_move(match, rng))
            assert expert.choose(match.view(match.turn)) in match.moves()
            match.give_up(seat, ends)
            assert game.load(json.loads(json.dumps(match.record()))).events == match.events
        assert (match.turn, match.winners, match.view(0).retired) == (None, [], (1, 2))


@pytest.mark.parametrize(
    "entry",
    [5, {"seat": 0}, {"seat": 2, "after": 0, "ends": True}, {"seat": 0, "after": 1, "ends": True}],
)
def test_a_record_with_an_impossible_giving_up_is_refused_by_name(entry):
    with pytest.raises(ValueError, match="given_up"):
        game.load(game.start("oca", players=2).record() | {"given_up": [entry]})
