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
from game.table.audience import Audience
from game.table.narrator import N
from game.table.phase import Phase
from game.table.question import Question
from game.table.reactions import Reactions
from game.table.referee import Referee

# Where the table does not wait for Enter, a count stays in sight at least this long.
_COUNT_SECONDS = 5


class Prompter(Protocol):
    """What the table must ask of whoever runs the people's seats."""

    def open_turn(self, seat: int, has_heard_all: bool) -> Beat:
        """Starts a person's turn, and returns their prompt."""

    def knows_to_go_on(self) -> bool:
        """Returns whether the listener has heard often enough that Enter goes on after a count."""

    def ask_next(self, question: Question) -> bool:
        """Asks a game's question once the line has ended. Returns False if it will not."""

    def enter_key(self) -> str: ...

    def obstacle(self) -> str:
        """Returns a line on what holds up the match, such as a guest who has dropped."""

    def waits_after_count(self) -> bool: ...

    def wants_one_line(self) -> bool:
        """Returns whether to join the last line to the prompt, for a braille display."""


class Table(Generic[V, N]):
    """Others may read a table's state, but only its own methods change it."""

    def __init__(
        self,
        referee: Referee[V],
        narrator_type: type[N],
        words: Words,
        announcer: Announcer,
        prompter: Prompter,
        in_full: bool = False,
    ) -> None:
        self.referee: Final = referee
        self.audience: Final = Audience(referee.seated, narrator_type, words, in_full)
        self.people: Final = self.audience.people
        self.channels: Final = self.audience.channels
        self.perspectives: Final = self.audience.perspectives
        self._phase = Phase.NOT_STARTED
        self._passage: tuple[Sequence[Event], float] = ([], 0.0)
        self._words = words
        self._announcer = announcer
        self._prompter = prompter
        self._onlooker = self.audience.onlooker
        self.reactions: Final = Reactions(self._onlooker)
        # The seat that was last asked for a move.
        self._prompted: int | None = None
        # Words that are held back, to be said in one line with the next prompt or hand-over.
        self._lead_in = Beat()
        # How many moves had been told when a guest's turn was last announced.
        self._guest_called_at = -1
        # What was holding that turn up, when the table last looked.
        self._obstacle = ""
        # The announcer's count of cut lines at the last prompt, or None if more has been missed.
        self._cuts_at_prompt: int | None = None

    # How things stand.

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def passage(self) -> tuple[Sequence[Event], float]:
        """The events being told and the time at which that began, for drawing in step with them."""
        return self._passage

    @property
    def open_turn(self) -> int | None:
        """The person who may move now.

        The referee is asked each time, since the turn can pass while a list holds up the table.
        """
        is_open = self._phase is Phase.PERSONS_TURN and self._prompted == self.referee.turn
        return self._prompted if is_open else None

    @property
    def turn_has_passed(self) -> bool:
        """Whether a person's turn has ended with no move, and the table has yet to close it.

        That happens when a partner is asked something, a link is lost, or a side gives up.
        """
        return self._phase is Phase.PERSONS_TURN and self.open_turn is None

    @property
    def next_turn(self) -> int | None:
        """The seat to move, if nothing but the turn itself remains to be told."""
        return self.referee.turn if len(self.referee.events) - self._onlooker.cursor <= 1 else None

    @property
    def all_told(self) -> bool:
        return self._onlooker.cursor == len(self.referee.events)

    @property
    def finished(self) -> bool:
        """Whether the result has been told, and nothing is still being said."""
        return self._onlooker.view.is_over and not self._announcer.busy

    @property
    def waits_for_a_person(self) -> bool:
        """Whether only a person, here or elsewhere, can move the match on."""
        if self._phase.is_stopped or self._phase is Phase.PERSONS_TURN:
            return True
        referee = self.referee
        return self.all_told and not referee.bot_to_move and referee.turn not in self.people

    @property
    def awaits_a_bot(self) -> bool:
        """Whether a bot may move now.

        It may in the pause after a line, so that a run of bots does not lengthen the pauses.
        """
        if not (self.referee.bot_to_move and self._announcer.is_pausing):
            return False
        if self.all_told or not self._announcer.busy:
            return True
        passage, may_grow = self._onlooker.next_passage(self.referee.events)
        return may_grow or isinstance(passage[0], Turn)

    def hand_over_line(self) -> str:
        """Returns the line that asks the awaited person to take the headphones or the screen."""
        assert self.channels.awaited is not None
        who = self._onlooker.narrator.who(self.channels.awaited)
        pieces = self._words.pieces(self._onlooker.narrator.setup.game)
        facts = {"what": self.channels.awaits, "key": self._prompter.enter_key(), "pieces": pieces}
        return self._words("table-hand-over", **facts, **who)

    # What the players do.

    def start(self) -> None:
        self._cuts_at_prompt = self._announcer.lines_cut
        self._go_on()

    def resume(
        self,
        opening: Callable[[int | None], Beat],
        news: str,
        holders: tuple[int | None, int | None] | None,
    ) -> None:
        """Starts where the match stands, with its past in the histories, and says `opening`.

        `news` is the part of the opening that is said even if the rest must wait for headphones.
        Nobody is asked to confirm if `holders` says that they had the same channels a moment ago.
        """
        self.audience.catch_up(self.referee.events)
        self._go_on()
        if is_in_doubt := holders != (self.channels.ears, self.channels.eyes):
            self.channels.doubt_screen()
        if is_in_doubt and self.audio_changed(news):
            self.audience.recaps.missed_count()
        elif self.next_turn in self.people:
            # It is joined to the prompt or the hand-over, so that keys work at once.
            self._lead_in = self.audience.to_each_channel(opening)
        else:
            self._announcer.narrate(self.audience.to_each_channel(opening))

    def play(self, move: str) -> None:
        """Makes the move of the person whose turn is open."""
        self._announcer.drop_prompts()
        self._cut_prompt_of(self.open_turn)
        self.close_turn()
        self.referee.play(move)
        self.update()

    def aside(self, aside: str, answered: Secret) -> None:
        """Does something that takes no turn. Its maker has already been told `answered`."""
        self.audience.mark_told(answered)
        self.referee.aside(answered.seat, aside)

    def say_aloud(self, seat: int, aside: str) -> None:
        """Makes an aside that the whole table hears."""
        if self.open_turn == seat:  # The seat has been told everything, so only a prompt is cut.
            self._cut_prompt_of(seat)
        self.referee.aside(seat, aside)

    def close_turn(self) -> None:
        """Ends a person's turn, if one is open, without making a move."""
        if self._phase is Phase.PERSONS_TURN:
            self._go_on()

    def pause(self) -> None:
        """Stops the telling until Enter is pressed."""
        self._phase = Phase.WAITING_FOR_ENTER

    def move_on(self) -> None:
        """Does what Enter does when it is not a move: starts, confirms, or cuts the line short."""
        self._announcer.drop_line()
        if self.channels.awaited is not None:
            self.audience.recaps.missed_own(self.channels.awaited)
            self.channels.confirm()
        if self._phase is Phase.NOT_STARTED:
            self.start()
        elif self._phase.is_stopped:
            self._go_on()
        self._announcer.update()
        self.update()

    def skip(self) -> None:
        """Goes on in silence to a person's turn. The histories still get every line."""
        self._announcer.set_aside()
        self._phase, self._cuts_at_prompt = Phase.SKIPPING, None
        self.update()

    def cut_short(self) -> None:
        """Goes straight to the result, because somebody has given up."""
        self.channels.drop_hand_over()
        self._lead_in = Beat()
        self.skip()

    def open_now(self, seat: int | None) -> None:
        """Opens this seat's turn at once, if only the end of a line stands before it."""
        while self._turn_is_at_hand and self.referee.turn == seat and not self.waits_for_a_person:
            self._advance()

    def audio_changed(self, news: str = "") -> bool:
        """Asks the listener to confirm their headphones if need be. Returns whether it asked."""
        if self._phase is Phase.NOT_STARTED or not self.channels.doubt_headphones():
            return False
        self._announcer.set_aside()
        self._phase, self._lead_in = Phase.WAITING_FOR_HAND_OVER, Beat()
        line = sentences(news, self.hand_over_line())
        self._announcer.narrate(Beat(line, [Cue("hand-over")], resumes=False))
        return True

    # What happens as time passes.

    def step(self) -> bool:
        """Does the next small thing that is due. Returns False once nothing is left."""
        if self.turn_has_passed:
            self.close_turn()
            return True
        if self._withdraw_channels():
            return True
        is_free = not self._phase.is_stopped and (not self._announcer.busy or self.awaits_a_bot)
        if is_free and self._advance():
            return True
        if self._phase is not Phase.NOT_STARTED:
            self.referee.update()  # Saving and thinking come last, so that they delay no line.
        return False

    def update(self) -> bool:
        """Does all that is due. Returns whether there was anything."""
        changed = False
        while self.step():
            changed = True
        return changed

    def _go_on(self) -> None:
        self._phase = Phase.OVER if self._onlooker.view.is_over else Phase.TELLING

    def _cut_prompt_of(self, seat: int | None) -> None:
        if self.channels.ears in (seat, None):  # A click must not cut another player's speech.
            self._announcer.drop_line()

    @property
    def _turn_is_at_hand(self) -> bool:
        """Whether a person's turn is all that is left to tell, with no hand-over before it."""
        seat = self.next_turn
        return seat is not None and seat in self.people and self.channels.are_with(seat)

    def _withdraw_channels(self) -> bool:
        """Makes public the channels that a seat held for one turn. Returns whether any changed."""
        if not self.channels.go_public_between_turns:
            return False
        untold = self.referee.events[self._onlooker.cursor :]
        is_same_deal = not any(isinstance(event, Began) for event in untold)
        if withdrawn := self.channels.withdraw(self.referee.turn if is_same_deal else None):
            self._announcer.forget_captions()
        return withdrawn

    def _advance(self) -> bool:
        """Tells a passage, lets a bot move, or opens a turn. Returns False if it must wait."""
        referee = self.referee
        if not self.all_told:
            passage, may_grow = self._onlooker.next_passage(referee.events)
            if may_grow and referee.bot_to_move:
                return referee.let_bot_move()
            self._tell(passage)
            return True
        if referee.bot_to_move:
            return referee.let_bot_move()
        if referee.turn is None or self._phase is Phase.PERSONS_TURN:
            return False
        if referee.turn not in self.people:
            return self._call_guest()
        self._offer_turn(referee.turn)
        return True

    def _tell(self, passage: list[Event]) -> None:
        beat, narrator = self.audience.follow(passage), self._onlooker.narrator
        self._passage = passage, self._announcer.clock()
        question = narrator.after_telling(passage)
        if self._phase is not Phase.SKIPPING:
            self.reactions.follow(passage)
        if isinstance(passage[0], Ended):
            self._phase = Phase.OVER
            self._announcer.narrate(beat)
            self.referee.settle()
            self._announcer.transcript.write("end", winners=list(passage[0].winners))
        elif self._phase is Phase.SKIPPING:
            self.audience.recaps.skipped(narrator.concerned_in(passage), beat.waits)
        elif self._phase is Phase.PERSONS_TURN or (self.channels.are_split and _is_aside(passage)):
            # This must hold up nobody: a pause would show the other player that a secret passed.
            (self._announcer.narrate if beat.text else self._announcer.answer)(beat)
        else:
            self._narrate(beat)
            if question and self._prompter.ask_next(question):
                self.pause()

    def _narrate(self, beat: Beat) -> None:
        """Tells a beat, and then waits for Enter if the pace or a count calls for it."""
        pace, has_words = self._announcer.pace, bool(beat.text or beat.shown)
        if not (has_words or beat.cues):
            return
        if self._prompter.wants_one_line() and self._turn_is_at_hand:
            self._lead_in = joined(self._lead_in, beat)
            return
        if pace.step_by_step:
            if has_words:
                self.pause()
        elif beat.waits and not pace.is_instant and self.people:
            if self._prompter.waits_after_count():
                self.pause()
                beat = self._with_go_on(beat)
            else:
                beat = replace(beat, hold=_COUNT_SECONDS)
        self._announcer.narrate(beat)

    def _with_go_on(self, beat: Beat) -> Beat:
        is_known = self._prompter.knows_to_go_on()

        def word() -> Beat:
            go_on = self._words("table-go-on", key=self._prompter.enter_key())
            return joined(reworded(beat), Beat("" if is_known else go_on, caption=go_on))

        return worded(word)

    def _call_guest(self) -> bool:
        """Says once whose turn it is, since a person elsewhere may think in silence for long.

        It speaks again if they lose their link, which only now holds anybody up.
        """
        obstacle = self._prompter.obstacle()
        is_new, self._obstacle = obstacle not in ("", self._obstacle), obstacle
        if self._guest_called_at == self._onlooker.moves_told and not is_new:
            return False
        self._guest_called_at = self._onlooker.moves_told
        was_skipping, self._phase = self._phase is Phase.SKIPPING, Phase.TELLING
        if obstacle or was_skipping or not self._words.brief:
            beat = Beat(obstacle) if obstacle else self.audience.whose_turn()
            self._announcer.narrate(replace(beat, resumes=False))
        return True

    def _offer_turn(self, seat: int) -> None:
        """Opens a person's turn, or first asks for the headphones or the screen to be passed."""
        lead_in, self._lead_in = self._lead_in, Beat()
        before, self._cuts_at_prompt = self._cuts_at_prompt, self._announcer.lines_cut
        if self.channels.offer_to(seat):
            self._phase, self._prompted = Phase.PERSONS_TURN, seat
            prompt = self._prompter.open_turn(seat, before == self._cuts_at_prompt)
            beat = self.audience.ask_for_move(seat, prompt)
        else:
            self._phase, self._cuts_at_prompt = Phase.WAITING_FOR_HAND_OVER, None
            beat = Beat(self.hand_over_line(), [Cue("hand-over")])
        self._announcer.narrate(replace(joined(lead_in, beat), resumes=False))


def _is_aside(passage: Sequence[Event]) -> bool:
    return isinstance(passage[0], Secret) and not isinstance(passage[0], FaceDown)
