"""Adjusts articles and prepositions to the next word: "al abuelo", "col sette", "ad Anna"."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from game.locales.names import folded

_BEFORE_A_SENTENCE = re.compile(r"(?:[.!?] |[¡¿])$")
_A_WORD = re.compile(r"\w")


class Articles:
    """Gives an article to a name that is a common noun, such as "Abuela"."""

    def __init__(self, nouns: Mapping[str, str]) -> None:
        """`nouns` maps each article to its nouns, separated by spaces."""
        self._article_of = {
            noun: article for article, each in nouns.items() for noun in folded(each).split()
        }
        articles = "|".join(re.escape(_spaced(article)) for article in nouns)
        self._pattern = rf"\b({articles})(?=(\w+))"

    def before(self, name: str) -> str:
        """Returns a name with its article, if it takes one: "Tía Carmen" is "la tía Carmen"."""
        words = re.sub(r"^(\w+)['’]", r"\1' ", name).split()  # noqa: RUF001
        if len(words) > 1 and self._article_of.get(folded(words[1])) == words[0].lower():
            del words[0]
        if not words or (article := self._article_of.get(folded(words[0]))) is None:
            return name
        return _spaced(article) + " ".join([words[0].lower(), *words[1:]])

    def capitalise_in(self, line: str) -> str:
        """Capitalises the article of such a name wherever it opens a later sentence of a line."""
        return re.sub(self._pattern, self._capitalise, line) if self._article_of else line

    def _capitalise(self, found: re.Match[str]) -> str:
        article, noun = found.groups()
        is_ours = self._article_of.get(folded(noun)) == article.strip()
        opens = is_ours and _BEFORE_A_SENTENCE.search(found.string, 0, found.start())
        return article.capitalize() if opens else article


class Joins:
    """Applies contractions ("a el" to "al") and elisions ("a" to "ad" before a vowel)."""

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

    def apply_to(self, line: str, facts: Collection[object]) -> str:
        """Applies the rules to a line, but not inside a fact, which may be a player's own text."""
        for rule in self._rules:
            if rule.old in line:
                whole = [re.escape(each) for each in map(str, facts) if rule.old in each]
                line = re.sub(
                    "|".join([*whole, rf"\b({re.escape(rule.old)})"]), rule.replacement, line
                )
        return line


class _Rule(NamedTuple):
    old: str
    new: str
    following: re.Pattern[str]

    def replacement(self, found: re.Match[str]) -> str:
        is_joined = found[1] and self.following.match(found.string[found.end() :])
        return self.new if is_joined else found[0]


def _rules(old: str, new: str, following: re.Pattern[str]) -> Iterator[_Rule]:
    """Yields a rule as written, and its form at the start of a sentence.

    No other capital letter matches, so "a El Greco" is left alone.
    """
    if not (old.strip() and new.strip() and new.isprintable()):
        raise ValueError(repr(new))
    yield _Rule(_spaced(old), _spaced(new), following)
    yield _Rule(_spaced(old.capitalize()), _spaced(new.capitalize()), following)


def _spaced(word: str) -> str:
    return word if word.endswith("'") else f"{word} "
