"""Finds what a bot may react to at Mus: an órdago, and a bluff once the cards have shown it."""

from collections.abc import Sequence

from game.engine.events import Event
from game.games.mus.betting import Lance
from game.games.mus.bots.kinds import kinds_of
from game.games.mus.bots.standing import hands_that_say
from game.games.mus.events import Said, Shown
from game.games.mus.talking import NOTHING
from game.games.mus.view import MusView
from game.games.mus.words.recount import lance_name
from game.locales.words import Words
from game.table.narrator import Moment


def moment_in(passage: Sequence[Event], after: MusView, words: Words) -> Moment | None:
    if isinstance(passage[0], Shown):
        for lance in reversed(after.lances):
            if lance.bettor is not None and _was_stolen(lance, after):
                facts = {"lance": lance_name(words, lance.name)}
                return Moment(lance.bettor, "", "mus-reaction-bluff", facts)
    for event in passage:
        if isinstance(event, Said) and event.word == "ordago":
            return Moment(event.seat, "", "mus-reaction-ordago")
    return None


def _was_stolen(lance: Lance, view: MusView) -> bool:
    """Returns whether a side with poor cards made a better hand refuse."""
    if not lance.is_refused:
        return False
    kinds, side_of = kinds_of(view.setup), view.setup.side_of
    hands = {seat: view.hand_of(seat) for seat in lance.speakers}
    poor = hands_that_say(NOTHING, kinds, lance.name)
    bettors = [hand for seat, hand in hands.items() if side_of(seat) in lance.standing]
    best = max(hands.values(), key=lambda hand: hand.strength(lance.name))
    return best not in bettors and all(poor[kinds.index[hand]] for hand in bettors)
