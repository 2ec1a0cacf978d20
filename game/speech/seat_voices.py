"""What a player says aloud, as sound from that player's place. It is made off the event loop."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from game.audio.cue import Place
from game.locales.languages import LANGUAGES
from game.speech.cast import Timbre, cast, gender_of
from game.speech.espeak import shared_espeak
from game.speech.line import Caller
from game.speech.voice import VoiceChoice

if TYPE_CHECKING:  # The first words need neither.
    from concurrent.futures import Future, ThreadPoolExecutor

# Four players' usual calls, at about 100 KB each.
_MOST_KEPT = 64


class SeatVoices:
    def __init__(self) -> None:
        # What the player has said of each name, where it should not be looked up.
        self.genders: Mapping[str, object] = {}
        self._kept: dict[tuple[object, ...], Future[bytes]] = {}

    def frames(self, text: str, caller: Caller, choice: VoiceChoice, mode: str) -> "Future[bytes]":
        """Stereo at the mixer's rate."""
        genders = [gender_of(name, self.genders, choice.language) for name in caller.names]
        language = LANGUAGES[choice.language]
        text, accent = language.respelt(text), language.voice(choice.name).partition("+")[0]
        key = (text, accent, cast(genders)[caller.seat], choice.rate, caller.place, mode)
        if key not in self._kept:
            self._kept[key] = self._maker.submit(_render, *key)
        self._kept[key] = self._kept.pop(key)  # The one longest unused is first to go.
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return self._kept[key]

    def close(self) -> None:
        if self._kept:
            self._maker.shutdown(cancel_futures=True)

    @cached_property
    def _maker(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1, "seat voices")


def _render(text: str, accent: str, timbre: Timbre, rate: int, place: Place, mode: str) -> bytes:
    from game.audio.placed_voice import placed_voice

    pcm = shared_espeak().synthesise(text, f"{accent}+{timbre.variant}", rate, timbre.pitch)
    return placed_voice(pcm, place, mode)
