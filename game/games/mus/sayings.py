"""The list of what a person can say to a partner at Mus."""

from functools import partial

from game.audio.cue import Cue
from game.games.mus import keys
from game.games.mus.prompts import Port
from game.games.mus.talking import LEAVING, can_talk_with, quiet_move, sayings_of, topic_of
from game.games.mus.words import consulting
from game.interaction.offer import Item
from game.interaction.picker import Choice, Picker
from game.locales.words import sentences


class SayingList:
    def __init__(self, port: Port) -> None:
        self._port = port
        self._narrator = port.narrator
        self._words = port.narrator.words

    def buttons(self) -> list[Item]:
        talk = Item(keys.TALK.id, self._words("mus-talk-button"), self.open)
        return [talk] * bool(self._sayings())

    def open(self) -> None:
        port, words, view = self._port, self._words, self._port.view
        if self._sayings():
            port.open(partial(self._sayings_as_list, topic_of(view)))
        elif port.may_move and view.asked is not None:
            port.refuse(port.where_i_am())
        else:
            why = words("mus-no-talk", why=self._why_not())
            port.refuse(sentences(why, consulting.so_far(self._narrator, view)))

    def _sayings_as_list(self, topic: str) -> Picker | None:
        """Returns the list of things to say, or None once its topic has passed."""
        words, view = self._words, self._port.view
        phase = "lances" if view.lances else "mus"
        choices = [
            Choice(words(f"mus-saying-{word}", phase=phase), partial(self._say, word))
            for word in self._sayings()
        ]
        title = sentences(consulting.so_far(self._narrator, view), words("mus-which-saying"))
        return Picker(choices, title=title) if choices and topic_of(view) == topic else None

    def _say(self, word: str) -> None:
        port, view = self._port, self._port.view
        if word not in self._sayings():
            port.drop_picker()
            port.refuse(self._words("mus-no-talk", why="later"))
            return
        port.say_aloud(f"{word}@{topic_of(view)}")
        if word == LEAVING:
            port.play(quiet_move(view))
        else:
            port.reply("", Cue("choose"))

    def _sayings(self) -> list[str]:
        port = self._port
        seat, told, now = port.seat, port.view, port.latest_view
        if seat is None or topic_of(told) != topic_of(now) or not port.allows_talk:
            return []
        is_open = port.may_move or told.turn != seat
        return [w for w in sayings_of(told, seat) if is_open and w in sayings_of(now, seat)]

    def _why_not(self) -> str:
        port, view = self._port, self._port.view
        if port.seat is None or not view.setup.has_partners:
            return "alone"
        if not port.allows_talk:
            return "table"
        return "said" if can_talk_with(view, port.seat) and view.talk else "later"
