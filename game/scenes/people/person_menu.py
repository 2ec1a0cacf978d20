"""The page of one person: their name, face and choices, and merging or removing them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.art.portraits import FACES, Portrait
from game.audio.cue import Cue
from game.gathering.faces import faces_for
from game.gathering.household import Person
from game.interaction.picker import Choice
from game.interaction.players import portrait_of
from game.locales.languages import LANGUAGES
from game.locales.words import sentences
from game.scenes.people import changes
from game.scenes.people.face_list import FaceQuestion
from game.scenes.people.labels import (
    distinct_name,
    hints_on_ways,
    in_order,
    name_of,
    ways_of_playing,
)
from game.scenes.people.new_person import ask_name
from game.speech.cast import GENDERS, gender_of
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import cut_top
from game.ui.menu import Menu, confirm
from game.ui.pieces import draw_picture

_FACE = 150


class PersonMenu(Menu):
    def __init__(self, app: App, person_id: str, closed: Callable[[str], None]) -> None:
        """`closed` is called when the page has closed, with any news of a merge or a removal."""
        super().__init__(app)
        self._person_id = person_id
        self._closed = closed

    def title(self) -> str:
        return name_of(self.words, self._person)

    def choices(self) -> Sequence[Choice]:
        words, person = self.words, self._person
        set_kind = partial(changes.set_kind, self.app, person)
        voices = {gender: words.phrase(f"settings-gender-{gender}") for gender in GENDERS}
        languages = {code: language.name for code, language in LANGUAGES.items()}
        languages = {"": words.phrase("people-browsers-language"), **languages}
        usual = words.phrase("people-as-the-computer", is_on=int(self.app.settings.confirm_cards))
        confirming = {None: usual, True: words.phrase("menu-on"), False: words.phrase("menu-off")}
        ways, hints = ways_of_playing(words), hints_on_ways(words)
        face = words.phrase(f"people-face-{portrait_of(person).looks.name}")
        choices = [
            Choice(
                words("people-name"), self._ask_name, person.name or words.phrase("people-no-name")
            ),
            self.selector(words("people-kind"), ways, person.kind, set_kind, hints),
            Choice(words("people-face"), self._choose_face, face),
            self.selector(words("people-voice"), voices, self._gender, self._setter("voice")),
            self.selector(
                words("people-language"), languages, person.language, self._setter("language")
            ),
            self.selector(
                words("settings-confirm_cards"),
                confirming,
                person.confirms_cards,
                self._setter("confirms_cards"),
            ),
            Choice(words("people-forget"), self._ask_to_forget),
            Choice(words("people-merge"), self._choose_other),
        ]
        # The nameless player could not be brought back, since there is no name to add again.
        return choices + [Choice(words("people-remove"), self._ask_to_remove)] * bool(person.name)

    def back(self) -> None:
        self._close("")

    def draw_choices(self, canvas: Canvas, area: FRect) -> None:
        strip, area = canvas.cut_start(area, _FACE)
        draw_picture(canvas, portrait_of(self._person), cut_top(strip, _FACE)[0])
        super().draw_choices(canvas, area)

    @property
    def _person(self) -> Person:
        return self.app.household[self._person_id]

    @property
    def _gender(self) -> str:
        person = self._person
        return person.voice or gender_of(
            person.name, self.app.settings.genders, self.words.language
        )

    def _called(self, person: Person) -> str:
        return self.words.person(distinct_name(self.words, self.app.household, person))

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: changes.change(self.app, self._person, **{field: value})

    def _close(self, news: str) -> None:
        self.app.stack.pop(partial(self._closed, news))

    def _ask_name(self) -> None:
        ask_name(self.app, self.words("people-ask-name"), self._person.name, self._rename)

    def _rename(self, name: str) -> None:
        other = self.app.household.named(name)
        if other and other.id != self._person.id:
            taken = self.words(
                "people-name-taken", name=other.name, is_removed=int(other.is_removed)
            )
            self._ask_to_merge(other, taken)
        else:
            changes.rename(self.app, self._person, name)
            self.changed()

    def _choose_face(self) -> None:
        def choose(face: str) -> None:
            changes.change(self.app, person, face=face)
            self.changed()

        words, person = self.words, self._person
        faces, answers = list(dict.fromkeys((*faces_for(self._gender), *FACES))), []
        others = [each for each in in_order(self.app.household) if each.id != person.id]
        for face in faces:
            wearers = [words.person(name_of(words, each)) for each in others if each.face == face]
            hint = (
                words("people-face-taken", names=words.listing(wearers), count=len(wearers))
                if wearers
                else ""
            )
            choice = Choice(words(f"people-face-{face}"), partial(choose, face), hint=hint)
            answers.append((choice, Portrait(FACES[face])))
        index = faces.index(portrait_of(person).looks.name)
        self.app.stack.push(FaceQuestion(self.app, words("people-face"), answers, index))

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            changes.change(self.app, self._person, keys=())
            self.changed(words("people-forgotten"))

        words, person = self.words, self._person
        if person.keys:
            question = words("people-forget-question", name=self._called(person))
            confirm(self.app, question, forget, words("people-forget-text"))
        else:
            self.reply(words("people-no-phones"), Cue("edge"))

    def _choose_other(self) -> None:
        words, household = self.words, self.app.household
        answers = [
            (
                Choice(distinct_name(words, household, each), partial(self._ask_to_merge, each)),
                portrait_of(each),
            )
            for each in in_order(household)
            if each.id != self._person.id
        ]
        if answers:
            title = words("people-merge-with", name=self._called(self._person))
            self.app.stack.push(FaceQuestion(self.app, title, answers))
        else:
            self.reply(words("people-nobody-else"), Cue("edge"))

    def _ask_to_merge(self, other: Person, reason: str = "") -> None:
        def merge() -> None:
            self._close(words("people-merged", name=changes.merge(self.app, gone, kept).name))

        words = self.words
        gone, kept = (self._person, other) if other.name else (other, self._person)
        names = words.listing(map(self._called, (self._person, other)))
        question = sentences(reason, words("people-merge-question", names=names))
        confirm(self.app, question, merge, words("people-merge-text", name=kept.name))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            changes.remove(self.app, self._person)
            self._close(words("people-removed", name=name))

        words, name = self.words, self._called(self._person)
        question = words("people-remove-question", name=name)
        confirm(self.app, question, remove, words("people-remove-text"))
