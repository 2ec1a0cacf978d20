"""Words the expert's advice on Mus: a hint before a move, and hindsight after it."""

from collections import Counter

from game.engine.advice import Advice
from game.games.mus.bots.advice import BetAdvice, CutAdvice, DiscardAdvice, Grounds, MusAdvice
from game.games.mus.bots.discards import cards_of
from game.games.mus.bots.expert.history import partners_of
from game.games.mus.hands import HAND_CARDS, Hand
from game.games.mus.view import MusView
from game.games.mus.words import explaining
from game.games.mus.words.hand_words import HandWords
from game.games.mus.words.reasons import (
    ODDS,
    Reason,
    bet_reason,
    cut_reason,
    hindsight_reason,
    is_bluff,
    tenths,
)
from game.locales.words import sentences
from game.table.coach import Coach

Facts = dict[str, object]


class MusCoach(Coach[MusView]):
    # This covers the error in a chance of the juego, which `./run bench chances mus` measures.
    slight = 0.045
    explains = True

    def hint(self, view: MusView, advice: Advice) -> str:
        words, move = self.words, self._move(view, advice.move)
        if isinstance(advice, DiscardAdvice):
            facts = self._discard(view, advice)
            return sentences(words("mus-advice-do", **move), words("mus-advice-draw", **facts))
        if isinstance(advice, CutAdvice):
            reason, odds = cut_reason(advice), self._cut_odds(advice)
            # Good odds explain a cut, and poor ones a call for mus.
            supports_move = (advice.chance >= 0.5) == (advice.move == "corto")
            message = "mus-advice-wins" if advice.move == "corto" else "mus-advice-at-best"
            line = words(message, **odds) if supports_move else ""
        else:
            assert isinstance(advice, BetAdvice)
            reason, odds = bet_reason(view, advice), self._bet_odds(view, advice)
            move["bluff"], line = int(is_bluff(advice)), words("mus-advice-wins", **odds)
        why = (
            ""
            if reason == ODDS
            else words(f"mus-advice-why-{reason.name}", **odds, **self._why(reason))
        )
        if reason.name == "left":  # Said first, the odds would seem to argue against refusing.
            return sentences(words("mus-advice-do", **move), why, line)
        return sentences(words("mus-advice-do", **move), line, why)

    def hindsight(self, view: MusView, played: str, advice: Advice) -> str:
        assert isinstance(advice, MusAdvice)
        assert view.seat is not None
        words, cost = self.words, advice.costs[played]
        held = words("mus-advice-held", cards=self._cards(view.hand_of(view.seat)))
        did = words("mus-advice-did", **self._move(view, played), **self._bet_faced(view))
        if cost == 0:
            return sentences(held, did, words("mus-advice-sound"))
        before, drop = round(100 * max(advice.outlook, cost)), round(100 * cost)
        price = words("mus-advice-cost", before=before, after=before - drop, drop=drop)
        return sentences(held, did, self._better(view, played, advice), price)

    def weight(self, view: MusView, played: str) -> float | None:
        return explaining.weight(self.narrator, view, played)

    def explanation(self, view: MusView, played: str, grounds: Advice) -> str:
        assert isinstance(grounds, Grounds)
        return explaining.explanation(self.narrator, view, played, grounds)

    def _better(self, view: MusView, played: str, advice: MusAdvice) -> str:
        move = self._move(view, advice.move)
        if isinstance(advice, DiscardAdvice):
            return self.words("mus-advice-better-draw", **move, **self._discard(view, advice))
        if isinstance(advice, CutAdvice):
            reason = cut_reason(advice)
            return self.words(
                "mus-advice-better-cut", **self._cut_odds(advice), **self._why(reason)
            )
        assert isinstance(advice, BetAdvice)
        reason = hindsight_reason(view, played, advice)
        move["bluff"] = int(is_bluff(advice))
        return self.words(
            "mus-advice-better", **move, **self._bet_odds(view, advice), **self._why(reason)
        )

    def _move(self, view: MusView, move: str) -> Facts:
        word, _, detail = move.partition(":")
        if word == "descarte":
            thrown = Hand.of(cards_of(move), view.setup)
            word = "todas" if len(thrown.ranks) == HAND_CARDS else word
            return {"word": word, "thrown": self._part_of_hand(thrown)}
        if word == "envido" and view.lance.bettor is not None:
            word = "subo"
        return {"word": word, "amount": int(detail or 0), "bluff": 0}

    def _bet_faced(self, view: MusView) -> Facts:
        if not view.lances:
            return {"faced": "mus"}
        lance = view.lance
        on = self.words.phrase("mus-on-lance", lance=self.words.phrase(f"mus-lance-{lance.name}"))
        if lance.bettor is None:
            return {"faced": "nothing", "on": on}
        faced = "ordago" if lance.is_ordago else "raise" if lance.previous else "bet"
        bettor = self.narrator.name(lance.bettor)
        return {"faced": faced, "on": on, "bettor": bettor, "stake": lance.stake}

    def _bet_odds(self, view: MusView, advice: BetAdvice) -> Facts:
        """Returns the odds of winning the lance, as the pair's if a partner changes them."""
        assert view.seat is not None
        partners = partners_of(view.seat, view.lance, view.setup)
        shared = bool(partners) and tenths(advice.own_chance) != tenths(advice.chance)
        return {
            "whose": "ours" if shared else "mine",
            "lance": view.lance.name,
            "we": self.narrator.names_and_you([*partners, view.seat]),
            **self._wins(advice.chance),
        }

    def _cut_odds(self, advice: CutAdvice) -> Facts:
        return {
            "whose": "mine",
            "lance": advice.best_lance,
            **self._wins(advice.chance),
            "stones": max(round(abs(advice.gain)), 1),
        }

    def _discard(self, view: MusView, advice: DiscardAdvice) -> Facts:
        kept = Hand.of(set(view.hand) - set(cards_of(advice.move)), view.setup)
        return {
            "aim": advice.aim if kept.ranks else "fresh",
            "kept": self._part_of_hand(kept) if kept.ranks else "",
            "times": self._times(advice.chance),
        }

    def _why(self, reason: Reason) -> Facts:
        name = "" if reason.seat is None else self.narrator.name(reason.seat)
        # The lance's odds have just been given, so "veces" need not be said again.
        share = self.words.phrase("mus-advice-share", tenths=tenths(reason.chance))
        return {
            "why": reason.name,
            "times": self._times(reason.chance),
            "share": share,
            "name": name,
        }

    def _wins(self, chance: float) -> Facts:
        return {"tenths": tenths(chance), "wins": self._times(chance)}

    def _times(self, chance: float) -> str:
        return self.words.phrase("mus-advice-times", tenths=tenths(chance))

    def _cards(self, hand: Hand) -> str:
        return HandWords(self.words).cards(hand.ranks)

    def _part_of_hand(self, part: Hand) -> str:
        """Names part of a hand with articles, since "tira cuatro" would mean four cards."""
        names = HandWords(self.words)
        return self.words.listing(
            names.cards([rank] * count)
            if count > 1
            else self.words.phrase("mus-advice-one", rank=rank, card=names.rank(rank))
            for rank, count in Counter(part.ranks).items()
        )
