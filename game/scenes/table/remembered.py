"""Keeps in the settings each game's last table, the last company, and the games last played."""

from dataclasses import replace
from itertools import chain, product
from typing import Any

from game.engine.registry import GAMES
from game.interaction.context import Context
from game.storage.settings import Settings
from game.table.plan import COMPANY, WITH_GUESTS, Plan, last_company, last_plan
from game.table.seats import PERSON_KINDS, Seat


def remember(context: Context, plan: Plan, suffix: str = "") -> None:
    """Stores a game's set-up. The owner's seat has no name there, so that it follows theirs."""
    setups, own = dict(context.settings.setups), context.settings.name

    def stored(seat: Seat) -> Seat:
        return Seat(seat.kind) if seat.name == own and seat.kind in PERSON_KINDS else seat

    before = last_plan(plan.game, setups, suffix)
    if COMPANY not in setups and before and len(before.persons) > max(len(plan.persons), 1):
        setups[COMPANY] = _as_company(before)  # Nothing else remembers those people.
    if len(plan.persons) == 1:
        plan = replace(plan, seats=tuple(map(stored, plan.seats)))
    _store(context, setups | {plan.game + suffix: plan.to_json()})


def remember_company(context: Context, plan: Plan) -> None:
    if len(plan.persons) > 1:
        _store(context, context.settings.setups | {COMPANY: _as_company(plan)})


def remember_played(context: Context, game: str) -> None:
    order = games_by_last_played(context.settings)
    if order[0] != game:
        context.change(last_played=" ".join(dict.fromkeys([game, *order])))


def games_by_last_played(settings: Settings) -> list[str]:
    played = settings.last_played.lower().replace(",", " ").split()
    return [name for name in dict.fromkeys([*played, *GAMES]) if name in GAMES]


def last_time(context: Context, game: str) -> Plan | None:
    """Returns the last table with several people. Failing that, any set-up has to do."""
    setups = context.settings.setups
    names = product((game, *GAMES), ("", WITH_GUESTS))
    tables = chain([last_company(setups)], (last_plan(each, setups, end) for each, end in names))
    return next((plan for plan in tables if plan and len(plan.persons) > 1), None)


def _as_company(plan: Plan) -> dict[str, Any]:
    return {"game": plan.game, **plan.to_json()}


def _store(context: Context, setups: dict[str, Any]) -> None:
    if setups != context.settings.setups:
        context.change(setups=setups)
