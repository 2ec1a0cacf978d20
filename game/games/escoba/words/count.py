"""Words the count at the end of a deal: each point, and then the scores."""

from collections.abc import Sequence
from typing import Protocol

from game.audio.cue import Cue, Place
from game.engine.setup import Setup
from game.games.escoba import scoring
from game.games.escoba.events import PointCounted
from game.games.escoba.view import EscobaView
from game.locales.cards import CardNames
from game.locales.words import Words, sentences
from game.narration.beat import Beat

_POINT_CUES = {"napola": "napola", "re_bello": "re-bello"}
_BRISK = "escoba-brisk-point"


class Teller(Protocol):
    """What a count needs of Escoba's narrator, which imports this module."""

    words: Words
    setup: Setup

    @property
    def cards(self) -> CardNames: ...
    def hurries(self, message: str) -> bool: ...
    def say(self, message: str, /, **facts: object) -> str: ...
    def point_name(self, point: str) -> str: ...
    def side(self, side: int) -> dict[str, object]: ...
    def side_place(self, side: int) -> Place: ...
    def figures(self, figures: Sequence[object]) -> str: ...
    def scores(self, view: EscobaView) -> str: ...


def point_counted(narrator: Teller, point: PointCounted, is_first: bool) -> Beat:
    if point.side is None:
        cue = Cue("tie")
    else:
        name = "penalty" if narrator.setup["inverse"] else _POINT_CUES.get(point.point, "point")
        cue = Cue.at(name, narrator.side_place(point.side))
    if narrator.hurries(_BRISK):
        return Beat(_briskly(narrator, point), [cue])
    heading = narrator.words("escoba-count") if is_first else ""
    return Beat(sentences(heading, _in_full(narrator, point)), [cue])


def totals(narrator: Teller, view: EscobaView) -> Beat:
    words, target, inverse = narrator.words, view.setup["target"], view.setup["inverse"]
    swept = narrator.figures(view.escobas)
    escobas = narrator.say("escoba-escobas", figures=swept) if any(view.escobas) else ""
    # After the first deal the gains equal the scores, so they are not said twice.
    gains = words("escoba-gains", figures=narrator.figures(view.gains)) if view.deal > 1 else ""
    sums = "" if narrator.hurries(_BRISK) else sentences(escobas, gains)
    if scoring.winner(view.scores, view.setup) is not None:  # The result gives the scores.
        why = words("escoba-fewest-win", target=target) if inverse else ""
        return Beat(sentences(sums, why), waits=True)
    tied = "escoba-level-inverse" if inverse else "escoba-level"
    level = words(tied) if max(view.scores) >= target else ""
    return Beat(sentences(sums, narrator.scores(view), level), waits=True)


def _briskly(narrator: Teller, point: PointCounted) -> str:
    name = narrator.point_name(point.point)
    if point.side is None:
        return "" if point.point == "napola" else narrator.words("escoba-brisk-tie", point=name)
    facts = {"worth": point.worth, "against": int(narrator.setup["inverse"])}
    has_a_figure = point.point not in (*scoring.PRIZE_CARDS, "napola")
    facts["count"] = point.figures[point.side] * has_a_figure
    return narrator.words(_BRISK, point=name, **facts, **narrator.side(point.side))


def _in_full(narrator: Teller, point: PointCounted) -> str:
    words, inverse = narrator.words, narrator.setup["inverse"]
    if point.side is None and point.point == "napola":
        return words("escoba-no-napola")
    if point.side is None:
        return sentences(_explained(narrator, point), words("escoba-tie"))
    facts = {"worth": point.worth, **narrator.side(point.side)}
    if inverse or point.point == "napola":
        verdict = words("escoba-points-against" if inverse else "escoba-points-go-to", **facts)
        return sentences(_explained(narrator, point), verdict)
    if point.point in scoring.PRIZE_CARDS:
        return words("escoba-seven-goes-to", point=narrator.point_name(point.point), **facts)
    return sentences(_explained(narrator, point), words("escoba-goes-to", **facts))


def _explained(narrator: Teller, point: PointCounted) -> str:
    """Says what a point is for, with the figures that decide it."""
    words, name = narrator.words, narrator.point_name(point.point)
    if point.point == "napola":
        last = scoring.RUN_OF_OROS[point.worth - 1]
        return words("escoba-napola-run", last=narrator.cards.name(last, "the-rank"))
    if point.point in scoring.PRIZE_CARDS:
        return words("escoba-point-alone", point=name)
    shown: Sequence[object] = point.figures
    if point.point == "primiera":
        shown = [figure or words.phrase("escoba-no-primiera") for figure in point.figures]
    return words("escoba-figures", point=name, figures=narrator.figures(shown))
