"""The mode of a table at which the player is a guest of another computer."""

from collections.abc import Collection
from functools import partial

from game.audio.cue import Cue
from game.engine.events import moves_in
from game.gathering.news import News
from game.gathering.options import Option
from game.gathering.remarks import Remark, Remarks
from game.gathering.roster import STAND_IN
from game.interaction import actions
from game.interaction.actions import Commands
from game.interaction.context import Context
from game.interaction.modes.mode import RESUME, START, ControlledSeat, Mode
from game.interaction.modes.news import TurnReminder, absence, beat_of, option_label
from game.interaction.picker import Choice
from game.locales.words import sentences
from game.narration.beat import Beat
from game.net.guest import Guest
from game.net.remote_referee import RemoteReferee
from game.table.partners_reasons import Answer

_TAKE_BACK, _BACK = Option("take-back"), Option("back")


def mode_of(context: Context, guest: Guest, news: str = "", resumes: bool = False) -> "GuestMode":
    """Returns the mode for a guest's newest match.

    It is narrated from its start, unless this seat has played in it or a watcher comes in late.
    """
    assert guest.seated is not None
    movers = [seat for _, seat, _ in moves_in(guest.seated.match.events)]
    is_late = len(movers) >= len(guest.roster) if guest.seat is None else guest.seat in movers
    if cause := guest.take_cause():
        news, resumes = beat_of(context, cause, guest.name).text, True
    return GuestMode(context, guest, RESUME if is_late or resumes else START, news)


def link_state(context: Context, guest: Guest) -> Beat:
    """Returns a beat that says whether the link to the host is back, lost or closed."""
    if guest.is_linked:
        return Beat(context.words("network-back"), [Cue("choose")])
    if guest.refusal:
        return Beat(context.words.refusal(guest.refusal), [Cue("closing")])
    line = context.words("network-adjourned" if guest.is_adjourned else "network-lost")
    return Beat(line, [Cue("warning")])


def option_choices(context: Context, guest: Guest, *wishes: str) -> list[Choice]:
    """Returns a menu's items for those of the host's options that are of these kinds."""

    def choose(option: Option) -> None:
        guest.choose(option)
        context.announcer.answer(Beat(cues=[Cue("choose")]))

    options = [each for each in guest.options if each.wish in wishes and guest.is_linked]
    return [Choice(option_label(context, each), partial(choose, each)) for each in options]


def announce_news(context: Context, guest: Guest) -> bool:
    """Announces what the host has told of the others. Returns whether there was anything."""
    news: list[News] = guest.take_news()
    is_asked = any(option.wish == "agree" for option in guest.options)
    for each in news:
        if not (each.what == "take-back-asked" and is_asked):  # The question itself says it.
            context.announcer.narrate(beat_of(context, each, guest.name))
    return bool(news)


class _HostsAnswer:
    """A bot's reasons, which only the host can give, since only it knows what the bot knew."""

    is_local = False

    def __init__(self, context: Context, guest: Guest, deal: int) -> None:
        self._context, self._guest, self._failed_sends = context, guest, guest.failed_sends
        guest.answer = None
        guest.send_message("why", deal=deal, language=context.words.language)

    def line(self) -> str | None:
        guest = self._guest
        if not guest.is_linked:
            return link_state(self._context, guest).text
        if guest.answer is None and guest.failed_sends != self._failed_sends:
            return self._context.words("review-no-answer")
        return guest.answer

    def cancel(self) -> None:
        """Does nothing, since an answer that comes late is ignored."""


class GuestMode(Mode):
    leave_label = "network-leave"
    # Whether the table has opened with no key of this player's, so it must need none.
    is_unasked_for = False

    def __init__(self, context: Context, guest: Guest, opens: str, news: str) -> None:
        assert guest.seated is not None
        super().__init__(context, guest.seated, opens, news)
        self._guest = guest
        self._opened_over = guest.seated.match.is_over
        self._is_watching = guest.seat is None
        self._was_linked = True
        self._reminder = TurnReminder()
        self._told_of_next = False

    def referee(self) -> RemoteReferee:
        return RemoteReferee(self._guest, self.seated)

    @property
    def offers_seat_voices(self) -> bool:
        return super().offers_seat_voices and not self.is_unasked_for

    def preface(self) -> str:
        watching = self.words("gathering-you-watch") if self._is_watching else ""
        return sentences(super().preface(), watching)

    def absent_seats(self) -> Collection[int]:
        roster = () if self._is_superseded else self._guest.roster
        return [seat for seat, place in enumerate(roster) if place.state == STAND_IN]

    def obstacle(self) -> str:
        if not self._guest.is_linked and not self.seated.match.is_over:
            return link_state(self.context, self._guest).text
        return absence(self.context, self._guest.roster, self.session.table.next_turn)

    def allows(self, port: ControlledSeat, move: str) -> bool:
        if self._guest.is_linked:
            port.reply("", Cue("choose"))  # The host's answer may be a moment in coming.
        else:
            port.refuse(self.obstacle())
        return self._guest.is_linked

    @property
    def remarks(self) -> Remarks:
        return self._guest.remarks

    def remark(self, remark: Remark) -> str:
        if not self._guest.is_linked:
            return link_state(self.context, self._guest).text
        return "" if self._guest.remark(remark) else self.words("remark-too-many")

    def ask_why(self, seat: int, deal: int) -> Answer:
        return _HostsAnswer(self.context, self._guest, deal)

    @property
    def can_take_back(self) -> bool:
        return _TAKE_BACK in self._guest.options

    def commands(self, port: ControlledSeat, usual: Commands) -> Commands:
        return usual | {
            actions.TAKE_BACK: partial(self._take_back, port),
            actions.SAVE_AS: lambda: port.refuse(self.words("network-host-saves")),
        }

    def choices(self) -> list[Choice]:
        return option_choices(self.context, self._guest, "away", "watch", "play")

    def on_leaving(self) -> str:
        is_kept = not (self.seated.match.is_over or self._is_watching)
        return self.words("network-seat-is-kept") if is_kept else ""

    def sequels(self) -> list[Choice]:
        if self._guest.refusal:
            return []
        stay = partial(self.context.announcer.answer, Beat(self.words("network-stay-help")))
        wishes = option_choices(self.context, self._guest, "back", "swap", "watch", "play")
        return [Choice(self.words("network-stay"), stay), *wishes]

    def tell_news(self) -> bool:
        context, guest, match = self.context, self._guest, self.seated.match
        self._reminder.give(self)
        self._count_results()
        if self._is_stale:
            self._follow_the_host()
            return True
        if match.is_over and not self.session.table.finished:
            return False  # Whatever the host does next, this player hears the end first.
        if not match.is_over and guest.refusal:
            self.session.pages.leave_because(self.words.refusal(guest.refusal))
        elif not match.is_over and self._is_superseded:
            self._follow_the_host()
        elif self._is_superseded and not self._told_of_next:
            self._told_of_next = True
            context.announcer.narrate(Beat(self.words("network-another"), [Cue("hand-over")]))
        elif guest.is_linked != self._was_linked:
            self._was_linked = guest.is_linked
            self.session.pickers.clear()  # A move chosen from an open list could not be sent.
            context.announcer.narrate(link_state(context, guest))
        else:
            self._put_questions()
            return announce_news(context, guest)
        return True

    def update(self) -> bool:
        """Goes on to the host's next match, once this one's end has been heard."""
        goes_on = self._is_superseded and self.session.ending_shown
        if goes_on := goes_on and not self.context.announcer.busy:
            self._go_on_to(mode_of(self.context, self._guest))
        return goes_on

    @property
    def _is_superseded(self) -> bool:
        """Whether the host has replaced this match with another, or with an earlier state of it."""
        return self._guest.seated is not self.seated

    @property
    def _is_stale(self) -> bool:
        """Whether the match has gone on without the player, who is back or has missed its end."""
        has_ended = self.seated.match.is_over and not self._opened_over
        return self._guest.is_back or (self._guest.is_away and has_ended)

    def _count_results(self) -> None:
        context, guest = self.context, self._guest
        while guest.uncounted:
            seated, stand_ins, has_played = guest.uncounted.pop(0)
            context.afternoon.note(seated)
            if has_played and not seated.taken_back:
                context.statistics.follow(seated.with_stand_ins(stand_ins))
        if not (self.seated.match.is_over or self._is_watching or self.seated.taken_back):
            context.statistics.follow(self.seated)

    def _put_questions(self) -> None:
        """Asks whether a move may be taken back, or offers an absent player their seat again."""
        guest, words, pages = self._guest, self.words, self.session.pages
        if self.seated.match.is_over:
            return
        if answers := option_choices(self.context, guest, "back"):
            answers.append(Choice(words("table-menu"), pages.show_menu))
            if pages.is_in_front:
                pages.poll(words("gathering-you-are-away"), answers, lambda: _BACK in guest.options)
        elif answers := option_choices(self.context, guest, "agree", "disagree"):
            asked = next(option for option in guest.options if option.wish == "agree")
            question = words("gathering-take-back-question", name=words.person(asked.name))
            answers = [answers[1]._replace(is_grave=True), answers[0]]
            pages.poll(question, answers, lambda: asked in guest.options)

    def _take_back(self, port: ControlledSeat) -> None:
        if self.parts.coach is None:
            port.refuse(self.words("table-no-decisions"))
        elif self.seated.match.is_over:
            port.refuse(self.words("table-take-back-over"))
        elif not self._guest.is_linked:
            port.refuse(self.obstacle())
        elif not self.can_take_back:
            port.refuse(self.words("gathering-take-back-not-now"))
        else:
            self._guest.choose(_TAKE_BACK)
            port.reply("", Cue("choose"))

    def _follow_the_host(self) -> None:
        """Takes up the host's match afresh: it has gone back, or is another, or we were away."""
        guest, words = self._guest, self.words
        assert guest.seated is not None
        is_setback = guest.seated.match.id == self.seated.match.id
        lost_move = words("network-set-back") if self._is_superseded else ""
        news = lost_move if is_setback else words("network-another")
        mode = mode_of(self.context, guest, news, is_setback)
        if not is_setback:
            mode.news = sentences(mode.news, mode.title())
        self._go_on_to(mode)

    def _go_on_to(self, mode: "GuestMode") -> None:
        mode.is_unasked_for = True
        self.session.pages.sit_down(mode)
