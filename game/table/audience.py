"""Words a match for everybody at a table, and gives each channel what its holder may know."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, Generic

from game.engine.events import Began, Event, Secret
from game.engine.view import V
from game.locales.words import Words
from game.narration.beat import Beat, joined, reworded
from game.table.channels import Channels
from game.table.looker_words import words_for
from game.table.narrator import N
from game.table.perspective import perspective_of
from game.table.recaps import Recaps
from game.table.seated import SeatedLog
from game.table.seats import people


class Audience(Generic[V, N]):
    """Holds a perspective for each person, and one for onlookers under the key None."""

    def __init__(
        self, seated: SeatedLog[V], narrator_type: type[N], words: Words, in_full: bool
    ) -> None:
        self.people: Final = people(seated.seats)
        self.channels: Final = Channels(seated.seats, seated.open_hands)
        self.perspectives: Final = {
            seat: perspective_of(
                seated, seat, narrator_type, words_for(seated.seats, seat, words), in_full
            )
            for seat in (None, *self.people)
        }
        self.onlooker: Final = self.perspectives[None]
        self.recaps: Final = Recaps(self.people)
        self._already_told: list[Secret] = []

    def catch_up(self, events: Sequence[Event]) -> None:
        """Puts these events into every history, without telling them."""
        for perspective in self.perspectives.values():
            perspective.catch_up(events)

    def mark_told(self, secret: Secret) -> None:
        """Notes that a secret's owner has had it as the answer to a key, so it is not repeated."""
        self._already_told.append(secret)

    def follow(self, passage: list[Event]) -> Beat:
        """Moves every perspective past a passage, and returns the beat that tells it."""
        beats = {seat: each.follow(passage) for seat, each in self.perspectives.items()}
        if isinstance(passage[0], Began):  # The referee ignored any that are left from last deal.
            self._already_told.clear()
        told = [event for event in self._already_told if event in passage]
        for secret in told:
            self._already_told.remove(secret)
            its_own = (e for e in passage if isinstance(e, Secret) and e.seat == secret.seat)
            if all(event in told for event in its_own):
                beats[secret.seat] = Beat()
        return self.to_each_channel(beats.__getitem__)

    def ask_for_move(self, seat: int, prompt: Beat) -> Beat:
        """Returns the seat's prompt, after any recap. Other channels get only whose turn it is."""
        whole = joined(Beat(self.recaps.take(seat, self.perspectives[seat])), prompt)
        return self.to_each_channel(
            lambda holder: whole if holder == seat else self._whose_turn(holder)
        )

    def whose_turn(self) -> Beat:
        return self.to_each_channel(self._whose_turn)

    def to_each_channel(self, word: Callable[[int | None], Beat]) -> Beat:
        """Returns a beat with the listener's speech and the caption of whoever has the screen.

        `word` words the beat for one seat, or for onlookers if it is given None.
        """
        ears, eyes, are_split = self.channels.ears, self.channels.eyes, self.channels.are_split

        def both(heard: Beat, shown: Callable[[], Beat]) -> Beat:
            return replace(heard, caption=shown().shown) if are_split else heard

        beat = both(word(ears), lambda: word(eyes))
        return replace(
            beat, word_again=lambda: both(reworded(word(ears)), lambda: reworded(word(eyes)))
        )

    def _whose_turn(self, seat: int | None) -> Beat:
        perspective = self.perspectives[seat]
        return Beat(perspective.narrator.whose_turn(perspective.view))
