"""Decides whose secrets the speech and the screen may carry. Nothing else decides this."""

from game.table.seats import Seats, people


class Channels:
    """`ears` is the seat that holds the speech, and `eyes` the screen. None keeps it public."""

    def __init__(self, seats: Seats, open_hands: bool) -> None:
        self._seats = seats
        self._open_hands = open_hands
        self._listeners = [index for index, seat in enumerate(seats) if seat.listens]
        self._lookers = lookers = [index for index, seat in enumerate(seats) if seat.looks]
        self.ears = self._listeners[0] if len(self._listeners) == 1 else None
        self.eyes = lookers[0] if len(lookers) == 1 else None
        # A seat lent to the computer had a private hand on its phone. The whole room can see this
        # screen and hear that seat's speech, so they carry a hand only during its owner's turn.
        self.go_public_between_turns = not open_hands and any(seat.is_lent for seat in seats)
        self.withdraw()
        if open_hands:
            self.ears = self.eyes = next(iter(people(seats)), None)
        # The person who must confirm that they have the headphones or the screen.
        self.awaited: int | None = None
        # What is to be handed over: "ears", "eyes", "both" or "headphones".
        self.awaits = ""

    @property
    def keyboard(self) -> int | None:
        """The seat for which keys act."""
        return self.ears if self._listeners or self._open_hands else self.eyes

    @property
    def mouse_only(self) -> list[int]:
        """The people who never get the keyboard."""
        shut_out = self._listeners and not self._open_hands
        return [seat for seat in people(self._seats) if shut_out and seat not in self._listeners]

    @property
    def are_split(self) -> bool:
        return self.ears != self.eyes

    @property
    def need_headphones(self) -> bool:
        """Whether some person at the table must not hear what another is told."""
        has_company = len(people(self._seats)) > 1 or self._room_shares_screen
        return bool(self._listeners) and has_company and not self._open_hands

    def are_with(self, seat: int) -> bool:
        """Returns whether the seat can play with nothing being handed over."""
        sitter = self._seats[seat]
        has_ears, has_eyes = self.ears == seat, self.eyes == seat
        return self._open_hands or (
            (has_ears or not sitter.listens) and (has_eyes or not sitter.looks)
        )

    def may_confirm(self, by_mouse: bool) -> bool:
        """Returns whether this device is the awaited person's, so nobody confirms for them."""
        if self.awaited is None:
            return True
        sitter = self._seats[self.awaited]
        return sitter.looks if by_mouse else sitter.listens or not self._listeners

    def offer_to(self, seat: int) -> bool:
        """Returns whether the seat has its channels. If not, they go public until `confirm`."""
        if self._open_hands:
            self.ears = self.eyes = seat
            return True
        if self.are_with(seat):
            return True
        lacks_ears = self._seats[seat].listens and self.ears != seat
        lacks_eyes = self._seats[seat].looks and self.eyes != seat
        self.ears = None if lacks_ears else self.ears
        self.eyes = None if lacks_eyes else self.eyes
        self.awaited = seat
        # Beside phones, a person who also listens may be blind, and needs to be told of a key.
        by_key = lacks_ears or (self._seats[seat].listens and self._room_shares_screen)
        self.awaits = "both" if by_key and lacks_eyes else "ears" if lacks_ears else "eyes"
        return False

    def withdraw(self, unless: int | None = None) -> bool:
        """Frees the channels held for one turn, except by `unless`. Returns whether any was."""
        before = self.ears, self.eyes
        if self.go_public_between_turns:
            if self.ears is not None and self.ears != unless and self._seats[self.ears].is_lent:
                self.ears = None
            if self.eyes != unless:
                self.eyes = None
        return before != (self.ears, self.eyes)

    def doubt_screen(self) -> None:
        """Makes a shared screen public, since anybody may be at it when a match is resumed."""
        if self._room_shares_screen and not self._open_hands:
            self.eyes = None

    def doubt_headphones(self) -> bool:
        """Returns whether the listener must now confirm that they have headphones on.

        Call it when the audio device has changed, since it may now be a loudspeaker.
        """
        if not self.need_headphones or self.ears is None:
            return self.awaits == "headphones"
        # A hand-over of the screen that this displaces is asked for again.
        self.awaited, self.awaits, self.ears = self.ears, "headphones", None
        return True

    def confirm(self) -> None:
        """Gives the awaited person the channels that they were waiting for."""
        if self.awaits != "eyes":
            self.ears = self.awaited
        owns_screen = self._lookers == [self.awaited] and not self.go_public_between_turns
        if self.awaits in ("eyes", "both") or owns_screen:
            self.eyes = self.awaited
        self.drop_hand_over()

    def drop_hand_over(self) -> None:
        self.awaited, self.awaits = None, ""

    @property
    def _room_shares_screen(self) -> bool:
        """Whether there are people in the room who do not play at the computer."""
        return any(seat.has_a_phone or seat.was for seat in self._seats)
