"""What partners may say to each other aloud, and when."""

from collections.abc import Sequence

from game.games.mus.events import Said, Talked
from game.games.mus.view import MusView

# The question "¿qué llevas?", or before the lances "¿corto?".
ASK = "ask"
# The standings say how good the speaker's cards are. They are always true.
STRONG, SOMETHING, NOTHING = STANDINGS = ("strong", "something", "nothing")
# The requests "tú mismo" (you decide) and "déjame a mí" (leave it to me).
YOURS, MINE = "yours", "mine"
# "Tú mismo" said at the speaker's own turn. The pass that follows is narrated in those words.
LEAVING = "leaving"
WORDS = (ASK, *STANDINGS, YOURS, MINE, LEAVING)
# A person sends this word, and the referee says whichever standing is true.
STANDING = "standing"
# The prefix of a person's answer to a question, which is sent in place of a move.
ANSWER = "answer:"


def topic_of(view: MusView) -> str:
    """Returns an id of the current lance or round of mus, so that late talk can be ignored."""
    return f"{view.hand_number}.{view.servings}.{len(view.lances)}"


def said_by(view: MusView, seat: int) -> list[str]:
    """Returns the words that a seat has said to a partner on the current topic."""
    return [each.word for each in view.talk if each.seat == seat]


def remark_of(view: MusView, seat: int) -> Said | None:
    """Returns the move in which a bot left a bet to its partner and said how it stands, if any."""
    said = view.words[seat]
    # Until a lance's first word, `words` are still the last lance's.
    is_current = bool(view.lances) and view.lance.bettor is not None
    return said if said and said.remark and is_current else None


def is_leaving_it(view: MusView, seat: int) -> bool:
    """Returns whether a seat has just said "tú mismo" at its own turn."""
    return view.fresh_talk > 0 and view.talk[-1] == Talked(seat, LEAVING)


def can_talk_with(view: MusView, seat: int) -> list[int]:
    """Returns a seat's partners who take part in the current decision."""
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
    """Returns the partners who take part in the current decision and have yet to speak."""
    waiting = view.lance.waiting if view.lances else range(view.setup.players)
    has_spoken = (None,) * view.setup.players if view.lances else view.words
    return [each for each in can_talk_with(view, seat) if each in waiting and not has_spoken[each]]


def partners_yet_to_answer(view: MusView, seat: int) -> list[int]:
    """Returns the partners who have neither said how they stand nor said "tú mismo"."""
    answers = {*STANDINGS, YOURS}
    return [
        each
        for each in can_talk_with(view, seat)
        if not (answers & {*said_by(view, each)} or remark_of(view, each))
    ]


def request_of(view: MusView, seat: int) -> str:
    """Returns whichever of `YOURS` and `MINE` a seat said last on this topic, or ""."""
    return next((word for word in said_by(view, seat)[::-1] if word in (YOURS, MINE)), "")


def sayings_of(view: MusView, seat: int) -> list[str]:
    """Returns what a person may say to a partner now.

    Only a question may be repeated on a topic.
    """
    if not can_talk_with(view, seat) or view.asked is not None:
        return []
    said, is_my_turn = {*said_by(view, seat)}, view.turn == seat
    to_come = bool(partners_to_come(view, seat))
    speaks_later = any(seat in partners_to_come(view, p) for p in can_talk_with(view, seat))
    allowed = {
        ASK: is_my_turn and bool(partners_yet_to_answer(view, seat)),
        STANDING: not said & {*STANDINGS},
        LEAVING: is_my_turn and to_come and not is_leaving_it(view, seat),
        YOURS: not is_my_turn and YOURS not in said,
        MINE: not is_my_turn and speaks_later and MINE not in said,
    }
    return [word for word, is_allowed in allowed.items() if is_allowed]


def quiet_move(view: MusView) -> str:
    """Returns the move that leaves the decision to whoever speaks next."""
    if not view.lances:
        return "mus"
    return "paso" if view.lance.bettor is None else "no-quiero"
