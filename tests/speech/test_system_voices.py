"""The real Prism, with stand-ins for SAPI and OneCore that behave as its source does."""

import math
from typing import ClassVar

import prism
import pytest

from game.speech.line import Line, State
from game.speech.system import prism_library, sapi_registry
from tests.support.processes import until


class Engine(prism.CustomBackend):
    installed: ClassVar = {}
    live: ClassVar = {}

    def initialize(self):
        self.voices = self.installed[self.name]
        self.voice, self.rate, self.fails = 0, 0.5, False
        # What `is_speaking` will answer. Not a time, which a busy machine could let pass unseen.
        self.answers = []
        self.spoken, self.cut = [], []
        self.live[self.name] = self

    def speak(self, text, interrupt):
        if self.fails:
            raise OSError
        if self.answers:
            self.cut.append(self.spoken[-1])
        self.spoken.append((text, self.voices[self.voice][0], self.speed()))
        self.answers = [True, True]

    def stop(self):
        self.answers = []

    def is_speaking(self):
        return bool(self.answers) and self.answers.pop(0)

    def count_voices(self):
        return len(self.voices)

    def get_voice_name(self, voice_id):
        return self.voices[voice_id][0]

    def get_voice_language(self, voice_id):
        return self.voices[voice_id][1]

    def get_voice(self):
        return self.voice

    def set_voice(self, voice_id):
        self.voice = voice_id

    def get_rate(self):
        return self.rate

    def set_rate(self, rate):
        self.rate = rate


class Sapi(Engine):
    """It starts on the first voice, whichever is the default."""

    name = "SAPI"

    def get_voice_language(self, voice_id):
        return "en-us"

    def speak(self, text, interrupt):
        if text.startswith("<"):
            raise OSError("Bad XML")
        super().speak(text, interrupt)
        self.answers.insert(0, False)  # While a line waits for the device, it is not speaking.

    def speed(self):
        return 3 ** (math.trunc(20 * self.rate - 10) / 10)


class OneCore(Engine):
    name = "OneCore"

    def speed(self):
        return (6 if self.rate > 0.5 else 2) ** (2 * self.rate - 1)


# SAPI gives a language by Windows' numbers, and OneCore by its code.
ZIRA, HELENA, SABINA = ("Zira", "409;9"), ("Helena", "C0A"), ("Sabina", "80A")
MARK, PABLO = ("Mark", "en-US"), ("Pablo", "es-ES")
# This voice's engine lists it only when it is asked, so the registry does not have it.
MATEO = ("Mateo", None)
VOICES = r"SOFTWARE\Microsoft\Speech\Voices"


def registry_with(voices, default):
    tokens = {
        name: rf"HKEY_LOCAL_MACHINE\{VOICES}\Tokens\TTS_{name}" for name, ids in voices if ids
    }
    return {
        **{(token, ""): name for name, token in tokens.items()},
        **{(rf"{tokens[name]}\Attributes", "Language"): ids for name, ids in voices if ids},
        (rf"HKEY_CURRENT_USER\{VOICES}", "DefaultTokenId"): tokens.get(default, ""),
    }


@pytest.fixture
def windows(menu, monkeypatch):
    """Starts the game on a machine with these voices. OneCore's default is its first."""
    builder = prism.RegistryBuilder()
    for engine in (Sapi, OneCore):
        builder.add_backend(f"Stand-in {engine.name}", engine)
    context = prism.Context(builder.freeze())
    create = prism_library.Prism.create
    monkeypatch.setattr(prism_library.Prism, "_context", context)
    monkeypatch.setattr(
        prism_library.Prism, "create", lambda p, name: create(p, f"Stand-in {name}")
    )

    def start(sapi, one_core, default=None):
        registry = registry_with(sapi, default)

        def subkeys(path):
            inside = (key.removeprefix(f"{path}\\") for key, _ in registry if key.startswith(path))
            return [name for name in inside if "\\" not in name]

        monkeypatch.setattr(sapi_registry, "_value", lambda *place: registry.get(place, ""))
        monkeypatch.setattr(sapi_registry, "_subkeys", subkeys)
        Engine.installed.update(SAPI=sapi, OneCore=one_core)
        return menu(speech="auto")

    return start


def spoken(player, engine):
    """The last line, with the voice and the speed that it got."""
    lines = Engine.live[engine].spoken
    until(lambda: player.settle() or (lines and lines[-1][0] == player.said[-1]), "the line")
    return lines[-1]


@pytest.mark.parametrize(
    ("sapi", "default", "one_core", "expected"),
    [
        ([ZIRA, HELENA, SABINA], "Sabina", [PABLO], "SAPI, Sabina"),
        ([SABINA, HELENA], None, [PABLO], "SAPI, Sabina"),
        ([HELENA, ZIRA], "Zira", [PABLO], "OneCore, Pablo"),
        ([ZIRA, HELENA], "Zira", [MARK, PABLO], "SAPI, Helena"),
        ([ZIRA], "Zira", [MARK, PABLO], "OneCore, Pablo"),
        ([MATEO, ZIRA], "Zira", [MARK], "eSpeak NG"),
    ],
)
def test_the_default_voice_is_kept_if_it_speaks_the_language(
    windows, sapi, default, one_core, expected
):
    player = windows(sapi, one_core, default)
    assert player.app.speech.traits().name == expected
    player.app.change(language="en")
    english = "SAPI, Zira" if ZIRA in sapi else "eSpeak NG"
    until(lambda: player.app.speech.traits().name == english, "an English voice")


def test_a_voice_of_unknown_language_is_offered_last_and_can_be_chosen(windows):
    player = windows([MATEO, HELENA], [PABLO])
    assert player.app.speech.voices() == ["Pablo", "Helena", "Mateo"]
    player.app.change(voice="Mateo")
    player.press("down")
    assert spoken(player, "SAPI")[1] == "Mateo"


@pytest.mark.parametrize(
    ("ids", "language"), [("c0a;409", "es"), ("A", "es"), ("580A", "es"), ("42D", "eu"), ("x", "")]
)
def test_a_language_is_read_from_windows_numbers(ids, language):
    assert sapi_registry._language(ids) == language


def test_a_name_that_starts_with_a_bracket_is_not_taken_for_xml(windows):
    player = windows([HELENA], [PABLO])
    player.scene.reply("<3 Ana")
    until(lambda: any("3 Ana" in text for text, *_ in Engine.live["SAPI"].spoken), "the line")


def test_voices_are_heard_as_the_focus_reaches_them_and_kept_only_by_enter(windows):
    player = windows([HELENA, ZIRA, SABINA], [PABLO])
    player.choose("Ajustes")
    player.choose("Voz y braille")
    player.choose("Voz: La habitual")
    player.press("down", "down")
    assert spoken(player, "OneCore")[:2] == ("Pablo, 3 de 4.", "Pablo")
    player.press("escape")
    assert spoken(player, "SAPI")[1] == "Helena"
    assert "Voz: Sabina" in player.press("enter", "end", "enter")
    assert spoken(player, "SAPI")[1] == player.app.settings.voice == "Sabina"
    player.press("down", "enter", "end")
    assert spoken(player, "SAPI")[2] == pytest.approx(2.5, rel=0.06)
    assert player.app.settings.voice_rate == 100


@pytest.mark.parametrize("engine", ["SAPI", "OneCore"])
def test_a_rate_means_the_same_on_every_engine(windows, engine):
    player = windows([HELENA], [PABLO])
    for rate in (50, 80, 100, 120, 200, 250):
        player.app.change(voice="Helena" if engine == "SAPI" else "Pablo", voice_rate=rate)
        player.scene.reply(f"{rate}")
        assert spoken(player, engine)[2] == pytest.approx(rate / 100, rel=0.06)


def test_an_engine_with_no_queue_gets_each_line_after_the_last_has_ended(windows):
    player = windows([ZIRA], [PABLO])
    lines = [Line("uno", interrupt=True), Line("dos"), Line("tres")]
    for line in lines:
        player.app.speech.say(line)
    until(lambda: not lines[-1].is_open, "the last line")
    engine = Engine.live["OneCore"]
    assert [text for text, *_ in engine.spoken[-3:]] == ["uno", "dos", "tres"]
    assert engine.cut == []
    assert {line.state for line in lines} == {State.ENDED}


def test_a_line_that_one_engine_fails_to_say_goes_to_the_next(windows):
    player = windows([HELENA], [PABLO])
    spoken(player, "SAPI")
    Engine.live["SAPI"].fails = True
    player.press("down")
    assert spoken(player, "OneCore")[1] == "Pablo"


def test_a_readers_features_are_asked_for_once_and_a_missing_stop_is_not_called(
    launch, monkeypatch
):
    class VoiceOver(prism.CustomBackend):
        lines: ClassVar = []

        def speak(self, text, interrupt):
            self.lines.append(text)

    builder, asked = prism.RegistryBuilder(), []
    builder.add_backend("ZDSR", VoiceOver)
    monkeypatch.setattr(prism_library.Prism, "_context", prism.Context(builder.freeze()))
    features = prism.Backend.features.fget
    monkeypatch.setattr(
        prism.Backend, "features", property(lambda b: asked.append(b) or features(b))
    )
    player = launch("play", "oca", speech="auto")
    player.press("enter", "enter", "escape", "escape")
    until(lambda: player.settle() or VoiceOver.lines == player.said, "every line")
    assert len(asked) == 1
