"""A table's phase follows what the players are asked to do."""

from game.table.phase import Phase


def test_a_match_goes_from_not_started_through_turns_to_over(launch):
    player = launch("play", "oca", "--seed", "3")
    table = player.session.table
    assert table.phase is Phase.NOT_STARTED
    player.press("enter")
    assert (table.phase, table.open_turn) == (Phase.PERSONS_TURN, 0)
    player.enter_to_the_end()
    assert (table.phase, table.open_turn) == (Phase.OVER, None)


def test_skipping_lasts_from_the_key_to_the_next_turn(launch):
    player = launch("play", "escoba", "--seed", "7", pace="normal")
    table = player.session.table
    player.press("enter")
    assert table.phase is Phase.TELLING
    player.press("space")
    assert table.phase is Phase.PERSONS_TURN


def test_step_by_step_the_table_waits_for_enter_after_a_line(launch):
    player = launch("play", "escoba", "--seed", "7", pace="step")
    player.press("enter")
    assert player.session.table.phase is Phase.WAITING_FOR_ENTER


def test_no_turn_is_open_until_the_hand_over_is_confirmed(launch):
    player = launch("play", "escoba", "--seed", "7", "--seats", "Ana=ears,Eva=ears")
    table = player.session.table
    player.press("enter")
    assert (table.phase, table.open_turn) == (Phase.WAITING_FOR_HAND_OVER, None)
    player.press("enter")
    assert (table.phase, table.open_turn) == (Phase.PERSONS_TURN, 0)
