"""Both ends need the same protocol number, and both players learn who must update."""

import hashlib
import threading
from dataclasses import fields
from typing import get_args

import pytest
from websockets.sync.server import serve

from game.engine import wire
from game.engine.cards import DECK
from game.engine.events import EVENT_TYPES, Dealt
from game.engine.registry import GAMES
from game.gathering import roster
from game.gathering.address import Address
from game.gathering.news import What
from game.gathering.options import Option, Wish
from game.net import protocol
from game.net.discovery import Notice
from game.net.protocol import VERSION
from game.scenes.network.nearby import TablesNearby
from game.table.seats import KINDS, Seat
from tests.support.network import Caller, heard, together

# The digest of `form_of_messages()` for each protocol number. Never edit a released number's.
DIGESTS = {2: "856076454f2f"}


def form_of_messages():
    """Returns the names of all that crosses the network: messages, events, set-ups and seats."""
    for each in GAMES.values():
        each.rules()  # This defines its events.
    rulebooks = [each.rulebook for each in GAMES.values()]
    return (
        protocol.FROM_GUEST,
        protocol.FROM_HOST,
        sorted(
            (name, [field.name for field in fields(event)])
            for name, event in EVENT_TYPES.items()
            if event.__module__.startswith("game.")
        ),
        wire.event_to_json(Dealt(0, (DECK[0], None))),
        [wire.setup_to_json(each.setup(players=each.default_players(None))) for each in rulebooks],
        [preset.name for each in rulebooks for preset in each.presets],
        [roster.roster_to_json([(Seat(kind), roster.HERE)]) for kind in KINDS],
        roster.STATES,
        (get_args(What), get_args(Wish), Option._fields),
    )


def test_the_protocol_number_goes_up_when_a_message_changes():
    digest = hashlib.sha256(repr(form_of_messages()).encode()).hexdigest()[:12]
    advice = "if this protocol has been released, raise VERSION; then put the digest in DIGESTS"
    assert DIGESTS.get(VERSION) == digest, advice


@pytest.mark.parametrize(
    ("theirs", "advice"),
    [(VERSION + 1, "Actualiza la tuya"), (VERSION - 1, "Tiene que actualizar la suya")],
)
def test_a_host_is_told_once_who_must_update(seated, theirs, advice):
    host, _ = seated("oca", "--seats", "human,guest")
    for _ in range(2):
        assert Caller(host).hello(protocol=theirs)["why"] == "version"
    heard([host], host, advice)
    Caller(host).hello()  # The host has dealt with the earlier callers once it answers this one.
    assert sum(advice in line for line in host.said) == 1


def test_a_guest_gives_another_version_its_number_and_nothing_else(computer):
    received = []

    def answer(link):
        link.send(protocol.encode("greeting", protocol=VERSION + 1, table="t"))
        received.extend(link)

    with serve(answer, "127.0.0.1", 0) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{other.socket.getsockname()[1]}"
        guest = computer("Eva", "join", address, "--code", "4712")
        heard([guest], guest, "Actualiza la tuya")
        together([guest], lambda: received)
    assert received[0] == protocol.encode("hello", protocol=VERSION)


@pytest.mark.parametrize(
    ("theirs", "advice"),
    [(VERSION + 1, "Actualiza la tuya"), (VERSION - 1, "Quien la abrió tiene que actualizarla")],
)
def test_a_table_nearby_of_another_version_says_who_must_update(computer, theirs, advice):
    player = computer("Eva")
    player.app.bind = "127.0.0.1"  # It then sends no multicast.
    player.app.stack.push(nearby := TablesNearby(player.app))
    facts = {"protocol": str(theirs), "nick": "Ana"}
    nearby._note("table", Notice.read("table", facts, [Address("127.0.0.1", 1)]))
    assert advice in player.choose("Ana, con otra versión")


def test_a_host_is_told_of_another_version_in_the_waiting_room_too(hosting):
    host = hosting("oca", "--seats", "human,guest")
    assert Caller(host).hello(protocol=VERSION - 1)["why"] == "version"
    heard([host], host, "Tiene que actualizar la suya")
    assert host.session is None
