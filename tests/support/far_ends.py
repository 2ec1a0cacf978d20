"""The other end of a table across computers, with no window: it plays by itself."""

import time
from dataclasses import replace
from functools import partial

from game.games.mus.talking import ANSWER, STANDING, YOURS
from game.gathering import wishes
from game.gathering.gathering import Gathering
from game.gathering.household import Household
from game.gathering.invitation import Invitation
from game.gathering.roster import FREE
from game.gathering.sitting import Sitting, Telling
from game.interaction.games import ui_of
from game.interaction.lessons.scripted_referee import NoSaver
from game.narration.transcript import Transcript
from game.net.guest import Guest
from game.net.host import Host
from game.net.remote_referee import RemoteReferee
from game.table.partners_reasons import Why
from game.table.seats import GUEST, Seat

_ANSWERS = (ANSWER + STANDING, ANSWER + YOURS)


class FarGuest:
    def __init__(self, host, rng):
        code, self._rng, self._referee = host.invitation.code, rng, None
        self.guest = Guest(host.addresses[0], "Eva", code, {}, Transcript(None), lambda: None)
        self.close = self.guest.close

    def update(self):
        guest = self.guest
        guest.receive()
        if guest.seated and (not self._referee or self._referee.seated is not guest.seated):
            self._referee = RemoteReferee(guest, guest.seated)
        if self._referee and guest.seat is not None and self._referee.turn == guest.seat:
            view = guest.seated.match.view(guest.seat)
            # At Mus, it may be awaited for an answer to its partner, and not for a move.
            choices = view.moves[:3] if view.turn == guest.seat else _ANSWERS
            self._referee.play(self._rng.choice(choices))


class FarHost:
    """It starts the match some while after its guest has sat down."""

    def __init__(self, plan, words):
        self._words, self._waited = words, 0
        self._gathering = gathering = Gathering(Household(), words, time.monotonic)
        gathering.set_table(replace(plan, seats=(Seat("easy"), *plan.seats[1:])))
        invitation = Invitation("127.0.0.1", 0, gathering.code, "far")
        self.host = gathering.listeners[GUEST] = Host(gathering, invitation, False, "Ana", list)

    def update(self):
        gathering = self._gathering
        self.host.receive()
        self._waited += all(state != FREE for _, state in gathering.roster)
        if self._waited == 10 and not gathering.sitting:
            self._begin(gathering.lineup.plan.seated_match(self._words, ""))
        if agreed := wishes.match_taken_back(gathering):
            gathering.sitting.referee.close()
            self._begin(agreed[0])
        self.host.send()

    def close(self):
        self._gathering.close_doors()
        if self._gathering.sitting:
            self._gathering.sitting.referee.close()

    def _begin(self, seated):
        parts = ui_of(seated.match.setup.game).table()
        referee = parts.referee(seated, NoSaver(), Transcript(None))
        why = partial(Why, seated, parts.narrator, parts.coach)
        self._gathering.begin(Sitting(referee, lambda: Telling(0, False), bool(parts.coach), why))
