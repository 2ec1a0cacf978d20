"""Converts events and set-ups to and from the JSON that the network carries."""

from dataclasses import fields
from typing import Any

from game.engine.events import EVENT_TYPES, Event
from game.engine.setup import Rulebook, Setup

_PLAIN = (type(None), bool, int, float, str)


def event_to_json(event: Event) -> dict[str, Any]:
    values = {field.name: _encode(getattr(event, field.name)) for field in fields(event)}
    return {"type": event.type_name(), **values}


def event_from_json(data: dict[str, Any], rulebook: Rulebook) -> Event:
    values = {name: _decode(value, rulebook) for name, value in data.items() if name != "type"}
    return EVENT_TYPES[data["type"]](**values)


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "preset": setup.preset,
        "players": setup.players,
        "options": dict(setup.options),
        "first": setup.first,
    }


def _encode(value: object) -> object:
    # Exact types are compared because a piece may be a named tuple or an enum.
    if type(value) is tuple:
        return [_encode(item) for item in value]
    return value if type(value) in _PLAIN else {"piece": str(value)}


def _decode(value: object, rulebook: Rulebook) -> object:
    if isinstance(value, dict):
        return rulebook.by_code[value["piece"]]
    return tuple(_decode(item, rulebook) for item in value) if isinstance(value, list) else value
