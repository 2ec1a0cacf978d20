"""Learn the sounds: each is played and named."""

from collections.abc import Sequence
from functools import partial

from game.audio.cue import Cue
from game.audio.language import card_notes
from game.engine.cards import DECK, OROS
from game.locales.cards import CardNames
from game.ui.app import App
from game.ui.menu import Menu
from game.ui.picker import Choice

_GROUPS = {
    "menus": (
        "focus edge choose opening closing refused skip typing turn hand-over warning win loss "
    ),
    "cards": (
        "shuffle deal card card-takes lay capture escoba point tie suit-o suit-c suit-e "
        "suit-b glint "
    ),
    "oca": (
        "die token-1 token-2 token-3 token-4 token-5 token-6 oca puente dados posada pozo "
        "freed laberinto carcel muerte missed bounce meta "
    ),
    "mus": (
        "mus corto descarte paso envido ordago quiero no-quiero remark yes no piedra amarraco "
        "juego-won "
    ),
    "signs": (
        "sign-dos-reyes sign-tres-reyes sign-dos-ases sign-tres-ases sign-medias sign-duples "
        "sign-31 sign-30 sign-ciego "
    ),
}


class SoundsMenu(Menu):
    def title(self) -> str:
        return self.words("sounds-title")

    def choices(self) -> Sequence[Choice]:
        words = self.words
        pages = {
            words(f"sounds-group-{group}"): [(words(f"sounds-{n}"), Cue(n)) for n in cues.split()]
            for group, cues in _GROUPS.items()
        }
        names = CardNames(words, "spanish")
        pages[words("sounds-group-values")] = [
            (names.name(card, "bare"), card_notes(Cue("card", card=card))[0])
            for card in DECK
            if card.suit == OROS
        ]
        return [
            Choice(title, partial(self._open, title, sounds)) for title, sounds in pages.items()
        ]

    def _open(self, title: str, sounds: list[tuple[str, Cue]]) -> None:
        self.app.stack.push(SoundList(self.app, title, sounds))


class SoundList(Menu):
    """Moving to a sound plays it under its name; choosing it plays it alone."""

    def __init__(self, app: App, title: str, sounds: list[tuple[str, Cue]]) -> None:
        super().__init__(app)
        self._title = title
        self._sounds = sounds

    def title(self) -> str:
        return self._title

    def text(self) -> str:
        return self.words("sounds-how")

    def choices(self) -> Sequence[Choice]:
        return [Choice(name, partial(self._play, cue), cue=cue) for name, cue in self._sounds]

    def _play(self, cue: Cue) -> None:
        self.app.announcer.drop_line()
        self.reply("", cue)
