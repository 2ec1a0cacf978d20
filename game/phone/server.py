"""The phones' server as the window's thread sees it: what a phone may say, and who said it."""

from game.net.protocol import Message
from game.net.server import Peer, Server


class PhoneServer(Server):
    grammar = {  # noqa: RUF012
        "hello": {
            "key": str,
            "link": str,
            "code": str,
            "person": str,
            "name": str,
            "languages": list,
            "heard": str,
        },
        "tap": {"id": str, "stamp": str},
        "say": {"text": str},
        "language": {"language": str},
        "beat": {},
        "ping": {},
    }

    async def _work(self) -> None:
        try:
            # aiohttp is slow to import, so it is imported on this thread.
            from game.phone.links import Links
            from game.phone.site import Site

            links = Links(self.grammar, self._handle_frame, self._report_gone, self._call_soon)
            site = Site(links)
            listening = await self._loop.create_server(site, sock=self._listener)
            await self._closing.wait()
            listening.close()
        finally:
            self._listener.close()
            self._port_is_free.set()
        links.close()
        await site.close()

    def _report_gone(self, peer: Peer) -> None:
        self._report((peer, None))

    def _pass_on(self, peer: Peer, message: Message) -> None:
        if message["type"] == "ping":
            peer.send("pong")
        elif message["type"] != "beat":
            super()._pass_on(peer, message)
