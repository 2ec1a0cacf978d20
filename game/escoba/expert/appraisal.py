"""The expert's opinion of each legal play."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from game.engine.cards import OROS
from game.escoba.advice import Outlook
from game.escoba.captures import Play
from game.escoba.expert import endgame
from game.escoba.expert.bits import BIT, Floats, Ints, bits_of
from game.escoba.expert.deals import HEADINGS, Deals
from game.escoba.expert.inference import Guesses, guess
from game.escoba.expert.judge import Judge, Verdict
from game.escoba.expert.moves import Plays
from game.escoba.expert.playouts import Cancelled, play_out
from game.escoba.view import EscobaView

# The network's opinion without any search counts for as much as this many guesses.
_FIRST_SIGHT = 24
# Guesses times plays times cards in hand, in one batch: it bounds the wait on a cancel.
_FIRST_BATCH, _LARGEST_BATCH = 600, 1800
# A play is dropped once it is this many standard errors from being better by what matters.
_SURE, _MATTERS = 2.0, 0.005
# Guesses drawn to weigh the layouts of a last round.
_FEWEST_LAYOUTS = 64


class Appraisal:
    def __init__(
        self, view: EscobaView, luck: np.random.Generator, cancelled: Callable[[], bool]
    ) -> None:
        self._view = view
        self._luck = luck
        self._cancelled = cancelled
        self._judge = Judge(view)

    def outlooks(self, plays: Sequence[Play], guesses: int) -> list[Outlook]:
        view, solvable = self._view, endgame.is_within_reach(self._view)
        kinds = [self._kind(play, every_suit=solvable) for play in plays]
        distinct = dict(zip(kinds, plays, strict=True))
        moves = np.array([(BIT[card], bits_of(taken)) for card, taken in distinct.values()])
        to_cover_layouts = max(_FEWEST_LAYOUTS, 8 * endgame.layouts(view)) if solvable else 0
        drawn = guess(view, to_cover_layouts or max(guesses, _FIRST_SIGHT), self._luck)
        figures, certain = self._at_first_sight(moves, drawn), False
        with suppress(Cancelled):
            if solvable and (solved := self._solved(moves, drawn)) is not None:
                figures, certain = solved, endgame.layouts(view) == 1
            else:
                figures = self._searched(moves, figures, drawn, guesses)
        found = dict(zip(distinct, figures.T.tolist(), strict=True))
        return [_outlook(found[kind], certain) for kind in kinds]

    def _kind(self, play: Play, every_suit: bool) -> object:
        """The same for plays that differ only in suits that count for nothing."""
        if self._view.setup["primiera"] and every_suit:
            return play
        suited = (7, 6) if self._view.setup["primiera"] else ()
        card, *taken = (
            (card.value, card.suit if card.suit == OROS or card.value in suited else "")
            for card in (play.card, *play.taken)
        )
        return card, *sorted(taken)

    def _at_first_sight(self, moves: Ints, guesses: Guesses) -> Floats:
        """The network sees no hidden card, so one guess for each style of the next seat will do."""
        view = self._view
        assert view.seat is not None
        following = guesses.styles[(view.seat + 1) % len(view.hands)]
        _, picks, counts = np.unique(following, return_index=True, return_counts=True)
        deals = Deals.of(view, *guesses.only(picks)).after(_in_each(moves, len(picks)))
        return _mean(self._judge.verdict(deals, view.seat), len(moves), counts)

    def _solved(self, moves: Ints, guesses: Guesses) -> Floats | None:
        _, picks, counts = np.unique(guesses.hands, axis=1, return_index=True, return_counts=True)
        deals, first = Deals.of(self._view, *guesses.only(picks)), _in_each(moves, len(picks))
        verdict = endgame.solve(self._judge, deals, first, self._cancelled)
        return None if verdict is None else _mean(verdict, len(moves), counts)

    def _searched(self, moves: Ints, first_sight: Floats, guesses: Guesses, most: int) -> Floats:
        """Plays out batch after batch, each only for the plays that might still be the best."""
        count, means = min(most, guesses.hands.shape[1]), first_sight.copy()
        live, worths = np.arange(len(moves)), np.zeros((len(moves), 0))
        done, leader = 0, 0
        while done < count and (not done or len(live) > 1):
            cards = len(live) * len(self._view.hand)
            size = min(count - done, max(8, (_LARGEST_BATCH if done else _FIRST_BATCH) // cards))
            figures = self._played_out(moves[live], guesses.only(np.arange(done, done + size)))
            done += size
            change = (figures.sum(axis=2) - size * means[:, live]) / (done + _FIRST_SIGHT)
            # A dropped play keeps its distance from the leader, as it met none of this luck.
            changes = np.repeat(change[:, [leader]], len(moves), axis=1)
            changes[:, live] = change
            means += changes
            worths = np.hstack([worths, figures[0]])
            best = int(means[0, live].argmax())
            error = (worths - worths[best]).std(axis=1) / np.sqrt(done)
            keep = means[0, live] + _SURE * error > means[0, live[best]] + _MATTERS
            keep[best] = True
            live, worths, leader = live[keep], worths[keep], int(keep[:best].sum())
        return means

    def _played_out(self, moves: Ints, guesses: Guesses) -> Floats:
        deals = Deals.of(self._view, *guesses)
        first = _in_each(moves, len(deals.table))
        verdict = play_out(self._judge, deals, first, self._luck, self._cancelled)
        return _figures(verdict, len(moves))


def _in_each(moves: Ints, guesses: int) -> Plays:
    """Every move in every guess."""
    card, taken = np.tile(moves, (guesses, 1)).T
    return Plays(np.repeat(np.arange(guesses), len(moves)), card, taken)


def _figures(verdict: Verdict, moves: int) -> Floats:
    """A verdict as one array, by figure, move and guess, so that it is averaged in one go."""
    rows = np.vstack([verdict.worth, verdict.chance, *verdict.forecast], dtype=float)
    return rows.reshape(len(rows), -1, moves).transpose(0, 2, 1)


def _mean(verdict: Verdict, moves: int, weights: Ints) -> Floats:
    mean: Floats = (_figures(verdict, moves) * weights).sum(axis=2) / weights.sum()
    return mean


def _outlook(figures: list[float], certain: bool) -> Outlook:
    worth, chance, *points = figures
    ours, theirs = (
        dict(zip(HEADINGS, each, strict=True))
        for each in (points[: len(HEADINGS)], points[len(HEADINGS) :])
    )
    chance = min(max(chance, 0.0), 1.0)  # A dropped play's distance can carry it past either end.
    return Outlook(worth=worth, chance=chance, ours=ours, theirs=theirs, certain=certain)
