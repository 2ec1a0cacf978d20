"""A match held at this computer, which saves itself."""

from typing import Any

from game.scenes import table_menus
from game.scenes.games import open_table
from game.scenes.occasion import RESUME, START, Occasion
from game.storage.autosave import Autosave
from game.table.local_referee import LocalReferee
from game.table.seats import guests, lone_person
from game.table.sitting import Sitting
from game.ui import actions
from game.ui.actions import Commands
from game.ui.app import App
from game.ui.picker import Choice


class Friendly(Occasion):
    company: Sitting[Any]

    def __init__(
        self,
        app: App,
        sitting: Sitting[Any],
        opens: str,
        keeper: Autosave | None = None,
        preface: str = "",
    ) -> None:
        super().__init__(app, sitting, opens)
        self._keeper = keeper or app.saves.keeper()
        self._preface = preface

    def referee(self) -> LocalReferee[Any]:
        return self.scene.referee_type(self.company, self._keeper, self.app.announcer.transcript)

    @property
    def can_take_back(self) -> bool:
        seats, match = self.company.seats, self.company.match
        is_alone = lone_person(seats) is not None and not guests(seats)
        return is_alone and match.moves_made >= len(seats)

    def preface(self) -> str:
        return self._preface or super().preface()

    def commands(self, usual: Commands) -> Commands:
        return usual | {
            actions.TAKE_BACK: self._take_back,
            actions.SAVE_AS: lambda: table_menus.ask_for_save_name(self.scene, self.company),
        }

    def on_leaving(self) -> str:
        if not self.scene.table.started or self.company.match.turn is None:
            return ""
        return self.words("table-leave-saved" if self._keeper.is_safe() else "table-leave-unsaved")

    def sequels(self) -> list[Choice]:
        return [Choice(self.words("table-again"), self._play_again)]

    def _play_again(self) -> None:
        open_table(Friendly(self.app, self.company.rematch(), START))

    def _take_back(self) -> None:
        scene, sitting, words = self.scene, self.company, self.words
        me = lone_person(sitting.seats)
        if scene.coach_type is None:
            scene.refuse(words("table-no-decisions"))
        elif me is None or guests(sitting.seats):
            scene.refuse(words("table-take-back-alone"))
        elif sitting.match.turn is None:
            scene.refuse(words("table-take-back-over"))
        elif (earlier := sitting.before_last_move_of(me)) is None:
            scene.refuse(words("table-take-back-nothing"))
        else:
            news = words("table-taken-back", first=int(not sitting.taken_back))
            open_table(Friendly(self.app, earlier, RESUME, self._keeper, news))
