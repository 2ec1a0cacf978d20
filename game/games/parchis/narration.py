"""Narrates Parchís: turns its rolls and moves into words and sound cues."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.engine.events import Event
from game.games.parchis.board import GOAL, YARD
from game.games.parchis.danger import reaches
from game.games.parchis.effects import effects_of
from game.games.parchis.events import Advanced
from game.games.parchis.pieces import GOAL_BONUS, SEVEN, SIX, Move, Stuck
from game.games.parchis.sounds import move_cues, place_of
from game.games.parchis.view import MOST_SIXES, ParchisView
from game.games.parchis.words import ParchisWords
from game.kit.track.events import Rolled
from game.kit.track.sounds import QUICK_SHARE, RATTLE_SECONDS
from game.locales.words import sentences
from game.narration.beat import Beat, in_parts, joined
from game.table.narrator import Moment

ROLL_SECONDS = QUICK_SHARE * RATTLE_SECONDS
# These are the effects that are told of a bot's move. The rest matter only to their own player.
_PUBLIC = ("out", "barrier", "opens")
# These effects say by themselves where the piece has landed.
_PLACED = frozenset(("captures", "goal", "out", "barrier"))


class ParchisNarrator(ParchisWords):
    """A roll and its move are one passage, and a bonus is another."""

    recalls_my_move = True

    def joins(self, passage: Sequence[Event], event: Event) -> bool:
        return self.runs_on(passage) and isinstance(event, Advanced)

    def runs_on(self, passage: Sequence[Event]) -> bool:
        match passage:
            case [Rolled(seat)]:
                return self._joins_roll_and_move(seat)
        return False

    def moment(self, passage: Sequence[Event], after: ParchisView) -> Moment | None:
        move = after.last_move
        if move and after.punished:
            return Moment(move.piece.seat, "parchis-reaction-sent-home", "")
        if move and move.victim and isinstance(passage[-1], Advanced):
            return Moment(
                move.victim.seat, "parchis-reaction-sent-home", "parchis-reaction-capture"
            )
        return None

    def concerned_in(self, passage: Sequence[Event]) -> set[int]:
        last = passage[-1]
        if isinstance(last, Advanced):
            return {last.seat} if last.victim is None else {last.seat, last.victim}
        # A six with no move may be the third.
        return {last.seat} if isinstance(last, Rolled) and last.face == SIX else set()

    def _tell(self, passage: Sequence[Event], before: ParchisView, after: ParchisView) -> Beat:
        beat, delay, warning = Beat(), 0.0, ""
        if isinstance(rolled := passage[0], Rolled):
            before, delay = before.after_roll(rolled), ROLL_SECONDS
            beat = self._rolled(rolled, before)
        if isinstance(moved := passage[-1], Advanced):
            move = before.choice(moved.origin)
            way = self._way(move, before, follows_its_roll=len(passage) > 1)
            warning = "" if after.choices else sentences(*self._warnings(move, before, after))
            line = sentences(way, *self._consequences(move, before, after), warning)
            beat = joined(beat, Beat(line, move_cues(move, after.pieces, delay)))
            beat = self._with_cry(beat, move, after) if after.count else beat
        is_slight = self.is_brisk and not (warning or after.punished or after.count >= GOAL_BONUS)
        return replace(beat, hold=max(cue.delay for cue in beat.cues), is_slight=is_slight)

    def _rolled(self, rolled: Rolled, view: ParchisView) -> Beat:
        words, seat, who = self.words, rolled.seat, self.who(rolled.seat)
        if view.sixes == MOST_SIXES:
            lost = view.punished
            at = self.at(lost.square) if lost else ""
            line = words("parchis-third-six", lost=int(bool(lost)), at=at, **who)
            ends = [place_of(each.square) for each in (lost, lost.at(YARD))] if lost else []
            start, end = ends or [self.place(seat)] * 2
            return Beat(line, [Cue("die"), Cue.at("third-six", start, ROLL_SECONDS, to=end)])
        is_brisk, is_bot = self.hurries("parchis-brisk-rolled"), self.seats[seat].is_bot
        # A seven needs explaining only if the move's squares will be told.
        seven = int(view.count == SEVEN and not (is_brisk and is_bot))
        message = "parchis-brisk-rolled" if is_brisk else "parchis-rolled"
        line = words(message, face=rolled.face, seven=seven, **who)
        die = Cue.at("die", self.place(seat))
        if view.choices:
            return Beat(line, [die])
        stuck = Cue.at("stuck", self.place(seat), 2 * ROLL_SECONDS)
        if is_bot and self.hurries("parchis-brisk-no-move"):
            return Beat(words("parchis-brisk-no-move", **who), [die, stuck])
        lost_roll = words("parchis-no-move", **who)
        return Beat(sentences(line, lost_roll, self._excuses(view, seat)), [die, stuck])

    def _way(self, move: Move, before: ParchisView, follows_its_roll: bool) -> str:
        """Says where a piece goes. Brisk narration leaves out what is known or touches nobody."""
        seat, ends = move.piece.seat, self.ends(move)
        if follows_its_roll and self._joins_roll_and_move(seat):
            whole = self.words("parchis-route", **ends)
        else:
            whole = self.words("parchis-moved", **ends, **self.who(seat))
        if not self.is_brisk:
            return whole
        kinds = {effect.kind for effect in effects_of(move, before.pieces)}
        arrival = "" if kinds & _PLACED else self.words("parchis-arrived", **ends)
        if self.seats[seat].is_bot:
            return arrival * (before.count >= GOAL_BONUS)
        return arrival if "out" in kinds or self._was_chosen(move, before) else whole

    def _joins_roll_and_move(self, seat: int) -> bool:
        """Returns whether a seat's roll and move are told in one line.

        The long form keeps a person's two apart, so that a replay reads as the match was heard.
        """
        return self.is_brisk or self.seats[seat].is_bot

    def _was_chosen(self, move: Move, before: ParchisView) -> bool:
        """Returns whether the listener has just heard this move among their choices."""
        return move.piece.seat == self.you and len(before.choices) > 1

    def _consequences(self, move: Move, before: ParchisView, after: ParchisView) -> Iterator[str]:
        words, seat = self.words, move.piece.seat
        facts = {"at": self.at(move.landed.square), **self.who(seat)}
        is_news = seat == self.you and not (self.is_brisk and self._was_chosen(move, before))
        for effect in effects_of(move, before.pieces):
            if effect.kind == "captures":
                victim = self.who(effect.seats[0])
                yield words("parchis-captured", victim=victim["who"], names=victim["name"], **facts)
            elif effect.kind == "goal":
                count = after.scores[seat]
                is_last = count == self.setup["pieces"]
                yield words("parchis-all-home") if is_last else words("parchis-home", count=count)
            elif effect.kind in _PUBLIC:
                yield words("parchis-done", kind=effect.kind, **facts)
            elif is_news:
                yield self.effect(effect)

    def _warnings(self, move: Move, before: ParchisView, after: ParchisView) -> Iterator[str]:
        """Names each of the people's pieces that a move has brought within its reach."""
        for piece in after.pieces.all:
            is_heard = self.you in (piece.seat, None) and not self.seats[piece.seat].is_bot
            is_within_reach = is_heard and reaches(after.pieces, move.landed, piece)
            if is_within_reach and not reaches(before.pieces, move.piece, piece):
                facts = {"at": self.at(piece.square), **self.who(piece.seat)}
                yield self.words("parchis-threatened", **facts)

    def _with_cry(self, beat: Beat, move: Move, after: ParchisView) -> Beat:
        """Adds the player's own cry for a bonus, or says that no piece can count it."""
        seat, is_goal = move.piece.seat, move.landed.step == GOAL
        cry = self.words("parchis-cry", goal=int(is_goal), counts=int(bool(after.choices)))
        quoted = self.words("parchis-cries", cry=cry, **self.who(seat))
        called = Beat(quoted, aloud=[self.call(seat, cry)])
        lost = self.words("parchis-bonus-lost", count=after.count, **self.who(seat))
        rest = Beat("" if after.choices else sentences(lost, self._excuses(after, seat)))
        line = sentences(beat.text, called.text, rest.text)
        return Beat(line, beat.cues, aloud=in_parts(beat, called, rest))

    def _excuses(self, view: ParchisView, seat: int) -> str:
        """Says why no piece can move. Brisk narration names only what is in a person's way."""
        stuck = [each for each in view.pieces.outcomes(seat, view.count) if isinstance(each, Stuck)]
        if self.is_brisk:
            stuck = [each for each in stuck if each.square and not self.seats[seat].is_bot]
        return sentences(*(self.excuse(each, view.pieces) for each in stuck))
