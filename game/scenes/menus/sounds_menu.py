"""The menu "Learn the sounds", which plays and names each sound."""

from collections.abc import Sequence
from functools import partial

from game.audio.cue import Cue
from game.audio.language import card_notes
from game.engine.cards import DECK, OROS
from game.engine.registry import GAMES
from game.interaction.games import ui_of
from game.interaction.picker import Choice
from game.locales.cards import CardNames
from game.ui.app import App
from game.ui.menu import Menu

# The cues that any game may use, by group. Each game's record lists the game's own.
SHARED_CUES = {
    "menus": (
        "focus edge choose opening closing refused skip working typing turn hand-over warning "
        "win loss"
    ),
    "company": "applause groan tease chat",
    "cards": (
        "shuffle deal card card-takes lay capture escoba point tie suit-o suit-c suit-e "
        "suit-b glint "
    ),
}


class SoundsMenu(Menu):
    def title(self) -> str:
        return self.words("menu-sounds")

    def choices(self) -> Sequence[Choice]:
        words = self.words
        pages = {
            words(f"sounds-group-{group}"): [(words(f"sounds-{n}"), Cue(n)) for n in cues.split()]
            for group, cues in SHARED_CUES.items()
        }
        for game in GAMES:
            for group, own in ui_of(game).cues.items():
                sounds = [(words(f"{game}-sound-{name}"), Cue(name)) for name in own]
                pages[words(f"{game}-sounds-{group}")] = sounds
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
