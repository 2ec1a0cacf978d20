"""Words the count at the end of a hand: who won each lance, with what, and why that many stones."""

from collections.abc import Sequence
from itertools import takewhile

from game.audio.cue import Cue
from game.engine.events import Event
from game.games.mus.events import HandBegan, LanceCounted, OrdagoDecided, Shown
from game.games.mus.hands import PUNTO
from game.games.mus.scoring import STONES_AN_AMARRACO
from game.games.mus.view import MusView
from game.games.mus.words.hand_words import HandWords
from game.locales.words import Words, sentences
from game.narration.beat import Beat
from game.table.narrator import Narrator

# These functions take the base class, since `MusNarrator` imports this module.
Teller = Narrator[MusView]
_STONE_SECONDS = 0.12
_MOST_STONES_HEARD = 7


def lance_name(words: Words, name: str) -> str:
    return words.phrase(f"mus-lance-{name}")


def shown(narrator: Teller, view: MusView) -> Beat:
    words, seats = narrator.words, view.setup.round_from(view.mano)
    hands = [
        words(
            "mus-shows",
            name=narrator.name(seat),
            cards=HandWords(words).cards(view.hand_of(seat).ranks),
            holding=HandWords(words).jugada(view.hand_of(seat), view.lance.name == PUNTO) or "none",
        )
        for seat in seats
        if seat != narrator.you
    ]
    return Beat(
        sentences(words("mus-cards-up"), *hands),
        [Cue.at("lay", narrator.place(seat), n * _STONE_SECONDS) for n, seat in enumerate(seats)],
    )


def winner(narrator: Teller, lance: str, seat: int, by_mano: bool, view: MusView) -> str:
    return narrator.words(
        "mus-lance-won",
        lance=lance_name(narrator.words, lance),
        holding=HandWords(narrator.words).in_lance(view.hand_of(seat), lance),
        by_mano=int(by_mano),
        **narrator.who(seat),
    )


def counted(narrator: Teller, count: LanceCounted, view: MusView) -> Beat:
    words, side = narrator.words, view.setup.side_of(count.seat)
    refused = next(lance for lance in view.lances if lance.name == count.name).is_refused
    if refused:
        how = words("mus-lance-refused", lance=lance_name(words, count.name))
    else:
        how = winner(narrator, count.name, count.seat, count.by_mano, view)
    reasons = _reasons(narrator, count, winner_named=not refused)
    parts = [words.phrase("mus-part", stones=stones, reason=reason) for stones, reason in reasons]
    why = words.listing(parts) if len(parts) > 1 else reasons[0][1]
    paid = words(
        "mus-stones-for-why", stones=count.stones, why=why, parts=len(parts), **narrator.side(side)
    )
    return Beat(sentences(how, paid), stones_falling(narrator, side, count.stones))


def last_count(narrator: Teller, told: MusView, events: Sequence[Event]) -> str:
    """Retells the last showdown that the listener has heard, with what it paid."""
    last = max((n for n, event in enumerate(events) if isinstance(event, Shown)), default=None)
    if last is None:
        return narrator.words("mus-no-count")
    began = max(n for n in range(last) if isinstance(events[n], HandBegan))
    view, lines = told, []
    for event in [events[began], *takewhile(_is_of_this_hand, events[began + 1 :])]:
        view = view.after(event)
        match event:
            case Shown():
                lines.append(shown(narrator, view).text)
            case LanceCounted():
                lines.append(counted(narrator, event, view).text)
            case OrdagoDecided(name, seat, by_mano):
                lines.append(winner(narrator, name, seat, by_mano, view))
    return sentences(*lines)


def _is_of_this_hand(event: Event) -> bool:
    return not isinstance(event, HandBegan)


def stones_falling(narrator: Teller, side: int, stones: int) -> list[Cue]:
    """Returns the sounds of stones being paid. An amarraco sounds as one heavier stone."""
    amarracos, loose = divmod(stones, STONES_AN_AMARRACO)
    names = (["amarraco"] * amarracos + ["piedra"] * loose)[:_MOST_STONES_HEARD]
    place = narrator.side_place(side)
    return [Cue.at(name, place, n * _STONE_SECONDS) for n, name in enumerate(names)]


def _reasons(narrator: Teller, count: LanceCounted, winner_named: bool) -> list[tuple[int, str]]:
    words, reasons = narrator.words, []
    if count.stake:
        reasons.append((count.stake, words.phrase("mus-for-bet")))
    if count.base:
        reasons.append(
            (1, words.phrase("mus-for-punto" if count.name == PUNTO else "mus-for-paso"))
        )
    for seat, stones in count.own:
        facts = narrator.who(seat) | {"stones": stones}
        if len(count.own) == 1 and (winner_named or not narrator.setup.has_partners):
            facts["who"] = "named"
        reasons.append((stones, words.phrase(f"mus-for-{count.name}", **facts)))
    return reasons
