"""Words the lines that a phone gets while it has no session to narrate the match."""

from typing import Any

from game.interaction.games import ui_of
from game.locales.words import sentences
from game.phone.mode import Relay
from game.phone.seat import PhoneSeat
from game.table.narrator import Narrator
from game.table.seated import SeatedLog


def why_not_playing(relay: Relay | None, phone: PhoneSeat) -> str:
    """Returns the status line of a phone that awaits the match, or whose seat another plays."""
    seat, words = phone.seat, phone.words
    if relay:
        seated = relay.referee.seated
        if seated.match.is_over and relay.is_up_to_date:
            return _outcome(seated, phone)
        if seated.seats[seat].is_lent:
            return words("phone-is-lent")
        if seated.seats[seat].is_bot:
            return _narrator(seated, phone).retirement(seat)
    return words("phone-wait", number=seat + 1)


def news_between(before: SeatedLog[Any], after: SeatedLog[Any], phone: PhoneSeat) -> str:
    """Returns why the table has started again: it has another match, or a player has retired."""
    if after.match.id != before.match.id:
        if not before.match.is_over:
            return phone.words("network-another")
        # Keys come before sending, so the computer may have gone on before the end was sent.
        return _outcome(before, phone) if phone.awaits_the_end else ""
    pairs = enumerate(zip(before.seats, after.seats, strict=True))
    retired = [seat for seat, (was, now) in pairs if now.is_bot and not was.is_bot]
    return sentences(*map(_narrator(after, phone).retirement, retired))


def last_words(seated: SeatedLog[Any] | None, phone: PhoneSeat) -> str:
    """Returns the line for when the table closes. It promises the seat if the match can go on."""
    if seated and not seated.match.is_over:
        return phone.words("phone-door-closed")
    return sentences(_outcome(seated, phone) if seated else "", phone.words("error-net-closed"))


def _outcome(seated: SeatedLog[Any], phone: PhoneSeat) -> str:
    return _narrator(seated, phone).winner(seated.match.view(phone.seat))


def _narrator(seated: SeatedLog[Any], phone: PhoneSeat) -> Narrator[Any]:
    setup, seat = seated.match.setup, phone.seat
    return ui_of(setup.game).table().narrator(phone.words, setup, seated.seats, seat, you=seat)
