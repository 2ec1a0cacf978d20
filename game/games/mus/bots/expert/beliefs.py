"""What the expert believes: for each seat, the chance of each kind of hand and of each style."""

import numpy as np

from game.engine.advice import Levels
from game.engine.cards import face_up
from game.engine.events import Dealt, Event
from game.engine.right_of_way import give_way
from game.games.mus.bots.expert.blueprint import Spot
from game.games.mus.bots.expert.draws import draws_of
from game.games.mus.bots.expert.habits import HANDS_REMEMBERED, Habits
from game.games.mus.bots.expert.outlook import Form
from game.games.mus.bots.expert.seating import form_at, styles_of
from game.games.mus.bots.expert.story import (
    Chapter,
    Word,
    can_leave_it,
    chapters,
    partners_of,
    words_in,
)
from game.games.mus.bots.expert.styles import (
    ANSWERING,
    OPENING,
    SOLID,
    blended,
    likelihoods,
    population,
)
from game.games.mus.bots.expert.viewpoints import Viewpoints, signs_by_seat
from game.games.mus.bots.kinds import Indices, Vector, kinds_of
from game.games.mus.bots.standing import MISHEARD, hands_that_say
from game.games.mus.events import Discarded, LanceOpened, Reshuffled, Said, Signed, Talked
from game.games.mus.hands import DECLARED, JUEGO, PUNTO, rank_of
from game.games.mus.signs import CATCH_CHANCE
from game.games.mus.talking import MINE, STANDINGS, STRONG
from game.games.mus.view import MusView

# How likely two partners are to play alike.
_ALIKE = 0.7
# How often a word is said for a partner's señas rather than for one's own cards.
_FOR_A_PARTNER = 0.3
_SUREST_SIGNER = 0.95
# How likely "déjame a mí" is without strong cards, against 1 with them.
_TAKES_OVER = 0.25


class Beliefs:
    """The seats are kept apart here. `Deals` allows for their sharing one deck."""

    def __init__(self, view: MusView, levels: Levels = ()) -> None:
        assert view.seat is not None
        self.levels = levels
        self.view, self.seat, setup = view, view.seat, view.setup
        self.kinds = kinds = kinds_of(setup)
        self.draws = draws_of(kinds)
        self.my_kind = kinds.index[view.hand_of(view.seat)]
        self.others = [seat for seat in range(setup.players) if seat != view.seat]
        *earlier, now = chapters(view, HANDS_REMEMBERED + 1)
        self.habits = Habits(earlier, setup)
        self.words, self.heard = words_in(now, setup)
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
        # The same before this hand's bets; and how likely those were taken to be, for each kind.
        self._priors: dict[int, Vector] = {}
        self._allowed_for: dict[int, Vector] = {}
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

    def viewpoints(self, hands: Indices, rng: np.random.Generator | None) -> Viewpoints:
        view = self.view
        seen = signs_by_seat(s for s in view.signs_seen if rng or s.signer == self.seat)
        return Viewpoints(view.setup, view.servings > 0, hands, {self.seat: ()} | seen, rng)

    def fit_together(self, hands: Indices, viewpoints: Viewpoints) -> Vector:
        """How much likelier each whole deal makes the bets than its hands did one by one."""
        fit = np.ones(hands.shape[1])
        for seat in self.others:
            opening, answering = np.ones((len(OPENING), 1)), np.ones((len(ANSWERING), 1))
            for word in self._words_of(seat):
                likely = likelihoods(word.spot, word.action, self._grades(word, viewpoints))
                if word.spot.bets:
                    answering = answering * likely
                else:
                    opening = opening * likely
            together = _over_styles(self._priors[seat], opening, answering)
            fit *= together / self._allowed_for[seat][hands[seat]]
        return fit

    def responses(self, seat: int, spot: Spot, grades: Indices) -> Vector:
        """How often a seat would take each action there, in each guess."""
        return blended(spot, self.styles[seat].sum(axis=0 if spot.bets else 1), grades)

    def form(self) -> Form:
        """How the juego should go: by the levels at the table, or else by the rivals' styles."""
        setup, edges = self.view.setup, population()[1]
        if self.levels:
            return form_at(self.levels, setup, self.seat)
        rivals = [seat for seat in self.others if setup.side_of(seat) != setup.side_of(self.seat)]
        return Form(float(np.mean([(self.styles[seat] * edges).sum() for seat in rivals])))

    def slyness_of(self, seats: list[int]) -> float:
        """How likely they are to pass with good cards. 0 until they say something to misread."""
        if not any(word.said.seat in seats for word in self.words):
            return 0.0
        sly = [OPENING.index(name) for name in (SOLID, "sly")]
        return float(np.mean([self.styles[seat][sly].sum() for seat in seats]))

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
        hands, thrown, setup = self._open, [], self.view.setup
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
                    self._take_in(event, lance)
        for seat in list(asked_for):
            serve(seat)
        self.gone += thrown

    def _take_in(self, event: Event, lance: str) -> None:
        """What anything but a bet tells of the cards that are held."""
        kinds, hands = self.kinds, self._open
        match event:
            case Said(seat, "mus" | "corto" as word) if seat in hands:
                cuts = self.draws.cuts(self.habits.cutting[seat])
                hands[seat] = hands[seat] * (cuts if word == "corto" else 1 - cuts)
            case Signed(_, signer, sign) if signer in hands:
                hands[signer] = hands[signer] * kinds.signs[sign]
            case Talked(seat, word) if seat in hands and word in STANDINGS:
                hands[seat] = hands[seat] * (MISHEARD + hands_that_say(word, kinds, lance))
            case Talked(seat, word) if seat in hands and word == MINE:
                hands[seat] = hands[seat] * (_TAKES_OVER + hands_that_say(STRONG, kinds, lance))
            case LanceOpened(name, speakers) if name in (*DECLARED, PUNTO):
                holds = kinds.holds[JUEGO if name == PUNTO else name]
                for seat in hands:
                    hands[seat] = hands[seat] * (holds == (seat in speakers and name != PUNTO))

    def _miss_the_signs(self) -> None:
        """From somebody who makes their señas, the lack of one says something too."""
        setup = self.view.setup
        for seat in self.others:
            made = set(self.view.signs_made_by(seat))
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
        every_kind = np.tile(np.arange(size), (setup.players, 1))
        every_kind[self.seat] = self.my_kind
        alone = self.viewpoints(every_kind, None)
        for word in self.words:
            if (seat := word.said.seat) == self.seat:
                continue
            if word.said.remark:
                self.hands[seat] = self.hands[seat] * self._remarked(word)
            else:
                (answering if word.spot.bets else opening)[seat] *= self._likelihood(word, alone)
        said = {s: (opening[s] * self.hands[s]) @ answering[s].T for s in self.others}
        common = population()[0]
        for seat in self.others:
            level = self.levels[seat] if self.levels else None
            prior = (styles_of(level) if level else common) * self.habits.fits[seat]
            # A stranger is likely to play as their partner does.
            alike = () if level else setup.seats_of(setup.side_of(seat))
            for partner in set(alike) - {seat, self.seat}:
                fit = self.habits.fits[partner] * said[partner]
                prior = prior * (_ALIKE * fit / (common * fit).sum() + 1 - _ALIKE)
            style = prior * said[seat]
            self._priors[seat] = prior
            self._allowed_for[seat] = _over_styles(prior, opening[seat], answering[seat])
            hand = self.hands[seat] * self._allowed_for[seat]
            self.styles[seat], self.hands[seat] = style / style.sum(), hand / hand.sum()

    def _likelihood(self, word: Word, alone: Viewpoints) -> Vector:
        """Of that word, for each style and kind of hand, whatever a partner may hold."""
        view, seat = self.view, word.said.seat
        likely = likelihoods(word.spot, word.action, self._grades(word, alone))
        if not view.has_signs or not set(partners_of(seat, word.lance, view.setup)) - {self.seat}:
            return likely
        usual = likely @ self._before_bets[seat]
        return (1 - _FOR_A_PARTNER) * likely + _FOR_A_PARTNER * usual[:, None]

    def _remarked(self, word: Word) -> Vector:
        """A remark is about the speaker's own cards."""
        return MISHEARD + hands_that_say(word.said.remark, self.kinds, word.lance.name)

    def _words_of(self, seat: int) -> list[Word]:
        return [word for word in self.words if word.said.seat == seat and not word.said.remark]

    def _grades(self, word: Word, viewpoints: Viewpoints) -> Indices:
        seat, lance = word.said.seat, word.lance
        return viewpoints.grades(
            seat, lance, word.heard, can_leave_it(seat, lance, self.view.setup)
        )


def _over_styles(prior: Vector, opening: Vector, answering: Vector) -> Vector:
    # Not `@`, which may wake a pool of threads.
    if answering.shape[1] == 1:
        return np.asarray(np.einsum("o,og->g", prior @ answering[:, 0], opening))
    return np.asarray((np.einsum("oa,og->ag", prior, opening) * answering).sum(axis=0))
