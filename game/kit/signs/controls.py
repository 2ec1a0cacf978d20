"""How a person makes a seña, and how a screen shows one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial, reduce
from operator import or_
from typing import Any

from game.art.portraits import Gesture
from game.audio.cue import Cue
from game.interaction.actions import Action
from game.interaction.controls import SeatPort
from game.interaction.offer import Item, Player
from game.interaction.picker import Choice, Picker
from game.kit.signs.view import Signed, SigningView
from game.kit.signs.words import SignWords
from game.table.narrator import Narrator


def signing(
    player: Player, view: SigningView, narrator: Narrator[Any], gestures: Mapping[str, Gesture]
) -> Player:
    """Returns a player whose face makes the señas that a view has seen, with their names."""
    signs, words = view.signs_made_by(player.seat), SignWords(narrator)
    gesture = reduce(or_, (gestures[sign] for sign in signs), Gesture.NONE)
    is_news = signs and player.seat != view.seat
    named = narrator.words.listing(map(words.name, signs)) if is_news else ""
    return player._replace(
        portrait=replace(player.portrait, gesture=gesture),
        note=named and words.say("sign-label", signs=named),
    )


class SignList:
    """The list of the señas that a seat can truthfully make."""

    def __init__(self, port: SeatPort[SigningView, Any], action: Action) -> None:
        self._port, self._action = port, action
        self._words = SignWords(port.narrator)

    def buttons(self) -> list[Item]:
        button = Item(self._action.id, self._words.say("signs-button"), self.open)
        return [button] * bool(self._true_signs())

    def open(self) -> None:
        port = self._port
        seat, view = port.seat, port.view
        if self._true_signs():
            port.open(partial(self._as_list, view.hand_in_play))
            return
        has_none = seat is not None and view.may_sign(seat) and not view.signs_of(seat)
        why = "off" if not view.has_signs else "none" if has_none else "later"
        port.refuse(self._words.say("no-signs", why=why))

    def _as_list(self, hand: object) -> Picker | None:
        """Returns the list, or None once the hand that it was opened for has changed."""
        port, words, signs = self._port, self._words, self._true_signs()
        if not signs or port.view.hand_in_play != hand:
            return None
        assert port.seat is not None
        choices = [
            Choice(words.name(sign), partial(self._sign, sign), cue=Cue(f"sign-{sign}"))
            for sign in signs
        ]
        made = port.latest_view.signs_made_by(port.seat)
        # To repeat one would only give the rivals another chance to catch it.
        if len(signs) > 1 and not {*signs} & {*made}:
            label = words.say("all-signs", count=len(signs))
            choices.append(Choice(label, partial(self._sign, *signs)))
        return Picker(choices, title=words.say("which-sign"))

    def _sign(self, *signs: str) -> None:
        port, seat = self._port, self._port.seat
        port.drop_picker()
        if seat is None or not {*signs} <= {*self._true_signs()}:
            port.refuse(self._words.say("no-signs", why="later"))
            return
        made = [Signed(seat, seat, sign) for sign in signs]
        if all(port.aside(each.sign, each) for each in made):
            beat = self._words.tell(made)
            port.reply(beat.text, *beat.cues)

    def _true_signs(self) -> list[str]:
        """Returns the señas that are true both as the match has been told and as it now stands."""
        seat, told, now = self._port.seat, self._port.view, self._port.latest_view
        if seat is None or told.hand_in_play != now.hand_in_play:
            return []
        return [sign for sign in told.signs_of(seat) if sign in now.signs_of(seat)]
