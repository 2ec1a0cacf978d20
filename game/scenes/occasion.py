"""Why a table has been laid. Each game has one scene, and an occasion holds what varies."""

from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.scenes.rules_page import title
from game.table.perspective import Perspective
from game.table.referee import Referee
from game.table.sitting import Company
from game.telling.beat import Beat
from game.ui.actions import Commands
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.picker import Choice

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene

# How a table opens: by asking for Enter, by dealing at once, or in the middle of its match.
ASK, START, RESUME = "ask", "start", "resume"


class Occasion:
    """A friendly match, a lesson, or either end of a match across computers."""

    # Set by the scene, before it calls anything here.
    scene: "TableScene[Any, Any]"
    leave_label = "table-menu-leave"

    def __init__(self, app: App, company: Company[Any], opens: str) -> None:
        self.app = app
        self.words = app.words
        self.company = company
        self.opens = opens

    def referee(self) -> Referee[Any]:
        """Called once."""
        raise NotImplementedError

    @property
    def can_take_back(self) -> bool:
        return False

    def title(self) -> str:
        return title(self.words, self.company.match.setup)

    def heading(self) -> str:
        """Above the board."""
        return self.obstacle() or self.title()

    def preface(self) -> str:
        """The first words at the table."""
        return self.title()

    def situation(self, perspective: Perspective[Any, Any]) -> str:
        """What follows the preface in the middle of a match."""
        return str(perspective.narrator.situation(perspective.view))

    def obstacle(self) -> str:
        """What keeps the match from going on, where the table itself cannot know."""
        return ""

    def allows(self, move: str) -> bool:
        """For a legal move, or a seña. If not, it has said why."""
        return True

    def prompt(self, asked: Beat) -> Beat:
        return asked

    def commands(self, usual: Commands) -> Commands:
        return usual

    def choices(self) -> list[Choice]:
        """For the table's menu."""
        return []

    def on_leaving(self) -> str:
        """What leaving now would mean."""
        return ""

    def sequels(self) -> list[Choice]:
        """What may follow the end of the match."""
        return []

    @property
    def is_working(self) -> bool:
        """Whether `update` has more to do at once."""
        return False

    def tell_news(self) -> bool:
        """Called even while a page covers the table. True if there was any."""
        return False

    def update(self) -> bool:
        """Called while the table is on top. True if anything changed."""
        return False

    def draw(self, canvas: Canvas, area: FRect) -> FRect:
        """Returns the room left for the board."""
        return area
