"""The short texts that are drawn at each seat."""

from game.games.mus.hands import DECLARED, JUEGO, PUNTO
from game.games.mus.talking import LEAVING, said_by
from game.games.mus.view import MusView
from game.games.mus.words import consulting
from game.games.mus.words.hand_words import HandWords
from game.games.mus.words.recount import Teller, lance_name
from game.games.mus.words.talk import word_of
from game.locales.words import capitalised


def last_said(teller: Teller, view: MusView, seat: int) -> str:
    """Returns the text of a seat's speech bubble, which is its latest talk, declaration or move."""
    words, move = teller.words, view.words[seat]
    lance = view.lance if view.lances else None
    is_just_opened = lance and lance.bettor is None and lance.waiting in (lance.speakers, ())
    has_only_declared = lance and is_just_opened and (lance.waiting or not lance.is_contested)
    said = [each for each in view.talk if each.seat == seat and each.word != LEAVING]
    fresh = view.talk[len(view.talk) - view.fresh_talk :]
    if said and (said[-1] in fresh or move is None or has_only_declared):
        return capitalised(consulting.phrase(words, said[-1], view))
    if lance and has_only_declared and lance.name in (*DECLARED, PUNTO):
        has = lance.name != PUNTO and seat in lance.speakers
        declared = lance_name(words, JUEGO if lance.name == PUNTO else lance.name)
        return words("mus-declares", lance=declared, has=int(has), first=1).rstrip(".")
    if move and move.word in ("mus", "paso", "no-quiero") and LEAVING in said_by(view, seat):
        return words("mus-talk-yours")
    return capitalised(word_of(words, move)) if move else ""


def jugada(teller: Teller, view: MusView, seat: int) -> str:
    """Returns a short description of a seat's hand once it has been shown."""
    at_punto = view.lance.name == PUNTO
    return capitalised(HandWords(teller.words).jugada(view.hand_of(seat), at_punto))
