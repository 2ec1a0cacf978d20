"""Plays one seeded match of Mus between two named players, with señas as at a real table."""

import time
from dataclasses import dataclass
from typing import Protocol

import game
from game.mus.bots import MusBot
from game.mus.events import LanceOpened
from game.mus.hands import GRANDE, PUNTO
from game.mus.rules import MusMatch
from game.mus.signs import worth_making
from game.mus.view import MusView
from tools.bench.duel import Outcome
from tools.bench.mus_styles import STYLES


class Player(Protocol):
    def choose(self, view: MusView) -> str: ...


def player(name: str, seed: int, effort: float = 1.0) -> Player:
    return STYLES.get(name) or MusBot(name, seed, effort)


def play(match: MusMatch, move: str) -> None:
    """Everybody makes their usual señas after the cut, and the wink for 30 at punto."""
    opened = [event.name for event in match.play(move) if isinstance(event, LanceOpened)]
    if match.setup.has_partners and (GRANDE in opened or PUNTO in opened):
        for seat in range(match.setup.players):
            for sign in worth_making(tuple(match.signs(seat))):
                if GRANDE in opened or sign == "30":
                    match.sign(seat, sign)


@dataclass(frozen=True)
class Pairing:
    """The contender holds one side, and the rival all the others."""

    contender: str
    rival: str
    effort: float = 1.0
    players: int = 4
    preset: str = "ocho"
    signs: bool = True

    def __call__(self, seed: int, side: int) -> Outcome:
        options = {"juegos": 1, "signs": self.signs}
        first = seed % self.players
        match = game.start(
            "mus", players=self.players, preset=self.preset, options=options, first=first, seed=seed
        )
        assert isinstance(match, MusMatch)
        contender, rival = player(self.contender, seed, self.effort), player(self.rival, seed)
        seconds = []
        while (seat := match.turn) is not None:
            view, is_ours = match.view(seat), match.setup.side_of(seat) == side
            began = time.process_time()
            move = (contender if is_ours else rival).choose(view)
            if is_ours:
                seconds.append(time.process_time() - began)
            play(match, move)
        return Outcome(float(side in match.winners), seconds)
