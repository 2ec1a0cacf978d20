"""The expert's opinion of each legal play."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from game.engine.advice import Levels
from game.engine.cards import OROS
from game.games.escoba.bots.advice import Outlook
from game.games.escoba.bots.expert import endgame
from game.games.escoba.bots.expert.bits import BIT, Floats, Ints, bits_of
from game.games.escoba.bots.expert.deals import Deals, Rules
from game.games.escoba.bots.expert.inference import Guesser, Guesses
from game.games.escoba.bots.expert.judge import Judge, Verdict
from game.games.escoba.bots.expert.moves import Plays
from game.games.escoba.bots.expert.playouts import Cancelled, play_out
from game.games.escoba.bots.expert.styles import CAREFUL
from game.games.escoba.captures import Play
from game.games.escoba.view import EscobaView

# The network's opinion without any search counts for as much as this many guesses.
_FIRST_SIGHT = 24
# Guesses times plays times cards in hand, in one batch: it bounds the wait on a cancel.
_FIRST_BATCH, _LARGEST_BATCH = 480, 1500
# Plays tried in the average guess, for each card in hand: it bounds the longest thought.
_PLAYS_A_CARD = 0.8
# A play is dropped once it is this many standard errors from being better by what matters.
_SURE, _MATTERS = 2.0, 0.005
# Guesses drawn to weigh the layouts of a last round.
_FEWEST_LAYOUTS = 64


class Appraisal:
    def __init__(
        self,
        view: EscobaView,
        guess: Guesser,
        most_guesses: int,
        rng: np.random.Generator,
        cancelled: Callable[[], bool],
        levels: Levels,
    ) -> None:
        self._view = view
        self._most_guesses = most_guesses
        self._rng = rng
        self._cancelled = cancelled
        self._solvable = endgame.is_within_reach(view)
        if self._solvable:
            self._drawn = guess(view, max(_FEWEST_LAYOUTS, 8 * endgame.layouts(view)), rng)
        else:
            self._drawn = guess(view, max(most_guesses, _FIRST_SIGHT), rng)
        self._habits = self._drawn.habits()
        self._judge = Judge(view, self._habits[:, CAREFUL], levels)

    def outlooks(self, plays: Sequence[Play]) -> list[Outlook]:
        view, solvable, drawn = self._view, self._solvable, self._drawn
        kinds = [self._kind(play, every_suit=solvable) for play in plays]
        distinct = dict(zip(kinds, plays, strict=True))
        moves = np.array([(BIT[card], bits_of(taken)) for card, taken in distinct.values()])
        figures, certain = self._at_first_sight(moves, drawn), False
        with suppress(Cancelled):
            if solvable and (solved := self._solved(moves, drawn)) is not None:
                figures, certain = solved, endgame.layouts(view) == 1
            else:
                figures = self._searched(moves, figures, drawn, self._most_guesses)
        found = dict(zip(distinct, figures.T.tolist(), strict=True))
        headings = Rules.of(view.setup).headings
        return [_outlook(found[kind], headings, certain) for kind in kinds]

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
        verdict = endgame.solve(self._judge, deals, first, self._habits, self._cancelled)
        return None if verdict is None else _mean(verdict, len(moves), counts)

    def _searched(self, moves: Ints, first_sight: Floats, guesses: Guesses, most: int) -> Floats:
        """Plays out batch after batch, each only for the plays that might still be the best."""
        count, means = min(most, guesses.hands.shape[1]), first_sight.copy()
        live, worths = np.arange(len(moves)), np.zeros((len(moves), 0))
        done, leader = 0, 0
        allowed = round(_PLAYS_A_CARD * max(3, len(self._view.hand)) * most)
        while done < count and (not done or 1 < len(live) <= allowed):
            cards = len(live) * len(self._view.hand)
            size = min(count - done, max(8, (_LARGEST_BATCH if done else _FIRST_BATCH) // cards))
            size = min(size, allowed // len(live)) if done else size
            allowed -= size * len(live)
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
        verdict = play_out(self._judge, deals, first, self._rng, self._cancelled)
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


def _outlook(figures: list[float], headings: Sequence[str], certain: bool) -> Outlook:
    worth, chance, *points = figures
    ours, theirs = (
        dict(zip(headings, each, strict=True))
        for each in (points[: len(headings)], points[len(headings) :])
    )
    chance = min(max(chance, 0.0), 1.0)  # A dropped play's distance can carry it past either end.
    return Outlook(worth=worth, chance=chance, ours=ours, theirs=theirs, certain=certain)
