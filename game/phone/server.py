"""Serves the phone's page and its WebSocket, and refuses requests that come from other sites."""

from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.audio.catalogue import cue_files
from game.net.protocol import Message
from game.net.server import Peer, Server

LARGEST_BYTES = 2048
PAGE = Path(__file__).with_name("page")
_LINK = "/link"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}


class PhoneServer(Server):
    grammar = {  # noqa: RUF012
        "hello": {
            "link": str,
            "key": str,
            "former": str,
            "code": str,
            "seat": int,
            "languages": list,
            "heard": str,
        },
        "tap": {"id": str, "stamp": str},
        "name": {"name": str},
        "language": {"language": str},
        "ping": {},
    }

    def _options(self) -> dict[str, Any]:
        return {"process_request": _respond, "max_size": LARGEST_BYTES}

    def _pass_on(self, peer: Peer, message: Message) -> None:
        # This thread answers pings, so that a busy window is not mistaken for a lost link.
        if message["type"] == "ping":
            peer.send("pong")
        else:
            super()._pass_on(peer, message)


@cache
def _files() -> dict[str, Path]:
    """Returns every file that is served, by its URL. No part of a request ever becomes a path."""
    return {
        "/": PAGE / "index.html",
        **{f"/{path.name}": path for path in PAGE.iterdir() if path.suffix in _TYPES},
        **{f"/sounds/{name}": takes[0] for name, takes in cue_files().items()},
    }


def _respond(link: ServerConnection, request: Request) -> Response | None:
    """Returns the response to a request, or None to let it open the WebSocket."""
    hosts, origins = (request.headers.get_all(name) for name in ("Host", "Origin"))
    # Any other host name could be one that a stranger has pointed at this computer.
    own = {link.local_address[0], "localhost"}
    name, _, port = "".join(hosts).partition(":")
    if len(hosts) != 1 or name not in own or not (port or "80").isdigit():
        return link.respond(HTTPStatus.MISDIRECTED_REQUEST, "")
    path = request.path.partition("?")[0]
    if origins != [f"http://{hosts[0]}"] and (origins or path == _LINK):
        return link.respond(HTTPStatus.FORBIDDEN, "")
    if path == _LINK:
        return None
    if (file := _files().get(path)) is None:
        return link.respond(HTTPStatus.NOT_FOUND, "")
    body = file.read_bytes()
    headers = {
        "Content-Type": _TYPES[file.suffix],
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        # Older Safari does not count a WebSocket as 'self'.
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"connect-src 'self' ws://{hosts[0]}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        ),
    }
    return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)
