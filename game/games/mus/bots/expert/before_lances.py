"""The expert's mus, cut and discard: by the stones that each can be expected to bring."""

import random
from dataclasses import replace

import numpy as np

from game.engine.cards import AS
from game.engine.levels import BALANCED, BOLD, PRUDENT
from game.engine.right_of_way import give_way
from game.games.mus.bots.advice import CutAdvice, DiscardAdvice
from game.games.mus.bots.discards import cards_of
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.outlook import Form, outlooks
from game.games.mus.bots.expert.prospects import prospects
from game.games.mus.bots.expert.seating import BEFORE_THE_CUT, discounted
from game.games.mus.bots.kinds import Vector
from game.games.mus.hands import CHICA, GRANDE, JUEGO, MEDIAS, PARES, rank_of

# In stones. A close call goes either way, so that a cut does not give the cards away.
_CLOSE_CALL = 0.15
# A middling hand is bluffed out of some of its lances, and a poor serving can be changed again.
_SECOND_CHANCE = 0.35
# What it will give up so that the table gets its mus; less each time, as somebody has to cut.
_GOODWILL = {PRUDENT: 1.5, BALANCED: 1.2, BOLD: 0.7}
_IMPATIENCE = 0.4
# A hint gives up no more than it can call much the same: with a close call, half a stone.
_GOODWILL_OF_A_HINT = 0.35


def choose_cut(beliefs: Beliefs, temper: str, rng: random.Random) -> str:
    goodwill = _GOODWILL[temper] - _IMPATIENCE * beliefs.view.servings
    return advise_cut(beliefs, rng, goodwill).move


def advise_cut(
    beliefs: Beliefs, rng: random.Random, goodwill: float = _GOODWILL_OF_A_HINT
) -> CutAdvice:
    """My word matters only if all the others want mus, so their hands are taken to be such."""
    view, kinds, setup = beliefs.view, beliefs.kinds, beliefs.view.setup
    hands = {seat: beliefs.if_served(seat) for seat in beliefs.others}
    now = prospects(view, kinds, {seat: before for seat, (before, _) in hands.items()})
    then = prospects(view, kinds, {seat: after for seat, (_, after) in hands.items()})
    standing = float(now[beliefs.my_kind])
    gain = max(float(draw @ then) for draw in _draws(beliefs).values()) + _SECOND_CHANCE - standing
    margin = gain + goodwill
    move = "mus" if margin > rng.uniform(-_CLOSE_CALL, _CLOSE_CALL) else "corto"
    goes_round = np.prod(
        [1 - beliefs.habits.cutting[seat] for seat in beliefs.others if not view.words[seat]]
    )
    stones = standing + float(goes_round) * gain * (move == "mus")
    chance = _outlook(beliefs, stones)
    lead = max((gain if move == "mus" else -gain) - _CLOSE_CALL, 0) * (abs(margin) > _CLOSE_CALL)
    regret = chance - _outlook(beliefs, stones - goes_round * lead)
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
    stones, draws = prospects(beliefs.view, beliefs.kinds, hands), _draws(beliefs)
    # Rounded, so that equal discards tie the same way on every machine.
    values = {move: round(float(draw @ stones), 5) for move, draw in draws.items()}
    move = max(values, key=values.__getitem__)
    chance = _outlook(beliefs, values[move])
    aim, chance_of_aim = _aim(beliefs, draws[move], stones)
    return DiscardAdvice(
        move=move,
        costs={each: chance - _outlook(beliefs, value) for each, value in values.items()},
        outlook=chance,
        aim=aim,
        chance=chance_of_aim,
    )


def _draws(beliefs: Beliefs) -> dict[str, Vector]:
    """For each discard, the chance of being served each kind of hand."""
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
    """Of the things that a discard makes likelier, the one that most of its gain comes from."""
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
    """The lance in which my hand is likeliest to beat every rival's, and how likely."""
    setup, kinds, mine = beliefs.view.setup, beliefs.kinds, beliefs.my_kind
    rivals = [s for s in beliefs.others if setup.side_of(s) != setup.side_of(beliefs.seat)]
    chances = {
        lance: float(beliefs.strengths(lance, beliefs.seat, rivals)[mine])
        for lance in (GRANDE, CHICA, PARES, JUEGO)
        if kinds.holds[lance][mine]
    }
    best = max(chances, key=chances.__getitem__)
    return best, discounted(chances[best], BEFORE_THE_CUT, beliefs.levels, rivals)


def _outlook(beliefs: Beliefs, stones: float) -> float:
    """The chance of winning the juego, with a hand worth that many stones to our side."""
    view = beliefs.view
    needs = [view.setup["target"] - score for score in view.scores]
    we_need = needs.pop(view.setup.side_of(beliefs.seat))
    form = beliefs.form() if beliefs.levels else Form()
    return float(outlooks(np.array([we_need]), np.array([needs]).T, form, stones)[0])
