"""Table talk: calls for mus, discards, declarations and bets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from game.audio.cue import Cue
from game.engine.events import Event
from game.locales.words import Words, sentences
from game.mus.betting import Lance
from game.mus.events import Discarded, LanceClosed, LanceOpened, ManoMoved, Said
from game.mus.hands import CHICA, DECLARED, GRANDE, PUNTO
from game.mus.recount import Teller, lance_name, stones_falling
from game.mus.view import MusView
from game.telling.beat import Beat

_SEAT_SECONDS = 0.25


def is_quiet(event: Event) -> bool:
    """Whether it is a word that several seats say in a row without anybody taking notice."""
    quiet_words = ("mus", "paso", "descarte", "no-quiero")
    return isinstance(event, Said) and event.word in quiet_words and not event.remark


def tell(teller: Teller, passage: Sequence[Event], view: MusView) -> Beat:
    lines, cues = [], list[Cue]()
    heard = [event for event in passage if not isinstance(event, Discarded)]
    for _, group in groupby(heard, key=_same_word):
        events = list(group)
        for event in events:
            view = view.after(event)
        beat = _sentence(teller, events, view)
        lines.append(beat.text)
        start = cues[-1].delay + _SEAT_SECONDS if cues else 0
        cues += [replace(cue, delay=start + cue.delay) for cue in beat.cues]
    return Beat(sentences(*lines), cues, hold=cues[-1].delay if cues else 0)


def word_of(words: Words, said: Said) -> str:
    """What a seat says aloud."""
    word = "mas" if said.word == "envido" and said.facing_bet else said.word
    return words.phrase(f"mus-says-{said.remark or word}", amount=said.amount)


def lance_facts(teller: Teller, lance: Lance) -> dict[str, object]:
    if not lance.is_contested:
        state = "unopposed" if lance.speakers else "nobody"
    elif lance.bettor is None:
        state = "open" if lance.waiting else "paso"
    else:
        outcome = "bet" if lance.waiting else "accepted" if lance.is_accepted else "refused"
        state = f"ordago-{outcome}" if lance.is_ordago else outcome
    return {
        "lance": lance_name(teller.words, lance.name),
        "state": state,
        "stake": lance.stake,
        "more": lance.stake - lance.previous,
        "raised": int(lance.previous > 0),
        **teller.who(lance.bettor or 0),
    }


def _same_word(event: Event) -> object:
    return event.word if isinstance(event, Said) and is_quiet(event) else event


def _sentence(teller: Teller, events: list[Event], view: MusView) -> Beat:
    match events[0]:
        case ManoMoved(mano):
            return Beat(teller.words("mus-mano-moves", **teller.who(mano)))
        case LanceOpened():
            return _opened(teller, view)
        case LanceClosed(side, stones) if side is not None:
            line = teller.words("mus-stones-for", stones=stones, **teller.side(side))
            return Beat(line, stones_falling(teller, side, stones))
        case LanceClosed():
            worth_saying = view.lance.is_contested and not view.lance.is_ordago
            return Beat(
                teller.words("mus-closed", **lance_facts(teller, view.lance)) * worth_saying
            )
    said = [event for event in events if isinstance(event, Said)]
    cues = [
        Cue.at("remark" if each.remark else each.word, teller.place(each.seat), n * _SEAT_SECONDS)
        for n, each in enumerate(said)
    ]
    return Beat(_said(teller, said), cues)


def _said(teller: Teller, said: list[Said]) -> str:
    words, first = teller.words, said[0]
    if len(said) == 1:
        return words("mus-says", word=word_of(words, first), **teller.who(first.seat))
    if first.word == "descarte":
        figures = [
            words.phrase("table-figure", figure=e.amount, **teller.who(e.seat)) for e in said
        ]
        return words("mus-discards", figures=words.listing(figures, "plain"))
    return words(f"mus-all-say-{first.word}", names=teller.names([each.seat for each in said]))


def _opened(teller: Teller, view: MusView) -> Beat:
    words, lance, players = teller.words, view.lance, view.setup.players
    name = lance_name(words, lance.name)
    if lance.name in (GRANDE, CHICA):  # The prompt names the lance to whoever speaks first.
        return Beat("" if lance.speakers[0] == teller.you else words("mus-opens", lance=name))
    holders = lance.speakers if lance.name in DECLARED else ()
    line = words(
        "mus-no-juego" if lance.name == PUNTO else "mus-declared",
        lance=name,
        holders="nobody" if not holders else "all" if len(holders) == players else "some",
        players=players,
        names=teller.names_and_you(holders) if holders else "",
        contested=int(lance.is_contested),
    )
    cues = [
        Cue.at("yes" if seat in holders else "no", teller.place(seat), n * _SEAT_SECONDS)
        for n, seat in enumerate(view.setup.round_from(view.mano))
    ]
    return Beat(line, cues)
