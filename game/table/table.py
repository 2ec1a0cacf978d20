"""Runs a match at the pace of its telling.

The rules run ahead: one move may count a deal and deal the next. The table tells those events a
passage at a time, holds the bots until they have been heard, and only then opens a person's turn.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from game.audio.cue import Cue
from game.engine.events import Ended, Event, FaceDown, Secret
from game.engine.view import V
from game.locales.words import Words, sentences
from game.table.channels import Channels
from game.table.narrator import N
from game.table.referee import Referee
from game.table.seats import people
from game.telling.announcer import Announcer
from game.telling.beat import Beat


class Table(Generic[V, N]):
    def __init__(
        self,
        referee: Referee[V],
        narrator_type: type[N],
        words: Words,
        announcer: Announcer,
        open_turn: Callable[[int], Beat],
        enter_key: Callable[[], str],
        obstacle: Callable[[], str],
    ) -> None:
        """`open_turn` is called as a person's turn opens, and returns what they are to be asked."""
        company = referee.company
        self.referee = referee
        self.people = people(company.seats)
        self.channels = Channels(company.seats, company.open_hands)
        self.perspectives = {
            seat: company.perspective(seat, narrator_type, words) for seat in (None, *self.people)
        }
        self.started = False
        # The person who may move now.
        self.open_turn: int | None = None
        # Whether the telling has stopped until Enter is pressed.
        self.paused = False
        # Whether to join the last line to the prompt, for a braille display.
        self.one_line_prompt = False
        # What is being told, and since when, for drawing in step with it.
        self.passage: list[Event] = []
        self.passage_began = 0.0
        # Secrets that their owner has had as the answer to a key, and need not be told again.
        self.answered: list[Secret] = []
        self._words = words
        self._announcer = announcer
        self._prompt = open_turn
        self._enter_key = enter_key
        self._obstacle = obstacle
        self._onlooker = self.perspectives[None]
        self._hurrying = False
        # What each person's next prompt must make up for: "cards" not heard, or a whole "count".
        self._missed: dict[int, set[str]] = {seat: set() for seat in self.people}
        self._lead_in = Beat()
        # The moment at which a guest's turn was last announced.
        self._guest_called_at = -1

    @property
    def all_told(self) -> bool:
        return self._onlooker.cursor == len(self.referee.events)

    @property
    def finished(self) -> bool:
        return bool(self._onlooker.view.winners) and not self._announcer.busy

    @property
    def waits_for_a_person(self) -> bool:
        waiting = self.open_turn is not None or self.channels.awaited is not None
        waiting |= self.all_told and not self.referee.bot_to_move and self._is_not_ours
        return waiting or self.paused or not self.started

    @property
    def next_turn(self) -> int | None:
        """Whose turn it is, if nothing else remains to be told before it."""
        return self.referee.turn if self._untold <= 1 else None

    def start(self) -> None:
        self.started = True

    def resume(self, opening: Callable[[int | None], Beat]) -> None:
        """Start where the match stands, with its past in the histories, and say so."""
        for perspective in self.perspectives.values():
            perspective.catch_up(self.referee.events)
        self.started = True
        if self.audio_changed():  # Nobody has said yet that the headphones are on.
            self._note_missed([], is_count=True)
        elif self.next_turn in self.people:
            # In one breath with the prompt or the hand-over, so that keys work at once.
            self._lead_in = self.to_each_channel(opening)
        else:
            self._announcer.narrate(self.to_each_channel(opening))

    def update(self, must_yield: Callable[[], bool] = bool) -> bool:
        """Do whatever is due, or as much as comes before a key. True if anything was done."""
        changed = False
        while self._step():
            changed = True
            if must_yield():
                return True
        if self.started:  # After the telling, which is what a key is waiting for.
            self.referee.update()
        return changed

    def play(self, move: str) -> None:
        """Make the move of the person whose turn is open."""
        seat, self.open_turn = self.open_turn, None
        self._announcer.drop_prompts()
        if self.channels.ears in (seat, None):  # A click must not cut another player's speech.
            self._announcer.drop_line()
        self.referee.play(move)
        self.update()

    def move_on(self) -> None:
        """What Enter does when it is not a move: start, confirm, or go on to the next line."""
        self._announcer.drop_line()
        self.started, self.paused = True, False
        if self.channels.awaited is not None:
            self._missed[self.channels.awaited].add("cards")
            self.channels.confirm()
        self._announcer.update()
        self.update()

    def hurry(self) -> None:
        """Skip to a person's turn; the histories keep it all."""
        self._announcer.set_aside()
        self._hurrying, self.paused = True, False
        self.update()

    def open_now(self, seat: int | None) -> None:
        """Open this seat's turn at once, if only the end of a line stands before it."""
        while self._turn_is_at_hand and self.referee.turn == seat and not self.waits_for_a_person:
            self._advance()

    def audio_changed(self) -> bool:
        """True if private speech must now wait for the player to confirm their headphones."""
        if not self.started or not self.channels.doubt_headphones():
            return False
        self._announcer.set_aside()
        self.open_turn, self._lead_in = None, Beat()
        self._announcer.narrate(Beat(self.awaited_line(), [Cue("hand-over")], resumes=False))
        return True

    def awaited_line(self) -> str:
        assert self.channels.awaited is not None
        name = self._onlooker.narrator.name(self.channels.awaited)
        return self._words(
            "table-hand-over", name=name, what=self.channels.awaits, key=self._enter_key()
        )

    def to_each_channel(self, word: Callable[[int | None], Beat]) -> Beat:
        """The sound of one seat's beat with the caption of another's."""
        heard = word(self.channels.ears)
        if not self.channels.are_split:
            return heard
        return replace(heard, caption=word(self.channels.eyes).shown)

    @property
    def _is_not_ours(self) -> bool:
        return self.referee.turn not in self.people

    @property
    def _untold(self) -> int:
        return len(self.referee.events) - self._onlooker.cursor

    @property
    def _turn_is_at_hand(self) -> bool:
        """Whether a person's turn is all that is left to tell, with no hand-over before it."""
        seat = self.next_turn
        return seat is not None and seat in self.people and self.channels.are_with(seat)

    def _step(self) -> bool:
        if self.open_turn is not None and self.open_turn != self.referee.turn:
            self.open_turn = None  # The link to the host has gone.
            return True
        if not self.started or self.paused or self.channels.awaited is not None:
            return False
        return not self._announcer.busy and self._advance()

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
        if referee.turn is None or self.open_turn is not None:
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
        was_hurrying, self._hurrying, obstacle = self._hurrying, False, self._obstacle()
        if obstacle or was_hurrying or not self._words.brief:
            beat = Beat(obstacle) if obstacle else self.to_each_channel(self._notice_of_turn)
            self._announcer.narrate(replace(beat, resumes=False))
        return True

    def _tell(self, passage: list[Event]) -> None:
        beats = {seat: each.follow(passage) for seat, each in self.perspectives.items()}
        for secret in [event for event in self.answered if event in passage]:
            self.answered.remove(secret)
            beats[secret.seat] = Beat()
        beat = self.to_each_channel(beats.__getitem__)
        self.passage, self.passage_began = passage, self._announcer.clock()
        if isinstance(passage[0], Ended):
            self._announcer.narrate(beat)
            self.referee.settle()
            self._announcer.transcript.write("end", winners=list(passage[0].winners))
        elif self._hurrying:
            self._note_missed(passage, is_count=beat.waits)
        elif not (beat.text or beat.shown or beat.cues):
            pass
        elif self.open_turn is not None or (self.channels.are_split and _is_aside(passage[0])):
            # It holds up nobody: a pause would tell the other player that something had passed.
            (self._announcer.narrate if beat.text else self._announcer.answer)(beat)
        else:
            self._narrate(beat)

    def _narrate(self, beat: Beat) -> None:
        pace = self._announcer.pace
        if self.one_line_prompt and self._turn_is_at_hand:
            self._lead_in = _joined(self._lead_in, beat)
            return
        if pace.step_by_step:
            self.paused = bool(beat.text or beat.shown)
        elif beat.waits and not pace.is_instant and self.people:
            self.paused = True
            beat = _joined(beat, Beat(self._words("table-go-on", key=self._enter_key())))
        self._announcer.narrate(beat)

    def _offer_turn(self) -> None:
        seat = self.referee.turn
        assert seat is not None
        self._hurrying = False
        lead_in, self._lead_in = self._lead_in, Beat()
        if self.channels.offer_to(seat):
            self.open_turn = seat
            prompt = self._prompt(seat)
            prompt = _joined(Beat(self._recap(seat)), prompt)
            beat = self.to_each_channel(
                lambda listener: prompt if listener == seat else self._notice_of_turn(listener)
            )
        else:
            beat = Beat(self.awaited_line(), [Cue("hand-over")])
        self._announcer.narrate(replace(_joined(lead_in, beat), resumes=False))

    def _note_missed(self, passage: list[Event], is_count: bool) -> None:
        for seat, missed in self._missed.items():
            if is_count:
                missed.add("count")
            if any(isinstance(event, Secret) and event.seat == seat for event in passage):
                missed.add("cards")

    def _recap(self, seat: int) -> str:
        narrator, view = self.perspectives[seat].narrator, self.perspectives[seat].view
        missed, self._missed[seat] = self._missed[seat], set()
        if "count" in missed:
            return narrator.situation(view)
        return narrator.on_taking_over(view) if missed else ""

    def _notice_of_turn(self, listener: int | None) -> Beat:
        perspective = self.perspectives[listener]
        return Beat(perspective.narrator.whose_turn(perspective.view))


def _is_aside(event: Event) -> bool:
    return isinstance(event, Secret) and not isinstance(event, FaceDown)


def _joined(first: Beat, second: Beat) -> Beat:
    return Beat(
        sentences(first.text, second.text),
        [*first.cues, *second.cues],
        caption=sentences(first.shown, second.shown),
    )
