"""The event of Parchís besides a roll. Whatever else happens follows from these two."""

from game.engine.events import Event, Moved


class Advanced(Moved):
    """A piece has moved from `origin`, which is `casa`, a ring square or a lane square."""

    origin: str
    # The seat whose piece it has captured, if any.
    victim: int | None

    def spelt(self, following: Event | None) -> str:
        return self.origin
