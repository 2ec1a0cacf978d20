"""Asks the first run's questions. Enter or Escape accepts each one's default."""

from collections.abc import Sequence
from functools import partial

from game.interaction.picker import Choice
from game.locales.names import LONGEST_NAME
from game.scenes.settings.reader_speed import SPEEDS, ReaderSpeedMenu
from game.scenes.settings.settings_menu import language_names, play_sound_check
from game.ui.app import App
from game.ui.menu import Menu
from game.ui.text_field import TextField


def _must_time_the_reader(app: App) -> bool:
    """Returns whether the voice reports no ends of lines, so that its speed must be asked for."""
    voice = app.speech.traits()
    return voice is not None and not voice.reports_ends


class LanguageQuestion(Menu):
    can_go_back = False

    def __init__(self, app: App) -> None:
        super().__init__(app, list(language_names()).index(app.words.language))

    def title(self) -> str:
        return self.words("settings-welcome")

    def text(self) -> str:
        return self.words("settings-welcome-language", count=3 + _must_time_the_reader(self.app))

    def choices(self) -> Sequence[Choice]:
        return [
            Choice(name, partial(self._answer, code)) for code, name in language_names().items()
        ]

    def back(self) -> None:
        self._answer(self.words.language)

    def _answer(self, language: str) -> None:
        self.app.change(language=language)
        self.app.stack.clear()
        self.app.stack.push(SoundQuestion(self.app))


class SoundQuestion(Menu):
    can_go_back = False

    def title(self) -> str:
        return self.words("settings-welcome-sound")

    def enter(self) -> None:
        self.greet(self.words("settings-welcome-listen"))
        play_sound_check(self.app)
        super().enter()

    def choices(self) -> Sequence[Choice]:
        answers = [
            Choice(self.words(f"settings-welcome-{mode}"), partial(self._answer, mode))
            for mode in ("headphones", "speakers", "mono")
        ]
        return [*answers, Choice(self.words("settings-welcome-again"), self._again)]

    def back(self) -> None:
        self._answer(self.app.settings.sound)

    def _again(self) -> None:
        self.app.announcer.set_aside()
        self.enter()

    def _answer(self, mode: str) -> None:
        app = self.app
        app.change(sound=mode)

        def finish(name: str = app.settings.name) -> None:
            app.change(name=name, welcomed=True)
            if _must_time_the_reader(app):
                app.stack.push(SpeedQuestion(app))
            else:
                app.go_home()

        question = self.words("settings-ask-name")
        app.stack.push(TextField(app, question, app.settings.name, LONGEST_NAME, finish, finish))


class SpeedQuestion(ReaderSpeedMenu):
    can_go_back = False

    def __init__(self, app: App) -> None:
        super().__init__(app, 1 + list(SPEEDS).index("normal"))

    def text(self) -> str:
        return self.words("settings-welcome-speed")

    def back(self) -> None:
        self.app.go_home()

    def done(self, news: str) -> None:
        self.app.go_home(news)
