"""The JSON form of events and views, for whoever follows a match without holding it."""

from dataclasses import asdict, fields
from typing import Any

from game.engine.cards import BY_CODE, Card
from game.engine.events import EVENT_TYPES, Event
from game.engine.setup import Setup
from game.engine.view import V, View, Witness


def event_to_json(event: Event) -> dict[str, Any]:
    values = {field.name: _encode(getattr(event, field.name)) for field in fields(event)}
    return {"type": event.wire_name, **values}


def event_from_json(data: dict[str, Any]) -> Event:
    values = {name: _decode(value) for name, value in data.items() if name != "type"}
    return EVENT_TYPES[data["type"]](**values)


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {**asdict(setup), "options": dict(setup.options)}


def view_to_json(view: View) -> dict[str, Any]:
    """A view follows from its history, so that is all that needs to travel."""
    return {
        "setup": setup_to_json(view.setup),
        "seat": view.seat,
        "history": [event_to_json(event) for event in view.history],
    }


def view_from_json(kind: type[V], data: dict[str, Any]) -> V:
    setup = Setup(**{**data["setup"], "options": tuple(data["setup"]["options"].items())})
    witness = Witness(kind.opening(setup, data["seat"]))
    witness.watch([event_from_json(event) for event in data["history"]])
    return witness.view()


def _encode(value: object) -> object:
    if isinstance(value, Card):
        return {"card": str(value)}
    return [_encode(item) for item in value] if isinstance(value, tuple) else value


def _decode(value: object) -> object:
    if isinstance(value, dict):
        return BY_CODE[value["card"]]
    return tuple(map(_decode, value)) if isinstance(value, list) else value
