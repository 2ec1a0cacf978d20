"""Words what each side has captured in this deal. Every capture is made in sight of all."""

from game.engine.cards import OROS, SEVEN_OF_OROS, SUITS
from game.games.escoba.scoring import (
    REY_OF_OROS,
    RUN_OF_OROS,
    SHORTEST_NAPOLA,
    napola,
    napola_needs,
)
from game.games.escoba.view import EscobaView
from game.games.escoba.words.narration import EscobaNarrator, in_order
from game.locales.words import sentences


def mine(narrator: EscobaNarrator, view: EscobaView) -> str:
    """Returns my side's tally and what is left to deal. An onlooker gets every side's tally."""
    sides = narrator.sides_from_mine() if view.seat is None else [view.setup.side_of(view.seat)]
    return sentences(*_tallies(narrator, view, sides), stock(narrator, view))


def every_side(narrator: EscobaNarrator, view: EscobaView) -> list[str]:
    """Returns each side's tally, with mine last since it has a key to itself."""
    first, *others = narrator.sides_from_mine()
    return _tallies(narrator, view, [*others, first])


def stock(narrator: EscobaNarrator, view: EscobaView) -> str:
    return narrator.words("escoba-stock", count=view.stock)


def very_cards(narrator: EscobaNarrator, view: EscobaView) -> list[str]:
    """Returns the captured cards by name, in a line for each side and suit."""
    words, names, lines = narrator.words, narrator.cards, []
    for side in narrator.sides_from_mine():
        for suit in SUITS:
            if cards := [card for card in in_order(view.piles[side]) if card.suit == suit]:
                facts = {"suit": names.suit(suit), "cards": names.listing(cards, "the-rank")}
                lines.append(words("escoba-pile-suit", **facts, **narrator.side(side)))
    return lines


def note(narrator: EscobaNarrator, view: EscobaView, side: int) -> str:
    """Returns the label that is drawn beside a side's pile."""
    words, pile = narrator.words, view.piles[side]
    if not pile:
        return words("escoba-pile", **_facts(narrator, view, side))
    has_the_seven = int(SEVEN_OF_OROS in pile)
    parts = [words("escoba-pile-note", seven=has_the_seven, **_facts(narrator, view, side))]
    if view.setup["re_bello"] and REY_OF_OROS in pile:
        parts.append(words.phrase("escoba-pile-note-rey"))
    if view.setup["napola"] and napola(pile):
        parts.append(words.phrase("escoba-pile-note-napola", count=napola(pile)))
    return words.listing(parts, "plain")


def _tallies(narrator: EscobaNarrator, view: EscobaView, sides: list[int]) -> list[str]:
    words = narrator.words
    piles = [words("escoba-pile", **_facts(narrator, view, side)) for side in sides]
    prizes = {SEVEN_OF_OROS: "escoba-seven-held"}
    if view.setup["re_bello"]:
        prizes[REY_OF_OROS] = "escoba-rey-held"
    held = [
        words(line, deck=narrator.cards.deck, **narrator.side(side))
        for card, line in prizes.items()
        for side, pile in enumerate(view.piles)
        if card in pile
    ]
    return piles + held + (_napola(narrator, view) if view.setup["napola"] else [])


def _napola(narrator: EscobaNarrator, view: EscobaView) -> list[str]:
    """Returns how the napola stands, once somebody has one of the oros that it begins with."""
    words = narrator.words
    for side, pile in enumerate(view.piles):
        if run := napola(pile):
            return [words("escoba-napola-held", count=run, **narrator.side(side))]
        if begun := [card for card in RUN_OF_OROS[:SHORTEST_NAPOLA] if card in pile]:
            if not napola_needs(view.piles, side):
                return [words("escoba-napola-broken")]
            cards = narrator.cards.listing(begun, "the")
            return [words("escoba-napola-begun", cards=cards, **narrator.side(side))]
    return []


def _facts(narrator: EscobaNarrator, view: EscobaView, side: int) -> dict[str, object]:
    pile = view.piles[side]
    return {
        "cards": len(pile),
        "oros": sum(card.suit == OROS for card in pile),
        "sevens": sum(card.value == 7 for card in pile),
        "escobas": view.escobas[side],
        "deck": narrator.cards.deck,
        "preset": view.setup.preset,
        **narrator.side(side),
    }
