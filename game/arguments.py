"""Reads the command line. Whatever is wrong with it comes out as one Refusal."""

import argparse
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from game.engine.errors import Refusal
from game.locales.words import LANGUAGES
from game.net.address import EVERYWHERE, Address, checked_ip, checked_port
from game.net.invitation import checked_code
from game.registry import find
from game.scenes.plan import Plan
from game.storage.settings import allowed_values
from game.table.seats import checked_seat, guests

# Each command, and what must follow it.
_COMMANDS = {
    "play": "game",
    "resume": "",
    "learn": "game",
    "replay": "file",
    "host": "game",
    "join": "address",
    "doctor": "",
}
_SETTING_FLAGS = {"lang": "language", "speech": "speech", "pace": "pace", "sound": "sound"}
# Each of the other flags, and the commands that take it.
_COMMAND_FLAGS = {
    **dict.fromkeys(("preset", "option", "seats", "first", "seed"), ("play", "host")),
    "bind": ("host",),
    "port": ("host",),
    "code": ("host", "join"),
}
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "1", "sí", "si"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


@dataclass
class Arguments:
    command: str = ""
    # Settings for this run only.
    overrides: dict[str, Any] = field(default_factory=dict)
    transcript: Path | None = None
    file: Path | None = None
    game: str = ""
    plan: Plan | None = None
    first: int = 0
    seed: int | None = None
    address: Address | None = None
    bind: str = EVERYWHERE
    port: int | None = None
    code: str = ""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # Values are checked below, in the player's language; only a missing one gets here.
        raise Refusal("flag-value", flag=message.removeprefix("argument ").partition(":")[0])


def language_asked(argv: Sequence[str]) -> str | None:
    """Found first, so that even a bad command line is refused in the right language."""
    joined = [f"{flag}={value}" for flag, value in pairwise(argv)]
    return next((code for code in LANGUAGES if f"--lang={code}" in (*argv, *joined)), None)


def parse(argv: Sequence[str]) -> Arguments:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--version", action="store_true")
    for flag in (*_SETTING_FLAGS, *_COMMAND_FLAGS, "transcript"):
        parser.add_argument(f"--{flag}", action="append" if flag == "option" else "store")
    flags, loose = parser.parse_known_args(argv)
    if flags.help or flags.version:
        return Arguments("help" if flags.help else "version")
    if unknown := next((word for word in loose if word.startswith("-")), None):
        raise Refusal("flag", given=unknown)

    arguments = Arguments(command=loose[0] if loose else "")
    subject = _subject(loose)
    for flag, setting in _SETTING_FLAGS.items():
        if (value := getattr(flags, flag)) is not None:
            allowed = [each for each in allowed_values(setting) if each]
            arguments.overrides[setting] = _one_of(f"--{flag}", value, allowed)
    if flags.transcript is not None:
        arguments.transcript = Path(flags.transcript)
    for flag, commands in _COMMAND_FLAGS.items():
        if getattr(flags, flag) is not None and arguments.command not in commands:
            raise Refusal("flag-misplaced", flag=f"--{flag}", allowed=", ".join(commands))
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
    return arguments


def _subject(words: list[str]) -> str:
    if not words:
        return ""
    command, *rest = words
    if command not in _COMMANDS:
        raise Refusal("command", given=command, allowed=", ".join(_COMMANDS))
    needed = int(bool(_COMMANDS[command]))
    if len(rest) < needed:
        raise Refusal(f"needs-{_COMMANDS[command]}")
    if len(rest) > needed:
        raise Refusal("extra", given=rest[needed])
    return rest[0] if rest else ""


def _read_network(arguments: Arguments, flags: argparse.Namespace) -> None:
    if flags.bind is not None:
        arguments.bind = checked_ip(flags.bind)
    if flags.port is not None:
        arguments.port = checked_port(flags.port)
    if flags.code is not None:
        arguments.code = checked_code(flags.code)


def _read_play(arguments: Arguments, name: str, flags: argparse.Namespace) -> None:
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


def _one_of(flag: str, value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise Refusal("option-value", option=flag, given=value, allowed=", ".join(allowed))
    return value
