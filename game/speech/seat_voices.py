"""Makes the sound of what a player says aloud, from that player's place, on another thread."""

from collections.abc import Callable, Mapping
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

# The cache holds four players' usual calls, at about 100 KB each.
_CACHE_SIZE = 64


class SeatVoices:
    def __init__(self) -> None:
        # The genders that the player has chosen, by name. Other names are looked up.
        self.genders: Mapping[str, object] = {}
        # This returns those of the household's people, which come first.
        self.household_genders: Callable[[], Mapping[str, object]] = dict
        self._cache: dict[tuple[object, ...], Future[bytes]] = {}

    def frames(self, text: str, caller: Caller, choice: VoiceChoice, mode: str) -> "Future[bytes]":
        """Returns a future of the call's sound, as stereo frames at the mixer's rate."""
        chosen = {**self.genders, **self.household_genders()}
        genders = [gender_of(name, chosen, choice.language) for name in caller.names]
        language = LANGUAGES[choice.language]
        text, accent = language.respelt(text), language.voice(choice.name).partition("+")[0]
        timbre = cast(genders, caller.own_timbres)[caller.seat]
        key = (text, accent, timbre, choice.rate, caller.place, mode)
        if key not in self._cache:
            self._cache[key] = self._executor.submit(_render, *key)
        self._cache[key] = self._cache.pop(key)  # The least recently used is dropped first.
        if len(self._cache) > _CACHE_SIZE:
            del self._cache[next(iter(self._cache))]
        return self._cache[key]

    def close(self) -> None:
        if self._cache:
            self._executor.shutdown(cancel_futures=True)

    @cached_property
    def _executor(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1, "seat voices")


def _render(text: str, accent: str, timbre: Timbre, rate: int, place: Place, mode: str) -> bytes:
    from game.audio.placed_voice import placed_voice

    pcm = shared_espeak().synthesise(text, f"{accent}+{timbre.variant}", rate, timbre.pitch)
    return placed_voice(pcm, place, mode)
