"""Words for who is at a table across computers, at the host's end and at a guest's."""

from typing import Any

from game.audio.cue import Cue
from game.net.roll import AWAY, Roll, news, taken
from game.scenes.table_scene import TableScene
from game.telling.beat import Beat
from game.ui import actions
from game.ui.app import App

_CUES = {"arrived": "choose", "returned": "choose", "left": "closing", AWAY: "warning"}


def name_at(app: App, seat: int, name: str) -> str:
    return name or app.words("table-numbered-player", number=seat + 1)


def count_of(app: App, roll: Roll) -> str:
    return app.words.phrase("network-taken", taken=taken(roll), total=len(roll))


def seat_lines(app: App, roll: Roll, teams: bool) -> list[tuple[str, str]]:
    """Each seat's label, and who is in it."""
    return [
        (
            app.words("setup-seat", number=index + 1, team=index % 2 + 1 if teams else 0),
            app.words.phrase(
                "network-place",
                state="bot" if seat.is_bot else state,
                name=name_at(app, index, seat.name),
            ),
        )
        for index, (seat, state) in enumerate(roll)
    ]


class Usher:
    """Announces each arrival and departure once."""

    def __init__(self, app: App, roll: Roll, me: int | None = None) -> None:
        self._app = app
        self._told = roll
        self._me = me

    def announce(self, roll: Roll, may_stand_in: bool = False) -> bool:
        """True if the roll has changed."""
        app, before, self._told = self._app, self._told, roll
        for what, seat, name in news(before, roll):
            if seat != self._me:
                line = app.words(
                    f"network-{what}",
                    name=name_at(app, seat, name),
                    count=count_of(app, roll),
                    choice=int(may_stand_in),
                    key=app.key(actions.BACK),
                )
                app.announcer.narrate(Beat(line, [Cue(_CUES.get(what, "remark"))]))
        return roll != before


class Nudge:
    """Others are waiting, so a player who has a page open is told once that it is their turn."""

    def __init__(self) -> None:
        self._given_at = -1

    def give(self, scene: TableScene[Any, Any]) -> None:
        app, table, moves = scene.app, scene.table, scene.company.match.moves_made
        is_awaited = table.referee.turn in table.people and table.open_turn is None
        if is_awaited and app.stack.top is not scene and moves != self._given_at:
            self._given_at = moves
            app.announcer.narrate(
                Beat(app.words("network-your-turn"), [Cue("hand-over")], resumes=False)
            )


def absence(app: App, roll: Roll, turn: int | None) -> str:
    """Why the match stands still, if it waits for a guest who has dropped."""
    if turn is None or roll[turn].state != AWAY:
        return ""
    return app.words("network-waiting-for", name=name_at(app, turn, roll[turn].seat.name))
