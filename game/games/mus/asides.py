"""What a person does out of turn at Mus: making señas, and talking to a partner."""

from functools import partial

from game.audio.cue import Cue
from game.engine.cards import Cards
from game.games.mus import keys
from game.games.mus.events import Signed
from game.games.mus.prompts import Port
from game.games.mus.talking import LEAVING, can_talk_with, quiet_move, sayings_of, topic_of
from game.games.mus.words import consulting
from game.interaction.offer import Item
from game.interaction.picker import Choice, Picker
from game.locales.words import sentences


class Asides:
    def __init__(self, port: Port) -> None:
        self._port = port
        self._narrator = port.narrator
        self._words = port.narrator.words

    def items(self) -> list[Item]:
        signs = Item(keys.SIGNS.id, self._words("mus-signs-button"), self.list_signs)
        talk = Item(keys.TALK.id, self._words("mus-talk-button"), self.list_sayings)
        return [signs] * bool(self._true_signs()) + [talk] * bool(self._sayings())

    # Señas.

    def list_signs(self) -> None:
        port, words = self._port, self._words
        seat, view = port.seat, port.view
        if self._true_signs():
            port.open(partial(self._signs_as_list, view.hand_number, view.hand))
            return
        has_none = seat is not None and view.may_sign(seat) and not view.signs_of(seat)
        why = "off" if not view.has_signs else "none" if has_none else "later"
        port.refuse(words("mus-no-signs", why=why))

    def _signs_as_list(self, hand_number: int, hand: Cards) -> Picker | None:
        """Returns the list of señas, or None once the hand that it was opened for has changed."""
        port, words, name = self._port, self._words, self._narrator.sign_name
        signs, view = self._true_signs(), port.view
        if not signs or (view.hand_number, view.hand) != (hand_number, hand):
            return None
        assert port.seat is not None
        choices = [Choice(name(s), partial(self._sign, s), cue=Cue(f"sign-{s}")) for s in signs]
        made = port.latest_view.signs_made_by(port.seat)
        # To repeat one would only give the rivals another chance to catch it.
        if len(signs) > 1 and not {*signs} & {*made}:
            label = words("mus-all-signs", count=len(signs))
            choices.append(Choice(label, partial(self._sign, *signs)))
        return Picker(choices, title=words("mus-which-sign"))

    def _sign(self, *signs: str) -> None:
        port, seat = self._port, self._port.seat
        port.drop_picker()
        if seat is None or not {*signs} <= {*self._true_signs()}:
            port.refuse(self._words("mus-no-signs", why="later"))
            return
        made = [Signed(seat, seat, sign) for sign in signs]
        if all(port.aside(each.sign, each) for each in made):
            beat = self._narrator.signed(made)
            port.reply(beat.text, *beat.cues)

    def _true_signs(self) -> list[str]:
        """Returns the señas that are true both as the match has been told and as it now stands."""
        seat, told, now = self._port.seat, self._port.view, self._port.latest_view
        if seat is None or (told.hand_number, told.hand) != (now.hand_number, now.hand):
            return []
        return [sign for sign in told.signs_of(seat) if sign in now.signs_of(seat)]

    # Talk.

    def list_sayings(self) -> None:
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
