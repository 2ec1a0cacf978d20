"""Words the señas. Each game has messages of its own for them, which `sign_messages` names."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.audio.cue import Cue
from game.kit.signs.view import Signed
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.narrator import Narrator

_SIGN_SECONDS = 0.3
_TOPICS = (
    *("sign-made", "sign-caught", "brisk-caught", "sign-seen", "sign-label"),
    *("signs-button", "which-sign", "all-signs", "no-signs"),
)


def sign_messages(game: str, signs: Sequence[str]) -> Iterator[str]:
    yield from (f"{game}-{topic}" for topic in _TOPICS)
    yield from (f"{game}-{topic}-{sign}" for topic in ("sign", "gesture") for sign in signs)


class SignWords:
    def __init__(self, narrator: Narrator[Any]) -> None:
        self._narrator = narrator
        self._words, self._setup = narrator.words, narrator.setup

    def say(self, topic: str, **facts: object) -> str:
        return self._words(f"{self._setup.game}-{topic}", preset=self._setup.preset, **facts)

    def name(self, sign: str) -> str:
        return self._words.phrase(f"{self._setup.game}-sign-{sign}", preset=self._setup.preset)

    def tell(self, signs: Sequence[Signed]) -> Beat:
        """Returns the beat for some señas that one seat has just seen."""
        narrator, words, game = self._narrator, self._words, self._setup.game
        lines, cues, is_brisk = [], list[Cue](), narrator.hurries(f"{game}-brisk-caught")
        for signer, made in self._by_signer(signs).items():
            who = narrator.who(signer)
            caught = self._setup.side_of(made[0].seat) != self._setup.side_of(signer)
            gestures = (words.phrase(f"{game}-gesture-{s.sign}", who=who["who"]) for s in made)
            facts = {"gesture": words.listing(gestures), **self._facts(made), **who}
            if is_brisk:
                lines.append(self.say("brisk-caught" if caught else "sign-seen", **facts))
            else:
                lines.append(self.say("sign-caught" if caught else "sign-made", **facts))
            for each in made:
                delay = _SIGN_SECONDS * len(cues)
                cues.append(Cue.at(f"sign-{each.sign}", narrator.place(signer), delay))
        return Beat(sentences(*lines), cues, lead=0 if is_brisk else _SIGN_SECONDS * len(cues))

    def seen(self, signs: Sequence[Signed]) -> str:
        """Returns a line for each seat that has made any of these señas."""
        lines = (
            self.say("sign-seen", **self._facts(made), **self._narrator.who(signer))
            for signer, made in self._by_signer(signs).items()
        )
        return sentences(*lines)

    def _by_signer(self, signs: Sequence[Signed]) -> dict[int, list[Signed]]:
        """Groups señas by who made them: partners first, then rivals, and the listener last."""
        side_of, me, players = self._setup.side_of, self._narrator.front, self._setup.players

        def rank(signer: int) -> tuple[bool, bool, int]:
            return signer == me, side_of(signer) != side_of(me), (signer - me) % players

        signers = sorted({each.signer for each in signs}, key=rank)
        return {one: list(dict.fromkeys(s for s in signs if s.signer == one)) for one in signers}

    def _facts(self, signs: Sequence[Signed]) -> dict[str, object]:
        names = (self.name(each.sign) for each in signs)
        return {"sign": self._words.listing(names), "count": len(signs)}
