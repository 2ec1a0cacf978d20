"""The baseline for a table of phones: a WebSocket server that passes each message to all."""

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast, serve


async def main() -> None:
    async def pass_on(link: ServerConnection) -> None:
        async for message in link:
            broadcast(server.connections, message)

    async with serve(pass_on, "127.0.0.1", 0, compression=None) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
