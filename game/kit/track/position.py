"""The zones of a race: its board, and the die beside it."""

from collections.abc import Sequence

from game.art.picture import Picture
from game.interaction.offer import Item, Layout, Zone
from game.kit.track.events import Rolled
from game.kit.track.pictures import die_picture
from game.locales.words import Words

BOARD_ZONE, DIE_ZONE = "board", "die"


def zones_of(
    words: Words, board: Picture, tokens: Sequence[Item], last_roll: Rolled | None
) -> list[Zone]:
    face = last_roll.face if last_roll else 1
    return [
        Zone(BOARD_ZONE, words("screen-board"), Layout.BOARD, tokens, None, board),
        Zone(DIE_ZONE, words("screen-die"), Layout.ROW, [die(face)]),
    ]


def die(face: int) -> Item:
    return Item("die", str(face), picture=die_picture(face))
