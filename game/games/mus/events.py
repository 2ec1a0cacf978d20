"""What can happen in a match of Mus."""

from game.engine.cards import Cards
from game.engine.events import Began, Event, FaceDown, Moved, Secret, Talk
from game.engine.pieces import codes, face_up


class HandBegan(Began):
    mano: int
    opens_juego: bool


class Said(Moved):
    """Any move, by its first word. `amount` is the stones bet, or the cards discarded."""

    word: str
    amount: int = 0
    # Whether it answers a bet.
    facing_bet: bool = False
    # What a bot tells its partner when its `no-quiero` only leaves the answer to them.
    remark: str = ""

    def spelt(self, following: Event | None) -> str:
        if isinstance(following, Discarded) and (cards := face_up(following.cards)):
            return f"{self.word}:{codes(cards)}"
        return f"{self.word}:{self.amount}" if self.word == "envido" else self.word


class Discarded(FaceDown):
    pass


class Reshuffled(Event):
    pass


class ManoMoved(Event):
    """Only in mus corrido."""

    mano: int


class LanceOpened(Event):
    """In pares and juego, the speakers are those who have declared that they hold it."""

    name: str
    speakers: tuple[int, ...]


class LanceClosed(Event):
    """After a refusal, with the side that scores at once."""

    side: int | None = None
    stones: int = 0


class Shown(Event):
    hands: tuple[Cards, ...]


class LanceCounted(Event):
    name: str
    # The best hand among the sides still in, and whether it won only by being nearer the mano.
    seat: int
    by_mano: bool
    stake: int
    # The one stone of a lance en paso, or of punto.
    base: int
    # Each holder on the winning side, with their hand's own stones.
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


class Signed(Secret):
    """A seña as one seat got it. Each witness has its own, so nobody learns who else saw."""

    signer: int
    sign: str


class Talked(Talk):
    """What a player says to their partner, which the whole table hears. It takes no turn."""

    seat: int
    # One of `talking.WORDS`.
    word: str
    # Of a question: the person whose answer is awaited, if any.
    to: int | None = None
