"""A phone's buttons that make no move: the hint, the last count, the history and the like."""

from collections.abc import Callable
from functools import partial

from game.interaction import actions
from game.interaction.offer import Item, Offer
from game.interaction.rules_text import rules_of
from game.interaction.session import Session
from game.interaction.why import can_ask_why
from game.phone.last_count import last_count, last_count_span

_MOST_HISTORY_LINES = 400


class Tools:
    def __init__(
        self, session: Session, seat: int | None, show_page: Callable[[str, list[str]], None]
    ) -> None:
        """`show_page` gets the name of the message that is a page's title, and the page's lines."""
        self._session = session
        self._seat = seat
        self._port = session.seats[seat]
        self._show_page = show_page
        # These two are kept, since finding them again for every screen would delay it.
        self._has_a_count = False
        self._under_more: dict[str, list[Item]] = {}

    def in_sight(self, offer: Offer) -> list[Item]:
        """Returns the buttons along the foot of the page."""
        if not self._has_a_count:
            events, told = self._session.seated.match.events, self._port.perspective.cursor
            self._has_a_count = last_count_span(events, told) is not None
        hint = [each for each in offer.tools if each.id == actions.HINT.id]
        count = [self._page("phone-last-count", self._last_count)] if self._has_a_count else []
        return [*offer.asides, *hint, *count]

    def under_more(self) -> list[Item]:
        """Returns the buttons that "More" opens."""
        session, port, words = self._session, self._port, self._session.words
        if words.language not in self._under_more:
            readings = port.controls.readings(port.view, port.narrator)
            questions = [*(() if self._seat is None else readings), actions.SCORES]
            questions += [actions.WHY] * can_ask_why(session.mode, self._seat)
            # A question that has a button for each number would push the pages out of sight.
            self._under_more[words.language] = [
                *(self._question(each) for each in questions if not each.number),
                self._page("phone-history", self._history),
                self._page("table-rules-title", self._rules),
                *(self._question(each) for each in questions if each.number),
            ]
        return self._under_more[words.language]

    def remarks(self) -> list[Item]:
        options = self._session.banter.options(self._port)
        return [Item(f"remark-{name}", label, act) for name, label, act in options]

    def _question(self, action: actions.Action) -> Item:
        ask = partial(self._session.perform, action, self._seat)
        return Item(action.id, action.label(self._session.words), ask)

    def _page(self, title: str, read: Callable[[], list[str]]) -> Item:
        return Item(title, self._session.words(title), lambda: self._show_page(title, read()))

    def _last_count(self) -> list[str]:
        port = self._port
        return last_count(self._session.seated, self._seat, port.narrator, port.perspective.cursor)

    def _history(self) -> list[str]:
        return self._port.perspective.history.latest(_MOST_HISTORY_LINES)[::-1]

    def _rules(self) -> list[str]:
        return rules_of(self._session.words, self._port.view.setup).splitlines()
