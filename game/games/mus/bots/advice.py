"""The expert's advice on a decision in Mus, with the facts that it came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.advice import Advice


class Bet(NamedTuple):
    """The search's findings about one bet that we could make."""

    # The chance of winning the juego after making the bet.
    value: float
    # The chance that every rival refuses it, and that we hold the best hand if one does not.
    refused: float
    chance_if_met: float


@dataclass(frozen=True, kw_only=True)
class MusAdvice(Advice):
    """Advice in Mus. Each cost is a loss in the chance of winning the juego, from 0 to 1."""

    # The chance of winning the juego after the advised move.
    outlook: float


@dataclass(frozen=True, kw_only=True)
class CutAdvice(MusAdvice):
    # The stones that our side gains if everybody draws, compared with playing these cards.
    gain: float
    # The lance in which my present hand is likeliest to beat every rival's, and that chance.
    best_lance: str
    chance: float
    # The partner whose señas make cutting better than mus, if there is one.
    for_partner: int | None


@dataclass(frozen=True, kw_only=True)
class DiscardAdvice(MusAdvice):
    # What the discard aims for, and the chance of getting it given the cards that I have seen. The
    # aim is "pares", "medias" (or duples), "juego", "thirty-one", "chica" (two ases or more) or
    # "nothing".
    aim: str
    chance: float


@dataclass(frozen=True, kw_only=True)
class BetAdvice(MusAdvice):
    # The chance that our side holds the lance's best hand, and that my own beats every rival's.
    chance: float
    own_chance: float
    # The bets that were searched, by move.
    bets: Mapping[str, Bet]
    # When facing a bet, the chance in the lance above which accepting pays.
    break_even: float
    # The chance of winning the juego if we neither bet nor accept.
    quiet_outlook: float
    # Whether refusing loses the juego on the spot.
    is_cornered: bool
    # The partner to whom a `no-quiero` leaves the answer.
    left_to: int | None
    # The rival whose bet we face, if they have shown that they bet with anything.
    bluffer: int | None


@dataclass(frozen=True, kw_only=True)
class Grounds(Advice):
    """What a bot of any level believed when it spoke in a lance."""

    # The chance that its side held the best hand.
    chance: float
    # Whether it left the answer to a partner whose cards it took to be better.
    left_it: bool
