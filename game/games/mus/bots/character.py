"""The settings that make one bot play differently from another of its level."""

from typing import NamedTuple

from game.engine.levels import BALANCED, BOLD


class Character(NamedTuple):
    temper: str = BALANCED
    is_beside_a_person: bool = False

    @property
    def may_bluff_the_juego(self) -> bool:
        return self.temper == BOLD or not self.is_beside_a_person
