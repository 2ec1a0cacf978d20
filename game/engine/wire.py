"""The JSON form of events and set-ups, for whoever follows a match without holding it."""

from dataclasses import fields
from typing import Any

from game.engine.cards import BY_CODE, Card
from game.engine.events import EVENT_TYPES, Event
from game.engine.setup import Setup


def event_to_json(event: Event) -> dict[str, Any]:
    values = {field.name: _encode(getattr(event, field.name)) for field in fields(event)}
    return {"type": event.type_name(), **values}


def event_from_json(data: dict[str, Any]) -> Event:
    values = {name: _decode(value) for name, value in data.items() if name != "type"}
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
    if isinstance(value, Card):
        return {"card": str(value)}
    return [_encode(item) for item in value] if isinstance(value, tuple) else value


def _decode(value: object) -> object:
    if isinstance(value, dict):
        return BY_CODE[value["card"]]
    return tuple(map(_decode, value)) if isinstance(value, list) else value
