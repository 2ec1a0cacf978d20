"""Protocol 1 as released. The fixtures are that program's own frames, and are never edited."""

import json
import threading
from dataclasses import fields
from itertools import pairwise
from pathlib import Path

import pytest
from websockets.sync.server import serve

from game.engine.cards import codes
from game.engine.errors import Refusal
from game.engine.events import EVENT_TYPES, Event
from game.engine.registry import GAMES
from game.escoba.presets import HOUSE_RULES
from game.locales.words import Words
from game.mus.bots.discards import suggested_discard
from game.net.discovery import Notice
from game.net.protocol import FROM_HOST, REVISION, decode
from tests.support.lessons import keys_to_play
from tests.support.network import CODE, Caller, heard, port_of, together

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
    """In Mus, with the discard that Enter made in the released program."""
    if not player.may_move:
        return
    view, keys = player.session.acting.view, ["enter"]
    if getattr(view, "phase", "") == "descarte":
        keys = keys_to_play(view, f"descarte:{codes(suggested_discard(view, view.seat))}")
    player.press(*keys)


def test_every_released_event_keeps_its_name_and_its_fields():
    released = json.loads((FOLDER / "events.json").read_text("utf-8"))
    for game in GAMES.values():
        game.rules()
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
    host.app.change(chatter=False)  # The released bots asked nothing.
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
    assert said[0].pop("revision") == REVISION  # The released host reads only the fields it knows.
    # When a guest is `ready` depends on how fast its host is.
    assert apart_from_luck(said, "ready") == apart_from_luck(frames_from("guest", name), "ready")
    ending = events_in(frames_from("host", name))[-1]
    assert guest.of("end")[0]["winners"] == ending["winners"]


def test_a_released_guest_is_sent_no_talk_and_is_never_waited_for(hosting):
    host = hosting("mus", "--seats", "human,easy,Eva=guest,easy")
    guest = Caller(host)
    guest.hello()
    guest.next("table")
    host.press("enter")
    together([host], lambda: host.may_move)
    assert "no te oye: su versión del juego es anterior." in host.press("a", "enter")
    host.press("n", "p")
    together([host], lambda: "mus.LanceOpened" in str(guest.messages))
    released = json.loads((FOLDER / "events.json").read_text("utf-8"))
    assert {event["type"] for event in events_in(guest.messages)} <= set(released)
    batches = [frame for frame in guest.messages if frame["type"] == "events"]
    assert all(b["start"] == a["start"] + len(a["events"]) for a, b in pairwise(batches))


SCOPA = ("escoba", "--preset", "scopa", "--seats", "human,guest")


def test_scopa_with_no_house_rule_on_is_sent_as_the_released_guest_reads_it(hosting):
    guest = Caller(hosting(*SCOPA, "--option", "napola=no"))
    assert guest.hello()["type"] == "welcome"
    released = next(f for f in frames_from("host", "escoba") if f["type"] == "table")["setup"]
    setup = guest.next("table")["setup"]
    assert (list(setup), list(setup["options"])) == (list(released), list(released["options"]))


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_a_house_rule_tells_the_released_guest_to_update_and_keeps_the_seat_free(hosting, rule):
    host = hosting(*SCOPA, "--option", f"{rule}=yes")
    guest = Caller(host)
    assert guest.hello()["type"] == "refused"
    with pytest.raises(Refusal) as refusal:  # `decode` is as it was released.
        decode(json.dumps(guest.messages[1]), FROM_HOST)
    assert "Update yours" in Words("en").refusal(refusal.value)
    assert not host.app.connection.invitation.holds(1)


def test_a_guest_of_today_sits_at_a_table_with_house_rules(hosting, computer):
    host = hosting(*SCOPA, "--option", "inverse=yes")
    guest = computer("Eva", "join", f"127.0.0.1:{port_of(host)}", "--code", CODE)
    heard([host, guest], guest, "Scopa al revés")


def test_the_longest_set_up_can_be_announced():
    changed = {"target": 99, "single_first": False, "primiera": False, "last_sweep": True}
    options = changed | dict.fromkeys(("scientifico", *HOUSE_RULES), True)
    setup = GAMES["escoba"].rulebook.setup(players=4, preset="scopone", options=options)
    facts = Notice("table", "Ana", setup, 1, False, []).properties()
    assert len(f"setup={facts['setup']}".encode()) <= 255
    assert Notice.read("table", facts, []).setup == setup
