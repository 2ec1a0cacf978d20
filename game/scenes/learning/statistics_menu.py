"""The league table, and each player's figures."""

from collections.abc import Sequence
from functools import partial

from game.engine.bot import LEVELS
from game.registry import GAMES
from game.scenes.damaged_files import FileMenu
from game.scenes.games import scene_type
from game.scenes.plan import Plan
from game.storage.standings import Standing, league, split
from game.storage.statistics import PEOPLE, Result
from game.ui.app import App
from game.ui.picker import Choice
from game.ui.reader import HEADING, Reader


class StatisticsMenu(FileMenu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results = [each for each in app.statistics.results() if each.game in GAMES]

    def title(self) -> str:
        return self.words("statistics-title")

    def choices(self) -> Sequence[Choice]:
        words = self.words
        if not self._results:
            return [Choice(words("statistics-none"), self.back)]
        players = [
            Choice(self._name(each), partial(self._open_player, each), self._tally(each))
            for _, each in league(self._results)
        ]
        return [Choice(words("statistics-league"), self._open_league), *players]

    def _name(self, standing: Standing) -> str:
        return standing.name or self.words("statistics-unnamed")

    def _tally(self, standing: Standing) -> str:
        return self.words.phrase("statistics-tally", won=standing.won, played=standing.played)

    def _by_game(self, results: Sequence[Result]) -> dict[str, Standing]:
        played = split(results, lambda result: result.game)
        return {game: played[game] for game in GAMES if game in played}

    def _open_league(self) -> None:
        words = self.words
        tables: dict[str, Sequence[Result]] = {
            words(f"{game}-name"): each.results
            for game, each in self._by_game(self._results).items()
        }
        if len(tables) > 1:
            tables = {words("statistics-all-games"): self._results} | tables
        lines = []
        for heading, results in tables.items():
            lines.append(HEADING + heading)
            lines += [
                words(
                    "statistics-place", place=place, name=self._name(each), tally=self._tally(each)
                )
                for place, each in league(results)
            ]
        self.app.stack.push(Reader(self.app, words("statistics-league"), lines))

    def _open_player(self, player: Standing) -> None:
        lines = []
        for game, standing in self._by_game(player.results).items():
            lines += [HEADING + self.words(f"{game}-name"), *self._figures(game, standing)]
        self.app.stack.push(Reader(self.app, self._name(player), lines))

    def _figures(self, game: str, standing: Standing) -> list[str]:
        words, against = self.words, split(standing.results, lambda result: result.against)
        percent = round(100 * standing.won / standing.played)
        # With nothing to decide, all bots are alike.
        rivals = (*LEVELS, PEOPLE) if scene_type(game).coach_type else ()
        feats = GAMES[game].count_feats(Plan.usual(game).setup(), (), 0)  # For their names.
        return [
            words("statistics-played", played=standing.played, won=standing.won, percent=percent),
            words("statistics-streaks", now=standing.streak, best=standing.best_streak),
            *(
                words("statistics-against", level=level, tally=self._tally(against[level]))
                for level in rivals
                if level in against
            ),
            *(
                words(f"statistics-feat-{feat.replace('_', '-')}", count=standing.feats[feat])
                for feat in feats
            ),
        ]
