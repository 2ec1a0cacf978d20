"""The menu that reviews a deal or a match, and its lists of decisions."""

from collections.abc import Callable, Sequence
from functools import partial

from game.audio.cue import Cue
from game.engine.registry import find
from game.interaction.picker import Choice
from game.interaction.review import Decisions, PartnersDecisions, Verdict
from game.interaction.session import Session
from game.interaction.why import can_explain
from game.scenes.table.walkthrough import DrawPosition, Walkthrough
from game.table.partners_reasons import bot_partners
from game.table.review import shows_all_cards
from game.table.seated import SeatedMatch
from game.ui.app import App
from game.ui.menu import Menu
from game.ui.progress import Progress


class ReviewMenu(Menu):
    def __init__(self, app: App, session: Session, draw_position: DrawPosition) -> None:
        super().__init__(app)
        self._session = session
        self._draw_position = draw_position
        self._deals = session.finished_deals
        self._whole = session.seats[None].view.is_over

    def title(self) -> str:
        return self.words("review-title")

    def choices(self) -> Sequence[Choice]:
        session, words = self._session, self.words
        span = range(self._deals[0 if self._whole else -1].start, self._deals[-1].stop)
        # A decision is told with the cards that were held, and a lent seat's stay private.
        people = [seat for seat in session.table.people if not session.seated.seats[seat].is_lent]
        has_decisions = session.mode.parts.coach is not None
        game = session.seated.match.setup.game
        cards_open = int(find(game).rulebook.has_secrets and shows_all_cards(session.seated))
        steps = words("review-steps", open=cards_open, pieces=words.pieces(game))
        choices = [Choice(steps, partial(self._walk, span, 0))]
        for seat in people if has_decisions else ():
            who = "me" if len(session.table.people) == 1 else "other"
            label = words("review-decisions", who=who, name=session.acting.narrator.name(seat))
            choices.append(Choice(label, partial(self._judge, span, seat, label)))
        # A guest's computer does not know what the bots knew.
        if can_explain(session.mode) and isinstance(session.seated, SeatedMatch):
            partners = {bot: seat for seat in people for bot in bot_partners(session.seated, seat)}
            for bot, seat in partners.items():
                label = words("review-bots-decisions", name=session.acting.narrator.name(bot))
                choices.append(Choice(label, partial(self._explain, span, bot, seat, label)))
        if len(self._deals) > 1:
            last = words.own_or_shared(game, "review-last")
            scope = words.phrase("review-whole" if self._whole else last)
            choices.append(
                Choice(words("review-scope"), self._change_scope, scope, adjust=self._step_scope)
            )
        return choices

    def _change_scope(self) -> None:
        self._whole = not self._whole
        self.changed()

    def _step_scope(self, _step: int) -> None:
        self._whole = not self._whole
        self.adjusted("", Cue("choose"))

    def _walk(self, span: range, before: int) -> None:
        self.app.stack.push(Walkthrough(self.app, self._session, span, before, self._draw_position))

    def _judge(self, span: range, seat: int, title: str) -> None:
        decisions = Decisions(self._session, span, seat)
        self._list(title, decisions, "review-how-judged", "review-no-regrets")

    def _explain(self, span: range, bot: int, listener: int, title: str) -> None:
        decisions = PartnersDecisions(self._session, span, bot, listener)
        self._list(title, decisions, "review-in-its-words", "review-nothing-decided")

    def _list(
        self, title: str, decisions: Decisions | PartnersDecisions, preface: str, if_none: str
    ) -> None:
        app = self.app

        def show() -> None:
            verdicts = decisions.verdicts()
            message = preface if verdicts else if_none
            app.stack.push(DecisionsMenu(app, title, message, verdicts, self._walk))

        app.stack.push(Progress(app, title, decisions.consultation, show))


class DecisionsMenu(Menu):
    lines_a_row = 4

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        verdicts: list[Verdict],
        show: Callable[[range, int], None],
    ) -> None:
        """`message` introduces the verdicts, or says that there are none."""
        super().__init__(app)
        self._title = title
        self._message = message
        self._verdicts = verdicts
        self._show = show
        self.picker.counts = bool(verdicts)

    def title(self) -> str:
        return self._title

    def text(self) -> str:
        return self.words(self._message) if self._verdicts else ""

    def choices(self) -> Sequence[Choice]:
        choices = [Choice(line, partial(self._show, deal, at)) for line, deal, at in self._verdicts]
        return choices or [Choice(self.words(self._message), self.back)]
