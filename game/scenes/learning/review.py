"""The review of a deal or a match: its menu, and a person's costliest decisions."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.locales.words import sentences
from game.scenes.learning.walkthrough import Walkthrough
from game.table.review import Regret, SecondThoughts, finished_deals, shows_all_cards
from game.ui.menu import Menu
from game.ui.picker import Choice

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene


def deals_at(table: "TableScene[Any, Any]") -> list[range]:
    return finished_deals(table.company.match.events, table.table.perspectives[None].cursor)


def open_review(table: "TableScene[Any, Any]") -> None:
    if deals := deals_at(table):
        table.app.stack.push(ReviewMenu(table, deals))
    else:
        table.refuse(table.words("review-too-soon", game=table.company.match.setup.game))


class ReviewMenu(Menu):
    def __init__(self, table: "TableScene[Any, Any]", deals: list[range]) -> None:
        super().__init__(table.app)
        self._table = table
        self._deals = deals
        self._whole = bool(table.table.perspectives[None].view.winners)

    def title(self) -> str:
        return self.words("review-title")

    def choices(self) -> Sequence[Choice]:
        table, words = self._table, self.words
        span = range(self._deals[0 if self._whole else -1].start, self._deals[-1].stop)
        game, people = table.company.match.setup.game, table.table.people
        cards_open = int(table.coach_type is not None and shows_all_cards(table.company))
        choices = [Choice(words("review-steps", open=cards_open), partial(self._walk, span))]
        for seat in people if table.coach_type else ():
            who = "me" if len(people) == 1 else "other"
            label = words("review-decisions", who=who, name=table.narrator.name(seat))
            choices.append(Choice(label, partial(self._judge, span, seat, label)))
        if len(self._deals) > 1:
            scope = words.phrase("review-whole" if self._whole else "review-last", game=game)
            choices.append(Choice(words("review-scope"), self._change_scope, scope))
        return choices

    def _change_scope(self) -> None:
        self._whole = not self._whole
        self.changed()

    def _walk(self, span: range) -> None:
        self.app.stack.push(Walkthrough(self._table, span))

    def _judge(self, span: range, seat: int, title: str) -> None:
        self.app.stack.push(Decisions(self._table, span, seat, title))


class Decisions(Menu):
    lines_a_row = 4

    def __init__(self, table: "TableScene[Any, Any]", span: range, seat: int, title: str) -> None:
        super().__init__(table.app)
        assert table.coach_type is not None
        self._table = table
        self._title = title
        self._coach = table.coach_type(table.table.perspectives[seat].narrator)
        self._thoughts = SecondThoughts(table.company, span, seat)
        self._regrets: list[Regret[Any]] | None = None
        self.picker.counts = False

    def title(self) -> str:
        return self._title

    def text(self) -> str:
        return self.words("review-how-judged") if self._regrets else ""

    def choices(self) -> Sequence[Choice]:
        if self._regrets is None:
            return [Choice(self.words("review-thinking"), self.changed)]
        choices = [Choice(self._line(each), partial(self._show, each)) for each in self._regrets]
        return choices or [Choice(self.words("review-no-regrets"), self.back)]

    def update(self) -> bool:
        if self._regrets is not None or not self._thoughts.consultation.is_done:
            return False
        self._regrets = self._thoughts.costliest(self._coach.slight)
        self.picker.counts = bool(self._regrets)
        self.changed(self.text())
        return True

    def is_working(self) -> bool:
        return self._regrets is None

    def leave(self) -> None:
        self._thoughts.consultation.cancel()

    def _deal_of(self, regret: Regret[Any]) -> tuple[int, range]:
        return next(each for each in enumerate(deals_at(self._table), 1) if regret.place in each[1])

    def _line(self, regret: Regret[Any]) -> str:
        game = regret.view.setup.game
        when = self.words("review-deal", number=self._deal_of(regret)[0], game=game)
        return sentences(when, self._coach.hindsight(regret.view, regret.played, regret.advice))

    def _show(self, regret: Regret[Any]) -> None:
        self.app.stack.push(Walkthrough(self._table, self._deal_of(regret)[1], regret.place))
