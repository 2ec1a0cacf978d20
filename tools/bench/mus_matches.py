"""Plays one seeded match of Mus between two named players, with señas as at a real table."""

import time
from dataclasses import dataclass
from typing import Protocol

import game
from game.games.mus.bots.levels import MusBot
from game.games.mus.events import LanceOpened
from game.games.mus.hands import GRANDE, PUNTO
from game.games.mus.rules import MusMatch
from game.games.mus.signs import worth_making
from game.games.mus.view import MusView
from tools.bench.duel import Outcome
from tools.bench.mus_styles import STYLES


class Player(Protocol):
    def choose(self, view: MusView) -> str: ...


def player(name: str, seed: int, effort: float = 1.0) -> Player:
    """Returns the player of this name: a style, a level, or a level and temper ("expert:bold")."""
    level, *temper = name.split(":")
    return STYLES.get(name) or MusBot(level, seed, effort, *temper)


def new_match(seed: int, players: int = 4, preset: str = "ocho", **options: int) -> MusMatch:
    first = seed % players
    match = game.start(
        "mus", players=players, preset=preset, options=options, first=first, seed=seed
    )
    assert isinstance(match, MusMatch)
    return match


def play(match: MusMatch, move: str) -> None:
    """Plays a move. Everybody then makes their usual señas after the cut, and 30's at punto."""
    opened = [event.name for event in match.play(move) if isinstance(event, LanceOpened)]
    if match.setup.has_partners and (GRANDE in opened or PUNTO in opened):
        for seat in range(match.setup.players):
            for sign in worth_making(tuple(match.signs(seat))):
                if GRANDE in opened or sign == "30":
                    match.sign(seat, sign)


@dataclass(frozen=True)
class Pairing:
    """Plays one juego with the contender on one side, and the rival on all the others."""

    contender: str
    rival: str
    effort: float = 1.0
    players: int = 4
    preset: str = "ocho"
    signs: bool = True
    # If named, this player takes the contender's second seat.
    partner: str = ""

    def __call__(self, seed: int, side: int) -> Outcome:
        match = new_match(seed, self.players, self.preset, juegos=1, signs=self.signs)
        players = [player(self.rival, seed)] * self.players
        for ours in match.setup.seats_of(side):
            players[ours] = player(self.contender, seed, self.effort)
        if self.partner:
            players[side + 2] = player(self.partner, seed)
        seconds = []
        while (seat := match.turn) is not None:
            view, began = match.view(seat), time.process_time()
            move = players[seat].choose(view)
            if seat == side or (match.setup.side_of(seat) == side and not self.partner):
                seconds.append(time.process_time() - began)
            play(match, move)
        return Outcome(float(side in match.winners), seconds)
