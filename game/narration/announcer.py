"""Sends beats to speech, the mixer and the caption, one after another."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.audio.language import card_notes
from game.narration.beat import PACES, Beat, reworded, spoken_length
from game.narration.cue_schedule import CueSchedule
from game.narration.outputs import CuePlayer, Speaker
from game.narration.transcript import Transcript
from game.narration.utterance import Utterance
from game.speech.line import Line

# The pause between the voices of one beat, at normal pace.
_BREATH_SECONDS = 0.1
# The share of the pace's pause that follows a slight beat.
_SLIGHT_SHARE = 0.3


class Announcer:
    def __init__(
        self,
        speaker: Speaker,
        cue_player: CuePlayer,
        transcript: Transcript,
        clock: Callable[[], float],
    ) -> None:
        self.pace = PACES["normal"]
        self.letters_a_second = 18.0
        self.sound_language = False
        self.seat_voices = False
        self.caption = ""
        self.last_spoken = Beat()
        # This goes up whenever narration is abandoned before it has been heard.
        self.lines_cut = 0
        self.transcript = transcript
        self.clock = clock
        self._speaker = speaker
        self._cues = CueSchedule(cue_player, transcript, clock)
        self._queue: deque[Beat] = deque()
        # The beat being told, the parts in which it is said, and how many of them have begun.
        self._telling = Beat()
        self._parts: Sequence[Beat] = ()
        self._begun = 0
        self._utterance: Utterance | None = None
        self._pause = 0.0
        # A line whose voice never reported its end. Until it does, lines go by the estimate.
        self._overdue: Line | None = None
        self._quiet_until = self._hold_ends = 0.0
        self._interrupt_next = False

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._has_parts_left or self.clock() < self._free_at

    @property
    def is_pausing(self) -> bool:
        """Whether every line has been heard, so that at most the pause after it is left."""
        is_said = not (self._queue or self._has_parts_left) and self.clock() >= self._hold_ends
        return is_said and (self._utterance is None or self._utterance.finished())

    @property
    def can_use_seat_voices(self) -> bool:
        """Whether seats can have voices. At the instant pace they would talk over each other."""
        return not self.pace.is_instant and self._speaker.has_seat_voices

    def is_yet_to_say(self, beat: Beat) -> bool:
        return beat in self._queue

    def narrate(self, beat: Beat) -> None:
        """Queues a beat, to be told after whatever is being told."""
        if beat.lead:
            self._queue.append(Beat(cues=beat.cues, hold=beat.lead, resumes=False))
            aloud = [replace(part, cues=()) for part in beat.aloud]
            beat = replace(beat, cues=(), lead=0, aloud=aloud)
        self._queue.append(beat)
        self.update()

    def answer(self, beat: Beat) -> None:
        """Answers a key at once. The narration that this cuts starts again afterwards."""
        if beat.text:
            self._queue = deque(self._unheard())
            self._interrupt_next = True
            self._begin(replace(beat, resumes=False))
            self._say_part(stretch=1)
        else:  # A sound or a caption alone disturbs no speech.
            self._show(beat.shown)
            self._schedule(beat.cues, stretch=1)
            if beat.braille:
                self._speaker.braille(beat.braille)

    def drop_line(self, stop_voice: bool = True) -> None:
        """Abandons the line being told, and lets the next one interrupt it."""
        self.lines_cut += self._telling.resumes and (self._is_cut or self._has_parts_left)
        if stop_voice:
            self._speaker.stop()
        self._parts, self._begun, self._utterance = (), 0, None
        self._cues.drop_later_ones()
        self._quiet_until = self._hold_ends = 0.0
        self._interrupt_next = True

    def drop_prompts(self) -> None:
        """Drops the prompts that are still queued, because the player has answered them."""
        self._queue = deque(beat for beat in self._queue if beat.resumes)

    def forget_captions(self) -> None:
        """Drops every caption worded for the screen's last holder, now that it is public."""

        def unseen(beat: Beat) -> Beat:
            return replace(beat, caption="", word_again=None)

        self.caption, self.last_spoken = "", Beat()
        self._queue, self._telling = deque(map(unseen, self._queue)), unseen(self._telling)

    def set_aside(self, stop_voice: bool = True) -> list[Beat]:
        """Falls silent, and returns the narration that has not been heard."""
        unheard = [beat for beat in self._unheard() if not beat.insists]
        self._queue = deque(beat for beat in self._queue if beat.insists)
        self.drop_line(stop_voice)
        return unheard

    def take_up(self, beats: Iterable[Beat]) -> None:
        """Queues again the beats that `set_aside` returned, in the current language."""
        self._queue.extend(map(reworded, beats))

    def keep_quiet(self, seconds: float) -> None:
        """Holds back the program's first line for this long. After that line it does nothing."""
        if not self.last_spoken.text:
            self._quiet_until = self.clock() + seconds

    def update(self) -> None:
        self._cues.play_due()
        while (self._queue or self._has_parts_left) and self.clock() >= self._free_at:
            if self._has_parts_left:
                self._say_part(self.pace.stretch)
            else:
                self._begin(self._queue.popleft())

    def next_change(self) -> float | None:
        """Returns the seconds until `update` has more to do, or None if nothing is pending."""
        times = self._cues.times
        if self._utterance and not self._utterance.finished():
            times.append(self._utterance.next_look)
        elif self.busy:
            times.append(self._free_at)
        return max(0.0, min(times) - self.clock()) if times else None

    @property
    def _has_parts_left(self) -> bool:
        return self._begun < len(self._parts)

    @property
    def _is_cut(self) -> bool:
        """Whether the part being said would be lost if the voice stopped now."""
        return self._begun > 0 and self._utterance is not None and not self._utterance.was_heard

    @property
    def _is_owed_an_end(self) -> bool:
        return self._overdue is not None and self._overdue.is_open

    @property
    def _free_at(self) -> float:
        """The time at which the next part, or else the next beat, may start."""
        next_part = self._parts[self._begun] if self._has_parts_left else None
        # A reader queues its own lines, but a seat's voice would talk over it.
        surely = next_part is not None and next_part.caller is not None
        ended = 0.0
        if last := self._utterance:  # The time that a voice takes to start is part of the pause.
            ended = last.ended_at(surely) + max(self._pause - last.line.delay, self._pause / 2)
        return max(ended, self._quiet_until, 0.0 if next_part else self._hold_ends)

    def _unheard(self) -> list[Beat]:
        beats = list(self._queue)
        if (is_cut := self._is_cut) or self._has_parts_left:
            parts = list(self._parts[self._begun :])
            if is_cut:
                parts.insert(0, replace(self._parts[self._begun - 1], cues=()))
            aloud = parts if self._parts is self._telling.aloud else ()
            beats.insert(0, replace(self._telling, cues=(), hold=0, insists=False, aloud=aloud))
        return [beat for beat in beats if beat.resumes]

    def _begin(self, beat: Beat) -> None:
        is_aloud = beat.aloud and self.seat_voices and self.can_use_seat_voices
        self._telling, self._parts, self._begun = beat, beat.aloud if is_aloud else [beat], 0
        self._speaker.prepare(
            Line(part.text, caller=part.caller) for part in self._parts if part.caller
        )

    def _say_part(self, stretch: float) -> None:
        whole, part, is_first = self._telling, self._parts[self._begun], self._begun == 0
        self._begun += 1
        # The words go first, so that no cue delays the answer to a key.
        braille = whole.braille or whole.in_full or whole.text
        line = self._speak(part, braille if is_first else "")
        self._schedule(part.cues, stretch)
        if is_first:
            self._show(whole.shown)
            self._hold_ends = max(self._hold_ends, self.clock() + whole.hold * self.pace.stretch)
            if whole.text and whole.repeats:
                self.last_spoken = Beat(whole.in_full or whole.text, caption=whole.caption)
        self._quiet_until = 0.0
        self._wait_for(line, spoken_length(part.text or part.shown) / self.letters_a_second)

    def _speak(self, part: Beat, braille: str) -> Line:
        line = Line(part.text, self._interrupt_next, braille, part.caller)
        if part.text:
            self._interrupt_next = False
            source = {}
            if caller := part.caller:
                source = {"seat": caller.seat, "azimuth": round(caller.place.azimuth, 1)}
            self.transcript.write("speech", text=line.text, interrupt=line.interrupt, **source)
            self._speaker.say(line)
        return line

    def _wait_for(self, line: Line, seconds: float) -> None:
        last = self._utterance
        if last and last.finished() and last.line.is_open and not self._is_owed_an_end:
            self._overdue = last.line
        patient = line.caller is not None or not self._is_owed_an_end
        if self.pace.is_instant or not seconds:
            self._utterance = None
            return
        self._utterance = Utterance(line, seconds, self.clock, patient)
        breath = min(_BREATH_SECONDS * self.pace.stretch, self.pace.gap)
        gap = self.pace.gap * (_SLIGHT_SHARE if self._telling.is_slight else 1)
        self._pause = breath if self._has_parts_left else gap

    def _show(self, caption: str) -> None:
        if caption:
            self.caption = caption
            self.transcript.write("caption", text=caption)

    def _schedule(self, cues: Sequence[Cue], stretch: float) -> None:
        """Schedules cues. An answer's `stretch` is 1, since the pace applies only to narration."""
        notes = [note for cue in cues for note in card_notes(cue)] if self.sound_language else []
        self._cues.add([*cues, *notes], stretch)
        self._cues.play_due()
