"""Finds every card that a view holds, for the tests that no view holds a hidden one."""

from functools import lru_cache

from tests.support.matches import cards_in

# From one position to the next, nearly all of a view's fields and events stay the same.
_cards_in = lru_cache(maxsize=4096, typed=True)(cards_in)


def cards_seen(view, since):
    """Returns the cards in a view's fields, and in its history from the last `since` event on."""
    fields = dict(vars(view))
    history = fields.pop("history")
    began = next(n for n in reversed(range(len(history))) if isinstance(history[n], since))
    return set().union(*map(_cards_in, (*fields.values(), *history[began:])))
