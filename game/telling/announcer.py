"""Sends beats to speech, the mixer and the caption, one after another.

Screen readers never report that they have finished, so a line is taken to last as long as it
takes to read at the player's own rate.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.audio.language import card_notes
from game.audio.mixer import Mixer
from game.speech.speech import Speech
from game.telling.beat import PACES, Beat, spoken_length
from game.telling.transcript import Transcript


class Announcer:
    def __init__(
        self, speech: Speech, mixer: Mixer, transcript: Transcript, clock: Callable[[], float]
    ) -> None:
        self.pace = PACES["normal"]
        self.letters_a_second = 18.0
        self.sound_language = False
        self.caption = ""
        self.last_spoken = Beat()
        self.transcript = transcript
        self.clock = clock
        # Whether a key is waiting, which a run of cues must not hold up.
        self.must_yield: Callable[[], bool] = bool
        self._speech = speech
        self._mixer = mixer
        self._queue: deque[Beat] = deque()
        self._narrating: Beat | None = None
        self._cues: list[tuple[float, Cue]] = []
        self._line_ends = self._free_at = self._hold_ends = 0.0
        self._interrupt_next = False

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self.clock() < max(self._free_at, self._hold_ends)

    def is_yet_to_say(self, beat: Beat) -> bool:
        return beat in self._queue

    def narrate(self, beat: Beat) -> None:
        """Tell this after whatever is being told."""
        if beat.lead:
            self._queue.append(Beat(cues=beat.cues, hold=beat.lead, resumes=False))
            beat = replace(beat, cues=(), lead=0)
        self._queue.append(beat)
        self.update()

    def answer(self, beat: Beat) -> None:
        """Reply to a key now. The narration that it cuts starts again afterwards."""
        if beat.text:
            self._queue = deque(self._unheard())
            self._narrating = None
            self._interrupt_next = True
            self._start(beat, stretch=1)
        else:  # Only a sound or a caption, which disturbs no speech.
            self._show(beat.shown)
            self._schedule(beat.cues, stretch=1)

    def drop_line(self) -> None:
        """Give up the line being told; the next one interrupts it."""
        self._speech.stop()
        self._narrating = None
        self._cues = [each for each in self._cues if each[0] <= self.clock()]  # Only held up.
        self._line_ends = self._free_at = self._hold_ends = 0.0
        self._interrupt_next = True

    def drop_prompts(self) -> None:
        """Those still waiting to be said have been answered."""
        self._queue = deque(beat for beat in self._queue if beat.resumes)

    def set_aside(self) -> list[Beat]:
        """Fall silent, and hand over the narration that has not been heard."""
        unheard = [beat for beat in self._unheard() if not beat.insists]
        self._queue = deque(beat for beat in self._queue if beat.insists)
        self.drop_line()
        return unheard

    def take_up(self, beats: Iterable[Beat]) -> None:
        self._queue.extend(beats)

    def keep_quiet(self, seconds: float) -> None:
        """Hold back the first line for this long from now. Once it is out, this does nothing."""
        if not self.last_spoken.text:
            self._free_at = self.clock() + seconds

    def update(self) -> None:
        self._play_due_cues()
        while self._queue and self.clock() >= max(self._free_at, self._hold_ends):
            self._narrating = self._queue.popleft()
            self._start(self._narrating, self.pace.stretch)

    def next_change(self) -> float | None:
        """Seconds until there is something more to do, if there will be."""
        now = self.clock()
        times = [due for due, _ in self._cues]
        if self.busy:
            times.append(max(self._free_at, self._hold_ends))
        return max(0.0, min(times) - now) if times else None

    def _unheard(self) -> list[Beat]:
        beats = list(self._queue)
        if self._narrating and self.clock() < self._line_ends:
            beats.insert(0, replace(self._narrating, cues=(), hold=0, insists=False))
        return [beat for beat in beats if beat.resumes]

    def _start(self, beat: Beat, stretch: float) -> None:
        now = self.clock()
        # The words first, so that no cue delays the answer to a key.
        seconds = self._speak(beat) if beat.text else self._reading_time(beat.shown)
        self._schedule(beat.cues, stretch)
        self._show(beat.shown)
        if not self.pace.is_instant:
            self._line_ends = now + seconds
            self._free_at = self._line_ends + (self.pace.gap if seconds else 0)
            self._hold_ends = max(self._hold_ends, now + beat.hold * self.pace.stretch)

    def _speak(self, beat: Beat) -> float:
        interrupt, self._interrupt_next = self._interrupt_next, False
        self.transcript.write("speech", text=beat.text, interrupt=interrupt)
        self.last_spoken = Beat(beat.text, caption=beat.caption)
        voice = self._speech.say(beat.text, interrupt)
        if voice and (known := voice.last_line_seconds()) is not None:
            return known
        rate = voice.choice.rate / 100 if voice and voice.has_rate() else 1
        return self._reading_time(beat.text) / rate

    def _reading_time(self, text: str) -> float:
        return spoken_length(text) / self.letters_a_second

    def _show(self, caption: str) -> None:
        if caption:
            self.caption = caption
            self.transcript.write("caption", text=caption)

    def _schedule(self, cues: Sequence[Cue], stretch: float) -> None:
        """The pace is the narration's: a row of cards asked for by a key keeps its own."""
        now = self.clock()
        notes = [note for cue in cues for note in card_notes(cue)] if self.sound_language else []
        self._cues += [(now + cue.delay * stretch, cue) for cue in (*cues, *notes)]
        self._play_due_cues()

    def _play_due_cues(self) -> None:
        now = self.clock()
        while due := next((each for each in self._cues if each[0] <= now), None):
            if self.must_yield():
                return
            self._cues.remove(due)
            cue = due[1]
            # A cue that travels is logged where it ends, which is whose it is.
            azimuth = round((cue.to or cue.place).azimuth, 1)
            self.transcript.write("cue", name=cue.name, azimuth=azimuth)
            self._mixer.play(cue)
