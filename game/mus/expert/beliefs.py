"""What the expert believes: for each seat, the chance of each kind of hand and of each style."""

import numpy as np

from game.engine.cards import face_up
from game.engine.right_of_way import give_way
from game.mus.events import Discarded, LanceOpened, Reshuffled, Said, Signed
from game.mus.expert.blueprint import STRENGTHS, Spot
from game.mus.expert.draws import draws_of
from game.mus.expert.habits import HANDS_REMEMBERED, Habits
from game.mus.expert.story import Chapter, Word, chapters, grades, words_in
from game.mus.expert.styles import ANSWERING, OPENING, SOLID, population, shares
from game.mus.hands import DECLARED, JUEGO, PUNTO, rank_of
from game.mus.kinds import Vector, above, kinds_of
from game.mus.signs import CATCH_CHANCE
from game.mus.view import MusView

# How likely two partners are to play alike.
_ALIKE = 0.6
# How often a partner who has my seña speaks for my cards rather than their own.
_LEANS_ON_ME = 0.6
_SUREST_SIGNER = 0.95
# The strengths that each remark speaks of.
_REMARKS = {"strong": (0.78, 2.0), "something": (0.5, 0.85), "nothing": (-1.0, 0.65)}


class Beliefs:
    """The seats are kept apart here. `Deals` allows for their sharing one deck."""

    def __init__(self, view: MusView) -> None:
        assert view.seat is not None
        self.view, self.seat, setup = view, view.seat, view.setup
        self.kinds = kinds = kinds_of(setup)
        self.draws = draws_of(kinds)
        self.my_kind = kinds.index[view.hand_of(view.seat)]
        self.others = [seat for seat in range(setup.players) if seat != view.seat]
        *earlier, now = chapters(view, HANDS_REMEMBERED + 1)
        self.habits = Habits(earlier, setup)
        self.words = list(words_in(now, setup))
        # The ranks that nobody else can hold or draw: my hand, and my discards until a reshuffle.
        self.gone = [rank_of(card, setup) for card in view.hand]
        # As an onlooker with my señas would have it, who knew nothing of my cards.
        self._open = dict.fromkeys(self.others, kinds.dealt)
        self._follow_the_cards(now)
        self._possible = kinds.chances(self.gone) / kinds.dealt
        if view.lances and view.has_signs:
            self._miss_the_signs()
        self._before_bets = {seat: self.given_my_cards(self._open[seat]) for seat in self.others}
        self.hands = dict(self._before_bets)
        # By seat, the chance of each opening and answering style.
        self.styles: dict[int, Vector] = {}
        self._hear_the_bets()

    def given_my_cards(self, chances: Vector) -> Vector:
        give_way()
        weighed = chances * self._possible
        return np.asarray(weighed / weighed.sum())

    def if_served(self, seat: int) -> tuple[Vector, Vector]:
        """A seat's hand if the mus goes round: as it is thrown from, and as it will be served."""
        before, last = self._open[seat], self.view.words[seat]
        if last is None:
            before = before * (1 - self.draws.cuts(self.habits.cutting[seat]))
        after = before if last and last.word == "descarte" else self.draws.served(before)
        return self.given_my_cards(before), self.given_my_cards(after)

    def responses(self, seat: int, spot: Spot) -> Vector:
        """How often a seat would take each action there, with each grade of hand."""
        blend, by_style = self.styles[seat].sum(axis=0 if spot.bets else 1), shares(spot)
        return np.asarray((blend @ by_style.reshape(len(blend), -1)).reshape(len(STRENGTHS), -1).T)

    def edge_over(self, seats: list[int]) -> float:
        edges = population()[1]
        return float(np.mean([(self.styles[seat] * edges).sum() for seat in seats]))

    def respect_for(self, seats: list[int]) -> float:
        """By earlier hands: 1 for seats that may well be solid, and 0 for those that are not."""
        solid, common = (OPENING.index(SOLID), ANSWERING.index(SOLID)), population()[0]
        fits = self.habits.fits[seats]
        likelier = fits[:, solid[0], solid[1]] / (fits * common).sum(axis=(1, 2))
        return float(min(likelier.prod(), 1))

    def strengths(self, lance: str, seat: int, rivals: list[int]) -> Vector:
        """The chance of each kind, in that seat, against the rivals' hands before any bet."""
        levels, order = self.kinds.levels[lance], self.view.setup.round_from(self.view.mano)
        chances = np.ones(len(levels))
        for rival in rivals:
            exactly = np.bincount(levels, self._before_bets[rival])
            loses_ties = order.index(rival) < order.index(seat)
            chances *= (exactly.cumsum() - exactly * loses_ties)[levels]
        return chances

    def _follow_the_cards(self, now: Chapter) -> None:
        kinds, hands, thrown = self.kinds, self._open, []
        for event in now.events:
            match event:
                case Said(seat, "mus" | "corto" as word) if seat in hands:
                    cuts = self.draws.cuts(self.habits.cutting[seat])
                    hands[seat] = hands[seat] * (cuts if word == "corto" else 1 - cuts)
                case Discarded(seat, cards) if seat in hands:
                    hands[seat] = self.draws.served(hands[seat] / hands[seat].sum(), len(cards))
                case Discarded(_, cards):
                    thrown += [rank_of(card, self.view.setup) for card in face_up(cards)]
                case Reshuffled():
                    thrown = []
                case Signed(_, signer, sign) if signer in hands:
                    hands[signer] = hands[signer] * kinds.signs[sign]
                case LanceOpened(name, speakers) if name in (*DECLARED, PUNTO):
                    holds = kinds.holds[JUEGO if name == PUNTO else name]
                    for seat in hands:
                        hands[seat] = hands[seat] * (holds == (seat in speakers and name != PUNTO))
        self.gone += thrown

    def _miss_the_signs(self) -> None:
        """From somebody who makes their señas, the lack of one says something too."""
        setup = self.view.setup
        for seat in self.others:
            made = {seen.sign for seen in self.view.signs_seen if seen.signer == seat}
            seen = min(self.habits.signing[seat], _SUREST_SIGNER)
            if setup.side_of(seat) != setup.side_of(self.seat):
                seen = min(seen, CATCH_CHANCE)
            missed = sum(due for sign, due in self.kinds.usual_signs.items() if sign not in made)
            self._open[seat] = self._open[seat] * (1 - seen) ** missed

    def _hear_the_bets(self) -> None:
        """Style and cards are weighed together: a bet means less from one who may always bet."""
        size, setup = len(self.kinds.hands), self.view.setup
        opening = {seat: np.ones((len(OPENING), size)) for seat in self.others}
        answering = {seat: np.ones((len(ANSWERING), size)) for seat in self.others}
        for word in self.words:
            if word.said.seat != self.seat:
                (answering if word.spot.bets else opening)[word.said.seat] *= self._likelihood(word)
        said = {s: (opening[s] * self.hands[s]) @ answering[s].T for s in self.others}
        common = population()[0]
        for seat in self.others:
            prior = common * self.habits.fits[seat]
            for partner in set(setup.seats_of(setup.side_of(seat))) - {seat, self.seat}:
                fit = self.habits.fits[partner] * said[partner]
                prior = prior * (_ALIKE * fit / (common * fit).sum() + 1 - _ALIKE)
            style = prior * said[seat]
            hand = self.hands[seat] * ((prior.T @ opening[seat]) * answering[seat]).sum(axis=0)
            self.styles[seat], self.hands[seat] = style / style.sum(), hand / hand.sum()

    def _likelihood(self, word: Word) -> Vector:
        """Of that word, for each style and kind of hand."""
        view, seat = self.view, word.said.seat
        graded = grades(seat, word.lance, view.servings > 0, view.setup)
        if word.said.remark:
            low, high = _REMARKS[word.said.remark]
            fitting = above(STRENGTHS, low, 0.05) - above(STRENGTHS, high, 0.05)
            return np.asarray(0.02 + fitting[graded])
        likely = shares(word.spot)[:, :, word.action]
        is_partner = view.setup.side_of(seat) == view.setup.side_of(self.seat)
        have_signed = any(seen.signer == self.seat for seen in view.signs_seen)
        if is_partner and have_signed and self.seat in word.lance.speakers:
            with_mine = np.maximum(np.arange(len(STRENGTHS)), graded[self.my_kind])
            likely = (1 - _LEANS_ON_ME) * likely + _LEANS_ON_ME * likely[:, with_mine]
        return np.asarray(likely[:, graded])
