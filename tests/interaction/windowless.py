"""A person at a table with no window, voice or mixer: all that another kind of seat must bring."""

import time

from game.interaction import actions
from game.interaction.context import Context
from game.interaction.modes.local import LocalMode
from game.interaction.modes.mode import ASK
from game.interaction.session import Session
from game.narration.announcer import Announcer
from game.narration.outputs import Speaker
from game.narration.transcript import Transcript
from game.storage.folder import DataFolder, default_root
from game.storage.settings import SettingsFile


class Windowless(Speaker):
    """Its own Speaker, CuePlayer and Pages."""

    is_in_front = True

    def __init__(self, plan, seed, language="es"):
        self.lines, self.cues, self.has_ended, self.session = [], [], False, None
        announcer = Announcer(self, self, Transcript(), time.monotonic)
        folder = DataFolder(default_root())
        self.context = Context(
            folder, SettingsFile(folder, {"pace": "instant"}), announcer, language
        )
        seated = plan.seated_match(self.context.words, "", seed=seed)
        self.sit_down(LocalMode(self.context, seated, ASK))
        self.settle()

    def say(self, line):
        self.lines.append(line.text)

    def stop(self):
        pass

    def play(self, cue):
        self.cues.append(cue.name)

    def sit_down(self, mode):
        if self.session:
            self.session.close()
        self.session = Session(mode, self)
        self.session.begin()

    def show_ending(self, interrupt):
        self.has_ended = True

    def show_menu(self):
        self.lines.append("the menu")

    def show_rules(self):
        self.lines.append("the rules")

    @property
    def match(self):
        return self.session.seated.match

    def do(self, action=actions.CHOOSE, seat=0):
        """Returns what was said."""
        return self._heard(lambda: self.session.perform(action, seat))

    def pick(self, item_id, seat=0):
        return self._heard(lambda: self.session.pick(item_id, seat))

    def settle(self):
        while self.session.update() or self.session.is_working:
            time.sleep(0.0002)

    def close(self):
        self.session.close()
        self.context.folder.close()

    def _heard(self, act):
        mark = len(self.lines)
        act()
        self.settle()
        return " ".join(self.lines[mark:])


def ids_in(items, state):
    """Returns the ids of the items that are in a state."""
    return [item.id for item in items if state in item.state]
