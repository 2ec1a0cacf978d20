"""The expert's advice on a decision in Mus, with the facts that it came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.advice import Advice


class Bet(NamedTuple):
    # The chance of winning the juego after making it.
    value: float
    # How often every rival refuses it, and how often we hold the best hand when they do not.
    refused: float
    chance_if_met: float


@dataclass(frozen=True, kw_only=True)
class MusAdvice(Advice):
    """Costs are chances of winning the juego, from 0 to 1."""

    # That chance, after the advised move.
    outlook: float


@dataclass(frozen=True, kw_only=True)
class CutAdvice(MusAdvice):
    # The stones that our side gains if everybody is served, against playing these cards.
    gain: float
    # The lance that my hand is likeliest to win against the rivals' as it is, and how likely.
    best_lance: str
    chance: float
    # A partner whose señas are what makes cutting better than mus.
    for_partner: int | None


@dataclass(frozen=True, kw_only=True)
class DiscardAdvice(MusAdvice):
    # What the cards kept are best for: "pares", "medias" (or duples), "juego", "thirty-one",
    # "chica" (two ases or more) or "nothing". And its chance, by the cards that I have seen.
    aim: str
    chance: float


@dataclass(frozen=True, kw_only=True)
class BetAdvice(MusAdvice):
    # That our side holds the lance's best hand, and that my own hand beats every rival's.
    chance: float
    own_chance: float
    # The bets that were weighed, by move.
    bets: Mapping[str, Bet]
    # Facing a bet, the chance at which accepting pays.
    break_even: float
    # The chance of winning the juego if we neither bet nor accept.
    quiet_outlook: float
    # Whether refusing loses the juego on the spot.
    is_cornered: bool
    # The partner to whom a `no-quiero` leaves the answer.
    left_to: int | None
    # The rival whose bet we face, if they have shown that they bet with anything.
    bluffer: int | None
