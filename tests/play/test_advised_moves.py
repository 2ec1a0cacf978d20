"""After a hint, the advised move has the focus and is marked."""

from unittest.mock import patch

import pytest

import game
from game.interaction.offer import State
from game.ui.canvas import Canvas


def advised(player):
    return [item.id for item in player.session.offer(0) if State.ADVISED in item.state]


def stars(player):
    with patch.object(Canvas, "star", autospec=True, side_effect=Canvas.star) as star:
        player.loop.draw()
    return star.call_count


def test_facing_a_bet_enter_makes_the_advised_answer(launch):
    player = launch("play", "mus", "--seed", "7", "--seats", "Paco=human,expert,expert,expert")
    player.press(*["enter", "n", "p", "p", "n", "e", "enter", "n", "n"])
    assert stars(player) == 0
    assert player.press("h").startswith("Quiérelo")
    assert (advised(player), stars(player)) == (["quiero"], 1)
    made = len(player.moves)
    player.press("enter")
    assert player.moves[made] == (0, "quiero")
    assert advised(player) == []


@pytest.mark.slow(but="mus-e|escoba")
@pytest.mark.parametrize(
    ("name", "keys"), [("mus", "end"), ("mus", "e"), ("mus", "o"), ("mus", "x"), ("escoba", "end")]
)
def test_whatever_was_begun_enter_leads_to_the_advised_move(menu, name, keys):
    match = game.start(name, players=2, options={"target": 21}, seed=len(keys) + ord(keys[0]))
    player = menu().sit(match, "human,easy")
    expert = game.bot(name, "expert", seed=0)
    for _ in range(10):
        best, made = expert.advise(match.view(0), (None, "easy")).move, len(player.moves)
        player.press(keys, "h")
        assert stars(player) >= 1
        for _ in range(2):
            if len(player.moves) == made:
                is_grave = player.session.acting.picker and name == "mus"
                player.press(*["up"] * bool(is_grave), "enter")
        assert player.moves[made] == (0, best)
        if match.is_over:
            break
