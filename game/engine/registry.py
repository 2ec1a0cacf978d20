"""The registered games, and the functions that make a match or a bot from a game's name."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.errors import Refusal
from game.engine.record import bad_field, checked_record
from game.engine.setup import Rulebook, Setup

if TYPE_CHECKING:  # These imports would slow the launch.
    from game.engine.bot import Bot
    from game.engine.events import Event
    from game.engine.match import Match


class Rules(NamedTuple):
    match: "type[Match[Any]]"
    # Counts what a seat did in a match, such as its escobas, for the statistics.
    count_feats: "Callable[[Setup, Sequence[Event], int], Counter[str]]"
    # The feat that the league shows beside the matches won.
    league_feat: str = ""
    # The feats that are counted only at a table with some option on.
    optional_feats: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Game:
    """The rules and bots of a game, without the interface that `GameUI` adds.

    Each of its functions imports what it returns, so that the launch loads none of it.
    """

    rulebook: Rulebook
    rules: Callable[[], Rules]
    bot: "Callable[[], type[Bot[Any]]]"
    # The game's own on-or-off settings, by their stored names, each with its default.
    switches: Mapping[str, bool] = field(default_factory=dict)


# The games by name, in the order of the menus.
GAMES: dict[str, Game] = {}


def find(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(
            "game",
            "unknown game {given}: choose from {allowed}",
            given=name,
            allowed=", ".join(GAMES),
        )
    return GAMES[name]


def start(
    name: str,
    *,
    players: int,
    preset: str | None = None,
    options: Mapping[str, int] | None = None,
    first: int = 0,
    seed: int | None = None,
    chance: Iterable[object] = (),
) -> "Match[Any]":
    """Begins a match. A bad set-up raises ValueError with the reason."""
    game = find(name)
    setup = game.rulebook.setup(players=players, preset=preset, options=options, first=first)
    return game.rules().match(setup, game.rulebook.by_code, seed, chance)


def load(record: Mapping[str, Any]) -> "Match[Any]":
    """Rebuilds a match from its record. A bad record raises ValueError with the reason."""
    record = checked_record(record)
    match = start(
        record["game"],
        players=record["players"],
        preset=record["preset"],
        options=record["options"],
        first=record["first"],
        seed=record.get("seed"),
        chance=record["chance"],
    )
    match._replay(record)
    return match


def bot(
    name: str, level: str, *, seed: int | None = None, effort: float = 1.0, temper: str = "balanced"
) -> "Bot[Any]":
    """Returns a computer player of the level "easy", "normal" or "expert"."""
    player = find(name).bot()(level, seed, effort, temper)
    player.game = name
    return player


def setup_from_json(data: Any) -> Setup:
    """Returns the set-up that the JSON describes. Raises Refusal if this version cannot play it."""
    if not isinstance(data, dict):
        raise bad_field("setup")
    return find(data.get("game")).rulebook.setup(
        players=data.get("players", 0),
        preset=data.get("preset"),
        options=data.get("options"),
        first=data.get("first", 0),
    )
