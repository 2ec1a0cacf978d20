"""Asks for a new person's name, and how they play."""

from collections.abc import Callable, Sequence
from functools import partial

from game.gathering.household import Person
from game.interaction.picker import Choice
from game.locales.names import LONGEST_NAME, as_heard
from game.locales.words import capitalised
from game.scenes.people import changes
from game.scenes.people.doubles import DoubleQuestion, matches_played
from game.scenes.people.labels import hints_on_ways, ways_of_playing
from game.scenes.people.reading import ResultsReading
from game.ui.app import App
from game.ui.menu import Question
from game.ui.text_field import TextField

_Then = Callable[[Person], None]


def ask_for_new_person(app: App, then: _Then) -> None:
    """Calls `then` with the person, who may turn out to be one that the household has already.

    Escape adds nobody, and returns to the page that asked.
    """
    ask_name(app, app.words("people-ask-name"), "", partial(_named, app, then))


def ask_name(app: App, question: str, offered: str, accept: Callable[[str], None]) -> None:
    """Asks for a name until it gets one that a voice can say."""

    def check(name: str) -> None:
        if as_heard(name):
            accept(name)
        else:
            ask_name(app, app.words("people-needs-name"), offered, accept)

    app.stack.push(TextField(app, question, offered, LONGEST_NAME, check))


def _named(app: App, then: _Then, name: str) -> None:
    words, known = app.words, app.household.named(name)
    if known and known.is_removed:
        then(changes.add(app, name))
    elif known:
        again = partial(ask_name, app, words("people-another-name"), "", partial(_named, app, then))
        choices = [Choice(words("menu-yes"), partial(then, known)), Choice(words("menu-no"), again)]
        app.stack.push(Question(app, words("people-already", name=known.name), choices))
    elif alike := app.household.sounding_like(name):
        reading = ResultsReading(app)
        ask = partial(_ask_whether_one_of, app, then, name, alike, reading)
        reading.when_done(words("menu-family"), ask)
    else:
        _ask_how_they_play(app, then, name)


def _ask_whether_one_of(
    app: App, then: _Then, name: str, alike: Sequence[Person], reading: ResultsReading
) -> None:
    if not alike:
        _ask_how_they_play(app, then, name)
        return
    person, *others = alike
    matches = [(person.name, matches_played(reading.results())[person.id]), (name, 0)]
    are_two = partial(_ask_whether_one_of, app, then, name, others, reading)
    app.stack.push(
        DoubleQuestion(app, matches, lambda kept: then(changes.rename(app, person, kept)), are_two)
    )


def _ask_how_they_play(app: App, then: _Then, name: str) -> None:
    def add(kind: str) -> None:
        alike = app.household.sounding_like(name)
        person = changes.add(app, name, kind)
        for other in alike:
            app.household.tell_apart(person.id, other.id)
        then(app.household[person.id])

    words, hints = app.words, hints_on_ways(app.words)
    choices = [
        Choice(capitalised(label), partial(add, kind), hint=hints[kind])
        for kind, label in ways_of_playing(words).items()
    ]
    app.stack.push(Question(app, words("people-ask-kind", name=words.person(name)), choices))
