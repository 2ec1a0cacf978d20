"""Names the tiles and the numbers, and words the answers to a player's questions."""

from collections.abc import Collection, Iterable

from game.engine.pieces import face_up
from game.games.domino.tiles import Tile, bearing, pips_of
from game.games.domino.view import DominoView
from game.locales.words import sentences
from game.table.narrator import Narrator


def in_order(tiles: Collection[Tile]) -> list[Tile]:
    """Sorts tiles as they are held, from the double six down."""
    return sorted(tiles, reverse=True)


class DominoWords(Narrator[DominoView]):
    def plain(self, first: int, second: int) -> str:
        """Names a tile, with its halves in this order."""
        one, other = (self.words.phrase("domino-number", number=n) for n in (first, second))
        return self.words.phrase(
            "domino-tile", first=one, second=other, double=int(first == second)
        )

    def the(self, first: int, second: int) -> str:
        facts = {"number": first, "double": int(first == second)}
        return self.words.phrase("domino-the-tile", tile=self.plain(first, second), **facts)

    def listed(self, tiles: Collection[Tile]) -> str:
        return self.words.listing(self.the(*tile) for tile in in_order(tiles))

    def numbers(self, *numbers: int) -> str:
        """Names the tiles of some numbers, each once, as in "cincos y treses"."""
        names = (self.words.phrase("domino-numbers", number=n) for n in dict.fromkeys(numbers))
        return self.words.listing(names)

    def hands_of(self, view: DominoView, seats: Iterable[int]) -> str:
        lines = (
            self.words("domino-hand", tiles=self.listed(known), **self.who(seat))
            for seat in seats
            if (known := face_up(view.hands[seat]))
        )
        return sentences(*lines)

    def hand(self, view: DominoView) -> str:
        """Says the listener's tiles, and at the count everybody's."""
        if view.count:
            return self.every_hand(view)
        if view.seat is None:
            return self.words("domino-no-hand")
        return self.hands_of(view, [view.seat]) or self.words("domino-no-tiles")

    def every_hand(self, view: DominoView) -> str:
        return self.hands_of(view, self.setup.round_from(self.front)) or self.words(
            "domino-no-hand"
        )

    def ends(self, view: DominoView) -> str:
        if not view.chain:
            return self.words("domino-no-chain")
        left, right = map(self.numbers, view.ends)
        return self.words("domino-ends", left=left, right=right, same=int(left == right))

    def chain(self, view: DominoView) -> str:
        if not view.chain:
            return self.words("domino-no-chain")
        tiles = (self.plain(link.left, link.right) for link in view.chain)
        return self.words("domino-chain", tiles=self.words.listing(tiles, "long"))

    def count_of(self, number: int, view: DominoView) -> str:
        """Says how many tiles of a number are down, which the listener holds, and the rest."""
        tiles, words = bearing(number), self.words
        mine, others = tiles & {*view.hand}, tiles - view.down - {*view.hand}
        down = words("domino-down", numbers=self.numbers(number), count=len(tiles & view.down))
        if not mine | others:
            return down
        held = words("domino-i-hold", count=len(mine), tiles=self.listed(mine) if mine else "")
        left = (
            words("domino-others", count=len(others), tiles=self.listed(others)) if others else ""
        )
        return sentences(down, held * (view.seat is not None), left)

    def passes(self, view: DominoView) -> str:
        """Says who has failed on which numbers, and whether they may have drawn any since."""
        lines = []
        for seat in self.setup.round_from(self.front + 1):
            trace = view.traces[seat]
            for is_sure, numbers in ((1, trace.lacks), (0, trace.failed - trace.lacks)):
                if numbers:
                    facts = {"numbers": self.numbers(*sorted(numbers)), **self.who(seat)}
                    lines.append(self.words("domino-has-failed", sure=is_sure, **facts))
        return sentences(*lines) or self.words("domino-nobody-failed")

    def held(self, view: DominoView) -> str:
        counts = (
            self.words.phrase("table-figure", figure=len(view.hands[seat]), **self.who(seat))
            for seat in self.setup.round_from(self.front)
        )
        held = self.words("domino-held", figures=self.words.listing(counts, "plain"))
        return sentences(held, self.words("domino-stock", count=view.stock) * (len(view.hands) < 4))

    def opener(self, view: DominoView) -> str:
        if not view.chain:
            return self.words("domino-no-chain")
        first = view.chain[view.start]
        return self.words("domino-opened", tile=self.the(*first.tile), **self.who(first.seat))

    def pips(self, view: DominoView) -> str:
        """Says the pips in the listener's hand, and at the count each side's."""
        if view.count:
            sides, hands = self.setup.sides, view.count.hands
            pips = [sum(map(pips_of, hands[side::sides])) for side in range(sides)]
            return self.words("domino-pips", figures=self.figures(pips))
        if not view.hand:
            return self.hand(view)
        return self.words("domino-my-pips", count=pips_of(view.hand))

    def standing(self, view: DominoView) -> str:
        return sentences(self.scores(view), self.words("domino-goal", target=self.setup["target"]))

    def situation(self, view: DominoView) -> str:
        return sentences(self.scores(view), self.on_taking_over(view))

    def on_taking_over(self, view: DominoView) -> str:
        return self.hand(view) if view.hand else ""
