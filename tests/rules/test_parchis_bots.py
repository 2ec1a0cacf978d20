"""The bots of Parchís, the odds that they quote, and their hints."""

import copy
import random

import numpy as np
import pytest

import game
from game.games.parchis.bots.bot import races_of
from game.games.parchis.bots.races import STAY
from game.games.parchis.danger import chance_of_capture
from tests.support.coaches import coach_of
from tests.support.matches import positions
from tests.support.parchis import arranged
from tools.bench.parchis import RACER, Contest


@pytest.mark.slow(but="^[012]$")
@pytest.mark.parametrize("seed", range(24))
def test_the_light_races_follow_the_rules(seed):
    rng = random.Random(seed)
    rolls = rng.choices([1, 2, 3, 4, 5, 5, 6, 6], k=5000)
    options = {"pieces": rng.choice([2, 3, 4, 4]), "exit_breaks_barrier": seed % 2 == 0}
    match = game.start("parchis", players=2 + seed % 3, options=options, chance=rolls)
    before_the_first = match.view(0).but(turn=match.setup.players - 1)
    races, move = races_of(before_the_first, np.zeros(1, int), None), np.array([STAY])
    while not match.is_over:
        has_bonus = races.moved(move).count[0]
        races = races.but(dice=np.array([rolls[0] - 1])).after(move)
        if not has_bonus:
            assert races.turn[0] == match.turn
            match.play("roll")
            rolls.pop(0)
        view, steps = match.view(0), races.steps[:, : match.setup["pieces"], 0]
        for seat, own in enumerate(steps):
            assert sorted(own) == sorted(piece.step for piece in view.pieces.of(seat))
        by_step = {steps[races.turn[0], n]: n for n in races.options()[1] if n != STAY}
        assert sorted(by_step) == sorted(each.piece.step for each in view.choices)
        move = np.array([STAY])
        if view.choices:
            piece = rng.choice(view.choices).piece
            move[0] = by_step[piece.step]
            match.play(piece.name)
    assert races.moved(move).has_won[:, 0].nonzero()[0].tolist() == match.winners


@pytest.mark.parametrize(
    ("mine", "theirs", "chance"),
    [
        # A three, or two sixes that must go past it.
        ("43", "40", 1 / 6),
        ("48", "40", 1 / 36),
        ("46", "43", 0),
        ("43 43", "40", 0),
        ("43 41 41", "40", 0),
        ("40", "43", 0),
        # The lone piece on the exit is safe, until a first five has filled the square.
        ("39", "", 0),
        ("39", "39", 1 / 6),
        # A one captures on 41 and counts twenty. No two sixes and a roll reach so far.
        ("61 41", "40", 1 / 6),
        # Red turns into its lane at 34.
        ("36", "33", 0),
    ],
)
def test_the_chance_of_capture_counts_sixes_bonuses_and_barriers(monkeypatch, mine, theirs, chance):
    view = arranged(monkeypatch, mine, theirs).view(0)
    assert chance_of_capture(view, view.pieces.all[0]) == pytest.approx(chance)


def chance_by_playing(match, piece):
    """Plays out every roll and every move of seat 1's turn in the real match."""
    if piece not in match.view(0).pieces.all:
        return 1
    if match.turn != 1:
        return 0
    chances = []
    is_roll = match.moves() == ["roll"]
    for each in range(1, 7) if is_roll else match.moves():
        record = match.record()
        rolls = [*record["chance"], *[each] * is_roll]
        later = game.load(record | {"chance": rolls}) if is_roll else copy.deepcopy(match)
        later.play("roll" if is_roll else each)
        chances.append(chance_by_playing(later, piece))
    return sum(chances) / 6 if is_roll else max(chances)


@pytest.mark.slow(but="^0$")
@pytest.mark.parametrize("seed", range(12))
def test_the_chance_of_capture_is_that_of_the_real_rules(monkeypatch, seed):
    picked = random.Random(seed).sample(range(39, 69), 6)
    mine, theirs = sorted(picked)[:2:-1], sorted(picked)[: 2 + seed % 2]
    match = arranged(monkeypatch, *(" ".join(map(str, each)) for each in (mine, theirs)), first=1)
    view = match.view(0)
    for piece in view.pieces.in_play(0)[-2:]:
        assert chance_of_capture(view, piece) == pytest.approx(chance_by_playing(match, piece))


@pytest.mark.parametrize(
    ("mine", "theirs", "face", "best"),
    [
        ("10 60", "13", 3, "10"),
        ("meta meta p5 30", "28", 4, "30"),
        ("65 12", "62 63", 4, "65"),
        ("63 25", "60 61", 4, "25"),
    ],
    ids=["captures", "only move", "escapes into the lane", "stays on a safe square"],
)
def test_the_expert_makes_the_plain_moves(monkeypatch, mine, theirs, face, best):
    match = arranged(monkeypatch, mine, theirs, rolls=[face])
    match.play("roll")
    assert game.bot("parchis", "expert", seed=1).choose(match.view(0)) == best


def test_a_hint_gives_a_reason_and_the_odds(monkeypatch):
    match = arranged(monkeypatch, "65 12", "62 63", rolls=[4])
    expert = game.bot("parchis", "expert", seed=0)
    coach = coach_of(view := match.view(0))
    assert coach.hint(view, expert.advise(view)) == "Tira el dado: aún no hay nada que elegir."
    match.play("roll")
    advice = expert.advise(view := match.view(0))
    # A two or a three captures it at once, or one of them after one six or two: 79 in 216.
    assert coach.hint(view, advice) == (
        "Mueve de la 65 a la 1 del pasillo. Entra en el pasillo. "
        "Ahí no pueden comértela antes de tu próximo turno. "
        "Si no la mueves, el riesgo es del 37 por ciento."
    )
    assert coach.hindsight(view, "12", advice).startswith(
        "Tenías que mover 4. Moviste de la 12 a la 16. Era mejor ir de la 65 a la 1 del pasillo."
    )


@pytest.mark.parametrize("language", ["es", "en", "it"])
def test_every_choice_of_a_match_has_a_hint_that_names_the_advised_piece(language):
    expert, hints = game.bot("parchis", "expert", seed=0, effort=0.05), 0
    for match in positions(game.start("parchis", players=3, preset="rapido", seed=4)):
        if match.turn == 0 and len(match.moves()) > 1:
            coach, advice = coach_of(view := match.view(0), language), expert.advise(view)
            origin = coach.narrator.ends(view.choice(advice.move))["origin"]
            assert origin in coach.hint(view, advice)
            assert all(coach.hindsight(view, move, advice) for move in view.moves)
            hints += 1
    assert hints > 10


@pytest.mark.slow
def test_the_expert_beats_the_racer():
    contest = Contest(2, "expert", RACER)
    assert sum(contest(seed, side).won for seed in range(15) for side in (0, 1)) >= 18
