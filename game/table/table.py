"""Runs a match at the pace of its telling.

The rules run ahead: one move may count a deal and deal the next. The table tells those events a
passage at a time, holds the bots until they have been heard, and only then opens a person's turn.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, Generic, Protocol

from game.audio.cue import Cue
from game.engine.events import Began, Ended, Event, FaceDown, Secret, Turn
from game.engine.view import V
from game.locales.words import Words, sentences
from game.narration.announcer import Announcer
from game.narration.beat import Beat, joined, reworded, worded
from game.table.channels import Channels
from game.table.narrator import N
from game.table.perspective import perspective_of
from game.table.recaps import Recaps
from game.table.referee import Referee
from game.table.seats import people

# Where the table does not wait for Enter, a count stays in sight at least this long.
_COUNT_SECONDS = 5


class Prompter(Protocol):
    """What the table must ask of whoever runs the people's seats."""

    def open_turn(self, seat: int) -> Beat:
        """Called as a person's turn opens. Returns what they are to be asked."""

    def enter_key(self) -> str: ...

    def obstacle(self) -> str:
        """What keeps the match from going on, where the table itself cannot know."""

    def waits_after_count(self) -> bool: ...

    def wants_one_line(self) -> bool:
        """Whether to join the last line to the prompt, for a braille display."""


class Table(Generic[V, N]):
    """Its state can be read, but is changed only by its methods."""

    def __init__(
        self,
        referee: Referee[V],
        narrator_type: type[N],
        words: Words,
        announcer: Announcer,
        prompter: Prompter,
    ) -> None:
        seated = referee.seated
        self.referee: Final = referee
        self.people: Final = people(seated.seats)
        self.channels: Final = Channels(seated.seats, seated.open_hands)
        self.perspectives: Final = {
            seat: perspective_of(seated, seat, narrator_type, words)
            for seat in (None, *self.people)
        }
        self._words = words
        self._announcer = announcer
        self._prompter = prompter
        self._onlooker = self.perspectives[None]
        self._recaps = Recaps(self.people)
        self._started = self._paused = self._hurrying = self._offers_quick = False
        self._open_turn: int | None = None
        self._passage: tuple[Sequence[Event], float] = ([], 0.0)
        # Secrets that their owner has had as the answer to a key, and need not be told again.
        self._answered: list[Secret] = []
        self._lead_in = Beat()
        # The moment at which a guest's turn was last announced.
        self._guest_called_at = -1

    @property
    def started(self) -> bool:
        return self._started

    @property
    def paused(self) -> bool:
        """Whether the telling has stopped until Enter is pressed."""
        return self._paused

    @property
    def open_turn(self) -> int | None:
        """The person who may move now.

        The referee is asked each time, since the turn can pass while a list holds up the table.
        """
        return self._open_turn if self._open_turn == self.referee.turn else None

    @property
    def turn_has_passed(self) -> bool:
        """Whether the open turn has ended with no move, and the table has yet to close it."""
        return self._open_turn != self.open_turn

    @property
    def passage(self) -> tuple[Sequence[Event], float]:
        """What is being told, and since when, for drawing in step with it."""
        return self._passage

    @property
    def all_told(self) -> bool:
        return self._onlooker.cursor == len(self.referee.events)

    @property
    def finished(self) -> bool:
        return self._onlooker.view.is_over and not self._announcer.busy

    @property
    def waits_for_a_person(self) -> bool:
        waiting = self._open_turn is not None or self.channels.awaited is not None
        waiting |= self.all_told and not self.referee.bot_to_move and self._is_not_ours
        return waiting or self._paused or not self._started

    @property
    def awaits_a_bot(self) -> bool:
        """Bots use the pause after a line, so that a run of them does not lengthen it."""
        if not (self.referee.bot_to_move and self._announcer.is_pausing):
            return False
        if self.all_told or not self._announcer.busy:
            return True
        passage, may_grow = self._onlooker.next_passage(self.referee.events)
        return may_grow or isinstance(passage[0], Turn)

    @property
    def next_turn(self) -> int | None:
        """Whose turn it is, if nothing else remains to be told before it."""
        return self.referee.turn if self._untold <= 1 else None

    def start(self) -> None:
        self._started = True

    def resume(self, opening: Callable[[int | None], Beat], news: str) -> None:
        """Start where the match stands, with its past in the histories, and say so.

        `news` is the part of the opening that is said even if the rest must wait for headphones.
        """
        for perspective in self.perspectives.values():
            perspective.catch_up(self.referee.events)
        self._started = True
        self.channels.doubt_screen()
        if self.audio_changed(news):  # Nobody has said yet that the headphones are on.
            self._recaps.missed_count()
        elif self.next_turn in self.people:
            # In one breath with the prompt or the hand-over, so that keys work at once.
            self._lead_in = self.to_each_channel(opening)
        else:
            self._announcer.narrate(self.to_each_channel(opening))

    def step(self) -> bool:
        """Does the next small thing that is due. Returns False once nothing is left."""
        if self._step():
            return True
        if self._started:  # Saving and thinking come last, so that they delay no line.
            self.referee.update()
        return False

    def update(self) -> bool:
        """Does all that is due. Returns whether there was anything."""
        changed = False
        while self.step():
            changed = True
        return changed

    def play(self, move: str) -> None:
        """Make the move of the person whose turn is open."""
        seat, self._open_turn = self._open_turn, None
        self._announcer.drop_prompts()
        if self.channels.ears in (seat, None):  # A click must not cut another player's speech.
            self._announcer.drop_line()
        self.referee.play(move)
        self.update()

    def aside(self, aside: str, answered: Secret) -> None:
        """Something that takes no turn. Its maker has been told of it already, as `answered`."""
        self._answered.append(answered)
        self.referee.aside(answered.seat, aside)

    def say_aloud(self, seat: int, aside: str) -> None:
        """At its own turn a seat has been told all, so only a prompt is cut for this."""
        if self._open_turn == seat and self.channels.ears in (seat, None):
            self._announcer.drop_line()
        self.referee.aside(seat, aside)

    def close_turn(self) -> None:
        """The open turn's move is about to be made for its person."""
        self._open_turn = None

    def pause(self) -> None:
        self._paused = True

    def add_to_history(self, seat: int, word: Callable[[], str]) -> None:
        """A line that comes from no event."""
        self.perspectives[seat].history.add(word(), word)

    def take_quick_offer(self) -> bool:
        """True, once, when the telling has stopped to offer a long wait quickly."""
        is_due = self._offers_quick and not self._announcer.busy
        self._offers_quick &= not is_due
        return is_due

    def tell_quickly(self, quick: bool) -> None:
        for perspective in self.perspectives.values():
            perspective.narrator.quick = quick

    def move_on(self) -> None:
        """What Enter does when it is not a move: start, confirm, or go on to the next line."""
        self._announcer.drop_line()
        if self._offers_quick:  # Enter has only cut the line short: the offer comes next.
            return
        self._started, self._paused = True, False
        if self.channels.awaited is not None:
            self._recaps.missed_own(self.channels.awaited)
            self.channels.confirm()
        self._announcer.update()
        self.update()

    def hurry(self) -> None:
        """Skip to a person's turn; the histories keep it all."""
        self._announcer.set_aside()
        self._hurrying, self._paused, self._offers_quick = True, False, False
        self.update()

    def cut_short(self) -> None:
        """Somebody has given up, so nothing is waited for or told before the result."""
        self.channels.drop_hand_over()
        self._started, self._lead_in = True, Beat()
        self.hurry()

    def open_now(self, seat: int | None) -> None:
        """Open this seat's turn at once, if only the end of a line stands before it."""
        while self._turn_is_at_hand and self.referee.turn == seat and not self.waits_for_a_person:
            self._advance()

    def audio_changed(self, news: str = "") -> bool:
        """True if private speech must now wait for the player to confirm their headphones."""
        if not self._started or not self.channels.doubt_headphones():
            return False
        self._announcer.set_aside()
        self._open_turn, self._lead_in = None, Beat()
        line = sentences(news, self.awaited_line())
        self._announcer.narrate(Beat(line, [Cue("hand-over")], resumes=False))
        return True

    def awaited_line(self) -> str:
        assert self.channels.awaited is not None
        who = self._onlooker.narrator.who(self.channels.awaited)
        return self._words(
            "table-hand-over", what=self.channels.awaits, key=self._prompter.enter_key(), **who
        )

    def to_each_channel(self, word: Callable[[int | None], Beat]) -> Beat:
        """The sound of one seat's beat with the caption of another's."""
        ears, eyes, are_split = self.channels.ears, self.channels.eyes, self.channels.are_split

        def both(heard: Beat, shown: Callable[[], Beat]) -> Beat:
            return replace(heard, caption=shown().shown) if are_split else heard

        beat = both(word(ears), lambda: word(eyes))
        return replace(
            beat, word_again=lambda: both(reworded(word(ears)), lambda: reworded(word(eyes)))
        )

    @property
    def _is_not_ours(self) -> bool:
        return self.referee.turn not in self.people

    @property
    def _untold(self) -> int:
        return len(self.referee.events) - self._onlooker.cursor

    @property
    def _turn_in_this_deal(self) -> int | None:
        """The seat to move, unless a count and a new deal are to be told first."""
        untold = self.referee.events[self._onlooker.cursor :]
        return None if any(isinstance(event, Began) for event in untold) else self.referee.turn

    @property
    def _turn_is_at_hand(self) -> bool:
        """Whether a person's turn is all that is left to tell, with no hand-over before it."""
        seat = self.next_turn
        return seat is not None and seat in self.people and self.channels.are_with(seat)

    def _step(self) -> bool:
        if self.turn_has_passed:
            self._open_turn = None  # A partner has been asked, a link has gone, or a side gave up.
            return True
        if self.channels.go_public_between_turns and self.channels.withdraw(
            self._turn_in_this_deal
        ):
            self._announcer.forget_captions()
            return True
        if not self._started or self._paused or self.channels.awaited is not None:
            return False
        return (not self._announcer.busy or self.awaits_a_bot) and self._advance()

    def _advance(self) -> bool:
        referee = self.referee
        if not self.all_told:
            passage, may_grow = self._onlooker.next_passage(referee.events)
            if may_grow and referee.bot_to_move:
                return referee.let_bot_move()
            self._tell(passage)
            return True
        if referee.bot_to_move:
            return referee.let_bot_move()
        if referee.turn is None or self._open_turn is not None:
            return False
        if self._is_not_ours:
            return self._call_guest()
        self._offer_turn()
        return True

    def _call_guest(self) -> bool:
        """A person may think for long, and the silence needs a reason."""
        if self._guest_called_at == self._onlooker.moves_told:
            return False
        self._guest_called_at = self._onlooker.moves_told
        was_hurrying, self._hurrying, obstacle = self._hurrying, False, self._prompter.obstacle()
        if obstacle or was_hurrying or not self._words.brief:
            beat = Beat(obstacle) if obstacle else self.to_each_channel(self._notice_of_turn)
            self._announcer.narrate(replace(beat, resumes=False))
        return True

    def _tell(self, passage: list[Event]) -> None:
        beats = {seat: each.follow(passage) for seat, each in self.perspectives.items()}
        if isinstance(passage[0], Began):  # Any that are left were ignored, and never happened.
            self._answered.clear()
        answered = [event for event in self._answered if event in passage]
        for secret in answered:
            self._answered.remove(secret)
            its_own = (e for e in passage if isinstance(e, Secret) and e.seat == secret.seat)
            if all(event in answered for event in its_own):
                beats[secret.seat] = Beat()
        beat = self.to_each_channel(beats.__getitem__)
        self._passage = passage, self._announcer.clock()
        if isinstance(passage[0], Ended):
            self._announcer.narrate(beat)
            self.referee.settle()
            self._announcer.transcript.write("end", winners=list(passage[0].winners))
        elif self._hurrying:
            self._recaps.skipped(self._onlooker.narrator.concerned_in(passage), beat.waits)
        elif not (beat.text or beat.shown or beat.cues):
            pass
        elif self._open_turn is not None or (self.channels.are_split and _is_aside(passage[0])):
            # It holds up nobody: a pause would tell the other player that something had passed.
            (self._announcer.narrate if beat.text else self._announcer.answer)(beat)
        else:
            self._narrate(beat)
        if self._onlooker.narrator.starts_long_wait(passage) and not self._hurrying:
            self._offers_quick = self._paused = True
        elif self._onlooker.narrator.ends_long_wait(passage):
            self.tell_quickly(False)

    def _narrate(self, beat: Beat) -> None:
        pace = self._announcer.pace
        if self._prompter.wants_one_line() and self._turn_is_at_hand:
            self._lead_in = joined(self._lead_in, beat)
            return
        if pace.step_by_step:
            self._paused = bool(beat.text or beat.shown)
        elif beat.waits and not pace.is_instant and self.people:
            self._paused = self._prompter.waits_after_count()
            beat = self._with_go_on(beat) if self._paused else replace(beat, hold=_COUNT_SECONDS)
        self._announcer.narrate(beat)

    def _with_go_on(self, beat: Beat) -> Beat:
        def word() -> Beat:
            go_on = self._words("table-go-on", key=self._prompter.enter_key())
            return joined(reworded(beat), Beat(go_on))

        return worded(word)

    def _offer_turn(self) -> None:
        seat = self.referee.turn
        assert seat is not None
        self._hurrying = False
        lead_in, self._lead_in = self._lead_in, Beat()
        if self.channels.offer_to(seat):
            self._open_turn = seat
            prompt = self._prompter.open_turn(seat)
            prompt = joined(Beat(self._recaps.take(seat, self.perspectives[seat])), prompt)
            beat = self.to_each_channel(
                lambda listener: prompt if listener == seat else self._notice_of_turn(listener)
            )
        else:
            beat = Beat(self.awaited_line(), [Cue("hand-over")])
        self._announcer.narrate(replace(joined(lead_in, beat), resumes=False))

    def _notice_of_turn(self, listener: int | None) -> Beat:
        perspective = self.perspectives[listener]
        return Beat(perspective.narrator.whose_turn(perspective.view))


def _is_aside(event: Event) -> bool:
    return isinstance(event, Secret) and not isinstance(event, FaceDown)
