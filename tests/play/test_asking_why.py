"""Asking a bot partner why, and reviewing its decisions."""

import re

import pytest

import game
from game.games.mus.bots.levels import MusBot
from game.games.mus.words.coach import MusCoach
from game.games.mus.words.narration import MusNarrator
from game.locales.languages import SHIPPED
from game.locales.words import Words
from game.table.partners_reasons import BotsReasons
from game.table.review import finished_deals
from game.table.seated import SeatedMatch
from game.table.seats import Seat
from tests.rules.test_mus import play, start

MINE, CHEMAS = "4o 5o 6o 7c", "10o 10e 10b 9o"
RIVALS = ("9c 7o 5c 4c", "1c 2e 7b 6e")
# At grande Maite bets five and Chema accepts. The rest is passed.
A_HAND = "corto paso envido:5 quiero paso paso paso paso"


@pytest.fixture
def table(launch):
    def sit(moves=A_HAND, rivals=RIVALS, seats="human,normal,expert,normal"):
        match = play(start(MINE, rivals[0], CHEMAS, rivals[1], signs=False), moves)
        return launch("play", "mus").sit(match, seats)

    return sit


def test_the_partner_gives_its_main_decision_its_cards_its_odds_and_its_reason(table):
    assert re.fullmatch(
        r"Chema: A grande quise las 5\. Llevaba tres reyes y caballo, "
        r"y calculé que ganábamos (\w+ de cada diez veces|casi siempre)\. Éramos favoritos\.",
        table().press("shift+h"),
    )


def test_the_answer_rests_on_what_it_knew_and_not_on_the_cards_shown_since(table):
    beaten = table(rivals=("3o 3c 3e 3b", RIVALS[1]), moves=f"{A_HAND} paso paso paso paso")
    assert beaten.match.scores[1] >= 5
    assert beaten.press("shift+h") == table().press("shift+h")


@pytest.mark.parametrize(
    ("moves", "seats", "why"),
    [
        ("corto", "human,normal,expert,normal", "después del recuento"),
        (A_HAND, "human,normal,eyes,normal", "compañero"),
    ],
)
def test_it_says_when_there_is_nothing_or_nobody_to_ask(table, moves, seats, why):
    assert why in table(moves, seats=seats).press("shift+h")


def test_the_review_lists_the_partners_decisions_and_goes_to_each(table):
    player = table()
    player.press("ctrl+r")
    listed = player.choose("Las decisiones de Chema")
    assert "A grande quise las 5." in listed
    assert "A chica pasé." in player.press("down")
    assert "Maite" in player.press("home", "enter")


@pytest.mark.slow(but="normal")
@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_every_decision_has_a_whole_explanation_that_agrees_with_its_odds(level):
    seats = (Seat("human"), *(Seat(level, name) for name in ("Maite", "Chema", "Lola")))
    match, bot = game.start("mus", players=4, seed=2), MusBot(level, 1, 0.2)
    while not any(match.juegos):
        match.play(bot.choose(match.view(match.turn)))
    deals = finished_deals(match.events, len(match.events))
    for language in SHIPPED:
        coach = MusCoach(MusNarrator(Words(language), match.setup, seats, 0, 0))
        reasons = BotsReasons(SeatedMatch(match, seats), deals, 2, coach, every=True)
        explained = reasons.explained()
        assert len(explained) > 5
        for each, (_, grounds) in zip(explained, reasons.consultation.advice(), strict=True):
            assert re.fullmatch(r"([A-ZÓÈÉÍ][^.{}]+\. ?){3,6}", each.line), each.line
            assert "favoritos" not in each.line or grounds.chance >= 0.5
            assert "farol" not in each.line or grounds.chance < 0.45
