"""A game's presets and options, and the checked set-up of one match."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.engine.errors import Refusal
from game.engine.pieces import Piece, by_code

SWITCH = (False, True)


@dataclass(frozen=True)
class Setup:
    """The rules and the number of players of one match. `setup[name]` is an option's value."""

    game: str
    preset: str
    players: int
    options: tuple[tuple[str, int], ...]
    first: int
    # Whether four or six players make two sides.
    teams: bool

    def __getitem__(self, option: str) -> int:
        return dict(self.options)[option]

    @cached_property
    def sides(self) -> int:
        return 2 if self.teams and self.players in (4, 6) else self.players

    @property
    def has_partners(self) -> bool:
        return self.sides < self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def round_from(self, seat: int) -> list[int]:
        """Returns every seat in playing order, starting with this one."""
        return [(seat + step) % self.players for step in range(self.players)]


class Option(NamedTuple):
    name: str
    allowed: Sequence[int] = SWITCH
    # The values that a menu lists. If it is empty, the menu lists all that are allowed.
    usual: Sequence[int] = ()
    # False if a release has written saves without it. Such a save opens with no warning.
    is_in_every_save: bool = True

    @property
    def is_switch(self) -> bool:
        return self.allowed is SWITCH

    def check(self, value: object) -> None:
        if type(value) is (bool if self.is_switch else int) and value in self.allowed:
            return
        facts = {"option": self.name, "given": value}
        if self.is_switch:
            raise Refusal("option-switch", "{option} must be true or false, not {given}", **facts)
        if isinstance(self.allowed, range):
            raise Refusal(
                "option-range",
                "{option} must be a whole number from {low} to {high}, not {given}",
                low=self.allowed[0],
                high=self.allowed[-1],
                **facts,
            )
        raise Refusal(
            "option-value",
            "{option} must be one of {allowed}, not {given}",
            allowed=_listed(self.allowed),
            **facts,
        )


class Preset(NamedTuple):
    name: str
    players: Sequence[int]
    defaults: Mapping[str, int]
    # Options that this preset does not let a table change.
    fixed: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Rulebook:
    """A game's pieces and every way to set it up. The first preset is the default."""

    game: str
    presets: Sequence[Preset]
    options: Sequence[Option]
    # The game's cards or tiles, if it has any. `game.engine.pieces` says what a piece must be.
    pieces: Collection[Piece] = ()
    usual_players: int = 2
    has_secrets: bool = True
    # Whether four players always make two pairs. Other games ask, with the option `teams`.
    always_in_pairs: bool = False
    # The refusal's code and template for each number of players that has its own explanation.
    refused_players: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    # The lists that its records hold besides the moves, with the type of each entry's fields.
    asides: Mapping[str, Mapping[str, type]] = field(default_factory=dict)
    by_code: Mapping[str, Piece] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "by_code", by_code(self.pieces))

    @property
    def can_have_teams(self) -> bool:
        return self.always_in_pairs or any(option.name == "teams" for option in self.options)

    def preset(self, name: object) -> Preset:
        for preset in self.presets:
            if name is None or name == preset.name:
                return preset
        raise Refusal(
            "preset",
            "unknown preset {given}: choose from {allowed}",
            given=name,
            allowed=_listed([preset.name for preset in self.presets]),
        )

    def default_players(self, preset: str | None) -> int:
        allowed = self.preset(preset).players
        return self.usual_players if self.usual_players in allowed else allowed[0]

    def setup(
        self,
        *,
        players: int,
        preset: str | None = None,
        options: Mapping[str, int] | None = None,
        first: int = 0,
    ) -> Setup:
        """Returns a checked set-up, or raises Refusal with the reason."""
        chosen = self.preset(preset)
        self._check_players(chosen, players)
        if type(first) is not int or not 0 <= first < players:
            raise Refusal(
                "first",
                "first must be a seat from 0 to {high}, not {given}",
                high=players - 1,
                given=first,
            )
        values = self._option_values(chosen, {} if options is None else options)
        teams = self.always_in_pairs or bool(dict(values).get("teams"))
        return Setup(self.game, chosen.name, players, values, first, teams)

    def _check_players(self, preset: Preset, players: object) -> None:
        if type(players) is int and players in preset.players:
            return
        code, template = "players", "{preset} cannot be played by {given}"
        if type(players) is int and len(preset.players) > 1:
            code, template = self.refused_players.get(players, (code, template))
        raise Refusal(
            code,
            template + "; the number of players must be one of {allowed}",
            preset=preset.name,
            given=players,
            allowed=_listed(preset.players),
        )

    def _option_values(self, preset: Preset, given: object) -> tuple[tuple[str, int], ...]:
        if not isinstance(given, Mapping):
            raise Refusal("record-field", "{field} must map names to values", field="options")
        known = {option.name: option for option in self.options}
        for name, value in given.items():
            if name not in known:
                raise Refusal(
                    "option",
                    "unknown option {given}: choose from {allowed}",
                    given=name,
                    allowed=_listed(list(known)),
                )
            known[name].check(value)
            if name in preset.fixed and value != preset.defaults[name]:
                raise Refusal(
                    "option-fixed",
                    "{option} cannot be changed in {preset}",
                    option=name,
                    preset=preset.name,
                    allowed=_listed([each.name for each in self.presets if name not in each.fixed]),
                )
        return tuple((name, given.get(name, preset.defaults[name])) for name in known)


def _listed(values: Sequence[object]) -> str:
    return ", ".join(map(str, values))
