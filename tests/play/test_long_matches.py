"""A resumed match skips its past, and still has all of it."""

import pytest

import game
from game.interaction.games import ui_of
from game.locales.words import Words
from game.table.perspective import perspective_of
from game.table.seated import SeatedMatch
from game.table.seats import usual_seats, with_names
from tests.support.matches import played_out

MATCHES = {"escoba": {"target": 6}, "mus": {"target": 30, "juegos": 2}, "oca": {}}


@pytest.mark.parametrize("name", MATCHES)
@pytest.mark.parametrize(("seat", "open_hands"), [(0, False), (None, False), (None, True)])
def test_catching_up_leaves_the_view_and_history_of_one_who_heard_it_all(name, seat, open_hands):
    match, words = played_out(name, players=4, seed=2, options=MATCHES[name]), Words("es")
    seated = SeatedMatch(match, with_names(usual_seats(4), words), open_hands)
    heard = perspective_of(seated, seat, ui_of(name).table().narrator, words)
    edges = {deal.start for deal in match.deals(len(match.events))}
    passages = 0
    while heard.cursor < len(match.events):
        heard.follow(heard.next_passage(match.events)[0])
        passages += 1
        if passages % 97 == 0 or heard.cursor in (*sorted(edges)[:3], len(match.events)):
            late = perspective_of(seated, seat, type(heard.narrator), words)
            late.catch_up(match.events[: heard.cursor])
            assert (late.view, late.told, late.moves_told) == (
                heard.view,
                heard.told,
                heard.moves_told,
            )
            assert late.history.since_my_move() == heard.history.since_my_move()
            assert late.history.latest(9) == heard.history.lines[-9:]
    assert late.history.lines == heard.history.lines


@pytest.fixture
def resumed(menu):
    """Several hands into a match of Mus, with a move just taken back; and its history before."""
    match = game.start("mus", players=4, seed=5, options={"signs": False})
    player = menu().sit(match, "human,easy,easy,easy")
    while len(player.match.deals(len(player.match.events))) < 6:
        player.press("enter")
    lines = list(player.session.acting.perspective.history.lines)
    player.press("enter", "enter", "enter", "ctrl+z")
    return player, lines


def test_the_history_is_walked_back_through_earlier_deals(resumed):
    player, lines = resumed
    walked = []
    while not (line := player.press("pageup")).startswith("Principio."):
        walked.insert(0, line)
    assert walked[:60] == lines[:60]


def test_going_to_the_start_of_a_long_past_shows_its_progress(resumed):
    player, lines = resumed
    assert player.press("shift+pageup") == f"Un momento. Escape para dejarlo. Principio. {lines[0]}"
    assert player.press("shift+pageup") == f"Principio. {lines[0]}"
