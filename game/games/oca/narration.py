"""Narrates the Oca: turns its events and views into words and sound cues."""

from collections.abc import Sequence
from dataclasses import replace

from game.audio.cue import Cue, Place
from game.engine.events import Event
from game.games.oca.board import GOAL, SIDE, WELL, Square, board, bounced, cells, path
from game.games.oca.events import Freed, Landed, Stranded, TurnMissed, Walked
from game.games.oca.quick import QuickNarrator
from game.games.oca.view import OcaView
from game.kit.track.events import Rolled
from game.kit.track.sounds import (
    QUICK_SHARE,
    RATTLE_SECONDS,
    STEP_SECONDS,
    sounding_from,
    token_cue,
)
from game.locales.words import sentences
from game.narration.beat import Beat, joined
from game.table.narrator import Moment

_LONGEST_ROLL = 6
_FEWEST_AHEAD = 3
# The kinds of square on which a player says a traditional rhyme.
RHYMED = ("oca", "puente", "dados", "laberinto")


def place_of(square: int) -> Place:
    column, row = cells()[square]
    return sounding_from(column / (SIDE - 1), row / (SIDE - 1))


def step_cue(seat: int, square: int, delay: float = 0) -> Cue:
    return token_cue(seat, place_of(square), square / GOAL, delay)


def square_cue(square: Square) -> Cue:
    """Returns a special square's sound, which travels to wherever the square leads."""
    to = place_of(square.leads_to) if square.leads_to else None
    return Cue.at(square.kind, place_of(square.number), to=to)


def _walk_cues(seat: int, steps: tuple[int, ...]) -> list[Cue]:
    cues = [step_cue(seat, square, n * STEP_SECONDS) for n, square in enumerate(steps)]
    if bounced(steps):
        cues.append(Cue.at("bounce", place_of(GOAL), (steps.index(GOAL) + 0.4) * STEP_SECONDS))
    return cues


def _roll_cues(walked: Walked, square: Square) -> list[Cue]:
    """Returns the sounds of a whole roll, close enough together to fit under one line."""
    cues = _walk_cues(walked.seat, walked.path)
    if square.is_special:
        cues.append(replace(square_cue(square), delay=len(walked.path) * STEP_SECONDS))
    quick = (replace(cue, delay=QUICK_SHARE * (RATTLE_SECONDS + cue.delay)) for cue in cues)
    return [Cue("die"), *quick]


class OcaNarrator(QuickNarrator):
    recalls_my_move = True

    def moment(self, passage: Sequence[Event], after: OcaView) -> Moment | None:
        for event in passage:
            if isinstance(event, Landed) and board(self.setup)[event.square].kind == "muerte":
                return Moment(event.seat, "oca-reaction-our-death", "oca-reaction-their-death")
        return None

    def _tell(self, passage: Sequence[Event], before: OcaView, after: OcaView) -> Beat | None:
        words = self.words
        match passage[0]:
            case Rolled() if len(passage) > 1 and self.is_whole:
                return self._one_by_one(passage, before)
            case Rolled() if len(passage) > 1:
                return self._quick_roll(passage, after)
            case Rolled(seat, face):
                line = words("oca-rolled", face=face, **self.who(seat))
                return Beat(line, [Cue("die")], lead=RATTLE_SECONDS)
            case Walked(seat, steps):
                return Beat(cues=_walk_cues(seat, steps), hold=len(steps) * STEP_SECONDS)
            case Landed() as landed:
                return self._landed(landed, before, after)
            case Freed(seat, by):
                rescuer = {"by": self.who(by)["who"], "rescuer": self.name(by)}
                return Beat(
                    words("oca-freed", **rescuer, **self.who(seat)),
                    [Cue.at("freed", place_of(WELL))],
                )
            case Stranded(seat):
                return Beat(words("oca-stranded", **self.who(seat)))
            case TurnMissed(seat):
                cue = Cue.at("missed", place_of(after.scores[seat]))
                if not self.hurries("oca-brisk-missed"):
                    return Beat(self._missed(seat, after), [cue])
                # Its landing has said how long a bot waits.
                is_told = not self.seats[seat].is_bot
                return Beat(words("oca-brisk-missed", **self.who(seat)) * is_told, [cue])
        return None

    def scores(self, view: OcaView) -> str:
        return self.words("oca-squares", squares=self.figures(view.scores))

    def final(self, view: OcaView) -> str:
        order = sorted(self.sides_from_mine(), key=lambda seat: -view.scores[seat])
        return self.words("oca-squares", squares=self.figures(view.scores, order=order))

    def standing(self, view: OcaView) -> str:
        ahead = view.seats_on(max(view.scores))
        leader = self.words("oca-leads", **self.who(ahead[0])) if len(ahead) == 1 else ""
        return sentences(self.scores(view), leader)

    def situation(self, view: OcaView) -> str:
        return self.everyone(view)

    def on_taking_over(self, view: OcaView) -> str:
        return self.whereabouts(view, self.front)

    def concerned_in(self, passage: Sequence[Event]) -> set[int]:
        return {event.seat for event in passage if isinstance(event, Landed)}

    def everyone(self, view: OcaView) -> str:
        return sentences(
            *(self.whereabouts(view, seat) for seat in self.setup.round_from(self.front))
        )

    def whereabouts(self, view: OcaView, seat: int) -> str:
        square = view.square_of(seat)
        state = square.kind if view.is_waiting(seat) else "free"
        turns = view.turns_to_miss[seat]
        return self.words(
            "oca-where", square=square.number, state=state, turns=turns, **self.who(seat)
        )

    def my_square(self, view: OcaView) -> str:
        left = GOAL - view.scores[self.front]
        return sentences(self.whereabouts(view, self.front), self.words("oca-to-go", count=left))

    def describe(self, view: OcaView, number: int) -> str:
        """Says what a square does, and who stands there."""
        square = board(self.setup)[number]
        what = self.words(
            "oca-square",
            square=number,
            kind=square.kind,
            to=square.leads_to or 0,
            turns=square.turns_lost,
        )
        here = view.seats_on(number)
        if not here:
            return what
        standing = self.words(
            "oca-here", names=self.names_and_you(here), count=len(here), you=int(self.you in here)
        )
        return sentences(what, standing)

    def roll_would(self, view: OcaView, face: int) -> tuple[str, int]:
        """Returns where a roll would take the listener, in words and as a square's number."""
        steps = path(view.scores[self.front], face)
        square = self.describe(view, steps[-1])
        return self.words(
            "oca-with-a", face=face, bounced=int(bounced(steps)), square=square
        ), steps[-1]

    def ahead(self, view: OcaView) -> str:
        """Lists the special squares within two rolls, or at least the next few."""
        here = view.scores[self.front]
        special = [
            each for each in board(self.setup).values() if each.is_special and each.number > here
        ]
        near = [each for each in special if each.number - here <= 2 * _LONGEST_ROLL]
        listed = [
            self.words.phrase(
                "oca-ahead-item", name=self.kind_name(each), distance=each.number - here
            )
            for each in max(near, special[:_FEWEST_AHEAD], key=len)
        ]
        return (
            self.words("oca-ahead", squares=self.words.listing(listed, "long"))
            if listed
            else self.words("oca-to-go", count=0)
        )

    def kind_name(self, square: Square) -> str:
        return self.words.phrase("oca-kind", kind=square.kind)

    def _landed(self, landed: Landed, before: OcaView, after: OcaView) -> Beat:
        words, seat, square = self.words, landed.seat, board(self.setup)[landed.square]
        bounce = words("oca-bounced", **self.who(seat)) if landed.bounced else ""
        told = self._arrival(seat, square)
        if square.is_special:
            cues = [square_cue(square)]
            if square.leads_to:
                cues.append(step_cue(seat, square.leads_to, delay=0.7))
            return replace(joined(Beat(bounce, cues), told), caption=None, lead=0.35)
        line = told.text
        company = [other for other in before.seats_on(square.number) if other != seat]
        if company:
            line = words(
                "oca-landed-beside",
                square=square.number,
                names=self.names_and_you(company),
                you=int(self.you in company),
                only_you=int(company == [self.you]),
            )
        left = GOAL - after.scores[seat]
        return Beat(
            sentences(bounce, line, words("oca-to-go", count=left) if left <= _LONGEST_ROLL else "")
        )

    def _arrival(self, seat: int, square: Square) -> Beat:
        words, to = self.words, square.leads_to or 0
        facts = {"square": square.number, "to": to, "turns": square.turns_lost}
        if square.kind not in RHYMED:
            return Beat(words(f"oca-landed-{square.kind}", **facts, **self.who(seat)))
        if words.brief:
            return Beat(words("oca-without-rhyme", kind=square.kind, **facts))
        rhyme = words("oca-rhyme", kind=square.kind, **facts)
        parts = [Beat(words("oca-before-rhyme", **facts)), self.call(seat, rhyme)]
        if square.kind != "laberinto" and to != GOAL:  # Those two rhymes already say where to go.
            parts.append(Beat(words("oca-after-rhyme", back=int(to < square.number), **facts)))
        return Beat(sentences(*(part.text for part in parts)), aloud=parts)

    def _missed(self, seat: int, after: OcaView) -> str:
        kind, left = after.square_of(seat).kind, after.turns_to_miss[seat]
        if kind == "pozo":
            return self.words("oca-missed-pozo", **self.who(seat))
        place = self.kind_name(after.square_of(seat))
        return self.words("oca-missed", place=place, left=left, **self.who(seat))

    def _one_by_one(self, passage: Sequence[Event], view: OcaView) -> Beat:
        lines = []
        for event in passage:
            before, view = view, view.after(event)
            lines.append((self._tell([event], before, view) or Beat()).text)
        return Beat(sentences(*lines))

    def _quick_roll(self, passage: Sequence[Event], after: OcaView) -> Beat:
        rolled, walked, landed, *_ = passage
        assert isinstance(rolled, Rolled)
        assert isinstance(walked, Walked)
        assert isinstance(landed, Landed)
        words, seat, square = self.words, rolled.seat, board(self.setup)[landed.square]
        reached, cues = after.scores[seat], _roll_cues(walked, square)
        facts = {"face": rolled.face, "square": reached, **self.who(seat)}
        if words.is_translated("oca-brisk-roll"):
            facts |= {"bounced": int(landed.bounced), "back": int(reached < square.number)}
            line = words("oca-brisk-roll", kind=square.kind, turns=square.turns_lost, **facts)
        else:
            kind = self.kind_name(after.square_of(seat) if square.leads_to == GOAL else square)
            line = words("oca-quick", special=int(square.is_special), kind=kind, **facts)
            if square.turns_lost:
                line = sentences(line, words("oca-quick-loses", turns=square.turns_lost))
        left = GOAL - reached
        is_mine = not (self.seats[seat].is_bot or words.brief)
        if is_mine and 0 < left <= _LONGEST_ROLL:
            line = sentences(line, words("oca-to-go", count=left))
        if is_mine and square.rolls_again and left:
            return self._with_rhyme(rolled, square, cues)
        return Beat(line, cues, hold=cues[-1].delay)

    def _with_rhyme(self, rolled: Rolled, square: Square, cues: list[Cue]) -> Beat:
        """Tells a person's lucky roll, whose rhyme is half the fun of it."""
        words, to = self.words, square.leads_to or 0
        facts = {"square": square.number, "to": to, "back": int(to < square.number)}
        parts = [
            Beat(words("oca-rolled", face=rolled.face, **self.who(rolled.seat)), cues),
            self.call(rolled.seat, words("oca-rhyme", kind=square.kind, **facts)),
            Beat(words("oca-after-rhyme", **facts)),
        ]
        return Beat(sentences(*(part.text for part in parts)), cues, aloud=parts)
