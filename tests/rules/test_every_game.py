"""What holds for every preset of every game, under random play."""

import copy
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine import wire
from game.engine.events import moves_in
from game.engine.registry import GAMES
from game.engine.view import Witness
from tests.support.matches import PRESETS, played_out, positions, random_move, set_ups

every_preset = pytest.mark.parametrize(("name", "preset"), PRESETS)


@pytest.mark.slow(but="quince|ocho|oca")
@every_preset
@settings(max_examples=40)
@given(data=st.data())
def test_every_match_ends_with_one_winner(name, preset, data):
    match = played_out(name, **data.draw(set_ups(name, preset)))
    assert len(match.winners) == 1
    assert match.moves() == []
    with pytest.raises(game.IllegalMove, match="over"):
        match.play(match.record()["moves"][-1])


@pytest.mark.slow(but="quince|ocho|oca")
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


@pytest.mark.slow(but="quince|ocho|oca")
@every_preset
@settings(max_examples=15)
@given(data=st.data(), stop=st.integers(0, 80))
def test_a_loaded_record_is_the_same_match_and_goes_on_the_same(name, preset, data, stop):
    match = game.start(name, **data.draw(set_ups(name, preset)))
    for _ in zip(range(stop), positions(match), strict=False):
        pass
    again = game.load(json.loads(json.dumps(match.record())))
    rng = random.Random(stop)
    while match.turn is not None:
        assert again.view(match.turn) == match.view(match.turn)
        move = random_move(match, rng)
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
@settings(max_examples=4)
@given(data=st.data())
def test_a_move_taken_back_leaves_what_a_shorter_record_would(name, preset, data):
    match = played_out(name, **data.draw(set_ups(name, preset)))
    for seat in (0, 1, 1):
        record, movers = match.record(), [mover for _, mover, _ in moves_in(match.events)]
        if name == "parchis":  # Only a choice between pieces is taken back.
            again, movers = game.load(record | {"moves": []}), []
            for move in record["moves"]:
                movers.append(again.turn if len(again.moves()) > 1 else None)
                again.play(move)
        earlier = match.before_last_move_of(seat)
        assert match.record() == record
        if seat not in movers:
            assert earlier is None
            return
        kept = max(n for n, mover in enumerate(movers) if mover == seat)
        match, replayed = earlier, game.load(record | {"moves": record["moves"][:kept]})
        assert (match.record(), match.view(seat)) == (replayed.record(), replayed.view(seat))
    for _ in zip(positions(match), positions(replayed), strict=True):
        assert match.events == replayed.events


@every_preset
@settings(max_examples=5)
@given(data=st.data())
def test_a_view_is_immutable_and_survives_json(name, preset, data):
    view = played_out(name, **data.draw(set_ups(name, preset))).view(1)
    travelled = json.loads(json.dumps([wire.event_to_json(event) for event in view.history]))
    witness = Witness(type(view).opening(view.setup, view.seat))
    witness.watch([wire.event_from_json(event, GAMES[name].rulebook) for event in travelled])
    assert hash(witness.view()) == hash(view)
    assert witness.view() == view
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


@pytest.mark.slow(but="quince|ocho|oca")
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
