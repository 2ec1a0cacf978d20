"""The page that lists the household."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.gathering.household import Person
from game.interaction.picker import Choice
from game.interaction.players import portrait_of
from game.scenes.people.doubles import Doubles
from game.scenes.people.face_list import draw_with_faces
from game.scenes.people.labels import distinct_name, in_order, ways_of_playing
from game.scenes.people.new_person import ask_for_new_person
from game.scenes.people.person_menu import PersonMenu
from game.scenes.people.reading import ResultsReading
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.menu import Menu
from game.ui.progress import Progress


class PeopleMenu(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading = ResultsReading(app)
        self._doubles = Doubles(app, self._reading)
        self._listed: list[Person] = []

    def title(self) -> str:
        return self.words("menu-family")

    def text(self) -> str:
        return "" if self._listed else self.words("people-nobody")

    def choices(self) -> Sequence[Choice]:
        words, household, ways = self.words, self.app.household, ways_of_playing(self.words)
        self._listed = in_order(household)
        people = [
            Choice(
                distinct_name(words, household, each), partial(self._open, each), ways[each.kind]
            )
            for each in self._listed
        ]
        return [*people, Choice(words("people-add"), self._add)]

    def enter(self) -> None:
        household = self.app.household
        household.update()
        if household.adoption:
            self.refresh()
            self.app.stack.push(Progress(self.app, self.title(), household.adoption, self.enter))
        else:
            super().enter()

    def is_about_to_ask(self) -> bool:
        return self._doubles.is_due

    def update(self) -> bool:
        self._reading.update()
        if has_news := self._listed != in_order(self.app.household):
            focused = self._listed[self.picker.index or 0 :][:1]
            self._focus(focused[0].id if focused else None)
        return self._doubles.ask(self) or has_news

    def is_working(self) -> bool:
        return not self._reading.is_done or self.app.household.adoption is not None

    def draw_choices(self, canvas: Canvas, area: FRect) -> None:
        draw_with_faces(self, canvas, area, dict(enumerate(map(portrait_of, self._listed))))

    def _focus(self, person_id: str | None) -> None:
        """Lists the people afresh, and focuses one of them, or with None the last row."""
        self.refresh()
        if person_id is None:
            self.picker.focus(len(self._listed))
        for index, each in enumerate(self._listed):
            if person_id in each.ids:
                self.picker.focus(index)

    def _open(self, person: Person) -> None:
        def closed(news: str) -> None:
            self._focus(person.id)
            if news:
                self.changed(news)
            else:
                self.say_where()

        self.app.stack.push(PersonMenu(self.app, person.id, closed))

    def _add(self) -> None:
        def added(person: Person) -> None:
            self._focus(person.id)
            self.changed(self.words("people-added", name=self.words.person(person.name)))

        ask_for_new_person(self.app, added)
