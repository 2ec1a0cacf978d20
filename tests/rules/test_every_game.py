"""What holds for every preset of every game, under random play."""

import copy
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine import wire
from tests.support.matches import PRESETS, played_out, positions, random_move, set_ups

every_preset = pytest.mark.parametrize(("name", "preset"), PRESETS)


@every_preset
@settings(max_examples=40)
@given(data=st.data())
def test_every_match_ends_with_one_winner(name, preset, data):
    match = played_out(name, **data.draw(set_ups(name, preset)))
    assert len(match.winners) == 1
    assert match.moves() == []
    with pytest.raises(game.IllegalMove, match="over"):
        match.play(match.record()["moves"][-1])


@every_preset
@settings(max_examples=8)
@given(data=st.data())
def test_every_listed_move_is_legal_and_only_for_the_seat_to_move(name, preset, data):
    for match in positions(game.start(name, **data.draw(set_ups(name, preset)))):
        moves = match.moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (match.turn is not None) == (not match.winners)
        for seat in range(match.setup.players):
            assert list(match.view(seat).moves) == (moves if seat == match.turn else [])
        if len(match.record()["moves"]) % 13 == 0:
            for move in moves:
                assert game.load(match.record()).play(move)


@every_preset
@settings(max_examples=15)
@given(data=st.data(), stop=st.integers(0, 80))
def test_a_loaded_record_is_the_same_match_and_goes_on_the_same(name, preset, data, stop):
    match = game.start(name, **data.draw(set_ups(name, preset)))
    for _ in zip(range(stop), positions(match), strict=False):
        pass
    again = game.load(json.loads(json.dumps(match.record())))
    luck = random.Random(stop)
    while match.turn is not None:
        assert again.view(match.turn) == match.view(match.turn)
        move = random_move(match, luck)
        assert again.play(move) == match.play(move)
    assert again.record() == match.record()


@every_preset
@settings(max_examples=10)
@given(data=st.data())
def test_a_record_replays_the_same_without_its_seed(name, preset, data):
    match = played_out(name, **data.draw(set_ups(name, preset)))
    record = match.record()
    del record["seed"]
    assert game.load(record).events == match.events


@every_preset
@settings(max_examples=5)
@given(data=st.data())
def test_a_view_is_immutable_and_survives_json(name, preset, data):
    view = played_out(name, **data.draw(set_ups(name, preset))).view(1)
    travelled = json.loads(json.dumps(wire.view_to_json(view)))
    assert hash(wire.view_from_json(type(view), travelled)) == hash(view)
    assert wire.view_from_json(type(view), travelled) == view
    with pytest.raises(AttributeError):
        view.seat = 0


@every_preset
@pytest.mark.parametrize(
    "move", ["", "11o", "7o:", "roll ", "envido:1", "descarte:", None, 7, ["7o"]]
)
def test_an_illegal_move_changes_nothing(name, preset, move):
    match = game.start(name, players=4, preset=preset, seed=3)
    before = (match.record(), match.view(0), match.turn)
    with pytest.raises(game.IllegalMove):
        match.play(move)
    assert (match.record(), match.view(0), match.turn) == before


@every_preset
@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_bots_play_legally_and_repeat_themselves(name, preset, level):
    match = game.start(name, players=4, preset=preset, seed=5)
    bot, twin = (game.bot(name, level, seed=1, effort=0.1) for _ in range(2))
    for _ in range(60):
        if match.turn is not None:
            move = bot.choose(match.view(match.turn))
            assert move == twin.choose(match.view(match.turn))
            match.play(move)


@every_preset
def test_a_copy_of_a_match_is_independent(name, preset):
    match = game.start(name, players=4, preset=preset, seed=5)
    before = match.record()
    list(positions(copy.deepcopy(match)))
    assert match.record() == before
