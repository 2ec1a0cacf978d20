"""Hints, the review, taking a move back, and the rules by heading, at the real table."""

import json
import re

import pytest

import game
from game.engine.cards import face_up
from game.engine.events import Dealt, moves_in
from game.interaction import actions
from game.table.review import SecondThoughts, finished_deals
from game.table.seated import SeatedMatch
from game.table.seats import usual_seats
from tests.support.matches import played_out, stacked
from tests.support.saves import finished_results


def seven_in_reach(**options):
    chance = [stacked("7o 10c 9e 6b", "1c 7e 8b", "2c 2e 2b")]
    return game.start("escoba", players=2, seed=3, chance=chance, options=options)


def to_the_first_count(player):
    player.app.change(pace="step")
    while not finished_deals(player.match.events, player.session.table.perspectives[None].cursor):
        player.press("enter")
    return player


def test_a_hint_is_spoken_and_shown_and_plays_nothing(menu):
    player = menu().sit(seven_in_reach(), "human,normal")
    heard = player.press("h")
    assert "siete de diamantes" in heard
    assert player.texts("caption")[-1] == heard
    assert player.moves == []
    assert player.click(player.hotspots()[1].center) == heard  # The button beside the menu's.


def test_a_hint_is_the_same_whatever_the_hidden_cards(menu):
    player, heard = menu(), set()
    for rivals in (("10o 10c 10e 10b", "1o 1c 1e 1b"), ("4o 5o 6o 7o", "10o 10c 3e 3b")):
        deal = stacked("", "9o 9c 3c 2b", rivals[0], "4c 5c 6c 7c", rivals[1])
        match = game.start("mus", players=4, options={"signs": False}, chance=[deal], seed=1)
        player.sit(match, "human,normal,normal,normal", open_hands=True).press("n")
        heard.add(player.press("h"))
    [hint] = heard
    assert re.search(r"\w+ de cada diez", hint)


def test_a_hint_reaches_only_the_channel_of_whoever_asked(menu):
    player = menu().sit(seven_in_reach(), "Ana=ears,Luis=eyes")
    mark = len(player.entries)
    assert "siete de diamantes" in player.press("h")
    assert player.texts("caption", mark) == []
    player.press("home", "enter")
    mark = len(player.entries)
    assert player.click(player.hotspots()[1].center) == ""
    assert "dos" in player.texts("caption", mark)[-1]
    assert player.press("h") == "Le toca a Luis."


def test_a_hint_that_was_not_waited_for_is_dropped(menu):
    player = menu().sit(seven_in_reach(), "Ana=human,Luis=human", open_hands=True)
    hint = player.press("h")
    player.sit(seven_in_reach(), "Ana=human,Luis=human", open_hands=True)
    mark = len(player.entries)
    player.scene.commands()[actions.HINT]()
    player.session.acting.play("1c")
    player.settle()
    assert hint not in player.texts("speech", mark)
    assert not player.scene.is_working()


@pytest.mark.parametrize("key", ["h", "ctrl+z"])
def test_the_oca_has_nothing_to_advise_or_take_back(menu, key):
    player = menu().sit(game.start("oca", players=2, seed=1), "human,normal")
    assert "manda el dado" in player.press("enter", key)


@pytest.mark.parametrize(
    ("name", "seats"), [("escoba", "human,easy"), ("mus", "human,easy,easy,easy")]
)
def test_taking_back_restores_my_last_decision_and_the_cards_to_come(menu, home, name, seats):
    player = menu().sit(game.start(name, players=seats.count(",") + 1, seed=8), seats)
    assert player.press("ctrl+z") == "Aún no has hecho ninguna jugada."
    views = []
    while len(views) < 9:
        view, made = player.match.view(0), len(player.moves)
        while len(player.moves) == made:
            player.press("enter")
        views.append(view)
    last = player.match.view(0)
    assert "no contará en las estadísticas" in player.press("ctrl+z")
    assert player.match.view(0) == views[-1]
    for view in reversed(views[:-1]):
        assert player.press("ctrl+z").startswith("Jugada deshecha. ")
        assert player.match.view(0) == view
    while len(player.match.view(0).history) < len(last.history):
        player.press("enter")
    assert player.match.view(0).hand == last.hand
    [save] = (home / "saves").iterdir()
    assert json.loads(save.read_bytes())["taken_back"] is True


def test_a_match_with_a_move_taken_back_stays_out_of_the_statistics_when_resumed(menu, launch):
    player = menu().sit(seven_in_reach(target=1), "human,easy")
    player.press("enter", "ctrl+z")
    player = launch("resume")
    player.enter_to_the_end()
    assert finished_results(player.app) == []
    player.press("enter", "enter")  # Another match starts clean.
    while len(player.of("end")) < 2:
        player.press("enter")
    assert len(finished_results(player.app)) == 1


def test_a_move_is_not_taken_back_against_a_person_who_says_no(menu):
    player = menu().sit(seven_in_reach(), "Ana=human,Luis=human", open_hands=True)
    assert player.press("enter", "ctrl+z").startswith("Ana pide deshacer su última jugada.")
    player.press("enter")
    assert len(player.match.record()["moves"]) == 1


def test_the_review_steps_through_the_deal_with_the_cards_open_and_shows_none_of_the_next(menu):
    player = menu().sit(seven_in_reach(), "human,normal")
    assert player.press("ctrl+r") == "Podrás repasar la ronda cuando termine."
    to_the_first_count(player).press("ctrl+r")
    lines = [player.press("enter")]
    while not (line := player.press("down")).startswith("Final."):
        lines.append(line)
    assert "Cartas de Maite: dos de tréboles, dos de corazones y dos de picas." in lines[2]
    assert sum("Cartas de Maite" in line for line in lines) == 6
    assert (
        sum(bool(re.match("Con |Echas|Maite (echa|juega)|¡Escoba", line)) for line in lines) == 36
    )
    assert lines[-1].startswith(("Marcador", "Escobas"))
    assert player.press("up") == lines[-2]
    player.press("home", "down", "down", "down")
    assert "Cartas de Maite: dos de tréboles" in player.press("m")
    assert player.press("c").startswith("En la mesa: ")
    seen = player.pixels()
    assert player.click(player.hotspots()[-2].center) == lines[4]
    assert player.pixels() != seen
    assert "Sigue la partida" in player.press("escape", "escape")


@pytest.mark.parametrize(("name", "options"), [("oca", {}), ("mus", {"target": 12, "juegos": 1})])
def test_a_whole_match_is_reviewed_from_its_ending(menu, name, options):
    player = menu().sit(game.start(name, players=2, options=options, seed=4), "human,easy")
    player.enter_to_the_end()
    player.choose("Repasar la partida")
    scene, steps = player.scene, 0
    player.press("enter")
    while player.scene is not scene:
        steps += 1
        player.press("enter")
    assert steps > len(player.moves)


def test_the_costliest_decision_is_the_one_that_gave_the_seven_away(menu):
    player = menu()
    player.sit(
        game.start(
            "escoba", players=2, seed=3, chance=[stacked("7o 10c 9e 6b", "1c 7e 8b", "7c 2e 2b")]
        ),
        "human,normal",
    )
    player.press("home", "enter")
    to_the_first_count(player).press("ctrl+r")
    player.choose("Mis peores")
    lines = [player.press("home"), player.press("down"), player.press("down")]
    assert all(line.startswith("Ronda 1. ") and line.endswith(" de 3.") for line in lines)
    place = next(
        n
        for n, line in enumerate(lines)
        if "as de corazones" in line and "siete de diamantes" in line
    )
    assert "Cartas de Maite: dos de tréboles" in player.press("home", *["down"] * place, "enter")
    assert player.press("down") == "Echas el as de corazones."


def test_decisions_are_judged_on_what_the_seat_knew_then():
    match = played_out("mus", players=4, seed=2, options={"target": 10, "juegos": 1})
    span = range(finished_deals(match.events, len(match.events))[-1].stop)
    thoughts = SecondThoughts(SeatedMatch(match, usual_seats(4), open_hands=True), span, 1)
    views = [view for view, _ in thoughts.consultation.advice()]
    again, expected = game.load(match.record() | {"moves": []}), []
    for _, seat, move in moves_in(match.events):
        expected += [again.view(1)] * (seat == 1)
        again.play(move)
    assert views == expected != []
    assert not any(
        face_up(e.cards) for e in views[-1].history if isinstance(e, Dealt) and e.seat != 1
    )
    regrets = thoughts.costliest(lambda _, played, advice: advice.costs[played] > 0)
    costs = [each.advice.costs[each.played] for each in regrets]
    assert costs == sorted(costs, reverse=True)


def test_the_rules_go_by_heading_and_mus_has_a_glossary(menu):
    player = menu().sit(
        game.start("mus", players=4, options={"real": True}), "human,easy,easy,easy"
    )
    assert "H salta de apartado en apartado. Apartado: Las cartas" in player.press("ctrl+f1")
    assert player.press("h", "pagedown") == "Apartado: Los lances."
    assert "La 31 real" in player.press(*["down"] * 5)
    assert player.press("shift+h") == "Apartado: Los lances."
    assert player.press("h", "h", "h") == "Apartado: Glosario."
    assert player.press("down").startswith("Adentro: cuando a una pareja le queda")
    assert player.press("h") == "No hay más apartados."


def test_after_a_hint_enter_offers_what_was_advised(menu):
    player = menu().sit(seven_in_reach(), "human,normal")
    player.press("h", "enter")
    assert player.moves[0] == (0, "7e:7o")
    for seed in range(4):
        player.sit(game.start("mus", players=2, seed=seed), "Ana=human,Luis=human", open_hands=True)
        player.press("q", "q")
        advised = game.bot("mus", "expert", seed=0).advise(player.match.view(0), (None, None)).move
        player.press("h", "enter", "enter")
        assert player.moves[-1] == (0, advised)


def test_the_review_key_works_at_the_ending_and_mus_names_my_lance(menu):
    match = game.start("mus", players=2, options={"target": 5, "juegos": 1}, seed=4)
    player = menu().sit(match, "human,easy")
    player.enter_to_the_end()
    assert player.press("ctrl+r").startswith("Repaso.")
    lines = [player.press("enter"), *(player.press("down") for _ in range(20))]
    assert any(line.startswith("Grande, hablas tú: ") for line in lines)


def with_a_partners_three_reyes(launch, rivals):
    """At grande in the first hand, where I have passed and Maite has bet 2."""
    seats = f"Paco=human,{rivals},expert,{rivals}"
    table = f"play mus --seed 17177135385094 --option juegos=1 --first 0 --seats {seats}"
    player = launch(*table.split())
    player.press("enter", "a", "enter", "q")
    return player, player.press("h", "p", "h")


def test_a_good_first_hand_against_experts_is_no_sure_juego_and_a_raise_no_mistake(launch):
    player, heard = with_a_partners_three_reyes(launch, "expert")
    assert "acabas ganando" not in heard
    player.press("e", "5", "enter", "p", "n")
    assert "no ve ninguna decisión" in player.press("ctrl+r", "down", "enter")


def test_a_review_quotes_the_chance_against_the_level_at_the_table(launch):
    def quoted(rivals):
        player, _ = with_a_partners_three_reyes(launch, rivals)
        player.press("n")
        to_the_first_count(player)
        review = player.press("ctrl+r", "down", "enter")
        return int(re.search(r"A grande.*? no quisiste.*? del (\d+) al", review)[1])

    # This hand ends at about 14 to 1, from which equals win three juegos in four.
    assert 65 <= quoted("expert") <= 80
    assert quoted("normal") >= 88
