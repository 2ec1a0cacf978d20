"""The rules of Brisca and Tute, beyond the worked cases."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.cards import DECK
from game.engine.registry import GAMES
from game.games.brisca.view import Peeked
from game.kit.signs.view import Signed
from game.kit.tricks.events import DealBegan, DealCounted, Drew, Played, Swapped, TrumpsShown
from tests.support.matches import TRICK_PRESETS, cards_in, played_out, positions, set_ups
from tests.support.tricks import TUTE_HANDS, after, stacked_tricks

every_preset = pytest.mark.parametrize(("name", "preset"), TRICK_PRESETS)


def test_five_cannot_play_brisca_nor_three_tute():
    with pytest.raises(ValueError, match=r"called partner.*2, 3, 4, 6"):
        game.start("brisca", players=5)
    with pytest.raises(ValueError, match="one of 2, 4"):
        game.start("tute", players=3)


@pytest.mark.parametrize(("players", "out"), [(2, ""), (3, "2b"), (4, ""), (6, "2o 2c 2e 2b")])
def test_brisca_leaves_out_the_twos_that_would_not_go_round(players, out):
    [shuffle] = game.start("brisca", players=players).record()["chance"]
    assert {*map(str, DECK)} - {*shuffle} == {*out.split()}
    if out:
        with pytest.raises(ValueError, match="outcome 1"):
            game.start("brisca", players=players, chance=[list(map(str, DECK))])


def test_four_always_play_tute_in_pairs_and_brisca_as_they_choose():
    assert len(game.start("tute", players=4).scores) == 2
    assert len(game.start("brisca", players=4).scores) == 2
    assert len(game.start("brisca", players=4, options={"teams": False}).scores) == 4


@every_preset
@settings(max_examples=12)
@given(data=st.data())
def test_a_deal_shares_out_all_its_points_and_goes_to_whoever_has_most(name, preset, data):
    match = played_out(name, **data.draw(set_ups(name, preset)))
    view = match.opening_view(None)
    for event in match.events:
        view = view.after(event)
        if isinstance(event, DealCounted) and not getattr(view, "tute", None):
            sung = sum(each.points for each in getattr(view, "cantes", ()))
            assert sum(view.points) == 120 + sung + 10 * (name == "tute")
            best = [side for side, each in enumerate(view.points) if each == max(view.points)]
            tie_break = view.setup.side_of(view.last_won.seat) if name == "tute" else None
            assert event.side == (best[0] if len(best) == 1 else tie_break)
    leaders = [event.leader for event in match.events if isinstance(event, DealBegan)]
    assert leaders == [(match.setup.first + n) % match.setup.players for n in range(len(leaders))]


@every_preset
@settings(max_examples=6)
@given(data=st.data())
def test_a_view_holds_no_card_that_its_seat_has_not_been_shown(name, preset, data):
    match = game.start(name, **data.draw(set_ups(name, preset)))
    for _ in positions(match):
        deal = match.deals(len(match.events))[-1]
        events, view = match.events[deal.start :], match.view(1)
        public = [e for e in events if isinstance(e, Played | Swapped | TrumpsShown)]
        peeked = [e for e in events if isinstance(e, Peeked) and e.seat == 1]
        seen = view.history[max(n for n, e in enumerate(view.history) if type(e) is DealBegan) :]
        assert cards_in([view.but(history=()), seen]) <= cards_in([view.hand, public, peeked])


@pytest.mark.parametrize(("preset", "sees"), [("brisca", False), ("briscola", True)])
def test_only_with_peek_do_partners_see_each_others_last_cards(preset, sees):
    for match in positions(game.start("brisca", players=4, preset=preset, seed=1)):
        view = match.view(0)
        assert (view.hands[2] == match.view(2).hand) == (sees and not view.stock)
        assert {*view.hands[1]} == {None}
        if not view.stock:
            break


def test_a_sena_must_be_true_and_lapses_when_its_maker_plays_or_draws():
    match = stacked_tricks("brisca", "1o 3c 4b", "5c 6c 7c", "10o 9o 8o", "3o 4e 5e", turned="2o")
    assert [match.signs(seat) for seat in range(4)] == [
        *(["as", "brisca"], ["ciego"], ["rey", "caballo", "sota"], ["tres"]),
    ]
    with pytest.raises(game.IllegalMove):
        match.sign(0, "ciego")
    match.sign(2, "rey")
    assert after(match, "4b 5c").view(0).signs_made_by(2) == ["rey"]
    assert after(match, "8o").view(0).signs_made_by(2) == []
    match.sign(2, "rey")
    assert after(match, "4e").view(0).signs_made_by(2) == []
    assert game.load(match.record()).events == match.events


def test_a_rival_catches_one_sena_in_five_and_a_table_without_partners_has_none():
    match = game.start("brisca", players=4, seed=2)
    seen = [event.seat for _ in range(2000) for event in match.sign(0, match.signs(0)[0])]
    assert seen.count(2) == 2000
    assert 720 < seen.count(1) + seen.count(3) < 880
    assert all(isinstance(each, Signed) and each.seat == 1 for each in match.view(1).signs_seen)
    assert game.start("brisca", players=3, seed=2).signs(0) == []


def test_a_draw_is_face_down_to_everybody_else():
    match = after(stacked_tricks("brisca", "1c 4b 5b", "2c 6b 7b", turned="2o"), "1c 2c")
    assert [e.cards == (None,) for e in match.view(1).history if isinstance(e, Drew)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("moves", "duty", "legal"),
    [
        ("2e", "montar", "4e 1e"),
        ("1c", "asistir", "2c 5c"),
        ("4c 5c 7c 9c canto:e 3b", "fallar", "1o 10o 9o 4o"),
    ],
)
def test_tute_allows_only_the_cards_of_the_first_duty_that_can_be_met(moves, duty, legal):
    match = after(stacked_tricks("tute", *TUTE_HANDS), moves)
    assert match.view(match.turn).duty_of(match.turn).name == duty
    assert {*match.moves()} == {*legal.split()}


def test_the_feats_count_a_seats_own_cantes_and_its_sides_deals():
    match = after(stacked_tricks("tute", *TUTE_HANDS, target=1), "1c 2c 3c 8c canto:o")
    list(positions(match))
    count = GAMES["tute"].rules().count_feats
    feats = [count(match.setup, match.events, seat) for seat in range(4)]
    assert [each["forties"] for each in feats] == [1, 0, 0, 0]
    assert [each["deals_won"] for each in feats] == match.scores * 2
    assert sum(each["tricks"] for each in feats) == 10


@pytest.mark.parametrize(("name", "capotes"), [("tute", 1), ("brisca", 0)])
def test_a_capote_takes_every_trick(name, capotes):
    suits = [" ".join(f"{value}{suit}" for value in range(1, 11)) for suit in "cebo"]
    match = stacked_tricks(name, *suits, target=1)
    list(positions(match))
    assert GAMES[name].rules().count_feats(match.setup, match.events, 3)["capotes"] == capotes
