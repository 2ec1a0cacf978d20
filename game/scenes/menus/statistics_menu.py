"""The statistics' menu, and each player's figures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.levels import LEVELS
from game.engine.registry import GAMES
from game.interaction.games import ui_of
from game.interaction.picker import Choice
from game.scenes.menus.damaged_files import FileMenu
from game.scenes.menus.league import League, feat_line, name_of, tally_of
from game.storage.background_task import BackgroundTask
from game.storage.results import PEOPLE, Result
from game.storage.standings import Standing, by_game, league, split
from game.table.plan import Plan
from game.ui.app import App
from game.ui.progress import Progress
from game.ui.reader import HEADING, Reader


class StatisticsMenu(FileMenu):
    """Lists the league and the players. If there are many files, the players are added later."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        statistics = app.statistics
        self._results: list[Result] = []
        self._reading: BackgroundTask[list[Result] | None] | None = None
        if statistics.is_quick():
            self._set_results(statistics.everything())
        else:
            self._reading = BackgroundTask(statistics.gather, lambda: statistics.share_read)
            self.picker.counts = False

    def title(self) -> str:
        return self.words("menu-statistics")

    def choices(self) -> Sequence[Choice]:
        words = self.words
        table = Choice(words("statistics-league"), partial(self._after_reading, self._open_league))
        if self._reading:
            players = partial(self._after_reading, self.changed)
            return [table, Choice(words("statistics-players"), players)]
        if not self._results:
            return [Choice(words("statistics-none"), self.back)]
        return [
            table,
            *(
                Choice(name_of(words, one), partial(self._open_player, one), tally_of(words, one))
                for _, one in league(self._results)
            ),
        ]

    def update(self) -> bool:
        if has_news := self._reading is not None and self._reading.is_done:
            self._finish_reading()
            if self.picker.index or not self._results:  # The focused item has been replaced.
                self.greet(self.picker.line(self.words))
        return super().update() or has_news

    def is_working(self) -> bool:
        return self._reading is not None

    def _set_results(self, results: list[Result]) -> None:
        self._results = [each for each in results if each.game in GAMES]

    def _finish_reading(self) -> None:
        if self._reading:
            self._set_results(self._reading.result() or self.app.statistics.everything())
            self._reading, self.picker.counts = None, True
            self.refresh()

    def _after_reading(self, then: Callable[[], None]) -> None:
        def go_on() -> None:
            self._finish_reading()
            (then if self._results and not self.app.folder.damage else self.returned)()

        if self._reading and not self._reading.is_done:
            self.app.stack.push(Progress(self.app, self.title(), self._reading, go_on))
        else:
            go_on()

    def _open_league(self) -> None:
        self.app.stack.push(League(self.app, self._results))

    def _open_player(self, player: Standing) -> None:
        lines = []
        for game, standing in by_game(player.results).items():
            lines.append(HEADING + self.words(f"{game}-name"))
            lines += [*self._matches(game, standing), *self._feats(game, standing)]
        self.app.stack.push(Reader(self.app, name_of(self.words, player), lines))

    def _matches(self, game: str, standing: Standing) -> Iterator[str]:
        words, played = self.words, standing.played
        if played:
            yield words(
                "statistics-played", played=played, won=standing.won, percent=standing.percent
            )
            yield words("statistics-streaks", now=standing.streak, best=standing.best_streak)
        if unfinished := len(standing.results) - played:
            yield words("statistics-unfinished", count=unfinished)
        against = split(standing.results, lambda result: result.against)
        # With nothing to decide, all bots are alike.
        for level in (*LEVELS, PEOPLE) if ui_of(game).table().coach else ():
            if level in against and against[level].played:
                tally = tally_of(words, against[level])
                yield words("statistics-against", level=level, tally=tally)

    def _feats(self, game: str, standing: Standing) -> Iterator[str]:
        """Yields a line for each feat that was counted.

        The first release counted fewer feats, and to give 0 for the others would be untrue.
        """
        rules = GAMES[game].rules()
        names = rules.count_feats(Plan.usual(game).setup(), (), 0).keys()
        for name in (*names, *rules.optional_feats):
            if name in standing.feats:
                yield feat_line(self.words, game, name, standing)
        older = sum(not names <= result.feats.keys() for result in standing.results)
        if 0 < older < len(standing.results):
            yield self.words("statistics-older", count=older)
