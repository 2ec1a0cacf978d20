"""Lists the actions that a key can ask for. Each game adds its own actions in its folder."""

from collections.abc import Callable
from typing import NamedTuple

from game.locales.words import Words

SHARED_SCOPES = ("all", "table", "reader")


class Action(NamedTuple):
    # Where it works: "all", "table", "reader", or a game's name.
    scope: str
    name: str
    default_keys: tuple[str, ...]
    # Its number in a family of actions, such as one for each card on the table.
    number: int = 0
    # Whether it takes over the moving keys while a field is open, so sharing them is no clash.
    in_field: bool = False
    # The keys to use if the player's stored bindings, older than this action, hold its defaults.
    spare_keys: tuple[str, ...] = ()
    # Whether the table's menu lists it among what a player does, rather than asks.
    is_play: bool = False

    @property
    def id(self) -> str:
        """The name under which the settings store its keys."""
        return f"{self.scope}.{self.name}{self.number or ''}"

    def label(self, words: Words, family: bool = False) -> str:
        topic = "keys" if self.scope in SHARED_SCOPES else f"{self.scope}-key"
        return words(f"{topic}-{self.name}", number=0 if family else self.number)


Commands = dict[Action, Callable[[], None]]


def game_action(game: str, name: str, key: str, spare: str, is_play: bool = False) -> Action:
    """Returns an action that takes Control and `spare` if a player has bound `key` already."""
    return Action(game, name, (key,), spare_keys=(f"ctrl+{spare}",), is_play=is_play)


def numbered(scope: str, name: str, count: int) -> list[Action]:
    return [Action(scope, name, (str(n % 10),), number=n) for n in range(1, count + 1)]


NEXT = Action("all", "next", ("down", "right", "tab"))
PREVIOUS = Action("all", "previous", ("up", "left", "shift+tab"))
FIRST = Action("all", "first", ("home",))
LAST = Action("all", "last", ("end",))
CHOOSE = Action("all", "choose", ("enter",))
BACK = Action("all", "back", ("escape",))
HELP = Action("all", "help", ("f1",))
REPEAT = Action("all", "repeat", ("r",))
DROP_LINE = Action("all", "drop-line", ("ctrl",))
QUIETER = Action("all", "quieter", ("f7",))
LOUDER = Action("all", "louder", ("f8",))
FULL_SCREEN = Action("all", "full-screen", ("f11",))
MORE_TEXT = Action("all", "more-text", ("ctrl+down",), spare_keys=("ctrl+shift+down",))
EARLIER_TEXT = Action("all", "earlier-text", ("ctrl+up",), spare_keys=("ctrl+shift+up",))

SCORES = Action("table", "scores", ("s",))
WHOSE_TURN = Action("table", "whose-turn", ("t",))
SINCE_MY_TURN = Action("table", "since-my-turn", ("u",))
SKIP = Action("table", "skip", ("space",))
EARLIER = Action("table", "earlier", ("pageup", "comma"))
LATER = Action("table", "later", ("pagedown", "period"))
EARLIEST = Action("table", "earliest", ("shift+pageup", "shift+comma"))
LATEST = Action("table", "latest", ("shift+pagedown", "shift+period"))
COPY_HISTORY = Action("table", "copy-history", ("ctrl+c",))
RULES = Action("table", "rules", ("ctrl+f1",))
SAVE_AS = Action("table", "save-as", ("ctrl+s",))
HINT = Action("table", "hint", ("h",))
TAKE_BACK = Action("table", "take-back", ("ctrl+z",))
REVIEW = Action("table", "review", ("ctrl+r",))
WHY = Action("table", "why", ("shift+h",), spare_keys=("ctrl+shift+h",))
REMARK = Action("table", "remark", ("j",), spare_keys=("ctrl+shift+j",))

NEXT_HEADING = Action("reader", "next-heading", ("h", "pagedown"))
PREVIOUS_HEADING = Action("reader", "previous-heading", ("shift+h", "pageup"))

MOVING = (NEXT, PREVIOUS, FIRST, LAST)
SHARED = (
    *MOVING,
    *(CHOOSE, BACK, HELP, REPEAT, DROP_LINE, QUIETER, LOUDER, FULL_SCREEN),
    *(MORE_TEXT, EARLIER_TEXT),
    *(SCORES, WHOSE_TURN, SINCE_MY_TURN, SKIP, EARLIER, LATER, EARLIEST, LATEST),
    *(COPY_HISTORY, RULES, SAVE_AS, HINT, TAKE_BACK, REVIEW, WHY, REMARK),
    *(NEXT_HEADING, PREVIOUS_HEADING),
)
# A step this long is enough to reach the end of any list.
ALL_THE_WAY = 1_000_000


def moving_commands(move: Callable[[int], None]) -> Commands:
    return {
        NEXT: lambda: move(1),
        PREVIOUS: lambda: move(-1),
        FIRST: lambda: move(-ALL_THE_WAY),
        LAST: lambda: move(ALL_THE_WAY),
    }
