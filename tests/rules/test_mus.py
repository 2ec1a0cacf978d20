import random
from collections import Counter
from itertools import combinations, takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.engine.cards import DECK, Card
from game.engine.events import Dealt
from game.games.mus.events import HandBegan, Reshuffled, Shown
from game.games.mus.hands import Hand, rank_of
from game.games.mus.sorteo import sorteo
from game.kit.signs.view import Signed
from tests.rules.seen_cards import cards_seen
from tests.support.matches import cards_in, deck, positions, set_ups, stacked

every_preset = pytest.mark.parametrize("preset", ["ocho", "cuatro"])
FOUR = ("10o 10c 8o 1o", "9o 7o 5o 4o", "9c 9e 9b 6o", "1c 1e 7c 7e")


def setup_of(preset="ocho", players=4, **options):
    return game.start("mus", players=players, preset=preset, options=options).setup


def start(*hands, **options):
    return game.start(
        "mus", players=len(hands), chance=[stacked("", *hands)], options=options, seed=1
    )


def play(match, moves):
    for move in moves.split():
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("ocho", [43_776, 4_448, 3_486, 24_444, 8_384, 3_024]),
        ("cuatro", [34_560, 1_440, 1_630, 11_719, 3_040, 2_796]),
    ],
)
def test_the_rule_books_count_of_all_hands(preset, expected):
    setup = setup_of(preset)
    hands = Counter(Hand.of(cards, setup) for cards in combinations(DECK, 4))
    assert hands.total() == 91_390
    pares, points, juego = Counter(), Counter(), 0
    for hand, count in hands.items():
        pares[hand.own_stones("pares")] += count
        points[hand.points] += count
        juego += count * hand.holds("juego")
    assert [pares[1], pares[2], pares[3], juego, points[31], points[30]] == expected


@every_preset
@pytest.mark.parametrize(
    ("lance", "better", "worse"),
    [
        ("grande", "RC54", "RS72"), ("grande", "7111", "6541"),
        ("chica", "S421", "C741"), ("chica", "7111", "6541"),
        ("pares", "RRS6", "C771"), ("pares", "SSS2", "C666"), ("pares", "RR11", "CC77"),
        ("pares", "RR11", "CCCC"), ("pares", "RR66", "RR22"),
        ("juego", "RCS1", "RRS5"), ("juego", "RR75", "RRRR"), ("juego", "RRRR", "RRR7"),
    ],
)  # fmt: skip
def test_the_rule_books_comparisons(preset, lance, better, worse):
    def strength(letters):
        values = [{"R": 10, "C": 9, "S": 8}.get(letter) or int(letter) for letter in letters]
        return Hand.of(map(Card, values, "oceb"), setup_of(preset)).strength(lance)

    assert strength(better) > strength(worse)


@every_preset
@settings(max_examples=30)
@given(data=st.data())
def test_no_card_is_held_twice_and_no_view_holds_a_hidden_card_or_an_uncaught_sign(preset, data):
    match, rng = game.start("mus", **data.draw(set_ups("mus", preset))), random.Random(0)
    seats = range(match.setup.players)
    for _ in positions(match):
        signer = rng.choice(seats)
        if match.signs(signer) and rng.random() < 0.3:
            match.sign(signer, rng.choice(match.signs(signer)))
        views = [match.view(seat) for seat in seats]
        held = [card for view in views for card in view.hand]
        assert len(held) == len(set(held))
        dealt = (e for e in reversed(match.events) if isinstance(e, HandBegan | Dealt))
        this_hand = list(takewhile(lambda e: isinstance(e, Dealt), dealt))
        for view in views:
            if view.phase != "shown":
                mine = cards_in([e for e in this_hand if e.seat == view.seat])
                assert cards_seen(view, since=HandBegan) == mine
    record = match.record()
    for seat in seats:
        entitled = [
            Signed(seat, made["seat"], made["sign"])
            for made in record["signs"]
            if seat in made["caught"] or (made["seat"] - seat) % 2 == 0
        ]
        assert [e for e in match.view(seat).history if isinstance(e, Signed)] == entitled
    assert game.load(record).events == match.events
    assert game.load(record).record() == record


def test_a_view_is_the_same_whatever_the_others_hold_or_throw():
    one = play(start(*FOUR), "mus mus mus mus descarte:1o descarte:5o+4o")
    other = play(
        start(FOUR[0], FOUR[2], FOUR[1], FOUR[3]), "mus mus mus mus descarte:1o descarte:9c+6o"
    )
    assert one.view(0) == other.view(0)
    assert one.view(1) != other.view(1)


def test_an_uncaught_sign_leaves_no_trace_in_a_rivals_view():
    quiet, signing = start(*FOUR), start(*FOUR)
    signing.sign(0, "31")
    assert signing.record()["signs"] == [{"after": 0, "seat": 0, "sign": "31", "caught": []}]
    assert signing.view(1) == quiet.view(1)
    assert signing.view(2) != quiet.view(2)


def test_only_true_signs_can_be_made():
    match = start(*FOUR)
    assert [match.signs(seat) for seat in range(4)] == [
        ["dos-reyes", "31"],
        ["ciego"],
        ["medias"],
        ["duples", "dos-ases"],
    ]
    with pytest.raises(game.IllegalMove):
        match.sign(1, "31")
    assert start(*FOUR, signs=False).signs(0) == start(*FOUR, teams=False).signs(0) == []
    assert start(*FOUR[:2]).signs(0) == []


def test_in_mus_corrido_the_mano_runs_and_signs_wait_for_the_cut():
    match = play(
        start(*FOUR, corrido=True),
        "mus mus mus mus descarte:1o descarte:4o descarte:6o descarte:7c",
    )
    assert (match.turn, match.signs(2)) == (1, [])
    play(match, "mus corto")
    assert (match.turn, match.view(0).mano, match.signs(2)[0]) == (2, 2, "medias")


def test_thirty_is_winked_only_once_nobody_has_juego():
    match = start("10o 9o 6o 4o", "9c 7o 5o 1o", "8o 7c 5c 1c", "8c 6c 4c 1e")
    assert match.signs(0) == ["ciego"]
    play(match, "corto" + " paso" * 8)
    assert match.signs(0) == ["30", "ciego"]


def test_a_discard_voids_the_signs_made_before_it():
    match = start(*FOUR)
    match.sign(0, "31")
    assert play(match, "mus mus mus mus").view(2).signs_seen
    assert not play(match, "descarte:1o").view(2).signs_seen
    assert match.signs(0) == []


def test_each_rival_catches_one_sign_in_five_and_the_cards_to_come_stay_the_same():
    match, plain = start(*FOUR), start(*FOUR)
    for _ in range(2000):
        match.sign(0, "31")
    caught = Counter(rival for made in match.record()["signs"] for rival in made["caught"])
    assert caught == {1: pytest.approx(400, abs=55), 3: pytest.approx(400, abs=55)}
    moves = "corto ordago quiero"
    assert play(match, moves).view(0).hand == play(plain, moves).view(0).hand


def test_a_stake_may_not_pass_the_target_and_an_ordago_cannot_be_raised():
    match = play(start(*FOUR, target=10), "corto")
    assert match.moves() == ["paso", *(f"envido:{n}" for n in range(2, 11)), "ordago"]
    assert play(match, "envido:9").moves() == ["quiero", "no-quiero", "ordago"]
    assert play(match, "ordago").moves() == ["quiero", "no-quiero"]
    assert play(match, "no-quiero no-quiero").scores == [0, 9]


def test_an_accepted_ordago_shows_the_cards_and_counts_nothing_else():
    match = play(start(*FOUR), "corto envido:2 no-quiero no-quiero ordago quiero")
    assert any(isinstance(event, Shown) for event in match.events)
    assert (match.juegos, match.scores, match.turn) == ([0, 1], [0, 0], 1)


def test_a_given_reshuffle_that_does_not_fit_changes_nothing():
    match = game.start("mus", players=6, chance=[deck(), ["1o", "2o"]])
    play(match, "mus " * 6)
    for _ in range(5):
        match.play(match.moves()[-1])
    before = (match.record(), match.view(5))
    with pytest.raises(ValueError, match="outcome 2"):
        match.play(match.moves()[-1])
    assert (match.record(), match.view(5)) == before


def test_a_reshuffle_does_not_shift_the_next_deal():
    def second_hand(rounds):
        match = game.start("mus", players=6, seed=4)
        for _ in range(12 * rounds):
            match.play("mus" if "mus" in match.moves() else match.moves()[-1])
        assert any(isinstance(event, Reshuffled) for event in match.events) == bool(rounds)
        return play(match, "corto ordago quiero").view(0).hand

    assert second_hand(0) == second_hand(2)


@given(players=st.integers(2, 6), seed=st.integers(0, 500))
def test_the_sorteo_seats_the_high_cards_against_the_low(players, seed):
    setup = setup_of(players=players)
    order, draws = sorteo(setup, random.Random(seed))
    assert sorted(order) == list(range(players))
    ranking = order[::2] + order[1::2] if setup.has_partners else order
    drawn = [
        [rank_of(draw[player], setup) for draw in draws if player in draw] for player in ranking
    ]
    assert drawn == sorted(drawn, reverse=True)
    assert len(set(map(tuple, drawn))) == players
