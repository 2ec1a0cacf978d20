"""The expert's beliefs: the chance of each kind of hand and each style, for each other seat."""

import numpy as np

from game.engine.advice import Levels
from game.engine.cards import face_up
from game.engine.events import Dealt, Event
from game.engine.right_of_way import give_way
from game.games.mus.bots.expert.blueprint import Spot
from game.games.mus.bots.expert.calibration import matchup_at, styles_of
from game.games.mus.bots.expert.draws import draws_of
from game.games.mus.bots.expert.grading import Grader, signs_by_seat
from game.games.mus.bots.expert.habits import HANDS_REMEMBERED, Habits
from game.games.mus.bots.expert.history import (
    BettingMove,
    HandRecord,
    betting_moves,
    can_leave_it,
    partners_of,
    recent_hands,
)
from game.games.mus.bots.expert.styles import (
    ANSWERING,
    OPENING,
    SOLID,
    blended,
    likelihoods,
    population,
)
from game.games.mus.bots.expert.win_chance import Matchup
from game.games.mus.bots.kinds import Indices, Vector, kinds_of
from game.games.mus.bots.standing import MISHEARD, hands_that_say
from game.games.mus.events import Discarded, LanceOpened, Reshuffled, Said, Talked
from game.games.mus.hands import DECLARED, JUEGO, PUNTO, rank_of
from game.games.mus.talking import MINE, STANDINGS, STRONG
from game.games.mus.view import MusView
from game.kit.signs.view import CATCH_CHANCE, Signed

# The prior chance that two partners play alike.
_ALIKE_PRIOR = 0.7
# How often a player bets or answers on a partner's señas rather than on their own cards.
_FOR_A_PARTNER = 0.3
# Nobody is assumed to make their señas more reliably than this.
_SUREST_SIGNER = 0.95
# The likelihood of "déjame a mí" with any hand. Strong cards add 1 to it.
_TAKE_OVER_RATE = 0.25


class Beliefs:
    """Treats the seats' hands as independent. `Samples` corrects for their sharing one deck."""

    def __init__(self, view: MusView, levels: Levels = ()) -> None:
        assert view.seat is not None
        self.levels = levels
        self.view, self.seat, setup = view, view.seat, view.setup
        self.kinds = kinds = kinds_of(setup)
        self.draws = draws_of(kinds)
        self.my_kind = kinds.index[view.hand_of(view.seat)]
        self.others = [seat for seat in range(setup.players) if seat != view.seat]
        *earlier, now = recent_hands(view, HANDS_REMEMBERED + 1)
        self.habits = Habits(earlier, setup)
        self.betting, self.observed = betting_moves(now, setup)
        # The ranks that nobody else can hold or draw: my hand, and my discards until a reshuffle.
        self.gone = [rank_of(card, setup) for card in view.hand]
        # Each hand's distribution given the public events and the señas I saw, but not my cards.
        self._public = dict.fromkeys(self.others, kinds.dealt)
        self._replay_hand(now)
        self._possible = kinds.chances(self.gone) / kinds.dealt
        if view.lances and view.has_signs:
            self._update_for_missing_signs()
        self._before_bets = {seat: self.given_my_cards(self._public[seat]) for seat in self.others}
        self.hands = dict(self._before_bets)
        # By seat, the chance of each opening and answering style.
        self.styles: dict[int, Vector] = {}
        # By seat, the styles' chances before this hand's bets, and the likelihood of those bets for
        # each kind of hand.
        self._priors: dict[int, Vector] = {}
        self._bet_likelihoods: dict[int, Vector] = {}
        self._update_for_bets()

    def given_my_cards(self, chances: Vector) -> Vector:
        """Conditions a distribution on the cards that I hold or have discarded."""
        give_way()
        weighed = chances * self._possible
        return np.asarray(weighed / weighed.sum())

    def if_served(self, seat: int) -> tuple[Vector, Vector]:
        """Returns a seat's distribution before and after its draw, if everybody asks for mus."""
        before, last = self._public[seat], self.view.words[seat]
        if last is None:
            before = before * (1 - self.draws.cuts(self.habits.cutting[seat]))
        after = before if last and last.word == "descarte" else self.draws.served(before)
        return self.given_my_cards(before), self.given_my_cards(after)

    def grader(self, hands: Indices, rng: np.random.Generator | None) -> Grader:
        view = self.view
        seen = signs_by_seat(s for s in view.signs_seen if rng or s.signer == self.seat)
        return Grader(view.setup, view.servings > 0, hands, {self.seat: ()} | seen, rng)

    def joint_weights(self, hands: Indices, grader: Grader) -> Vector:
        """Returns each sample's weight: the bets' joint likelihood over that already applied."""
        fit = np.ones(hands.shape[1])
        for seat in self.others:
            opening, answering = np.ones((len(OPENING), 1)), np.ones((len(ANSWERING), 1))
            for move in self._moves_of(seat):
                likely = likelihoods(move.spot, move.action, self._grades(move, grader))
                if move.spot.bets:
                    answering = answering * likely
                else:
                    opening = opening * likely
            together = _over_styles(self._priors[seat], opening, answering)
            fit *= together / self._bet_likelihoods[seat][hands[seat]]
        return fit

    def responses(self, seat: int, spot: Spot, grades: Indices) -> Vector:
        """Returns the probability that a seat takes each action at a spot, in each sample."""
        return blended(spot, self.styles[seat].sum(axis=0 if spot.bets else 1), grades)

    def matchup(self) -> Matchup:
        """Models the rest of the juego, from the levels at the table or else the rivals' styles."""
        setup, edges = self.view.setup, population()[1]
        if self.levels:
            return matchup_at(self.levels, setup, self.seat)
        rivals = [seat for seat in self.others if setup.side_of(seat) != setup.side_of(self.seat)]
        return Matchup(float(np.mean([(self.styles[seat] * edges).sum() for seat in rivals])))

    def slyness_of(self, seats: list[int]) -> float:
        """Returns the chance that these seats pass with good cards, or 0 until they speak."""
        if not any(move.said.seat in seats for move in self.betting):
            return 0.0
        sly = [OPENING.index(name) for name in (SOLID, "sly")]
        return float(np.mean([self.styles[seat][sly].sum() for seat in seats]))

    def solidity_of(self, seats: list[int]) -> float:
        """Returns how plausible it is, from 0 to 1, that these seats play like the blueprint."""
        solid, common = (OPENING.index(SOLID), ANSWERING.index(SOLID)), population()[0]
        fits = self.habits.fits[seats]
        likelier = fits[:, solid[0], solid[1]] / (fits * common).sum(axis=(1, 2))
        return float(min(likelier.prod(), 1))

    def strengths(self, lance: str, seat: int, rivals: list[int]) -> Vector:
        """Returns the chance that each kind, held by a seat, beats the rivals, ignoring bets."""
        levels, order = self.kinds.levels[lance], self.view.setup.round_from(self.view.mano)
        chances = np.ones(len(levels))
        for rival in rivals:
            exactly = np.bincount(levels, self._before_bets[rival])
            loses_ties = order.index(rival) < order.index(seat)
            chances *= (exactly.cumsum() - exactly * loses_ties)[levels]
        return chances

    def _replay_hand(self, now: HandRecord) -> None:
        hands, thrown, setup = self._public, [], self.view.setup
        lance, thrown_unseen, is_reshuffled = "", 0, False
        asked_for: dict[int, int] = {}

        def serve(seat: int) -> None:
            stock = self.draws.stock(setup.players, thrown_unseen, is_reshuffled)
            before = hands[seat] / hands[seat].sum()
            hands[seat] = self.draws.served(before, asked_for.pop(seat), stock)

        for event in now.events:
            match event:
                case Discarded(seat, cards) if seat in hands:
                    asked_for[seat] = len(cards)
                    thrown_unseen += len(cards)
                case Discarded(_, cards):
                    thrown += [rank_of(card, setup) for card in face_up(cards)]
                case Dealt(seat) if seat in asked_for:
                    serve(seat)
                case Reshuffled():
                    thrown, is_reshuffled = [], True
                case _:
                    lance = event.name if isinstance(event, LanceOpened) else lance
                    self._update(event, lance)
        for seat in list(asked_for):
            serve(seat)
        self.gone += thrown

    def _update(self, event: Event, lance: str) -> None:
        """Updates the hands' distributions for any event but a bet or a draw."""
        kinds, hands = self.kinds, self._public
        match event:
            case Said(seat, "mus" | "corto" as word) if seat in hands:
                cuts = self.draws.cuts(self.habits.cutting[seat])
                hands[seat] = hands[seat] * (cuts if word == "corto" else 1 - cuts)
            case Signed(_, signer, sign) if signer in hands:
                hands[signer] = hands[signer] * kinds.signs[sign]
            case Talked(seat, word) if seat in hands and word in STANDINGS:
                hands[seat] = hands[seat] * (MISHEARD + hands_that_say(word, kinds, lance))
            case Talked(seat, word) if seat in hands and word == MINE:
                hands[seat] = hands[seat] * (_TAKE_OVER_RATE + hands_that_say(STRONG, kinds, lance))
            case LanceOpened(name, speakers) if name in (*DECLARED, PUNTO):
                holds = kinds.holds[JUEGO if name == PUNTO else name]
                for seat in hands:
                    hands[seat] = hands[seat] * (holds == (seat in speakers and name != PUNTO))

    def _update_for_missing_signs(self) -> None:
        """Lowers the chance of hands whose usual señas a seat has not been seen to make."""
        setup = self.view.setup
        for seat in self.others:
            made = set(self.view.signs_made_by(seat))
            seen = min(self.habits.signing[seat], _SUREST_SIGNER)
            if setup.side_of(seat) != setup.side_of(self.seat):
                seen = min(seen, CATCH_CHANCE)
            missed = sum(due for sign, due in self.kinds.usual_signs.items() if sign not in made)
            self._public[seat] = self._public[seat] * (1 - seen) ** missed

    def _update_for_bets(self) -> None:
        """Updates styles and hands jointly, since a bet means less from one who may always bet."""
        size, setup = len(self.kinds.hands), self.view.setup
        opening = {seat: np.ones((len(OPENING), size)) for seat in self.others}
        answering = {seat: np.ones((len(ANSWERING), size)) for seat in self.others}
        every_kind = np.tile(np.arange(size), (setup.players, 1))
        every_kind[self.seat] = self.my_kind
        alone = self.grader(every_kind, None)
        for move in self.betting:
            if (seat := move.said.seat) == self.seat:
                continue
            if move.said.remark:
                self.hands[seat] = self.hands[seat] * self._remark_likelihood(move)
            else:
                (answering if move.spot.bets else opening)[seat] *= self._likelihood(move, alone)
        said = {s: (opening[s] * self.hands[s]) @ answering[s].T for s in self.others}
        common = population()[0]
        for seat in self.others:
            level = self.levels[seat] if self.levels else None
            prior = (styles_of(level) if level else common) * self.habits.fits[seat]
            # A stranger is likely to play as their partner does.
            alike = () if level else setup.seats_of(setup.side_of(seat))
            for partner in set(alike) - {seat, self.seat}:
                fit = self.habits.fits[partner] * said[partner]
                prior = prior * (_ALIKE_PRIOR * fit / (common * fit).sum() + 1 - _ALIKE_PRIOR)
            style = prior * said[seat]
            self._priors[seat] = prior
            self._bet_likelihoods[seat] = _over_styles(prior, opening[seat], answering[seat])
            hand = self.hands[seat] * self._bet_likelihoods[seat]
            self.styles[seat], self.hands[seat] = style / style.sum(), hand / hand.sum()

    def _likelihood(self, move: BettingMove, alone: Grader) -> Vector:
        """Returns a move's likelihood by style and kind of hand, averaged over a partner's hand."""
        view, seat = self.view, move.said.seat
        likely = likelihoods(move.spot, move.action, self._grades(move, alone))
        if not view.has_signs or not set(partners_of(seat, move.lance, view.setup)) - {self.seat}:
            return likely
        usual = likely @ self._before_bets[seat]
        return (1 - _FOR_A_PARTNER) * likely + _FOR_A_PARTNER * usual[:, None]

    def _remark_likelihood(self, move: BettingMove) -> Vector:
        """Returns a remark's likelihood by kind of hand. It describes the speaker's own cards."""
        return MISHEARD + hands_that_say(move.said.remark, self.kinds, move.lance.name)

    def _moves_of(self, seat: int) -> list[BettingMove]:
        return [move for move in self.betting if move.said.seat == seat and not move.said.remark]

    def _grades(self, move: BettingMove, grader: Grader) -> Indices:
        seat, lance = move.said.seat, move.lance
        return grader.grades(seat, lance, move.observed, can_leave_it(seat, lance, self.view.setup))


def _over_styles(prior: Vector, opening: Vector, answering: Vector) -> Vector:
    """Returns the likelihood of a seat's moves, summed over its opening and answering styles."""
    # This avoids `@`, which may wake a pool of BLAS threads.
    if answering.shape[1] == 1:
        return np.asarray(np.einsum("o,og->g", prior @ answering[:, 0], opening))
    return np.asarray((np.einsum("oa,og->ag", prior, opening) * answering).sum(axis=0))
