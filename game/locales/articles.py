"""Small words that change with the next: "le toca al abuelo", "col sette", "tocca ad Anna"."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from game.locales.names import folded

_BEFORE_A_SENTENCE = re.compile(r"(?:[.!?] |[¡¿])$")
_A_WORD = re.compile(r"\w")


class Articles:
    """Names that are common nouns take one in a sentence."""

    def __init__(self, nouns: Mapping[str, str]) -> None:
        """`nouns` lists those that each article goes with."""
        self._of = {
            noun: article for article, each in nouns.items() for noun in folded(each).split()
        }
        articles = "|".join(re.escape(_spaced(article)) for article in nouns)
        self._in_a_line = rf"\b({articles})(?=(\w+))"

    def before(self, name: str) -> str:
        """ "La tía Carmen" or "Tía Carmen" becomes "la tía Carmen"; "Carmen" stays as it is."""
        words = re.sub(r"^(\w+)['’]", r"\1' ", name).split()  # noqa: RUF001
        if len(words) > 1 and self._of.get(folded(words[1])) == words[0].lower():
            del words[0]
        if not words or (article := self._of.get(folded(words[0]))) is None:
            return name
        return _spaced(article) + " ".join([words[0].lower(), *words[1:]])

    def fitted(self, line: str) -> str:
        """With the capital that opens a sentence."""
        return re.sub(self._in_a_line, self._fit, line) if self._of else line

    def _fit(self, found: re.Match[str]) -> str:
        article, noun = found.groups()
        is_ours = self._of.get(folded(noun)) == article.strip()
        opens = is_ours and _BEFORE_A_SENTENCE.search(found.string, 0, found.start())
        return article.capitalize() if opens else article


class Joins:
    """Two words that make one; and, by a sound, what a word becomes before it."""

    def __init__(
        self,
        contractions: Mapping[str, str],
        elisions: Mapping[str, Mapping[str, str]],
        sounds: Mapping[str, re.Pattern[str]],
    ) -> None:
        listed = [(contractions, _A_WORD), *((elisions[name], sounds[name]) for name in elisions)]
        self._rules = [
            rule
            for changes, following in listed
            for old, new in changes.items()
            for rule in _rules(old, new, following)
        ]

    def made(self, line: str, facts: Collection[object]) -> str:
        """Never within one of the facts that were filled in, which may be a player's own text."""
        for rule in self._rules:
            if rule.old in line:
                whole = [re.escape(each) for each in map(str, facts) if rule.old in each]
                line = re.sub("|".join([*whole, rf"\b({re.escape(rule.old)})"]), rule.applied, line)
        return line


class _Rule(NamedTuple):
    old: str
    new: str
    following: re.Pattern[str]

    def applied(self, found: re.Match[str]) -> str:
        is_joined = found[1] and self.following.match(found.string[found.end() :])
        return self.new if is_joined else found[0]


def _rules(old: str, new: str, following: re.Pattern[str]) -> Iterator[_Rule]:
    """As written, and as it opens a sentence. No other capital matches: "a El Greco"."""
    if not (old.strip() and new.strip() and new.isprintable()):
        raise ValueError(repr(new))
    yield _Rule(_spaced(old), _spaced(new), following)
    yield _Rule(_spaced(old.capitalize()), _spaced(new.capitalize()), following)


def _spaced(word: str) -> str:
    return word if word.endswith("'") else f"{word} "
