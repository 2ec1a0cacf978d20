"""Scopa's house rules as they are heard and seen."""

import re
from itertools import pairwise

import pytest
from pygame import FRect

import game
from game.games.escoba.events import PointCounted
from game.games.escoba.presets import HOUSE_RULES
from game.games.escoba.words import piles
from game.games.escoba.words.narration import EscobaNarrator
from game.interaction.rules_text import rules_of, title
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.scenes.menus.save_labels import described
from game.scenes.menus.setup_menu import SetupMenu
from game.table.plan import Plan, last_plan
from game.table.seats import usual_seats
from game.ui.canvas import Canvas
from tests.rules.test_escoba_house_rules import scopa
from tests.support.matches import played_out

HOUSE_FEATS = {
    *("Napolas", "Puntos por el rey de oros"),
    *("Mesas cogidas con un as", "Partidas ganadas al revés"),
}


@pytest.fixture
def table(launch):
    return lambda match: launch("play", "escoba").sit(match, "human,normal")


def narrator(match, language="es"):
    return EscobaNarrator(Words(language), match.setup, usual_seats(2), 0, 0)


def test_an_ace_that_takes_all_is_offered_told_and_sounded_as_no_escoba(table):
    player = table(scopa("asso_piglia_tutto"))
    assert player.said[-1] == "Te toca. As de oros, coge toda la mesa, 1 de 3."
    assert player.press("enter").startswith("Con el as de oros te llevas toda la mesa, sin escoba:")
    cues = {entry["name"] for entry in player.of("cue")}
    assert "take-all" in cues
    assert "escoba" not in cues


def test_in_inverse_an_escoba_is_a_point_against_and_the_goal_is_told(table):
    player = table(scopa("inverse", "1c 2c 3c 4c", "10o 9b 8b"))
    assert player.press("s").endswith("Cuando alguien llegue a 11, gana quien tenga menos.")
    assert "Escoba: un punto en contra." in player.press("end", "enter")
    assert "penalty" in {entry["name"] for entry in player.of("cue")}


@pytest.mark.parametrize(
    ("rules", "point", "line", "cue"),
    [
        (
            "napola",
            ("napola", (8, 0), 0, 8),
            "Napola, desde el as hasta la sota. 8 puntos para ti.",
            "napola",
        ),
        ("napola", ("napola", (0, 0), None, 0), "Nadie hace napola.", "tie"),
        ("re_bello", ("re_bello", (1, 0), 0, 1), "Rey de oros: punto para ti.", "re-bello"),
        (
            "inverse",
            ("seven", (1, 0), 0, 1),
            "Siete de oros. Un punto en tu contra.",
            "penalty",
        ),
    ],
)
def test_the_count(rules, point, line, cue):
    match = scopa(rules)
    view = match.view(0).after(PointCounted("cards", (20, 20), None, 0))
    beat = narrator(match).tell([PointCounted(*point)], view, view)
    assert (beat.text, [each.name for each in beat.cues]) == (line, [cue])


def test_the_piles_follow_the_napola_and_the_rey():
    def told(match, *moves):
        for move in moves:
            match.play(move)
        return " ".join(piles.every_side(narrator(match), match.view(0))[2:])

    cards = ("1o 2o 3o 10o", "1b 5b 10b", "2e 8e 9e")
    match = scopa("napola re_bello", *cards)
    assert told(match, "1b:1o") == "Para la napola, tienes el as de oros."
    assert told(match, "2e:2o") == "Ya no puede haber napola."
    match = scopa("napola re_bello", *cards)
    assert told(match, "1b:1o", "8e", "5b:2o+3o", "9e", "10b:10o") == (
        "El rey de oros es tuyo. De momento, tienes una napola de 3."
    )
    assert piles.note(narrator(match), match.view(0), 0).endswith(", el rey de oros, napola de 3")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("page", [title, rules_of])
def test_each_house_rule_changes_the_title_and_the_rules_page(language, page):
    tables = ["", *HOUSE_RULES, " ".join(HOUSE_RULES)]
    assert len({page(Words(language), scopa(rules).setup) for rules in tables}) == len(tables)


@pytest.mark.slow
def test_a_match_with_every_house_rule_is_played_to_its_end_by_enter(table):
    options = dict.fromkeys(HOUSE_RULES, True) | {"target": 2}
    player = table(game.start("escoba", players=2, preset="scopa", options=options, seed=2))
    player.enter_to_the_end()
    assert "Se ha llegado a 2, y gana quien tiene menos." in " ".join(player.said)


def test_the_set_up_menu_offers_them_in_scopa_alone_and_remembers_them(menu):
    def labels(preset):
        player.app.stack.push(SetupMenu(player.app, Plan.usual("escoba", preset)))
        return {choice.label for choice in player.scene.choices()}

    player = menu()
    names = {"Napola", "Re bello", "El as se lo lleva todo", "Al revés"}
    assert not names & (labels("francesa") | labels("quince"))
    assert names | {"Puntos para ganar"} <= labels("scopone") & labels("scopa")
    assert player.choose("Al revés").startswith("Al revés: sí")
    assert player.choose("Puntos para terminar")
    assert last_plan("escoba", player.app.settings.setups).setup()["inverse"]


@pytest.mark.parametrize(
    ("rules", "label"), [("", "Scopa: tú 0"), ("inverse", "Scopa: al revés, tú 0")]
)
def test_a_save_that_leaves_house_rules_out_is_not_said_to_lack_them(table, launch, rules, label):
    player = table(scopa(rules))
    player.press("enter")
    player.close()
    player = launch("resume")
    assert not player.app.saves.latest().doubts.is_edited
    assert label in described(player.app.words, player.app.saves.latest())


def test_the_hint_and_the_list_of_captures_turn_round_in_inverse(table):
    cards = ("5o 5c 9c 8c", "5b 6e 7e", "1e 2e 3e")
    assert "Cinco de oros, 1 de 2" in table(scopa("", *cards)).press("enter")
    player = table(scopa("inverse", *cards))
    assert "Cinco de copas, 1 de 2" in player.press("enter")
    player = table(scopa("inverse", "1c 2c 3c 4c", "10o 9b 8b"))
    assert player.press("end").startswith("Rey de oros, diez, hace escoba en contra")
    assert re.search(r"Coge .* con (el caballo|la sota) de bastos\. ", player.press("h"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("", set()),
        ("napola re_bello", {"Napolas", "Puntos por el rey de oros"}),
        ("asso_piglia_tutto", {"Mesas cogidas con un as"}),
        ("inverse napola", {"Partidas ganadas al revés"}),
    ],
)
def test_the_result_and_the_statistics_follow_the_rules_played(table, rules, lines):
    player = table(scopa(rules, target=1))
    player.enter_to_the_end()
    mine, theirs = player.match.scores
    won = (mine < theirs) == ("inverse" in rules)
    assert {"win", "loss"} & {cue["name"] for cue in player.of("cue")} == {"win" if won else "loss"}
    player.app.go_home()
    player.choose("Estadísticas")
    page = [player.press("end", "enter"), *(player.press("down") for _ in range(12))]
    heads = {line.partition(":")[0] for line in page}
    assert heads & HOUSE_FEATS == lines


def test_the_sounds_menu_has_their_cues(menu):
    player = menu()
    player.choose(player.app.words("menu-sounds"))
    player.choose("Reglas de la casa")
    player.press("home", "enter", *["down", "enter"] * 3)
    assert {"take-all", "napola", "re-bello", "penalty"} <= {name for name, _ in player.cues}


@pytest.mark.parametrize("players", [2, 6])
def test_the_count_is_drawn_with_a_column_for_each_house_point(launch, monkeypatch, players):
    options = dict.fromkeys(HOUSE_RULES, True) | {"teams": False}
    match = played_out("escoba", players=players, preset="scopa", options=options, seed=1)
    player, drawn = launch("play", "escoba"), {}
    seats = ",".join(["human"] + ["easy"] * (players - 1))
    player.sit(game.start("escoba", players=players, preset="scopa", options=options), seats)
    monkeypatch.setattr(Canvas, "text", lambda _, text, at, *__, **___: drawn.update({text: at}))
    told = EscobaNarrator(Words("es"), match.setup, usual_seats(players), 0, 0)
    player.loop.draw()
    area = FRect(0, 0, 1000, 600)
    position = player.session.on_screen.controls.position(match.view(0), told)
    player.scene.draw_position(player.app.window.canvas, area, position, match.view(0), told)
    heads = [drawn[name] for name in ("Siete de oros", "Rey de oros", "Napola", "En contra")]
    assert all(left.right <= right.left for left, right in pairwise(heads))
    assert all(area.contains(head) and head.w > 75 for head in heads)
