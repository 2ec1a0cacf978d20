"""The ways into a lesson, and on from each of its chapters."""

from collections.abc import Sequence
from functools import partial

from game.registry import GAMES
from game.scenes.friendly import Friendly
from game.scenes.games import open_table
from game.scenes.learning import progress
from game.scenes.learning.progress import Bookmark
from game.scenes.learning.script import Lesson, lessons_of
from game.scenes.learning.teaching import Teaching
from game.scenes.occasion import START
from game.scenes.plan import Plan, last_plan
from game.ui.app import App
from game.ui.menu import Menu, Question
from game.ui.picker import Choice


def play_or_learn(app: App, plan: Plan, opens: str) -> None:
    """Sit down to a match. The first of each game offers its lesson."""
    if plan.game in app.settings.lessons_offered:
        _play(app, plan, opens)
        return
    words = app.words
    choices = [
        Choice(words("lesson-offer-no"), partial(_play, app, plan, START)),
        Choice(words("lesson-offer-yes"), partial(_take_up, app, _lesson_for(plan), plan)),
    ]
    app.stack.push(Question(app, words("lesson-offer"), choices))


def learn(app: App, game: str) -> None:
    plan = last_plan(game, app.settings.setups) or Plan.usual(game)
    _take_up(app, _lesson_for(plan), plan)


def _play(app: App, plan: Plan, opens: str) -> None:
    _no_more_offers(app, plan.game)
    open_table(Friendly(app, plan.sitting(app.words, app.settings.name), opens))


def _no_more_offers(app: App, game: str) -> None:
    if game not in app.settings.lessons_offered:
        app.change(lessons_offered={**app.settings.lessons_offered, game: True})


def _lesson_for(plan: Plan) -> Lesson:
    lessons = lessons_of(plan.game)
    return next((lesson for lesson in lessons if lesson.preset == plan.preset), lessons[0])


def _take_up(app: App, lesson: Lesson, afterwards: Plan) -> None:
    _teach(app, lesson, progress.bookmark(app, lesson), afterwards)


def _teach(app: App, lesson: Lesson, mark: Bookmark, afterwards: Plan) -> None:
    def ended() -> None:
        app.stack.clear()
        app.stack.push(ChapterEnd(app, lesson, mark.chapter, afterwards))

    _no_more_offers(app, lesson.game)
    open_table(Teaching(app, lesson, mark, ended))


class LessonsMenu(Menu):
    def title(self) -> str:
        return self.words("lesson-menu")

    def choices(self) -> Sequence[Choice]:
        return [
            Choice(self.words(f"lesson-{each.name}"), partial(self._open, each), self._state(each))
            for game in GAMES
            for each in lessons_of(game)
        ]

    def _state(self, lesson: Lesson) -> str:
        if progress.is_done(self.app, lesson):
            return self.words.phrase("lesson-state-done")
        is_begun = any(progress.bookmark(self.app, lesson))
        return self.words.phrase("lesson-state-begun") if is_begun else ""

    def _open(self, lesson: Lesson) -> None:
        app, words, mark = self.app, self.words, progress.bookmark(self.app, lesson)
        teach = partial(_teach, app, lesson, afterwards=Plan.usual(lesson.game, lesson.preset))
        choices = [Choice(words("lesson-take-up"), partial(teach, mark))] if any(mark) else []
        choices += [
            Choice(lesson.chapter_name(words, number), partial(teach, Bookmark(number)))
            for number in range(len(lesson.chapters))
        ]
        app.stack.push(Question(app, words(f"lesson-{lesson.name}"), choices))


class ChapterEnd(Menu):
    can_go_back = False

    def __init__(self, app: App, lesson: Lesson, chapter: int, afterwards: Plan) -> None:
        """`afterwards` is the match to offer at the end of the lesson."""
        super().__init__(app)
        self._lesson = lesson
        self._chapter = chapter
        self._afterwards = afterwards
        self._goes_on = chapter + 1 < len(lesson.chapters)

    def title(self) -> str:
        return self.words("lesson-chapter-done" if self._goes_on else "lesson-done")

    def choices(self) -> Sequence[Choice]:
        app, words, lesson, number = self.app, self.words, self._lesson, self._chapter
        teach = partial(_teach, app, lesson, afterwards=self._afterwards)
        if self._goes_on:
            name = lesson.chapter_name(words, number + 1)
            onward = Choice(words("lesson-next"), partial(teach, Bookmark(number + 1)), name)
        else:
            onward = Choice(words("lesson-play"), partial(_play, app, self._afterwards, START))
        again = Choice(words("lesson-again"), partial(teach, Bookmark(number)))
        return [onward, again, Choice(words("menu-main"), self.back)]

    def back(self) -> None:
        self.app.go_home()
