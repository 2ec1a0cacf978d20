"""The settings menu and its four pages: speech, play, sound and screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.interaction.picker import Choice
from game.locales.languages import LANGUAGES
from game.locales.names import LONGEST_NAME
from game.narration.beat import Beat
from game.scenes.settings.keys_menu import KeysMenu
from game.scenes.settings.reader_speed import ReaderSpeedMenu
from game.scenes.settings.voice_lists import RateList, VoiceList
from game.storage.settings import allowed_values
from game.ui.app import App
from game.ui.devices import VOLUME_KINDS
from game.ui.menu import Menu
from game.ui.text_field import TextField

_VOLUMES = range(100, -1, -10)
_TEXT_SIZES = (100, 125, 150, 175, 200)
_VOLUME_SAMPLES = {"table": "capture", "alerts": "turn", "signs": "sign-duples"}


def language_names() -> dict[str, str]:
    """Returns each language's name in that language, so that it can be found from any other."""
    return {code: language.name for code, language in LANGUAGES.items()}


def play_sound_check(app: App) -> None:
    for side, azimuth in (("left", -75), ("right", 75)):
        cues = [Cue("capture", azimuth, delay) for delay in (0, 0.5, 1)]
        app.announcer.narrate(
            Beat(app.words(f"settings-check-{side}"), cues, hold=1.6, resumes=False)
        )


class SettingsPage(Menu):
    """A setting called `pace` is worded by `settings-pace`, and its values by `settings-pace-*`."""

    def one_of(
        self, name: str, values: Mapping[Any, str] | None = None, current: object = None
    ) -> Choice:
        words = self.words
        label = words(f"settings-{name}")
        values = values or {each: words(f"settings-{name}-{each}") for each in allowed_values(name)}
        current = getattr(self.app.settings, name) if current is None else current
        choice = self.selector(label, values, current, partial(self._set, name))
        return choice._replace(hint=self._hint(name))

    def percent(self, name: str, steps: Sequence[int]) -> Choice:
        """Returns a choice of percentages. The Right key raises it, whichever way its list runs."""
        order = 1 if steps[0] < steps[-1] else -1
        current = getattr(self.app.settings, name)
        steps = sorted({*steps, current})
        choice = self.one_of(
            name, {n: self.words("settings-percent", percent=n) for n in steps[::order]}
        )
        return choice._replace(adjust=self.stepper(steps, current, partial(self._set, name)))

    def on_off(self, name: str) -> Choice:
        on = self.app.settings.by_name()[name]
        return self.switch(
            self.words(f"settings-{name}"), on, partial(self._set, name), self._hint(name)
        )

    def page(self, message: str, page: Callable[[App], Menu], value: str = "") -> Choice:
        return Choice(self.words(message), lambda: self.app.stack.push(page(self.app)), value)

    def _hint(self, name: str) -> str:
        return (
            self.words(f"settings-{name}-hint") if self.words.has(f"settings-{name}-hint") else ""
        )

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if sample := _VOLUME_SAMPLES.get(name.removeprefix("volume_")):
            self.reply("", Cue(sample))


class SettingsMenu(SettingsPage):
    def title(self) -> str:
        return self.words("menu-settings")

    def choices(self) -> Sequence[Choice]:
        words = self.words
        return [
            self.one_of("language", language_names(), words.language),
            Choice(
                words("settings-name"),
                self._ask_name,
                self.app.settings.name or words("settings-no-name"),
            ),
            self.page("settings-speech-page", SpeechPage),
            self.page("settings-play-page", PlayPage),
            self.page("settings-sound-page", SoundPage),
            self.page("settings-screen-page", ScreenPage),
            self.page("settings-keys", KeysMenu),
            self.on_off("wrap_menus"),
        ]

    def _ask_name(self) -> None:
        def named(name: str) -> None:
            self.app.change(name=name)
            self.changed()

        question, name = self.words("settings-ask-name"), self.app.settings.name
        self.app.stack.push(TextField(self.app, question, name, LONGEST_NAME, named))


class SpeechPage(SettingsPage):
    def title(self) -> str:
        return self.words("settings-speech-page")

    def choices(self) -> Sequence[Choice]:
        app, words = self.app, self.words
        voice, choices = app.speech.traits(), [self.one_of("speech")]
        is_ours_to_set = voice is not None and not voice.is_screen_reader
        if is_ours_to_set:
            name = app.settings.voice or words("settings-usual-voice")
            choices.append(self._preview_choice(VoiceList, name))
        if is_ours_to_set or app.settings.seat_voices:
            rate = words("settings-percent", percent=app.settings.voice_rate)
            choices.append(self._preview_choice(RateList, rate))
        if not (voice and voice.reports_ends):
            choices.append(self.page("settings-reader_speed", ReaderSpeedMenu))
        return [*choices, *map(self.on_off, ("seat_voices", "braille", "typing_echo"))]

    def _preview_choice(self, preview_list: type[VoiceList | RateList], value: str) -> Choice:
        name = preview_list.setting

        def adjust(step: int) -> None:
            # The values are asked for only now, since listing the voices may delay the speech.
            values, current = (
                list(preview_list(self.app).values()),
                getattr(self.app.settings, name),
            )
            if name == "voice" and self.app.speech.voices() is None:
                page.act()  # The list's page says when the voices have been found.
            else:
                self.stepper(values, current, partial(self._set, name))(step)

        page = self.page(f"settings-{name}", partial(preview_list, then=self.changed), value)
        return page._replace(adjust=adjust)


class PlayPage(SettingsPage):
    def title(self) -> str:
        return self.words("settings-play-page")

    def choices(self) -> Sequence[Choice]:
        switches = ("confirm_cards", "wait_after_count", *self.app.settings.switches, "chatter")
        return [self.one_of("pace"), self.one_of("narration"), *map(self.on_off, switches)]


class SoundPage(SettingsPage):
    def title(self) -> str:
        return self.words("settings-sound-page")

    def choices(self) -> Sequence[Choice]:
        devices = {"": self.words("settings-default-device")}
        devices |= {name: name for name in self.app.mixer.devices()}
        return [
            self.one_of("sound"),
            Choice(self.words("settings-check"), self._check),
            self.on_off("sound_language"),
            self.one_of("audio_device", devices),
            self.percent("volume", _VOLUMES),
            *(self.percent(f"volume_{kind}", _VOLUMES) for kind in VOLUME_KINDS),
        ]

    def _check(self) -> None:
        self.app.announcer.set_aside()
        play_sound_check(self.app)


class ScreenPage(SettingsPage):
    def title(self) -> str:
        return self.words("settings-screen-page")

    def choices(self) -> Sequence[Choice]:
        return [
            self.one_of("theme"),
            self.percent("text_size", _TEXT_SIZES),
            self.on_off("animations"),
        ]
