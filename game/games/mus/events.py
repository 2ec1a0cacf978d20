"""The events of a match of Mus."""

from game.engine.cards import Cards
from game.engine.events import Began, Event, FaceDown, Moved, Talk
from game.engine.pieces import codes, face_up

CALLS = (
    *("mus", "corto", "descarte", "paso", "envido", "mas"),
    *("ordago", "quiero", "no-quiero", "remark"),
)


class HandBegan(Began):
    mano: int
    opens_juego: bool


class Said(Moved):
    """A seat has moved. `word` is the move's first word, and `amount` its stones or discards."""

    word: str
    amount: int = 0
    # Whether the move answers a bet.
    facing_bet: bool = False
    # How a bot says that its cards stand, when its `no-quiero` only leaves the answer to its
    # partner.
    remark: str = ""

    @property
    def call(self) -> str:
        """Which of `CALLS` is heard."""
        if self.remark:
            return "remark"
        return "mas" if self.word == "envido" and self.facing_bet else self.word

    def spelt(self, following: Event | None) -> str:
        if isinstance(following, Discarded) and (cards := face_up(following.cards)):
            return f"{self.word}:{codes(cards)}"
        return f"{self.word}:{self.amount}" if self.word == "envido" else self.word


class Discarded(FaceDown):
    pass


class Reshuffled(Event):
    pass


class ManoMoved(Event):
    """The mano has passed to another seat within a hand, which happens only in mus corrido."""

    mano: int


class LanceOpened(Event):
    """A lance has begun. In pares and juego, only the seats that hold it are `speakers`."""

    name: str
    speakers: tuple[int, ...]


class LanceClosed(Event):
    """A lance's betting has ended. After a refusal, `side` scores `stones` at once."""

    side: int | None = None
    stones: int = 0


class Shown(Event):
    hands: tuple[Cards, ...]


class LanceCounted(Event):
    name: str
    # The seat with the best hand of the sides still in, and whether it won only by being nearer the
    # mano.
    seat: int
    by_mano: bool
    stake: int
    # The one stone for winning a lance that everybody passed, or for winning punto.
    base: int
    # Each seat of the winning side that holds pares or juego, with the stones that its hand earns.
    own: tuple[tuple[int, int], ...]

    @property
    def stones(self) -> int:
        return self.stake + self.base + sum(stones for _, stones in self.own)


class OrdagoDecided(Event):
    name: str
    seat: int
    by_mano: bool


class HandCounted(Event):
    pass


class JuegoWon(Event):
    side: int


class Talked(Talk):
    """A player has said something to their partner, and the whole table has heard it."""

    seat: int
    # One of `talking.WORDS`.
    word: str
    # For a question, the person whose answer the table waits for, if any.
    to: int | None = None
