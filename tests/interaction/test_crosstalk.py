"""One player has the keyboard and another the mouse, and neither waits for the other."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from game.interaction import actions
from game.interaction.offer import State
from game.table.plan import Plan
from game.table.seats import Seat
from tests.interaction.windowless import Windowless, ids_in

STEPS = 200


def press_any_key(person, rng):
    person.context.pointing = False
    port = person.session.acting
    opening_lists = {item.id for item in person.session.offer(port.seat).asides}
    own = [*port.controls.commands()]
    keys = rng.choice(
        [
            [actions.CHOOSE],
            [action for action in own if action.id in opening_lists] or [actions.CHOOSE],
            [*own, actions.NEXT, actions.BACK, actions.SKIP],
        ]
    )
    person.do(rng.choice(keys), port.seat)


def click_on_anything(person, rng):
    person.context.pointing = True
    seat = person.session.acting.seat
    offer = person.session.offer(seat)
    items = [item for item in offer if item not in offer.tools]
    # Lists are often left open, since an open list is what holds up the table.
    if items and not (offer.choices and rng.random() < 0.7):
        person.pick(rng.choice(rng.choice([items, offer.asides or items])).id, seat)


def gets_on_with_it(person):
    """Whether the match goes on once the players take only what has the focus."""
    session, before = person.session, person.match.moves_made
    for step in range(40):
        person.context.pointing = bool(step % 2)
        seat = session.acting.seat
        offer = session.offer(seat)
        if not person.context.pointing:
            person.do(actions.CHOOSE, seat)
        elif items := offer.choices or offer.buttons or offer.hand:
            person.pick(next(iter(ids_in(items, State.FOCUSED)), items[0].id), seat)
    return person.match.is_over or person.match.moves_made > before


@pytest.mark.slow(but="-0$")
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("escoba", "ears eyes"),
        ("oca", "ears eyes"),
        ("mus", "ears easy eyes easy"),
        ("mus", "eyes ears ears eyes"),
    ],
)
def test_only_the_awaited_seat_may_move_and_the_table_never_jams(name, seats, seed):
    rng = random.Random(seed)
    plan = replace(Plan.usual(name), seats=tuple(map(Seat, seats.split())))
    with closing(Windowless(plan, seed)) as person:
        for _ in range(STEPS):
            rng.choice((press_any_key, click_on_anything))(person, rng)
            movers = {seat for seat, port in person.session.seats.items() if port.may_move}
            assert movers <= {person.match.awaited}
        assert gets_on_with_it(person)
