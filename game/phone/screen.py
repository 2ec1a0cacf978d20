"""Turns a seat's offer into the JSON that the page draws, using only what that seat may know."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.interaction.offer import CANCEL, GO_ON, Ending, Item, Offer, Player, State, Zone
from game.interaction.session import Session
from game.locales.languages import LANGUAGES, without_region
from game.locales.words import Words, sentences
from game.phone.pictures import Pictures
from game.phone.zones import Json, ZoneWriter, is_hidden_hand

# These name the page's own words. Each is the message `phone-label-NAME`.
LABELS = (
    *("scores", "match", "news", "table", "hand", "moves", "more", "close", "language", "sound"),
    *("code", "enter", "name", "rename", "offline", "here", "advised", "remark", "say"),
)
# These are the page's words about its link. Each is the message `page-NAME`.
LINK_LABELS = ("unreachable", "tap-lost", "tap-unsure")
_FEWEST_RECENT, _MOST_RECENT = 4, 30

Screen = Json


def wording(words: Words) -> Screen:
    """Returns the parts of a screen that depend only on its language."""
    return {
        "language": words.language,
        "direction": direction_of(words),
        "languages": {code: language.name for code, language in LANGUAGES.items()},
        "labels": {name: words(f"phone-label-{name}") for name in LABELS}
        | {name: words(f"page-{name}") for name in LINK_LABELS},
    }


def direction_of(words: Words) -> str:
    """Returns the value of the page's `dir` attribute."""
    return "rtl" if words.is_right_to_left else "ltr"


def language_among(wanted: Sequence[object], otherwise: str) -> str:
    """Returns the first language that the game has in a browser's list, such as "es-MX", "en"."""
    codes = (code for each in wanted for code in (str(each).lower(), without_region(str(each))))
    return next((code for code in codes if code in LANGUAGES), otherwise)


def table_screen(session: Session, seat: int | None, offer: Offer, pictures: Pictures) -> Screen:
    """Returns the parts of a screen that show the match. A watcher has no seat."""
    port, words = session.seats[seat], session.words
    view, history = port.view, port.perspective.history
    # Only the computer can go on, and a question that has a "no" needs no other way out.
    has_no = port.picker and any(each.act == port.close for each in port.picker.choices)
    left_out = (GO_ON, CANCEL) if has_no else (GO_ON,)
    buttons = [b for b in offer.buttons if State.IDLE not in b.state and b.id not in left_out]
    if has_no:  # Pictures would take the place of the word "yes".
        offer = replace(offer, choices=[replace(each, about=()) for each in offer.choices])
    wanted = min(max(len(history.since_my_move()), _FEWEST_RECENT), _MOST_RECENT)
    recent = history.latest_as_told(wanted)
    return offer_parts(offer, buttons, words, pictures) | {
        "title": session.mode.title(),
        "status": port.narrator.winner(view) if view.is_over else port.what_is_awaited(),
        "mine": port.may_move,
        "recent": recent[:-1] if offer.ending else recent,  # The ending shows the last line.
        "note": words("phone-again") if view.is_over else offer.note,
    }


def offer_parts(offer: Offer, buttons: Sequence[Item], words: Words, pictures: Pictures) -> Screen:
    """Returns the parts of a screen that draw an offer, with these of its buttons."""
    writer = ZoneWriter(offer, words, pictures)

    def held(item: Item) -> Json:
        field = "marked" if State.TOGGLES in item.state else "lit"
        return writer.piece(item) | {field: State.MARKED in item.state}

    hands = {zone.owner: zone for zone in offer.zones if is_hidden_hand(zone) and zone.items}
    if all(len(zone.items) == len(offer.hand) for zone in hands.values()):
        hands = {}  # It is not worth showing that everybody holds as many pieces as I do.
    return {
        "players": [_player(each, hands.get(each.seat), words, pictures) for each in offer.players],
        "ending": offer.ending and _ending(offer.ending, pictures),
        "facts": list(offer.facts),
        "zones": writer.zones(),
        "hand": [held(item) for item in offer.hand],
        "moves": [writer.move(item) for item in (*offer.choices, *buttons)],
    }


def _ending(ending: Ending, pictures: Pictures) -> Json:
    """Returns how the match has ended. The screen's status is its headline."""
    return {
        "outcome": ending.outcome.value,
        "faces": [pictures.name(each.portrait) for each in ending.winners],
        "figures": ending.figures,
        "afternoon": ending.afternoon,
    }


def _player(player: Player, hand: Zone | None, words: Words, pictures: Pictures) -> Json:
    """Returns what is drawn for a player, with the same in one line as `text`, for a reader."""
    score = str(player.score)
    longest, shortest = (player.details[0], player.details[-1]) if player.details else ("", "")
    figure = "" if score in re.findall(r"-?\d+", longest) else score
    lines = [words.listing(filter(None, (player.name, figure, longest)), "plain")]
    if hand:
        lines.append(words("phone-zone", label=hand.label, contents=str(len(hand.items))))
    return {
        "name": player.name,
        "face": pictures.name(player.portrait),
        "token": pictures.name(player.token),
        "turn": player.has_turn,
        "score": score,
        "detail": "" if shortest == score else shortest,
        "holds": len(hand.items) if hand else 0,
        "back": pictures.name(hand.items[0].picture, is_small=True) if hand else "",
        "says": player.says,
        "note": player.note,
        "text": sentences(*lines, player.says or "", player.note),
    }
