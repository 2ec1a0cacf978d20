"""What partners may say to each other aloud, and when."""

from collections.abc import Sequence

from game.games.mus.events import Said, Talked
from game.games.mus.view import MusView

# "¿Qué llevas?", or before the lances "¿corto?".
ASK = "ask"
# How one's own cards stand. These are always true.
STRONG, SOMETHING, NOTHING = STANDINGS = ("strong", "something", "nothing")
# "Tú mismo" and "déjame a mí".
YOURS, MINE = "yours", "mine"
# "Tú mismo" at one's own turn: the pass that follows is said in those words.
LEAVING = "leaving"
WORDS = (ASK, *STANDINGS, YOURS, MINE, LEAVING)
# What a person asks for, so that the referee says which of the standings is true.
STANDING = "standing"
# A person's answer to a question goes where a move would, after this.
ANSWER = "answer:"


def topic_of(view: MusView) -> str:
    """Names what talk would now be about."""
    return f"{view.hand_number}.{view.servings}.{len(view.lances)}"


def said_by(view: MusView, seat: int) -> list[str]:
    """To a partner, on this topic."""
    return [each.word for each in view.talk if each.seat == seat]


def remark_of(view: MusView, seat: int) -> Said | None:
    """The word with which a bot has told how it stands, in leaving a bet to its partner."""
    said = view.words[seat]
    # Until a lance's first word, `words` are still the last lance's.
    is_current = bool(view.lances) and view.lance.bettor is not None
    return said if said and said.remark and is_current else None


def is_leaving_it(view: MusView, seat: int) -> bool:
    return view.fresh_talk > 0 and view.talk[-1] == Talked(seat, LEAVING)


def can_talk_with(view: MusView, seat: int) -> list[int]:
    """The partners with whom a seat shares what is being decided."""
    side = view.setup.side_of(seat)
    if view.is_over:
        return []
    if view.phase == "mus" and view.hand_number and not view.is_corrido:
        seats: Sequence[int] = view.setup.round_from(view.mano)
    elif view.phase == "lances" and view.lance.waiting and side in view.lance.standing:
        seats = view.lance.speakers
    else:
        return []
    ours = [each for each in seats if view.setup.side_of(each) == side]
    return [each for each in ours if each != seat] if seat in ours else []


def partners_to_come(view: MusView, seat: int) -> list[int]:
    """Those of them who are still to speak."""
    waiting = view.lance.waiting if view.lances else range(view.setup.players)
    has_spoken = (None,) * view.setup.players if view.lances else view.words
    return [each for each in can_talk_with(view, seat) if each in waiting and not has_spoken[each]]


def yet_to_tell(view: MusView, seat: int) -> list[int]:
    """Those who have not said how they stand, nor left it to the other."""
    answers = {*STANDINGS, YOURS}
    return [
        each
        for each in can_talk_with(view, seat)
        if not (answers & {*said_by(view, each)} or remark_of(view, each))
    ]


def wish_of(view: MusView, seat: int) -> str:
    """The later of "tú mismo" and "déjame a mí", if either has been said."""
    return next((word for word in said_by(view, seat)[::-1] if word in (YOURS, MINE)), "")


def sayings_of(view: MusView, seat: int) -> list[str]:
    """What a person may say to a partner now. Only a question may be said twice on a topic."""
    if not can_talk_with(view, seat) or view.asked is not None:
        return []
    said, is_my_turn = {*said_by(view, seat)}, view.turn == seat
    to_come = bool(partners_to_come(view, seat))
    speaks_later = any(seat in partners_to_come(view, p) for p in can_talk_with(view, seat))
    allowed = {
        ASK: is_my_turn and bool(yet_to_tell(view, seat)),
        STANDING: not said & {*STANDINGS},
        LEAVING: is_my_turn and to_come and not is_leaving_it(view, seat),
        YOURS: not is_my_turn and YOURS not in said,
        MINE: not is_my_turn and speaks_later and MINE not in said,
    }
    return [word for word, is_allowed in allowed.items() if is_allowed]


def quiet_move(view: MusView) -> str:
    """The one that leaves things to whoever speaks next."""
    if not view.lances:
        return "mus"
    return "paso" if view.lance.bettor is None else "no-quiero"
