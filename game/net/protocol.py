"""The messages between host and guest, and the limits that both ends apply."""

import json
import logging
from typing import Any

from game.engine.errors import Refusal

# Both ends must have the same number. It goes up with each release that changes a message.
VERSION = 2
LARGEST_BYTES = 64 * 1024
# This many events fit easily in `LARGEST_BYTES`.
EVENTS_A_MESSAGE = 100

Message = dict[str, Any]
Grammar = dict[str, dict[str, type]]

FROM_GUEST: Grammar = {
    "hello": {"protocol": int, "nick": str, "code": str, "token": str, "again": bool},
    # `after` counts the moves so far, so that a late or repeated message cannot play a later turn.
    "move": {"move": str, "after": int},
    "ready": {"after": int},
    "aside": {"aside": str},
    "preferences": {"preferences": list},
    "choose": {"wish": str, "name": str},
    "remark": {"what": str, "text": str, "way": int},
    "why": {"deal": int, "language": str},
    "leave": {},
}
FROM_HOST: Grammar = {
    "greeting": {"protocol": int, "table": str, "former": list},
    "welcome": {"token": str},
    "table": {
        "match": str,
        "setup": dict,
        "open_hands": bool,
        "taken_back": bool,
        "roster": list,
        "seat": int,
        "options": list,
    },
    "news": {"what": str, "name": str, "other": str, "taken": int, "total": int},
    "remark": {"name": str, "seat": int, "what": str, "text": str, "way": int},
    "answer": {"text": str},
    "events": {"start": int, "events": list, "more": bool},
    # `rejected` says that one message was ignored, and `refused` that the link is about to close.
    "rejected": {"why": str},
    "refused": {"why": str, "seconds": int},
}


def link_options() -> dict[str, Any]:
    """Returns the websockets options of both ends.

    A link that answers no ping is dropped in 10 s.
    """
    silent = logging.getLogger(__name__)
    silent.disabled = True  # It would print a traceback for every stranger turned away.
    return {
        "compression": None,
        "max_size": LARGEST_BYTES,
        "open_timeout": 5,
        "ping_interval": 2,
        "ping_timeout": 6,
        "close_timeout": 1,
        "logger": silent,
    }


def encode(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


def decode(frame: str | bytes, grammar: Grammar) -> Message:
    """Returns the message in a frame, or raises Refusal.

    The protocol number is checked first, because the other fields may differ between versions.
    """
    try:
        message = json.loads(frame) if isinstance(frame, str) else None
    except (ValueError, RecursionError):
        message = None
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(message, dict) or not isinstance(kind, str) or kind not in grammar:
        raise Refusal("net-malformed")
    theirs = message.get("protocol")
    if "protocol" in grammar[kind] and type(theirs) is int and (side := compared(theirs)):
        raise Refusal("net-version", side=side)
    if any(type(message.get(name)) is not wanted for name, wanted in grammar[kind].items()):
        raise Refusal("net-malformed")
    return message


def compared(theirs: int) -> str:
    """Returns "newer" or "older" for another program's protocol number, or "" if it is ours."""
    return "" if theirs == VERSION else "newer" if theirs > VERSION else "older"
