"""Runs one sitting at a table: who is acting, what each action does, and what happens between."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.audio.cue import Cue
from game.interaction import actions, hints, history, opening
from game.interaction.actions import Action, Commands, moving_commands
from game.interaction.banter import Banter
from game.interaction.modes.mode import Mode, Pages
from game.interaction.offer import Offer
from game.interaction.offers import Offers
from game.interaction.open_pickers import OpenPickers
from game.interaction.questions import Questions
from game.interaction.table_seat import TableSeat
from game.interaction.why import AskingWhy
from game.locales.words import sentences
from game.narration.beat import Beat
from game.table.phase import Phase
from game.table.question import Question
from game.table.review import finished_deals
from game.table.table import Table


class Session:
    def __init__(self, mode: Mode, pages: Pages) -> None:
        self.mode, mode.session = mode, self
        self.pages = pages
        self.context = context = mode.context
        self.words = context.words
        self.seated = mode.seated
        self.table: Table[Any, Any] = Table(
            mode.referee(),
            mode.parts.narrator,
            self.words,
            context.announcer,
            self,
            mode.tells_in_full,
        )
        self.pickers = OpenPickers(self.table.channels, context.announcer)
        self.seats = {
            seat: TableSeat(seat, self.table, mode, self.pickers, mode.parts.controls)
            for seat in self.table.perspectives
        }
        self.offers = Offers(mode)
        self.banter = Banter(mode)
        self._questions = Questions(mode)
        self._why = AskingWhy(mode)
        self.ending_shown = False
        # The language in which the open lists are worded.
        self._language = self.words.language

    @property
    def acting(self) -> TableSeat:
        """The seat that last acted: the screen's for the mouse, and the listener's for a key."""
        channels = self.table.channels
        return self.seats[channels.eyes if self.context.pointing else channels.keyboard]

    @property
    def on_screen(self) -> TableSeat:
        return self.seats[self.table.channels.eyes]

    @property
    def finished_deals(self) -> list[range]:
        return finished_deals(self.seated.match.events, self.table.perspectives[None].cursor)

    @property
    def bubbles(self) -> Mapping[int, str]:
        return self.banter.bubbles

    # Coming and going.

    def begin(self) -> None:
        opening.open_play(self.table, self.mode)
        self.context.note_change()

    def returned(self) -> None:
        """Says where the player is, after a page that covered the table has closed."""
        port = self.acting
        back = "" if port.view.is_over else self.words("table-back")
        port.reply(sentences(back, port.where_i_am()), Cue("closing"))

    def audio_changed(self) -> bool:
        """Handles a new audio device. Returns whether unheard lines must be dropped as secret."""
        if is_in_doubt := self.table.audio_changed():
            self.pickers.abandon()
            self.context.note_change()
        return is_in_doubt

    def cut_short(self) -> None:
        """Tells the result at once, because somebody has given up."""
        self.pickers.abandon()
        self.table.cut_short()

    def close(self) -> None:
        for port in self.seats.values():
            port.adviser.cancel()
        self._why.cancel()
        self.mode.close()
        self.table.referee.close()

    # What a seat does.

    def perform(self, action: Action, seat: int | None) -> None:
        port = self.seats[seat]
        if command := self.commands(seat).get(action):
            command()
        else:
            port.refuse(port.where_i_am())
        self.context.note_change()

    def pick(self, item_id: str, seat: int | None) -> None:
        """Handles a click or a tap on an item of the seat's offer."""
        port = self.seats[seat]
        if item := self.offer(seat).find(item_id):
            item.act()
        else:
            port.refuse(port.where_i_am())
        self.context.note_change()

    def commands(self, seat: int | None) -> Commands:
        port = self.seats[seat]
        usual: Commands = {
            actions.CHOOSE: partial(self._choose, port),
            **moving_commands(port.move_focus),
            **port.controls.commands(),
            actions.HINT: partial(hints.ask, port, self.mode.parts.coach),
            **history.commands(port, self.mode),
            actions.REVIEW: partial(self._review, port),
            actions.RULES: self.pages.show_rules,
            actions.SKIP: partial(self._skip, port),
            actions.BACK: port.close if port.picker else self.pages.show_menu,
        }
        if self.mode.remarks:
            usual[actions.REMARK] = partial(self.banter.open_list, port)
        if self._why.applies:
            usual[actions.WHY] = partial(self._why.ask, port)
        in_field = port.controls.field_commands()
        # A field's commands are listed first, so that they win the keys that they share with
        # moving. They are merged again last, so that the field's Escape replaces the table's.
        return in_field | self.mode.commands(port, usual) | in_field

    def useful_actions(self, seat: int | None) -> list[Action]:
        """Returns the actions that F1 names at this moment."""
        port = self.seats[seat]
        if port.picker:
            return [actions.NEXT, actions.CHOOSE, actions.BACK]
        if in_field := port.controls.field_commands():
            return [actions.CHOOSE, *in_field]
        idle = port.controls.idle_actions()
        own = [action for action in port.controls.commands() if action not in idle]
        looking_back = [actions.SCORES, actions.SINCE_MY_TURN if port.may_move else actions.SKIP]
        advice = self.offers.advice_for(port)[:1]
        return [actions.NEXT, actions.CHOOSE, *own, *looking_back, *advice, actions.BACK]

    def offer(self, seat: int | None) -> Offer:
        return self.offers.of(seat)

    def move_on(self) -> None:
        """Does what Enter does when it is not a move."""
        announcer = self.context.announcer
        if self.ending_shown:
            self.pages.show_ending(interrupt=True)
        elif self.table.channels.may_confirm(self.context.pointing):
            spoken = announcer.last_spoken
            if self._questions.pending:  # Enter only cuts the line short: the question is next.
                announcer.drop_line()
            else:
                self.table.move_on()
            if announcer.last_spoken is spoken:
                self.acting.reply("", Cue("skip"))
        else:
            self.acting.refuse(self.acting.why_not_now())

    @property
    def click_may_hurry(self) -> bool:
        """Whether a click may cut the line short. It may not if somebody else is listening."""
        table = self.table
        is_telling = self.context.announcer.busy and not (table.waits_for_a_person or self.pickers)
        return is_telling and table.channels.ears in (table.channels.eyes, None)

    # What happens meanwhile.

    def update(self) -> bool:
        """Does the next thing that is due. Returns whether anything changed."""
        if changed := self._update():
            self.context.note_change()
        return changed

    def update_covered(self) -> bool:
        """Does what must go on while a page covers the table. Returns whether anything changed."""
        if has_spoken := self.banter.update(is_idle=True):
            self.context.note_change()
        return self.mode.tell_news() or has_spoken

    def _update(self) -> bool:
        table = self.table
        for seat in table.people:
            if (preferences := self.seats[seat].controls.preferences()) is not None:
                table.referee.set_preferences(seat, preferences)
        changed = self.pickers.tidy()
        changed |= self.mode.tell_news()
        if not self.pages.is_in_front:  # The news has closed this table.
            return True
        for port in self.seats.values():
            changed |= port.adviser.update()
        changed |= self._why.update()
        if self._update_table():
            changed = True
            if self.mode.sets_the_pace:  # That was one step, and there may be more.
                self.context.request_update()
                return True
        if self.mode.update():
            return True
        is_waiting = table.waits_for_a_person or table.finished
        if self.banter.update(is_waiting and not (self.pickers or self._questions.pending)):
            self.context.request_update()
            return True
        if table.finished and not self.ending_shown and not self.pickers:
            self.ending_shown = True
            self.pages.show_ending(interrupt=False)
            return True
        return self._questions.update() or changed

    def _update_table(self) -> bool:
        """Moves the table on, and returns whether it changed.

        A table that sets its own pace takes one step, and waits while a list is open. A phone's
        table catches up with the computer's at once, even under a list.
        """
        table, sets_the_pace = self.table, self.mode.sets_the_pace
        if sets_the_pace and self.seated.match.conceded_by is not None and not table.all_told:
            self.cut_short()
            return True
        # What ends a turn is told at once, as a move is, whoever has a list open.
        if table.turn_has_passed or not sets_the_pace:
            changed = table.update()
        else:
            changed = not self.pickers and table.step()
        if changed or self._language != self.words.language:
            self._language = self.words.language
            self.pickers.refresh()
            return True
        return False

    @property
    def is_working(self) -> bool:
        """Whether `update` should be called again soon, as when a bot or a hint is awaited."""
        table = self.table
        idle = table.waits_for_a_person or table.finished or bool(self.pickers)
        is_free = table.awaits_a_bot or not self.context.announcer.busy
        bot_is_awaited = table.referee.is_working and is_free and not idle
        is_advising = any(port.adviser.is_working for port in self.seats.values())
        return bot_is_awaited or is_advising or self._why.is_working or self.mode.is_working

    # These methods make a session the table's `Prompter`.

    def open_turn(self, seat: int, has_heard_all: bool) -> Beat:
        port = self.seats[seat]
        port.controls.turn_opened()
        prompt = port.prompt()
        if not (shorter := port.controls.brisk_prompt(has_heard_all)):
            return prompt
        # A caption replaces the one before, so it must stand alone.
        return replace(prompt, text=shorter, caption=prompt.shown, in_full=prompt.text)

    def knows_to_go_on(self) -> bool:
        return self.seats[self.table.channels.ears].has_learnt("go-on")

    def ask_next(self, question: Question) -> bool:
        if self.mode.sets_the_pace:
            self._questions.pending = question
        return self.mode.sets_the_pace

    def enter_key(self) -> str:
        return self.context.key(actions.CHOOSE)

    def obstacle(self) -> str:
        return self.mode.obstacle()

    def waits_after_count(self) -> bool:
        return self.context.settings.wait_after_count

    def wants_one_line(self) -> bool:
        return self.context.settings.braille

    def _choose(self, port: TableSeat) -> None:
        if picker := port.picker:
            picker.activate(picker.index or 0)
        elif port.may_move:
            port.controls.choose()
        elif self.table.open_turn is None:
            self.move_on()
        else:
            port.refuse(port.why_not_now())

    def _skip(self, port: TableSeat) -> None:
        table = self.table
        is_paused = table.phase is Phase.WAITING_FOR_ENTER
        if table.finished or (table.waits_for_a_person and not is_paused):
            port.reply(port.where_i_am(), Cue("edge"))
        else:
            port.drop_picker()
            port.reply("", Cue("skip"))
            table.skip()

    def _review(self, port: TableSeat) -> None:
        if self.finished_deals:
            self.pages.show_review()
        else:
            game = self.seated.match.setup.game
            port.refuse(self.words(self.words.own_or_shared(game, "review-too-soon")))
