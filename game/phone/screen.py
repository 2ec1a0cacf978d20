"""A seat's offer as the JSON that the page draws. It is made from that seat's perspective alone."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from game.art.picture import Picture, as_svg
from game.interaction.offer import CANCEL, GO_ON, Item, Layout, Offer, State
from game.interaction.session import Session
from game.locales.languages import LANGUAGES, without_region
from game.locales.words import Words, capitalised

# The page's own words, each the message `phone-label-NAME`.
LABELS = (
    *("scores", "match", "news", "table", "hand", "moves", "more", "close", "language", "sound"),
    *("code", "enter", "name", "rename", "offline", "here", "advised"),
)
_FEWEST_RECENT, _MOST_RECENT = 4, 30
# An item has these fields only while they are true.
_FLAGS = {"advised": State.ADVISED, "grave": State.GRAVE}

Screen = dict[str, Any]


def wording(words: Words) -> Screen:
    return {
        "language": words.language,
        "languages": {code: language.name for code, language in LANGUAGES.items()},
        "labels": {name: words(f"phone-label-{name}") for name in LABELS},
    }


def language_among(wanted: Sequence[object], otherwise: str) -> str:
    """From a browser's list, such as "es-MX" and then "en"."""
    codes = (code for each in wanted for code in (str(each).lower(), without_region(str(each))))
    return next((code for code in codes if code in LANGUAGES), otherwise)


class Pictures(dict[str, str]):
    """Those of one screen, by a short name, so that each is sent only when it is new."""

    def name(self, picture: Picture | None) -> str:
        if not picture:
            return ""
        source = as_svg(picture)
        self[_digest(source)] = source
        return _digest(source)


@lru_cache(maxsize=256)
def _digest(picture: str) -> str:
    return sha256(picture.encode()).hexdigest()[:10]


def table_screen(session: Session, seat: int, offer: Offer, pictures: Pictures) -> Screen:
    port = session.seats[seat]
    view, narrator, history = port.view, port.narrator, port.perspective.history
    shared = [zone for zone in offer.zones if zone.owner is None]
    board = [
        item
        for zone in shared
        if zone.layout is Layout.ROW
        for item in zone.items
        if item.can_be_picked
    ]
    piles = [zone.label for zone in offer.zones if zone.layout is Layout.PILE]
    tokens = [item for zone in shared for item in zone.items if item.owner is not None]
    on_board = {item.id: item.picture for item in board}

    def entry(item: Item) -> Screen:
        shown = [item.picture, *(on_board.get(each) for each in item.about)]
        return {
            "id": item.id,
            "label": capitalised(item.label),
            "pictures": [pictures.name(each) for each in shown if each],
            "idle": State.IDLE in item.state,
            **{name: True for name, state in _FLAGS.items() if state in item.state},
        }

    # Going on is the computer's to do, and a question with a "no" needs no other way out.
    has_no = port.picker and any(each.act == port.close for each in port.picker.choices)
    left_out = (GO_ON, CANCEL) if has_no else (GO_ON,)
    buttons = [b for b in offer.buttons if State.IDLE not in b.state and b.id not in left_out]
    marks_cards = bool(offer.buttons and not offer.choices)
    recent = min(max(len(history.since_my_move()), _FEWEST_RECENT), _MOST_RECENT)
    return {
        "title": session.mode.title(),
        "status": narrator.winner(view) if view.is_over else port.what_is_awaited(),
        "mine": port.may_move,
        "scores": [
            {"name": narrator.side_label(side), "score": view.scores[side]}
            for side in narrator.sides_from_mine()
        ],
        "facts": [
            *({"text": each.label, "picture": pictures.name(each.picture)} for each in tokens),
            *({"text": text, "picture": ""} for text in (*piles, *offer.facts)),
        ],
        "picture": pictures.name(next((zone.picture for zone in shared if zone.picture), None)),
        "recent": history.latest(recent),
        "board": [entry(item) for item in board],
        "hand": [
            entry(item) | {"marked": State.MARKED in item.state}
            if marks_cards and State.IDLE not in item.state
            else entry(item)
            for item in offer.hand
        ],
        "note": session.words("phone-again") if view.is_over else offer.note,
        "moves": [entry(item) for item in (*offer.choices, *buttons)],
    }
