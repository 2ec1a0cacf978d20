"""Words a person's name and way of playing, and spells a name that sounds like another."""

import unicodedata

from game.gathering.household import Household, Person
from game.locales.names import folded
from game.locales.words import Words
from game.table.seats import GUEST, PHONE

WAYS_OF_PLAYING = ("human", "ears", "eyes", PHONE, GUEST)
_MARKS = {"\u0301": "acute", "\u0300": "grave", "\u0308": "diaeresis"}


def name_of(words: Words, person: Person) -> str:
    return person.name or words("statistics-unnamed")


def in_order(household: Household) -> list[Person]:
    """Returns the people in alphabetical order, with the nameless player last."""
    return sorted(household, key=lambda person: (not person.name, folded(person.name)))


def ways_of_playing(words: Words) -> dict[str, str]:
    return {kind: words.phrase(f"people-kind-{kind}") for kind in WAYS_OF_PLAYING}


def hints_on_ways(words: Words, game: str = "") -> dict[str, str]:
    return {
        kind: words(f"setup-kind-{kind}-hint", pieces=words.pieces(game))
        for kind in WAYS_OF_PLAYING
    }


def has_only_more_accents(name: str, other: str) -> bool:
    """Returns whether a name is another with accents added, as Lucía is Lucia."""
    return name.casefold() != folded(name) == other.casefold()


def told_from(words: Words, name: str, other: str) -> str:
    """Returns a name with its spelling, to tell it by ear from one that sounds alike."""
    is_accented = has_only_more_accents(name, other)
    if is_accented or has_only_more_accents(other, name):
        return words.phrase("people-accented", name=name, has_accent=int(is_accented))
    letters = words.listing((_letter(words, each) for each in name), "plain")
    return words.phrase("people-spelt", name=name, letters=letters)


def distinct_name(words: Words, household: Household, person: Person) -> str:
    """Returns a person's name for a list, with its spelling if another there sounds the same."""
    others = [each for each in household.sounding_like(person.name) if each.id != person.id]
    if not others:
        return name_of(words, person)
    return told_from(words, person.name, others[0].name if len(others) == 1 else "")


def _letter(words: Words, letter: str) -> str:
    if not letter.isalnum():
        return words.phrase("menu-field-sign", code=f"u{ord(letter):x}", sign=letter)
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if len(marks) == 1 and marks[0] in _MARKS:
        return words.phrase("people-marked-letter", letter=base.upper(), mark=_MARKS[marks[0]])
    return words.phrase("people-letter-y") if letter in "yY" else letter.upper()
