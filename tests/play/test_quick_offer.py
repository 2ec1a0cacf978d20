"""The Oca's question to a person in the well, at a pace at which lines take time."""

import pytest

import game
from game.games.oca.events import Stranded
from tests.play.test_oca_table import WELL_ALONE
from tests.support.player import in_full

QUESTION = "¿Quieres oír el resto deprisa? Sí, deprisa, 1 de 2."


@pytest.fixture
def stranded(launch):
    """The player is in the middle of hearing that nobody can come to free them."""
    match = game.start("oca", players=2, first=1, chance=[*WELL_ALONE, 2], seed=1)
    player = in_full(launch("play", "oca", pace="normal")).sit(match, "human,easy")
    for _ in range(200):
        if any(isinstance(event, Stranded) for event in player.session.table.passage[0]):
            return player
        player.press("enter")
    raise AssertionError("nobody was stranded")


def test_the_question_follows_the_line_and_the_table_waits_for_its_answer(stranded):
    assert stranded.wait(60).endswith(QUESTION)


def test_enter_cuts_the_line_short_without_answering(stranded):
    assert stranded.press("enter") == QUESTION


def test_skipping_passes_over_the_question(stranded):
    assert QUESTION not in stranded.press("space") + stranded.wait(60)
    assert stranded.of("end")


def test_the_open_question_follows_a_change_of_language(stranded):
    stranded.press("enter")
    stranded.app.change(language="en")
    stranded.settle()
    assert stranded.session.offer(0).note == "Would you like to hear the rest quickly?"
