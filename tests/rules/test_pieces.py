"""A game of tiles, to show that chance, records, saves and the network need no cards."""

import json
import time
from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple
from unittest.mock import patch

import grimp
import pytest

import game
from game.engine.bot import Bot
from game.engine.events import Dealt, Ended, Moved, Turn
from game.engine.match import Match
from game.engine.pieces import deal_round, face_up, without
from game.engine.registry import GAMES, Game, Rules
from game.engine.setup import Preset, Rulebook
from game.engine.view import CardView, plus, put
from game.gathering.gathering import Gathering
from game.gathering.household import Household
from game.gathering.invitation import Invitation
from game.gathering.sitting import Sitting, Telling
from game.interaction.lessons.scripted_referee import NoSaver
from game.locales.words import Words
from game.narration.transcript import Transcript
from game.net.guest import Guest
from game.net.host import Host
from game.storage import files
from game.storage.save_fields import Doubts, respelt_save
from game.storage.saves import seated_match_from
from game.table.local_referee import LocalReferee
from game.table.plan import Plan
from game.table.seated import SeatedMatch
from game.table.seats import Seat
from tests.support.processes import until


class Tile(NamedTuple):
    low: int
    high: int

    def __str__(self):
        return f"{self.low}-{self.high}"


# A double-nine set, which has more pieces than the deck has cards.
TILES = frozenset(Tile(*ends) for ends in combinations_with_replacement(range(10), 2))
CODES = sorted(map(str, TILES))


class Laid(Moved):
    tile: Tile
    # This equals the tile, and must still cross the network as a plain pair of numbers.
    ends: tuple[int, int]

    def spelt(self, following):
        return str(self.tile)


@dataclass(frozen=True, kw_only=True)
class TilesView(CardView[Tile]):
    @classmethod
    def opening(cls, setup, seat):
        return cls(setup=setup, seat=seat, scores=(0, 0), hands=((), ()))

    def moves_of(self, seat):
        return tuple(map(str, face_up(self.hands[seat])))

    def _changed_by(self, event):
        if isinstance(event, Dealt):
            return self.but(hands=put(self.hands, event.seat, event.cards))
        hands = put(self.hands, event.seat, without(self.hands[event.seat], (event.tile,)))
        return self.but(hands=hands, scores=plus(self.scores, event.seat, sum(event.ends)))


class TilesMatch(Match):
    """Each seat lays three tiles, and scores their spots."""

    view_type = TilesView

    def _begin(self):
        hands, _ = deal_round(self._chance.shuffle(TILES, "deal"), (0, 1), 3)
        for seat, hand in hands.items():
            self._emit(Dealt(seat, hand))
        self._emit(Turn(0))

    def _apply(self, seat, move):
        tile = self._pieces[move]
        self._emit(Laid(seat, tile, tuple(tile)))
        winner = self.scores.index(max(self.scores))
        self._emit(Turn(1 - seat) if any(self._state.hands) else Ended((winner,)))


def rulebook(pieces):
    return Rulebook("tiles", presets=[Preset("plain", (2,), {})], options=[], pieces=pieces)


@pytest.fixture(autouse=True)
def registered():
    rules = Rules(TilesMatch, count_feats=lambda setup, events, seat: Counter())
    tiles = Game(rulebook=rulebook(TILES), rules=lambda: rules, bot=lambda: Bot)
    with patch.dict(GAMES, tiles=tiles):
        yield


def test_tiles_are_shuffled_by_the_seed_and_dealt_face_down():
    match, same, other = (game.start("tiles", players=2, seed=seed) for seed in (1, 1, 2))
    [order] = match.record()["chance"]
    assert sorted(order) == CODES != order
    assert same.record()["chance"] == [order] != other.record()["chance"]
    view = match.view(1)
    assert list(map(str, view.hand)) == order[1:6:2]
    assert view.hands[0] == (None,) * 3


@pytest.mark.parametrize("shuffle", [CODES, sorted(TILES)], ids=["codes", "tiles"])
def test_a_shuffle_can_be_given(shuffle):
    assert game.start("tiles", players=2, chance=[shuffle]).moves() == ["0-0", "0-2", "0-4"]


@pytest.mark.parametrize("outcome", [CODES[1:], ["7o", *CODES[1:]], ["0-1", *CODES[1:]], 4])
def test_an_outcome_that_is_not_a_shuffle_of_the_tiles_is_refused(outcome):
    with pytest.raises(ValueError, match="chance outcome 2 "):
        game.start("tiles", players=2, chance=[CODES, outcome])


def test_a_save_opens_with_the_same_tiles_without_its_seed():
    match = game.start("tiles", players=2, seed=1)
    match.play(match.moves()[0])
    saved = SeatedMatch(match, (Seat("human"), Seat("easy"))).document() | {"seed": 2}
    document, doubts = respelt_save(files.parse(files.encode(saved)))
    assert doubts == Doubts()
    assert repr(seated_match_from(document).match.events) == repr(match.events)
    assert game.load(json.loads(json.dumps(match.record()))).view(1) == match.view(1)


def test_a_guest_gets_its_own_tiles_and_those_laid_and_no_others():
    match, seats = game.start("tiles", players=2, seed=1), (Seat("human"), Seat("guest"))
    gathering = Gathering(Household(), Words("es"), time.monotonic)
    gathering.set_table(Plan("tiles", match.setup.preset, seats))
    host = Host(gathering, Invitation("127.0.0.1", 0), False, "Ana", lambda: None)
    guest = Guest(host.addresses[0], "Eva", gathering.code, {}, Transcript(), lambda: None)

    def exchange_until(condition):
        until(lambda: (host.receive(), host.send(), guest.receive()) and condition(), "the guest")

    try:
        exchange_until(lambda: guest.is_linked)
        referee = LocalReferee(SeatedMatch(match, gathering.seats), NoSaver(), Transcript())
        gathering.begin(
            Sitting(referee, lambda: Telling(0, False), has_decisions=True, ask_why=None)
        )
        referee.play(match.moves()[0])
        exchange_until(lambda: guest.seated)
        view = guest.seated.match.view(1)
        assert repr(view) == repr(match.view(1))  # Unlike ==, this tells a tile from a pair.
        assert view.hands[0] == (None, None)
        guest.send_message("move", move=view.moves[0], after=1)
        exchange_until(lambda: guest.seated.match.moves_made == 2)
        assert guest.seated.match.scores == match.scores != [0, 0]
    finally:
        guest.close()
        host.close()


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ([Tile(1, 2), "1-2"], "two pieces have the code '1-2'"),
        *(([code], "one lower-case word") for code in ("AS", "1 2", "1+2", "1:2", "")),
    ],
)
def test_pieces_whose_codes_could_be_confused_are_refused(pieces, cause):
    with pytest.raises(ValueError, match=cause):
        rulebook(pieces)


def test_nothing_in_the_engine_imports_the_spanish_deck():
    graph = grimp.build_graph("game", cache_dir=None)
    users = graph.find_modules_that_directly_import("game.engine.cards")
    assert "game.games.mus.presets" in users
    assert [each for each in users if each.startswith("game.engine")] == []
