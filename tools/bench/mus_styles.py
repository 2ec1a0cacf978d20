"""Scripted players of Mus to measure the bots against. Each looks only at its seat's view."""

from dataclasses import dataclass

from game.engine.cards import codes
from game.games.mus.bots.discards import suggested_discard
from game.games.mus.bots.kinds import kinds_of
from game.games.mus.hands import DECLARED
from game.games.mus.view import MusView

_WORTH_CUTTING = 3.3
_NEVER, _ALWAYS = 2.0, -1.0


@dataclass(frozen=True)
class Style:
    """Fixed thresholds on the share of hands that a player's own, or a partner's seña, beats.

    All styles cut with a good hand and discard as the game suggests, so they differ only in bets.
    """

    bets: float
    accepts: float
    raises: float
    throws_ordago: float
    accepts_ordago: float
    opens_with: int = 2

    def choose(self, view: MusView) -> str:
        assert view.seat is not None
        kinds = kinds_of(view.setup)
        if view.phase == "descarte":
            return f"descarte:{codes(suggested_discard(view, view.seat))}"
        if view.phase == "mus":
            worth = kinds.worth[kinds.index[view.hand_of(view.seat)]] + 0.3 * view.servings
            return "corto" if worth > _WORTH_CUTTING else "mus"
        lance, standing = view.lance, _standing(view, view.seat)
        if lance.is_ordago:
            wanted = {"quiero": self.accepts_ordago}
        elif lance.bettor is None:
            wanted = {"ordago": self.throws_ordago, f"envido:{self.opens_with}": self.bets}
        else:
            wanted = {"ordago": self.throws_ordago, "envido:2": self.raises, "quiero": self.accepts}
        for move, threshold in wanted.items():
            if standing > threshold and move in view.moves:
                return move
        if lance.bettor is None:
            return "paso"
        # Nobody refuses the stone that loses the juego.
        theirs = view.scores[view.setup.side_of(lance.bettor)] + lance.refusal_pays
        return "quiero" if theirs >= view.setup["target"] else "no-quiero"


def _standing(view: MusView, seat: int) -> float:
    kinds, lance, setup = kinds_of(view.setup), view.lance, view.setup
    standings = [kinds.standing[lance.name][kinds.index[view.hand_of(seat)]]]
    for seen in view.signs_seen:
        is_partner = seen.signer != seat and setup.side_of(seen.signer) == setup.side_of(seat)
        if is_partner and seen.signer in lance.speakers:
            hands = kinds.dealt * kinds.signs[seen.sign]
            hands = hands * kinds.holds[lance.name] if lance.name in DECLARED else hands
            standings.append(hands @ kinds.standing[lance.name] / hands.sum())
    return float(max(standings))


STYLES = {
    "honest": Style(0.85, 0.9, 0.97, 0.99, 0.97),
    "always bets": Style(_ALWAYS, _ALWAYS, _NEVER, _NEVER, 0.85),
    "always órdago": Style(_ALWAYS, _ALWAYS, _ALWAYS, _ALWAYS, _ALWAYS),
    "always calls": Style(0.75, _ALWAYS, _NEVER, _NEVER, _ALWAYS),
    "rock": Style(0.95, 0.95, 0.99, _NEVER, 0.99),
    # These are tougher variants of the first two.
    "honest and bold": Style(0.75, 0.75, 0.95, 0.99, 0.95),
    "always bets five": Style(_ALWAYS, 0.75, 0.95, _NEVER, 0.9, opens_with=5),
    "always raises": Style(_ALWAYS, _ALWAYS, _ALWAYS, _NEVER, 0.85),
}
