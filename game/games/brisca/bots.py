"""Brisca's bots, which also learn from the señas that they see."""

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from game.engine.events import Event
from game.games.brisca.signs import CIEGO, cards_meant
from game.games.brisca.view import BriscaView
from game.kit.guessing import Clue
from game.kit.sampling import Skill
from game.kit.signs.view import Signed
from game.kit.tricks.bots.bot import TrickBot


class BriscaBot(TrickBot[BriscaView]):
    folder = Path(__file__).with_name("weights")
    skills: ClassVar = {
        "easy": Skill(guesses=3, depth=0, foresight=0.05, carelessness=0.04),
        "normal": Skill(guesses=12, depth=0, foresight=0.25, carelessness=0.025),
        "expert": Skill(guesses=250, depth=2),
    }

    def shown_by(self, before: BriscaView, event: Event) -> Iterator[Clue]:
        if isinstance(event, Signed):
            cards = cards_meant(event.sign, before.trumps)
            least, most = (0, 0) if event.sign == CIEGO else (1, len(cards))
            yield Clue(event.signer, cards, least, most)
