"""Gives each player at a table a voice of their own."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.locales.languages import LANGUAGES
from game.locales.names import folded

WOMAN, MAN, NEUTRAL = GENDERS = ("woman", "man", "neutral")


class Timbre(NamedTuple):
    # One of eSpeak's variants, and its pitch setting from 0 to 99.
    variant: str
    pitch: int


# Timbres are given out in this order. The first few of each gender are furthest apart, and those
# most like the built-in narrators come last. Any two differ in pitch and in variant.
_TIMBRES: dict[str, Sequence[Timbre]] = {
    MAN: (
        *(Timbre("pablo", 66), Timbre("m1", 31), Timbre("m3", 36)),
        *(Timbre("m7", 56), Timbre("m2", 10), Timbre("m6", 52)),
    ),
    WOMAN: (
        *(Timbre("belinda", 56), Timbre("f2", 46), Timbre("anika", 66)),
        *(Timbre("Annie", 30), Timbre("f5", 76), Timbre("linda", 84)),
    ),
}
_IN_BETWEEN = (Timbre("steph", 29), Timbre("miguel", 91))
# Once those two are taken, neutral names get the others, from the middle of the range outwards.
_TIMBRES[NEUTRAL] = (
    *_IN_BETWEEN,
    *(_TIMBRES[gender][n] for n in (0, 1, 3, 2, 5, 4) for gender in (MAN, WOMAN)),
)


def gender_of(name: str, chosen: Mapping[str, object], language: str = "") -> str:
    """Returns the gender that the player chose for a name, or that a language lists, or NEUTRAL."""
    if (said := chosen.get(folded(name))) in GENDERS:
        return str(said)
    first_word = next(iter(folded(name).split()), "")
    if language and (own := LANGUAGES[language].genders.get(first_word)):
        return own
    # Nicola is a man in Italian and a woman in English.
    listed = {each.genders[first_word] for each in LANGUAGES.values() if first_word in each.genders}
    return listed.pop() if len(listed) == 1 else NEUTRAL


def cast(genders: Sequence[str], own: Iterable[tuple[int, int]] = ()) -> list[Timbre]:
    """Returns a different timbre for each seat. `own` pairs a seat with the number of its own."""
    given: dict[int, Timbre] = {}
    for seat, number in own:
        if (timbre := _TIMBRES[genders[seat]][number]) not in given.values():
            given[seat] = timbre
    others = (seat for seat in range(len(genders)) if seat not in given)
    for seat in sorted(others, key=lambda seat: genders[seat] == NEUTRAL):
        given[seat] = next(each for each in _TIMBRES[genders[seat]] if each not in given.values())
    return [given[seat] for seat in range(len(genders))]
