"""The expert's top level: values each legal play by rollouts, or by solving the endgame."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from game.engine.advice import Levels
from game.engine.cards import OROS
from game.games.escoba.bots.advice import Outlook
from game.games.escoba.bots.expert import endgame
from game.games.escoba.bots.expert.bits import BIT, bits_of
from game.games.escoba.bots.expert.deals import Deals, Rules
from game.games.escoba.bots.expert.evaluation import Evaluation, Evaluator
from game.games.escoba.bots.expert.inference import Sampler, Samples
from game.games.escoba.bots.expert.moves import Plays
from game.games.escoba.bots.expert.rollouts import Cancelled, roll_out
from game.games.escoba.bots.expert.styles import CAREFUL
from game.games.escoba.captures import Play
from game.games.escoba.view import EscobaView
from game.kit.arrays import Floats, Ints

# The network's evaluation without any search has the weight of this many samples.
_STATIC_WEIGHT = 24
# A batch's size, in samples times plays times cards in hand. It bounds the wait after a cancel.
_FIRST_BATCH, _LARGEST_BATCH = 480, 1500
# The budget of rollouts, per sample and per card in hand. It bounds the longest think.
_PLAYS_A_CARD = 0.8
# A play is dropped once, by this many standard errors, it cannot beat the best by this margin.
_STANDARD_ERRORS, _MARGIN = 2.0, 0.005
# The fewest samples from which to estimate how likely each layout of a last round is.
_FEWEST_ENDGAME_SAMPLES = 64


class Analysis:
    """One decision: samples the hidden cards for a view, and values its plays on those samples."""

    def __init__(
        self,
        view: EscobaView,
        sample: Sampler,
        most_samples: int,
        rng: np.random.Generator,
        cancelled: Callable[[], bool],
        levels: Levels,
    ) -> None:
        self._view = view
        self._most_samples = most_samples
        self._rng = rng
        self._cancelled = cancelled
        self._solvable = endgame.is_within_reach(view)
        if self._solvable:
            self._samples = sample(
                view, max(_FEWEST_ENDGAME_SAMPLES, 8 * endgame.layouts(view)), rng
            )
        else:
            self._samples = sample(view, max(most_samples, _STATIC_WEIGHT), rng)
        self._style_chances = self._samples.style_chances()
        self._evaluator = Evaluator(view, self._style_chances[:, CAREFUL], levels)

    def outlooks(self, plays: Sequence[Play]) -> list[Outlook]:
        view, solvable, samples = self._view, self._solvable, self._samples
        keys = [self._equivalence_key(play, every_suit=solvable) for play in plays]
        distinct = dict(zip(keys, plays, strict=True))
        moves = np.array([(BIT[card], bits_of(taken)) for card, taken in distinct.values()])
        figures, certain = self._static_values(moves, samples), False
        with suppress(Cancelled):
            if solvable and (solved := self._solved(moves, samples)) is not None:
                figures, certain = solved, endgame.layouts(view) == 1
            else:
                figures = self._searched(moves, figures, samples, self._most_samples)
        found = dict(zip(distinct, figures.T.tolist(), strict=True))
        categories = Rules.of(view.setup).categories
        return [_outlook(found[key], categories, certain) for key in keys]

    def _equivalence_key(self, play: Play, every_suit: bool) -> object:
        """Returns a key shared by plays that differ only in suits that do not score."""
        if self._view.setup["primiera"] and every_suit:
            return play
        suited = (7, 6) if self._view.setup["primiera"] else ()
        card, *taken = (
            (card.value, card.suit if card.suit == OROS or card.value in suited else "")
            for card in (play.card, *play.taken)
        )
        return card, *sorted(taken)

    def _static_values(self, moves: Ints, samples: Samples) -> Floats:
        """Evaluates each move with the network alone.

        The network reads no hidden card, so one sample for each style of the next seat is enough.
        """
        view = self._view
        assert view.seat is not None
        following = samples.styles[(view.seat + 1) % len(view.hands)]
        _, picks, counts = np.unique(following, return_index=True, return_counts=True)
        deals = Deals.of(view, *samples.only(picks)).after(_in_each_sample(moves, len(picks)))
        return _mean(self._evaluator.evaluate(deals, view.seat), len(moves), counts)

    def _solved(self, moves: Ints, samples: Samples) -> Floats | None:
        _, picks, counts = np.unique(samples.hands, axis=1, return_index=True, return_counts=True)
        deals, first = (
            Deals.of(self._view, *samples.only(picks)),
            _in_each_sample(moves, len(picks)),
        )
        evaluation = endgame.solve(
            self._evaluator, deals, first, self._style_chances, self._cancelled
        )
        return None if evaluation is None else _mean(evaluation, len(moves), counts)

    def _searched(self, moves: Ints, static: Floats, samples: Samples, most: int) -> Floats:
        """Rolls out batches of samples, each only for the moves that may still be the best."""
        count, means = min(most, samples.hands.shape[1]), static.copy()
        live, worths = np.arange(len(moves)), np.zeros((len(moves), 0))
        done, leader = 0, 0
        allowed = round(_PLAYS_A_CARD * max(3, len(self._view.hand)) * most)
        while done < count and (not done or 1 < len(live) <= allowed):
            cards = len(live) * len(self._view.hand)
            size = min(count - done, max(8, (_LARGEST_BATCH if done else _FIRST_BATCH) // cards))
            size = min(size, allowed // len(live)) if done else size
            allowed -= size * len(live)
            figures = self._rolled_out(moves[live], samples.only(np.arange(done, done + size)))
            done += size
            change = (figures.sum(axis=2) - size * means[:, live]) / (done + _STATIC_WEIGHT)
            # A dropped move was not tried on this batch, so it keeps its distance from the leader.
            changes = np.repeat(change[:, [leader]], len(moves), axis=1)
            changes[:, live] = change
            means += changes
            worths = np.hstack([worths, figures[0]])
            best = int(means[0, live].argmax())
            error = (worths - worths[best]).std(axis=1) / np.sqrt(done)
            keep = means[0, live] + _STANDARD_ERRORS * error > means[0, live[best]] + _MARGIN
            keep[best] = True
            live, worths, leader = live[keep], worths[keep], int(keep[:best].sum())
        return means

    def _rolled_out(self, moves: Ints, samples: Samples) -> Floats:
        deals = Deals.of(self._view, *samples)
        first = _in_each_sample(moves, len(deals.table))
        evaluation = roll_out(self._evaluator, deals, first, self._rng, self._cancelled)
        return _figures(evaluation, len(moves))


def _in_each_sample(moves: Ints, samples: int) -> Plays:
    """Returns every move paired with every sample."""
    card, taken = np.tile(moves, (samples, 1)).T
    return Plays(np.repeat(np.arange(samples), len(moves)), card, taken)


def _figures(evaluation: Evaluation, moves: int) -> Floats:
    """Packs an evaluation into one array, by figure, move and sample, to be averaged at once."""
    rows = np.vstack([evaluation.worth, evaluation.chance, *evaluation.forecast], dtype=float)
    return rows.reshape(len(rows), -1, moves).transpose(0, 2, 1)


def _mean(evaluation: Evaluation, moves: int, weights: Ints) -> Floats:
    mean: Floats = (_figures(evaluation, moves) * weights).sum(axis=2) / weights.sum()
    return mean


def _outlook(figures: list[float], categories: Sequence[str], certain: bool) -> Outlook:
    worth, chance, *points = figures
    ours, theirs = (
        dict(zip(categories, each, strict=True))
        for each in (points[: len(categories)], points[len(categories) :])
    )
    # Keeping its distance from the leader can take a dropped move's chance outside 0 to 1.
    chance = min(max(chance, 0.0), 1.0)
    return Outlook(worth=worth, chance=chance, ours=ours, theirs=theirs, certain=certain)
