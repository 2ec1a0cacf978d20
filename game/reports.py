"""The commands that print and open no window."""

from pathlib import Path

from game.arguments import Arguments
from game.audio.mixer import Mixer
from game.engine.errors import Refusal
from game.locales.words import Words, sentences
from game.registry import GAMES
from game.scenes.doctor import diagnosis
from game.scenes.games import scene_type
from game.scenes.rules_page import title
from game.speech.speech import Speech
from game.storage import files
from game.storage.folder import cause_of, default_root
from game.storage.saves import sitting_from
from game.storage.settings import Settings
from game.table.seats import lone_person, with_names
from game.table.sitting import Sitting
from game.version import __version__


def lines(arguments: Arguments, words: Words, settings: Settings) -> list[str]:
    if arguments.file is not None:
        return replay(arguments.file, words)
    if arguments.command == "doctor":
        return _doctor(words, settings, arguments.overrides.get("speech", settings.speech))
    if arguments.command == "version":
        return [f"{words('app-name')} {__version__}"]
    return [words("help-usage", games=", ".join(GAMES))]


def replay(path: Path, words: Words) -> list[str]:
    """As the one person at the table heard it; with several, as an onlooker did."""
    try:
        saved = sitting_from(files.parse(files.read_bytes(path)))
    except (OSError, Refusal) as error:
        cause = error if isinstance(error, Refusal) else cause_of(error)
        raise Refusal("replay", file=path, cause=cause) from error
    match = saved.match
    sitting = Sitting(match, with_names(saved.seats, words), saved.open_hands)
    narrator_type = scene_type(match.setup.game).narrator_type
    perspective = sitting.perspective(lone_person(sitting.seats), narrator_type, words)
    perspective.catch_up(match.events)
    opening = sentences(title(words, match.setup), perspective.narrator.introduction())
    return [opening, *perspective.history.lines]


def _doctor(words: Words, settings: Settings, speech_mode: str) -> list[str]:
    mixer = Mixer()
    mixer.wanted_device = settings.audio_device
    mixer.open()
    speech = Speech(mixer)
    speech.mode = speech_mode
    try:
        return diagnosis(words, speech, mixer, default_root())
    finally:
        mixer.close()
