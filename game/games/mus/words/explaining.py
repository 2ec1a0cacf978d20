"""Words a bot's own account of a decision: what it did, what it held and believed, and why."""

from game.games.mus.bots.advice import Grounds
from game.games.mus.bots.expert.history import rivals_of
from game.games.mus.bots.expert.in_lances import BLUFF
from game.games.mus.bots.kinds import kinds_of
from game.games.mus.hands import CHICA, GRANDE, JUEGO, PARES, PUNTO
from game.games.mus.talking import MINE, YOURS, partners_to_come, request_of
from game.games.mus.view import MusView
from game.games.mus.words.hand_words import HandWords
from game.games.mus.words.reasons import tenths
from game.games.mus.words.recount import Teller, lance_name
from game.locales.words import sentences

_REYES, _ASES = ("dos-reyes", "tres-reyes"), ("dos-ases", "tres-ases")
# The señas that say much about each lance.
_TELLING_SIGNS = {
    GRANDE: _REYES,
    CHICA: _ASES,
    PARES: (*_REYES, *_ASES, "medias", "duples"),
    JUEGO: ("31",),
    PUNTO: ("30",),
}
_EVEN, _GOOD = 0.5, 0.7


def weight(teller: Teller, view: MusView, played: str) -> float | None:
    """Returns the stones that a move put at stake, or less than one for a pass."""
    if not view.lances:
        return None
    assert view.seat is not None
    lance, (word, _, amount) = view.lance, played.partition(":")
    kinds = kinds_of(view.setup)
    # Between equal stakes, the decision with the better hand is the one to wonder about.
    standing = float(kinds.standing[lance.name][kinds.index[view.hand_of(view.seat)]])
    if word == "paso" or _was_left_to_a_person(teller, view, word):
        return standing
    is_ordago = word == "ordago" or lance.is_ordago
    stake = view.setup["target"] if is_ordago else lance.stake + int(amount or 0)
    return stake + (standing if word == "no-quiero" else 1)


def explanation(teller: Teller, view: MusView, played: str, grounds: Grounds) -> str:
    assert view.seat is not None
    words, lance, (word, _, amount) = teller.words, view.lance, played.partition(":")
    did = words(
        "mus-why-did",
        lance=lance_name(words, lance.name),
        word="mas" if word == "envido" and lance.bettor is not None else word,
        amount=int(amount or 0),
        stake=0 if lance.is_ordago else lance.stake,
    )
    hand, names = view.hand_of(view.seat), HandWords(words)
    holding = (
        names.points(hand) if lance.name in (JUEGO, PUNTO) else names.in_lance(hand, lance.name)
    )
    times = words.phrase("mus-advice-times", tenths=tenths(grounds.chance))
    return sentences(
        did,
        words("mus-why-believed", holding=holding, times=times),
        *_signs(teller, view),
        words("mus-why-because", why=_reason(teller, view, word, grounds)),
    )


def _reason(teller: Teller, view: MusView, word: str, grounds: Grounds) -> str:
    assert view.seat is not None
    lance, setup = view.lance, view.setup
    if _was_left_to_a_person(teller, view, word) or (word == "no-quiero" and grounds.left_it):
        return "left"
    if word == "paso":
        may_be_bet = set(rivals_of(view.seat, lance, setup)) & set(lance.waiting)
        is_a_trap = may_be_bet and teller.seats[view.seat].kind == "expert"
        return "weak" if grounds.chance < _GOOD else "trap" if is_a_trap else "careful"
    if word == "no-quiero":
        return "dear"
    theirs = max(view.scores[setup.side_of(seat)] for seat in rivals_of(view.seat, lance, setup))
    if lance.bettor is not None and theirs + lance.refusal_pays >= setup["target"]:
        return "cornered"
    if word == "quiero":
        return "favourites" if grounds.chance >= _EVEN else "cheap"
    is_behind = theirs > view.scores[setup.side_of(view.seat)]
    if word == "ordago" and is_behind and grounds.chance < _GOOD:
        return "behind"
    return "bluff" if grounds.chance < BLUFF else "value"


def _was_left_to_a_person(teller: Teller, view: MusView, word: str) -> bool:
    """Returns whether the referee made this move, so that a person could decide for the side."""
    assert view.seat is not None
    people = [each for each in partners_to_come(view, view.seat) if not teller.seats[each].is_bot]
    requests = {request_of(view, person) for person in people}
    return bool(requests - {YOURS}) if word == "no-quiero" else word == "paso" and MINE in requests


def _signs(teller: Teller, view: MusView) -> list[str]:
    """Returns a line for each other player whose señas bore on the lance."""
    assert view.seat is not None
    words, lance, side_of, lines = teller.words, view.lance, view.setup.side_of, []
    for seat in lance.speakers:
        signs = [each for each in view.signs_made_by(seat) if each in _TELLING_SIGNS[lance.name]]
        if signs and seat != view.seat:
            names = words.listing(words.phrase(f"mus-sign-{each}") for each in signs)
            caught = int(side_of(seat) != side_of(view.seat))
            lines.append(words("mus-why-sign", caught=caught, sign=names, **teller.who(seat)))
    return lines
