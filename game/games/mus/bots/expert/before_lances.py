"""The expert's choice of mus or cut, and of a discard, by the stones that each should bring."""

import random
from dataclasses import replace

import numpy as np

from game.engine.cards import AS
from game.engine.levels import BALANCED, BOLD, PRUDENT
from game.engine.right_of_way import give_way
from game.games.mus.bots.advice import CutAdvice, DiscardAdvice
from game.games.mus.bots.discards import cards_of
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.calibration import BEFORE_THE_CUT, discounted
from game.games.mus.bots.expert.expected_stones import expected_stones
from game.games.mus.bots.expert.win_chance import Matchup, win_chances
from game.games.mus.bots.kinds import Vector
from game.games.mus.hands import CHICA, GRANDE, JUEGO, MEDIAS, PARES, rank_of

# Within this many stones the choice is random, so that a cut does not reveal the hand.
_CLOSE_CALL = 0.15
# The stones added to the value of mus: a middling hand is bluffed out of some lances, and a poor
# draw can be changed again.
_REDRAW_BONUS = 0.35
# The stones that the expert gives up to ask for mus, since people expect a mus now and then. They
# fall after each serving, because somebody has to cut.
_MUS_BIAS = {PRUDENT: 1.5, BALANCED: 1.2, BOLD: 0.7}
_MUS_BIAS_DECAY = 0.4
# A hint gives up less: with a close call, at most half a stone, which it can call much the same.
_MUS_BIAS_OF_A_HINT = 0.35


def choose_cut(beliefs: Beliefs, temper: str, rng: random.Random) -> str:
    mus_bias = _MUS_BIAS[temper] - _MUS_BIAS_DECAY * beliefs.view.servings
    return advise_cut(beliefs, rng, mus_bias).move


def advise_cut(
    beliefs: Beliefs, rng: random.Random, mus_bias: float = _MUS_BIAS_OF_A_HINT
) -> CutAdvice:
    """Advises mus or cut. The choice matters only if all the others want mus, so it assumes so."""
    view, kinds, setup = beliefs.view, beliefs.kinds, beliefs.view.setup
    hands = {seat: beliefs.if_served(seat) for seat in beliefs.others}
    now = expected_stones(view, kinds, {seat: before for seat, (before, _) in hands.items()})
    then = expected_stones(view, kinds, {seat: after for seat, (_, after) in hands.items()})
    as_dealt = float(now[beliefs.my_kind])
    gain = max(float(draw @ then) for draw in _draws(beliefs).values()) + _REDRAW_BONUS - as_dealt
    margin = gain + mus_bias
    move = "mus" if margin > rng.uniform(-_CLOSE_CALL, _CLOSE_CALL) else "corto"
    goes_round = np.prod(
        [1 - beliefs.habits.cutting[seat] for seat in beliefs.others if not view.words[seat]]
    )
    stones = as_dealt + float(goes_round) * gain * (move == "mus")
    chance = _win_chance(beliefs, stones)
    lead = max((gain if move == "mus" else -gain) - _CLOSE_CALL, 0) * (abs(margin) > _CLOSE_CALL)
    regret = chance - _win_chance(beliefs, stones - goes_round * lead)
    best_lance, chance_in_it = _best_lance(beliefs)
    signers = [
        seen.signer
        for seen in view.signs_seen
        if seen.signer != beliefs.seat
        and setup.side_of(seen.signer) == setup.side_of(beliefs.seat)
        and hands[seen.signer][0] @ kinds.worth > kinds.worth[beliefs.my_kind] + 1
    ]
    return CutAdvice(
        move=move,
        costs={each: regret * (each != move) for each in view.moves},
        outlook=chance,
        gain=gain,
        best_lance=best_lance,
        chance=chance_in_it,
        for_partner=signers[0] if signers and move == "corto" else None,
    )


def advise_discard(beliefs: Beliefs) -> DiscardAdvice:
    hands = {seat: beliefs.if_served(seat)[1] for seat in beliefs.others}
    stones, draws = expected_stones(beliefs.view, beliefs.kinds, hands), _draws(beliefs)
    # Rounded, so that equal discards tie the same way on every machine.
    values = {move: round(float(draw @ stones), 5) for move, draw in draws.items()}
    move = max(values, key=values.__getitem__)
    chance = _win_chance(beliefs, values[move])
    aim, chance_of_aim = _aim(beliefs, draws[move], stones)
    return DiscardAdvice(
        move=move,
        costs={each: chance - _win_chance(beliefs, value) for each, value in values.items()},
        outlook=chance,
        aim=aim,
        chance=chance_of_aim,
    )


def _draws(beliefs: Beliefs) -> dict[str, Vector]:
    """Returns, for each discard, the chance of ending with each kind of hand."""
    view, by_ranks, draws = beliefs.view, {}, {}
    for move in replace(view, phase="descarte").moves_of(beliefs.seat):
        give_way()
        thrown = cards_of(move)
        kept = tuple(sorted(rank_of(card, view.setup) for card in view.hand if card not in thrown))
        if kept not in by_ranks:
            by_ranks[kept] = beliefs.kinds.chances(beliefs.gone, kept)
        draws[move] = by_ranks[kept]
    return draws


def _aim(beliefs: Beliefs, draw: Vector, stones: Vector) -> tuple[str, float]:
    """Returns the aim that accounts for most of a discard's gain, and the chance of reaching it."""
    kinds = beliefs.kinds
    aims = {
        "pares": kinds.holds[PARES],
        "medias": kinds.own[PARES] >= MEDIAS,
        "juego": kinds.holds[JUEGO],
        "thirty-one": kinds.signs["31"],
        "chica": kinds.counts[:, kinds.ranks.index(AS)] >= 2,
    }
    fresh, above_least = kinds.chances(beliefs.gone), stones - stones[draw > 0].min()
    gains = {
        aim: float(((draw - fresh) * meets) @ above_least)
        for aim, meets in aims.items()
        if fresh @ meets + 0.05 < draw @ meets < 1 - 1e-9
    }
    if not gains:
        return "nothing", 0.0
    aim = max(gains, key=gains.__getitem__)
    return aim, float(draw @ aims[aim])


def _best_lance(beliefs: Beliefs) -> tuple[str, float]:
    """Returns the lance in which my hand is likeliest to beat every rival's, and that chance."""
    setup, kinds, mine = beliefs.view.setup, beliefs.kinds, beliefs.my_kind
    rivals = [s for s in beliefs.others if setup.side_of(s) != setup.side_of(beliefs.seat)]
    chances = {
        lance: float(beliefs.strengths(lance, beliefs.seat, rivals)[mine])
        for lance in (GRANDE, CHICA, PARES, JUEGO)
        if kinds.holds[lance][mine]
    }
    best = max(chances, key=chances.__getitem__)
    return best, discounted(chances[best], BEFORE_THE_CUT, beliefs.levels, rivals)


def _win_chance(beliefs: Beliefs, stones: float) -> float:
    """Returns the chance of winning the juego if this hand is worth that many stones to us."""
    view = beliefs.view
    needs = [view.setup["target"] - score for score in view.scores]
    we_need = needs.pop(view.setup.side_of(beliefs.seat))
    matchup = beliefs.matchup() if beliefs.levels else Matchup()
    return float(win_chances(np.array([we_need]), np.array([needs]).T, matchup, stones)[0])
