"""Reads the command line. Whatever is wrong with it comes out as one Refusal."""

import argparse
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from game.engine.errors import Refusal
from game.locales.words import LANGUAGES
from game.storage.settings import allowed_values

if TYPE_CHECKING:
    from game.net.address import Address
    from game.scenes.plan import Plan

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


@dataclass
class Arguments:
    command: str = ""
    # Settings for this run only.
    overrides: dict[str, Any] = field(default_factory=dict)
    transcript: Path | None = None
    file: Path | None = None
    game: str = ""
    plan: "Plan | None" = None
    first: int = 0
    seed: int | None = None
    address: "Address | None" = None
    bind: str = ""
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
    if subject:
        from game.subjects import read_subject  # It loads the rules, which the menu can wait for.

        read_subject(arguments, subject, flags)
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


def _one_of(flag: str, value: str, allowed: Collection[str]) -> str:
    if value not in allowed:
        raise Refusal("option-value", option=flag, given=value, allowed=", ".join(allowed))
    return value
