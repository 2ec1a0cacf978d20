"""Words the count as a dealer says it: whose each lance is, what decided it, and the stones."""

from game.games.mus.events import LanceCounted
from game.games.mus.hands import CHICA, DECLARED, JUEGO, PUNTO
from game.games.mus.view import MusView
from game.games.mus.words.hand_words import HandWords
from game.games.mus.words.recount import Teller, lance_name, stones_falling
from game.narration.beat import Beat


def counted(narrator: Teller, count: LanceCounted, view: MusView) -> Beat:
    words, side = narrator.words, view.setup.side_of(count.seat)
    others = [
        _whose(narrator, count.name, seat, view) for seat, _ in count.own if seat != count.seat
    ]
    won = words.phrase(
        "mus-brisk-won",
        whose=_whose(narrator, count.name, count.seat, view),
        cards=_deciding_cards(narrator, count, view) or "none",
        by_mano=int(count.by_mano),
        bet=int(count.stake > 0),
    )
    style = "plain" if count.stake or count.by_mano else "and"
    line = words("mus-brisk-count", hands=words.listing([won, *others], style), stones=count.stones)
    return Beat(line, stones_falling(narrator, side, count.stones))


def _whose(narrator: Teller, lance: str, seat: int, view: MusView) -> str:
    """Names what a seat scores for, as in "duples de Lola" or "tu grande"."""
    hand, kind = view.hand_of(seat), "lance"
    if lance == JUEGO:
        kind = "thirty-one" if hand.points == 31 else kind
    elif lance in DECLARED and hand.pares:
        kind = ("par", "medias", "duples")[hand.pares.kind - 1]
    name = lance_name(narrator.words, lance)
    return narrator.words.phrase("mus-brisk-whose", kind=kind, lance=name, **narrator.who(seat))


def _deciding_cards(narrator: Teller, count: LanceCounted, view: MusView) -> str:
    """Returns as much of the best hand as it took to win an accepted bet, if that needs saying."""
    if not count.stake or count.by_mano:
        return ""
    setup, name, hand = view.setup, count.name, view.hand_of(count.seat)
    lance = next(each for each in view.lances if each.name == name)
    beaten = lance.standing - {setup.side_of(count.seat)}
    rivals = [view.hand_of(seat) for seat in lance.speakers if setup.side_of(seat) in beaten]
    best, theirs = hand.strength(name), max(rival.strength(name) for rival in rivals)
    if name in (JUEGO, PUNTO):
        return "" if hand.points == 31 else str(hand.points)
    if name in DECLARED:
        if best[0] != theirs[0]:
            return ""
        ranks = [rank for rank in best[1:] if rank]
        return narrator.words.listing(HandWords(narrator.words).rank(rank, 2) for rank in ranks)
    ordered = hand.ranks[::-1] if name == CHICA else hand.ranks
    decides = next(
        n for n, (ours, other) in enumerate(zip(best, theirs, strict=True)) if ours != other
    )
    shown = ordered[: decides + 1]
    return HandWords(narrator.words).cards(rank for rank in ordered if rank in shown)
