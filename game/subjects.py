"""Reads what a command is about: a game and its set-up, a table's address, or a file."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.errors import Refusal
from game.net.address import Address, checked_ip, checked_port
from game.net.invitation import checked_code
from game.registry import find
from game.scenes.plan import Plan
from game.table.seats import checked_seat, guests

if TYPE_CHECKING:
    from game.arguments import Arguments

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "1", "sí", "si"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def read_subject(arguments: "Arguments", subject: str, flags: argparse.Namespace) -> None:
    _read_network(arguments, flags)
    match arguments.command:
        case "play" | "host":
            _read_play(arguments, subject, flags)
        case "learn":
            arguments.game = find(subject).rulebook.game
        case "replay":
            arguments.file = Path(subject)
        case "join":
            arguments.address = Address.parse(subject)


def _read_network(arguments: "Arguments", flags: argparse.Namespace) -> None:
    if flags.bind is not None:
        arguments.bind = checked_ip(flags.bind)
    if flags.port is not None:
        arguments.port = checked_port(flags.port)
    if flags.code is not None:
        arguments.code = checked_code(flags.code)


def _read_play(arguments: "Arguments", name: str, flags: argparse.Namespace) -> None:
    usual = Plan.usual(name, flags.preset)
    hosting = arguments.command == "host"
    seats = (usual.with_guests() if hosting else usual).seats
    if flags.seats is not None:
        named_kinds = (entry.rpartition("=") for entry in flags.seats.split(","))
        seats = tuple(checked_seat(kind.strip(), person) for person, _, kind in named_kinds)
    if hosting != bool(guests(seats)):
        raise Refusal("net-no-guests" if hosting else "net-needs-host")
    options = dict(_option(name, text) for text in flags.option or ())
    arguments.plan = Plan(name, usual.preset, seats, options)
    arguments.first = 0 if flags.first is None else _whole("--first", flags.first)
    arguments.seed = None if flags.seed is None else _whole("--seed", flags.seed)
    usual.rulebook.setup(
        players=len(seats), preset=usual.preset, options=options, first=arguments.first
    )


def _option(game: str, text: str) -> tuple[str, Any]:
    """A value that is not of the option's kind is left as text, for the rule book to refuse."""
    name, equals, value = text.partition("=")
    if not equals:
        raise Refusal("option-form", given=text)
    if any(option.name == name and option.is_switch for option in find(game).rulebook.options):
        return name, _TRUTHS.get(value.lower(), value)
    try:
        return name, int(value)
    except ValueError:
        return name, value


def _whole(flag: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal("flag-number", flag=flag, given=text) from None
