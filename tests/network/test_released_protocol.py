"""Protocol 1 as released. The fixtures are that program's own frames, and are never edited."""

import json
import threading
from dataclasses import fields
from pathlib import Path

import pytest
from websockets.sync.server import serve

from game.engine.events import EVENT_TYPES, Event
from game.scenes.table_scene import TableScene
from tests.support.network import CODE, Caller, together

FOLDER = Path(__file__).parents[1] / "fixtures/protocol-1"
TABLES = {
    "escoba": "--option target=6 --seats human,guest,normal",
    "oca": "--seats human,guest,normal,normal",
    "mus": "--option target=20 --option juegos=2 --seats human,guest,normal,easy",
}


def conversation(name):
    rows = map(json.loads, (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines())
    return [(row["from"], row["frame"]) for row in rows]


def frames_from(end, name):
    return [frame for sender, frame in conversation(name) if sender == end]


def events_in(frames):
    return [event for frame in frames if frame["type"] == "events" for event in frame["events"]]


def apart_from_luck(frames, *left_out):
    """The names of tables and matches, and tokens, differ from one evening to the next."""
    return [
        {name: bool(value) if name in ("table", "token", "match") else value for name, value in f}
        for f in (frame.items() for frame in frames if frame["type"] not in left_out)
    ]


def enter_at_my_turn(player):
    if isinstance(player.scene, TableScene) and player.scene.may_move:
        player.press("enter")


def test_every_released_event_keeps_its_name_and_its_fields():
    released = json.loads((FOLDER / "events.json").read_text("utf-8"))
    kept = {name: [field.name for field in fields(EVENT_TYPES[name])] for name in released}
    assert kept == released
    assert all(EVENT_TYPES[name].__name__ == name.partition(".")[2] for name in released)


def test_an_event_needs_a_name_of_its_own():
    with pytest.raises(TypeError, match="wire_name"):
        type("Nameless", (Event,), {})
    with pytest.raises(TypeError, match="two events"):
        type("Twin", (Event,), {}, wire_name="engine.Turn")


@pytest.mark.parametrize("name", TABLES)
def test_a_host_answers_the_released_guest_as_the_released_host_did(hosting, name):
    host = hosting(name, *TABLES[name].split(), seed=5)
    guest, recorded = Caller(host), []
    guest.hello()
    guest.next("table")
    host.press("enter")

    def has_caught_up():
        enter_at_my_turn(host)
        return len(events_in(guest.messages)) >= len(events_in(recorded))

    for sender, frame in conversation(name):
        if sender == "host":
            recorded.append(frame)
        elif frame["type"] == "move":
            together([host], has_caught_up)
            guest.link.send(json.dumps(frame))
    together([host], has_caught_up)
    assert events_in(guest.messages) == events_in(recorded)
    assert events_in(recorded)[-1]["type"] == "engine.Ended"
    assert apart_from_luck(guest.messages, "events") == apart_from_luck(recorded, "events")


@pytest.mark.parametrize("name", TABLES)
def test_a_guest_answers_the_released_host_as_the_released_guest_did(computer, name):
    received = []

    def replay(link):
        for sender, frame in conversation(name):
            if sender == "host":
                link.send(json.dumps(frame))
            elif frame["type"] in ("hello", "move"):
                received.append(json.loads(link.recv()))
                while received[-1]["type"] != frame["type"]:
                    received.append(json.loads(link.recv()))
        received.extend(map(json.loads, link))

    with serve(replay, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.socket.getsockname()[1]}"
        guest = computer("Eva", "join", address, "--code", CODE)
        together([guest], lambda: enter_at_my_turn(guest) or guest.of("end"), "the end")
        said = list(received)
        guest.close()
    # When a guest is `ready` depends on how fast its host is.
    assert apart_from_luck(said, "ready") == apart_from_luck(frames_from("guest", name), "ready")
    ending = events_in(frames_from("host", name))[-1]
    assert guest.of("end")[0]["winners"] == ending["winners"]
