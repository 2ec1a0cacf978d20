"""Puts the talk between partners into words."""

from game.audio.cue import Cue
from game.games.mus.events import Talked
from game.games.mus.talking import LEAVING, STANDINGS, can_talk_with, remark_of
from game.games.mus.view import MusView
from game.games.mus.words.recount import Teller
from game.games.mus.words.talk import word_of
from game.locales.words import Words, sentences
from game.narration.beat import Beat


def phrase(words: Words, talked: Talked, view: MusView) -> str:
    """Returns what a player says aloud, without their name."""
    when = "mus"
    if view.lances:
        bettor, side_of = view.lance.bettor, view.setup.side_of
        when = "open" if bettor is None or side_of(bettor) == side_of(talked.seat) else "facing"
    return words.phrase(f"mus-talk-{talked.word}", when=when)


def tell(teller: Teller, talked: Talked, view: MusView) -> Beat:
    words, who = teller.words, teller.who(talked.seat)
    if talked.word == LEAVING:  # The narration of the move that follows includes it.
        return Beat()
    said, cue = phrase(words, talked, view), Cue.at("remark", teller.place(talked.seat))
    mark = "" if said.endswith(("?", "!")) else "."
    aloud = teller.call(talked.seat, words("mus-talks", who="me", said=said, mark=mark), cue)
    return Beat(words("mus-talks", said=said, mark=mark, **who), [cue], aloud=[aloud])


def so_far(teller: Teller, view: MusView) -> str:
    """Returns what the listener's partners have said about how they stand."""
    partners = [] if view.seat is None else can_talk_with(view, view.seat)
    told = [each for each in view.talk if each.seat in partners and each.word in STANDINGS]
    remarks = [
        teller.words("mus-says", word=word_of(teller.words, said), **teller.who(seat))
        for seat in partners
        if (said := remark_of(view, seat)) and all(each.seat != seat for each in told)
    ]
    return sentences(*(tell(teller, each, view).text for each in told), *remarks)


def question_to(teller: Teller, view: MusView) -> str:
    """Returns the question that a partner is waiting for the listener to answer, or ""."""
    if view.seat is None or view.asked != view.seat:
        return ""
    return tell(teller, next(each for each in view.talk[::-1] if each.to == view.seat), view).text
