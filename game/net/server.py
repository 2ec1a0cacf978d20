"""The host's end of the wire. What gets past here is well formed, and not too much."""

import asyncio
import contextlib
import errno
import socket
import threading
import time
from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.engine.errors import Refusal
from game.net import protocol
from game.net.address import USUAL_PORT
from game.net.protocol import Message
from game.net.worker import Wake, Worker

SECONDS_TO_SIT = 5
MOST_STRANGERS = 32
# How many messages a link may send in a burst, and how many a second after that.
_BURST, _A_SECOND = 40, 5
_A_MOVE = 3
# The `type` under which `GuestServer` reports a caller that has another protocol number.
OTHER_VERSION = "other-version"


def listen(ip: str, port: int | None, or_any: bool, usual: int = USUAL_PORT) -> socket.socket:
    """`or_any` settles for whatever port is free."""
    wanted = usual if port is None else port
    try:
        return socket.create_server((ip, wanted))
    except OSError as error:
        if or_any and wanted:
            return listen(ip, 0, or_any=False)
        if error.errno == errno.EADDRINUSE:
            raise Refusal("net-port-busy", port=wanted) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise Refusal("net-not-mine", address=ip) from error
        raise Refusal("net-cannot-listen", reason=error.strerror or error) from error


class Peer:
    """One link. Its methods are for the window's thread."""

    def __init__(self, ip: str, soon: Callable[[Callable[[], object]], None]) -> None:
        self.ip = ip
        self.is_seated = False
        self.is_dismissed = False
        # None closes the link, once what is before it has gone.
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._soon = soon
        self._allowance, self._counted_at = float(_BURST), time.monotonic()

    def send(self, kind: str, **fields: object) -> None:
        frame = protocol.encode(kind, **fields)
        self._soon(lambda: self.outbox.put_nowait(frame))

    def dismiss(self, why: str, seconds: int = 0) -> None:
        self.is_dismissed = True
        self.send("refused", why=why, seconds=seconds)
        self._soon(lambda: self.outbox.put_nowait(None))

    def dismiss_if_standing(self) -> None:
        if not self.is_seated:
            self.dismiss("idle")

    def allow_for(self, moves: int) -> None:
        """However fast a match goes, keeping up with it is no flood."""
        self._allowance += _A_MOVE * moves

    def is_flooding(self) -> bool:
        """Counts one more message."""
        now = time.monotonic()
        earned, self._counted_at = (now - self._counted_at) * _A_SECOND, now
        self._allowance = min(_BURST, self._allowance + earned) - 1
        return self._allowance < 0


class Server(Worker[tuple[Peer, Message | None]]):
    """Reports each peer's messages, and then None when its link has gone."""

    grammar: ClassVar[protocol.Grammar]

    def __init__(self, listener: socket.socket, wake: Wake) -> None:
        self._listener = listener
        # Links with no seat yet, oldest first.
        self._strangers: dict[ServerConnection, Peer | None] = {}
        self._port_is_free = threading.Event()
        super().__init__(wake)

    def close(self) -> None:
        super().close()
        self._port_is_free.wait(1)  # A moment, so that the table can reopen on the same port.

    @abstractmethod
    def _options(self) -> dict[str, Any]:
        """For websockets: whom to let in."""

    def _greet(self, peer: Peer) -> None:
        pass

    def _pass_on(self, peer: Peer, message: Message) -> None:
        self._report((peer, message))

    async def _work(self) -> None:
        note_stranger = self._note_stranger

        class Connection(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                note_stranger(self)

        server = await serve(
            self._attend,
            sock=self._listener,
            server_header=None,
            create_connection=Connection,
            **protocol.link_options() | self._options(),
        )
        await self._closing.wait()
        server.server.close()
        self._port_is_free.set()
        await asyncio.sleep(0.05)  # For the last events to leave.
        server.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 1.5)

    def _note_stranger(self, link: ServerConnection) -> None:
        """The oldest makes way, so that a crowd of idle links cannot keep a guest out."""
        self._strangers = {
            other: peer
            for other, peer in self._strangers.items()
            if not other.transport.is_closing() and not (peer and peer.is_seated)
        } | {link: None}
        if len(self._strangers) > MOST_STRANGERS:
            next(iter(self._strangers)).transport.abort()

    async def _attend(self, link: ServerConnection) -> None:
        peer = self._strangers[link] = Peer((link.remote_address or ("",))[0], self._soon)
        self._greet(peer)
        writer = asyncio.create_task(self._write(link, peer))
        patience = self._loop.call_later(SECONDS_TO_SIT, peer.dismiss_if_standing)
        try:
            with contextlib.suppress(ConnectionClosed):
                async for frame in link:
                    self._take(peer, frame)
                    await asyncio.sleep(0)  # A flood must not starve the other links.
        finally:
            patience.cancel()
            writer.cancel()
            self._report((peer, None))

    def _take(self, peer: Peer, frame: str | bytes) -> None:
        if peer.is_dismissed:
            return
        if peer.is_flooding():
            peer.dismiss("flood")
            return
        try:
            self._pass_on(peer, protocol.decode(frame, self.grammar))
        except Refusal as refusal:
            self._refuse(peer, refusal)

    def _refuse(self, peer: Peer, refusal: Refusal) -> None:
        why = refusal.code.removeprefix("net-")
        if peer.is_seated:
            peer.send("rejected", why=why)
        else:
            peer.dismiss(why)

    @staticmethod
    async def _write(link: ServerConnection, peer: Peer) -> None:
        with contextlib.suppress(ConnectionClosed):
            while (frame := await peer.outbox.get()) is not None:
                await link.send(frame)
            await link.close()


class GuestServer(Server):
    grammar = protocol.FROM_GUEST

    def __init__(self, listener: socket.socket, table: str, wake: Wake) -> None:
        self._table = table
        super().__init__(listener, wake)

    def _options(self) -> dict[str, Any]:
        return {"origins": [None]}  # A browser always names its origin, and the game never does.

    def _greet(self, peer: Peer) -> None:
        peer.send("greeting", protocol=protocol.VERSION, table=self._table)

    def _refuse(self, peer: Peer, refusal: Refusal) -> None:
        super()._refuse(peer, refusal)
        if refusal.code == "net-version" and not peer.is_seated:
            self._report((peer, {"type": OTHER_VERSION, **refusal.facts}))
