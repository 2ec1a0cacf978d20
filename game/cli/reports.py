"""Builds the text of the commands that open no window: help, version, doctor and replay."""

from pathlib import Path

from game.audio.mixer import Mixer
from game.cli import console
from game.cli.request import Arguments
from game.engine.errors import Refusal
from game.engine.registry import GAMES
from game.interaction.games import ui_of
from game.interaction.rules_text import title
from game.locales.languages import LANGUAGES
from game.locales.words import Words, sentences
from game.scenes.menus.doctor import diagnosis
from game.scenes.menus.save_labels import doubts_told
from game.speech.speech import Speech
from game.speech.voice import VoiceChoice
from game.storage import files
from game.storage.folder import cause_of, default_root
from game.storage.save_fields import respelt_save
from game.storage.saves import seated_match_from
from game.storage.settings import Settings
from game.table.perspective import perspective_of
from game.table.seated import SeatedMatch
from game.table.seats import lone_person, with_names
from game.version import __version__


def lines(arguments: Arguments, words: Words, settings: Settings) -> list[str]:
    if arguments.file is not None:
        settings.set_manner(words, in_full=True)
        return replay(arguments.file, words)
    if arguments.command == "doctor":
        return _doctor(words, settings, arguments.overrides.get("speech", settings.speech))
    if arguments.command == "version":
        return [f"{words('app-name')} {__version__}"]
    return [words("help-usage", games=", ".join(GAMES), languages="|".join(LANGUAGES))]


def replay(path: Path, words: Words) -> list[str]:
    """Returns a saved match's narration, as its one person heard it or else as an onlooker did."""
    try:
        document, doubts = respelt_save(files.parse(files.read_bytes(path)))
        saved = seated_match_from(document)
    except (OSError, Refusal) as error:
        cause = error if isinstance(error, Refusal) else cause_of(error)
        raise Refusal("replay", file=path, cause=cause) from error
    is_bare_record = not doubts.unknown and doubts.missing == ("seats",)
    if (told := doubts_told(words, doubts)) and not is_bare_record:
        console.complain(told, words)
    match = saved.match
    seated = SeatedMatch(match, with_names(saved.seats, words), saved.open_hands)
    narrator_type = ui_of(match.setup.game).table().narrator
    perspective = perspective_of(seated, lone_person(seated.seats), narrator_type, words)
    perspective.catch_up(match.events)
    opening = sentences(title(words, match.setup), perspective.narrator.introduction())
    return [opening, *perspective.history.lines]


def _doctor(words: Words, settings: Settings, speech_mode: str) -> list[str]:
    mixer = Mixer()
    mixer.wanted_device = settings.audio_device
    mixer.open()
    speech = Speech(mixer)
    speech.mode = speech_mode
    speech.choose(VoiceChoice(words.language, settings.voice_rate, settings.voice))
    try:
        return diagnosis(words, speech, mixer, default_root(), settings.reader_speed)
    finally:
        speech.close()
        mixer.close()
