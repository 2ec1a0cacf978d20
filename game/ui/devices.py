"""Opens the window, sound, speech and transcript, before the rest of the program loads."""

from pathlib import Path

from game.audio.mixer import Mixer
from game.engine.errors import Refusal
from game.locales.words import Words
from game.narration.transcript import Transcript
from game.speech.line import Line
from game.speech.speech import Speech
from game.speech.voice import VoiceChoice
from game.storage.folder import cause_of
from game.storage.settings import Settings
from game.ui import memory
from game.ui.system_language import system_language
from game.ui.window import Window

VOLUME_KINDS = ("table", "alerts", "interface", "signs", "voice")


class Devices:
    def __init__(self, settings: Settings, transcript: Path | None) -> None:
        memory.tune_allocator()
        try:
            self.transcript = Transcript(transcript)
        except OSError as error:
            raise Refusal("transcript", file=transcript, cause=cause_of(error)) from error
        self.mixer = Mixer()
        self.speech = Speech(self.mixer)
        self.apply(settings)
        self._name = Words(self.speech.choice.language)("app-name")
        self.window = Window(self._name)
        self.mixer.open()

    def apply(self, settings: Settings) -> None:
        language = settings.language or system_language()
        self.speech.mode = settings.speech
        self.speech.choose(VoiceChoice(language, settings.voice_rate, settings.voice))
        self.speech.seats.genders = settings.genders
        self.mixer.mode = settings.sound
        self.mixer.wanted_device = settings.audio_device
        self.mixer.volumes = {
            kind: getattr(settings, f"volume_{kind}") / 100 * settings.volume / 100
            for kind in VOLUME_KINDS
        }
        # The volume keys must never leave a player with no voice to find them again by.
        self.mixer.volumes["voice"] = max(self.mixer.volumes["voice"], 0.1)

    def say_name(self) -> None:
        """Says the program's name while the rest loads. A screen reader says it by itself."""
        voice = self.speech.traits()
        if not (voice and voice.is_screen_reader):
            self.transcript.write("speech", text=self._name, interrupt=False)
            self.speech.say(Line(self._name))

    def close(self) -> None:
        self.transcript.close()
        self.speech.close()
        self.mixer.close()
        self.window.close()
