"""Words what the seats say in play: calls for mus, discards, declarations and bets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from zlib import crc32

from game.audio.cue import Cue
from game.engine.events import Event
from game.games.mus.betting import Lance
from game.games.mus.events import Discarded, LanceClosed, LanceOpened, ManoMoved, Said
from game.games.mus.hands import CHICA, DECLARED, GRANDE, JUEGO, PUNTO
from game.games.mus.talking import is_leaving_it, quiet_move, said_by
from game.games.mus.view import MusView
from game.games.mus.words.recount import Teller, lance_name, stones_falling
from game.locales.words import Words, sentences
from game.narration.beat import Beat, in_parts

_SEAT_SECONDS = 0.25
# A call's flourish comes on one of the first so many times that a bot makes it in a juego.
_FLOURISH_WITHIN = 6
_WAYS_TO_LEAVE_IT = 6


def is_quiet(event: Event) -> bool:
    """Returns whether an event is a routine call, such as "paso", which can be told in a run."""
    quiet_words = ("mus", "paso", "descarte", "no-quiero")
    return isinstance(event, Said) and event.word in quiet_words and not event.remark


def tell(narrator: Teller, passage: Sequence[Event], view: MusView) -> Beat:
    beats, cues = [], list[Cue]()
    heard = [event for event in passage if not isinstance(event, Discarded)]
    for _, group in groupby(heard, key=_same_word):
        events, before = list(group), view
        for event in events:
            view = view.after(event)
        beat = _sentence(narrator, events, before, view)
        beats.append(beat)
        start = cues[-1].delay + _SEAT_SECONDS if cues else 0
        cues += [replace(cue, delay=start + cue.delay) for cue in beat.cues]
    text = sentences(*(beat.text for beat in beats))
    return Beat(text, cues, hold=cues[-1].delay if cues else 0, aloud=in_parts(*beats))


def word_of(words: Words, said: Said) -> str:
    """Returns the usual words for a seat's call."""
    return words.phrase(f"mus-says-{said.remark or said.call}", amount=said.amount)


def call_of(narrator: Teller, said: Said, before: MusView, is_alone: bool) -> str:
    """Returns the words that a seat says for a call.

    They are the usual ones, or "tú mismo" when the seat leaves the decision to its partner. Now and
    then a bot that speaks alone uses its own manner.
    """
    words = narrator.words
    if is_leaving_it(before, said.seat) and said.word == quiet_move(before):
        return words.phrase("mus-talk-yours")
    if said.remark and said.remark in said_by(before, said.seat):  # The seat has told this already.
        return words.phrase("mus-says-your-call")
    if said.remark and words.is_translated("mus-leaves-it"):
        way = (before.times_made(said) + said.seat) % _WAYS_TO_LEAVE_IT + 1
        return words.phrase("mus-leaves-it", standing=said.remark, way=way)
    if is_alone and (manner := _flourish(narrator, said, before)):
        return words.phrase(f"mus-chat-{said.call}", manner=manner, amount=said.amount)
    return word_of(words, said)


def _flourish(narrator: Teller, said: Said, before: MusView) -> str:
    """Returns the manner in which a bot makes this call, or "" if it makes it plainly.

    Each flourish comes at most once in a juego. That depends only on what has been said aloud,
    so it gives nothing away.
    """
    regulars = narrator.regulars
    if (
        not narrator.words.chatty
        or said.seat not in regulars
        or said.call in ("descarte", "remark")
    ):
        return ""
    manner = regulars[said.seat].manner
    is_first_of_its_manner = said.seat == next(n for n in regulars if regulars[n].manner == manner)
    due = crc32(f"{manner} {said.call} {before.juegos} {before.setup.first}".encode())
    is_due = before.times_made(said) == due % _FLOURISH_WITHIN
    return manner if is_first_of_its_manner and is_due else ""


def cards_asked(narrator: Teller, seat: int, count: int) -> str:
    figure = narrator.words.phrase("mus-so-many", count=count)
    return narrator.words.phrase("table-figure", figure=figure, **narrator.who(seat))


def lance_facts(narrator: Teller, lance: Lance) -> dict[str, object]:
    if not lance.is_contested:
        state = "unopposed" if lance.speakers else "nobody"
    elif lance.bettor is None:
        state = "open" if lance.waiting else "paso"
    else:
        outcome = "bet" if lance.waiting else "accepted" if lance.is_accepted else "refused"
        state = f"ordago-{outcome}" if lance.is_ordago else outcome
    return {
        "lance": lance_name(narrator.words, lance.name),
        "state": state,
        "stake": lance.stake,
        "more": lance.stake - lance.previous,
        "raised": int(lance.previous > 0),
        **narrator.who(lance.bettor or 0),
    }


def _same_word(event: Event) -> object:
    return event.word if isinstance(event, Said) and is_quiet(event) else event


def _sentence(narrator: Teller, events: list[Event], before: MusView, view: MusView) -> Beat:
    match events[0]:
        case ManoMoved(mano):
            return Beat(narrator.words("mus-mano-moves", **narrator.who(mano)))
        case LanceOpened():
            return _opened(narrator, view)
        case LanceClosed(side, stones) if side is not None:
            line = narrator.words("mus-stones-for", stones=stones, **narrator.side(side))
            return Beat(line, stones_falling(narrator, side, stones))
        case LanceClosed():
            worth_saying = view.lance.is_contested and not view.lance.is_ordago
            return Beat(
                narrator.words("mus-closed", **lance_facts(narrator, view.lance)) * worth_saying
            )
    said = [event for event in events if isinstance(event, Said)]
    cues = [
        Cue.at("remark" if each.remark else each.word, narrator.place(each.seat), n * _SEAT_SECONDS)
        for n, each in enumerate(said)
    ]
    calls = [call_of(narrator, each, before, is_alone=len(said) == 1) for each in said]
    lines = [narrator.words("mus-call", word=call) for call in calls]
    seats = [each.seat for each in said]
    return Beat(_said(narrator, said, calls[0]), cues, aloud=_calls(narrator, seats, lines, cues))


def _calls(narrator: Teller, seats: Sequence[int], lines: list[str], cues: list[Cue]) -> list[Beat]:
    return [
        narrator.call(seat, line, replace(cue, delay=0))
        for seat, line, cue in zip(seats, lines, cues, strict=True)
    ]


def _said(narrator: Teller, said: list[Said], first_call: str) -> str:
    words, first = narrator.words, said[0]
    if len(said) == 1:
        return words("mus-says", word=first_call, **narrator.who(first.seat))
    if first.word == "descarte":
        figures = [cards_asked(narrator, each.seat, each.amount) for each in said]
        return words("mus-discards", figures=words.listing(figures, "plain"))
    return words(f"mus-all-say-{first.word}", names=narrator.names([each.seat for each in said]))


def _opened(narrator: Teller, view: MusView) -> Beat:
    words, lance, players = narrator.words, view.lance, view.setup.players
    name = lance_name(words, lance.name)
    if lance.name in (GRANDE, CHICA):  # The prompt names the lance to whoever speaks first.
        return Beat("" if lance.speakers[0] == narrator.you else words("mus-opens", lance=name))
    holders = lance.speakers if lance.name in DECLARED else ()
    line = words(
        "mus-no-juego" if lance.name == PUNTO else "mus-declared",
        lance=name,
        holders="nobody" if not holders else "all" if len(holders) == players else "some",
        players=players,
        names=narrator.names_and_you(holders) if holders else "",
        contested=int(lance.is_contested),
    )
    seats = view.setup.round_from(view.mano)
    cues = [
        Cue.at("yes" if seat in holders else "no", narrator.place(seat), n * _SEAT_SECONDS)
        for n, seat in enumerate(seats)
    ]
    declared = lance_name(words, JUEGO if lance.name == PUNTO else lance.name)
    lines = [
        words("mus-declares", lance=declared, has=int(seat in holders), first=int(seat == seats[0]))
        for seat in seats
    ]
    then = [Beat(words("mus-opens", lance=name))] if lance.name == PUNTO else []
    return Beat(line, cues, aloud=_calls(narrator, seats, lines, cues) + then)
