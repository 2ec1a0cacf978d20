import random
from collections import Counter

import numpy as np
import pytest

import game
from game.engine.cards import DECK
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.expert.blueprint import CALL, SMALL, STRENGTHS, YIELD
from game.games.mus.bots.expert.draws import draws_of
from game.games.mus.bots.expert.expected_stones import expected_stones
from game.games.mus.bots.expert.grading import INFERRED, PERCENTILE, Grader
from game.games.mus.bots.expert.habits import HANDS_REMEMBERED
from game.games.mus.bots.expert.history import recent_hands
from game.games.mus.bots.expert.samples import Samples
from game.games.mus.bots.expert.styles import OPENING
from game.games.mus.bots.kinds import kinds_of
from game.games.mus.bots.standing import standing_of
from game.games.mus.events import HandBegan
from game.games.mus.words.reasons import is_bluff
from tests.rules.test_mus import FOUR, play, start
from tests.rules.test_mus_bots import RUBBISH, choices
from tests.support.matches import stacked
from tools.bench import mus_matches
from tools.bench.mus_character import tally
from tools.bench.mus_hints import Hint, hints_in_a_match
from tools.solve_mus import SITUATIONS, LanceGame, SelfPlay, shipped


def mix(match):
    """Returns how often the expert says each word."""
    shares = Counter()
    for move, share in game.bot("mus", "expert", seed=1).mix(match.view(match.turn)).items():
        shares[move.partition(":")[0]] += share
    return shares


# What the expert believes.


def belief(match, about, quality, seat=0):
    beliefs = Beliefs(match.view(seat))
    return beliefs.hands[about] @ quality(beliefs.kinds)


def worth(kinds):
    return kinds.worth


def grande(kinds):
    return kinds.standing["grande"]


def test_my_own_cards_and_discards_are_in_no_other_hand():
    def reyes(kinds):
        return kinds.counts[:, -1]

    match = game.start(
        "mus", players=2, preset="cuatro", chance=[stacked("", "10o 10c 10e 10b", RUBBISH)]
    )
    assert belief(match, 1, reyes) == 0
    play(match, "mus mus descarte:10o+10c descarte:7b+6b")
    assert belief(match, 1, reyes) == 0


def test_a_cut_speaks_of_good_cards_and_mus_of_poor_ones():
    cut, unheard, mus = (
        belief(play(start(*FOUR), said), 1, worth) for said in ("mus corto", "mus", "mus mus")
    )
    assert cut > unheard + 1 > mus + 1.3


def test_whoever_asks_for_few_cards_has_kept_good_ones():
    def served(thrown):
        moves = f"mus mus descarte:1o descarte:{thrown}"
        return belief(play(start(FOUR[0], RUBBISH), moves), 1, worth)

    assert served("4b+5b") > served("4b+5b+6b+7b") + 0.3


def test_the_stock_is_rich_in_reyes_until_it_is_made_of_the_discards():
    kinds = kinds_of(start(*FOUR).setup)
    draws = draws_of(kinds)

    def reyes(thrown_unseen, is_reshuffled):
        stock = draws.stock(4, thrown_unseen, is_reshuffled)
        return draws.served(kinds.dealt, 4, stock) @ kinds.counts[:, -1]

    assert reyes(0, False) == pytest.approx(4 * 8 / 40, abs=0.02)
    assert reyes(9, False) > 1
    assert reyes(20, True) < 0.4


def test_declarations_and_signs_leave_no_doubt():
    match = play(start(*FOUR), "corto")
    match.sign(2, "medias")
    assert belief(match, 2, lambda kinds: kinds.signs["medias"]) == pytest.approx(1)
    play(match, "paso " * 8)
    pares = [belief(match, seat, lambda kinds: kinds.holds["pares"]) for seat in (1, 3)]
    assert pares == pytest.approx([0, 1])


def test_a_caught_sign_is_believed_and_a_discard_voids_it():
    match = start("10o 10c 10e 1o", "3o 3c 9o 9c", RUBBISH, "1c 1e 7c 7e")
    while not match.view(1).signs_seen:
        match.sign(0, "tres-reyes")

    def three_reyes():
        return belief(match, 0, lambda kinds: kinds.signs["tres-reyes"], seat=1)

    assert three_reyes() == pytest.approx(1)
    play(match, "mus mus mus mus descarte:10o+10c descarte:9o descarte:7b descarte:7c")
    assert three_reyes() < 0.2


def test_the_greater_the_bet_the_better_the_hand_behind_it():
    passed, unheard, small, large = (
        belief(play(start(*FOUR), f"corto paso {said}"), 1, grande)
        for said in ("paso", "", "envido:2", "envido:10")
    )
    assert passed < unheard < small < large


def test_a_bet_also_speaks_of_the_hand_that_the_bettors_partner_may_have_signed():
    def partner_has_reyes(said, signs):
        beliefs = Beliefs(play(start(*FOUR, signs=signs), f"corto paso {said}").view(2))
        samples = Samples(beliefs, 6000, random.Random(1))
        return samples.weights @ (beliefs.kinds.counts[samples.hands[3], -1] >= 2)

    assert partner_has_reyes("envido:5", True) > 2 * partner_has_reyes("paso", True)
    assert partner_has_reyes("envido:5", False) <= partner_has_reyes("paso", False)


def seen_by_seat_one(said, signs):
    """Returns the strength of a rey and two caballos at grande, by measure and sample."""
    match = play(start("10o 10c 10e 1o", "10b 9o 9c 4o", RUBBISH, "3o 3c 3e 1c"), f"corto {said}")
    beliefs = Beliefs(match.view(1))
    held = [[beliefs.kinds.index[match.view(seat).hand_of(seat)]] * 200 for seat in range(4)]
    signs = dict.fromkeys(range(4), ()) | signs
    grader = Grader(match.setup, False, np.array(held), signs, np.random.default_rng(1))
    return STRENGTHS[grader.grades(1, match.view(1).lance, beliefs.observed, False)]


def test_a_rival_is_taken_to_hear_our_bets_catch_some_signs_and_count_on_a_partner():
    passed, bet = seen_by_seat_one("paso", {}), seen_by_seat_one("envido:10", {})
    assert (bet[PERCENTILE] == passed[PERCENTILE]).all()
    assert (bet[INFERRED] < passed[INFERRED] - 0.2).all()
    caught = seen_by_seat_one("paso", {0: ("tres-reyes",)})[INFERRED] < 0.1
    assert caught.mean() == pytest.approx(1 / 5, abs=0.08)
    assert seen_by_seat_one("paso", {3: ("tres-reyes",)}).min() > 0.9


def test_a_partner_who_always_signs_has_nothing_to_sign_when_silent():
    def duples_after(signing):
        hands = [FOUR[2], FOUR[1], "1c 1e 7c 7e", RUBBISH]
        decks = [stacked("", *hands[n:], *hands[:n]) for n in range(4)]
        match = game.start("mus", players=4, chance=decks, seed=1)
        for _ in range(3):
            number = play(match, "corto").view(0).hand_number
            if signing:
                match.sign(2, "duples")
            while match.view(0).hand_number == number:
                match.play("paso")
        return belief(play(match, "corto"), 2, lambda kinds: kinds.signs["duples"])

    assert duples_after(signing=True) < duples_after(signing=False) / 2


def test_the_expected_stones_agree_with_counting_a_known_deal():
    match = start(*FOUR)
    kinds = kinds_of(match.setup)
    held = [kinds.index[match.view(seat).hand_of(seat)] for seat in range(4)]
    known = {seat: 1.0 * (np.arange(len(kinds.hands)) == held[seat]) for seat in range(4)}

    def for_seat(seat):
        others = {other: hand for other, hand in known.items() if other != seat}
        return expected_stones(match.view(seat), kinds, others)[held[seat]]

    stones = [for_seat(seat) for seat in range(4)]
    assert stones == pytest.approx([stones[0], -stones[0]] * 2)
    play(match, "corto")
    while match.view(0).hand_number == 1:
        match.play("paso")
    # Each side takes two lances, so what the bets would add nearly cancels out.
    assert stones[0] == pytest.approx(match.scores[0] - match.scores[1], abs=1.5)


# How it adjusts.


def after_hands_against(rival, mine, hands=6):
    """Plays some hands between two players. Seat 0 then holds `mine` as mano, and has cut."""
    rng = random.Random(1)
    decks = [[str(card) for card in rng.sample(DECK, len(DECK))] for _ in range(hands)]
    decks.append(stacked("", mine, "1o 1c 1e 1b"))
    match = game.start("mus", players=2, options={"target": 60}, chance=decks, seed=1)
    while match.view(0).hand_number <= hands:
        liked = ["corto", *rival[match.turn].split()]
        match.play(next(move for move in liked if move in match.moves()))
    return play(match, "corto")


def test_the_expert_calls_a_rival_who_always_bluffs():
    def accepts(rival):
        match = after_hands_against(("paso quiero", rival), "10o 8o 6o 4o")
        return 1 - mix(play(match, "paso envido:5"))["no-quiero"]

    assert accepts("envido:5") > 0.9
    assert accepts("paso") < 0.1


def test_the_expert_robs_a_rival_who_always_folds_and_not_one_who_always_calls():
    def bluffs(answer):
        return mix(after_hands_against(("envido:2", f"paso {answer}"), "8o 7o 5o 4o"))["envido"]

    assert bluffs("no-quiero") > 0.9
    assert bluffs("quiero") < 0.05


@pytest.mark.parametrize(
    ("rival", "style"), [("honest", "tight"), ("normal", "reader"), ("always bets", "always")]
)
def test_a_few_showdowns_tell_how_a_rival_bets(rival, style):
    match = mus_matches.new_match(3, target=60)
    players = [mus_matches.player(name, 3) for name in ("honest", rival)]
    while match.view(0).hand_number <= 6:
        mus_matches.play(match, players[match.turn % 2].choose(match.view(match.turn)))
    assert OPENING[Beliefs(match.view(0)).styles[1].sum(axis=1).argmax()] == style


def test_the_expert_minds_the_score():
    def accepts(target, moves):
        match = play(start("9o 8o 5o 1c", "10c 7c 4c 1o", target=target), moves)
        return match.scores, mix(match)["quiero"]

    assert accepts(40, "corto paso paso paso ordago") == ([0, 0], 0)
    assert accepts(40, "corto envido:36 envido:2 no-quiero paso ordago") == ([0, 36], 1)


def test_only_the_last_hands_are_read_however_long_the_match():
    read = set()

    class History(tuple):
        def __getitem__(self, at):
            read.update(range(len(self))[at] if isinstance(at, slice) else [at])
            return super().__getitem__(at)

    view = play(game.start("mus", players=2, seed=1), "corto").view(0)
    history = History((*[HandBegan(0, opens_juego=True)] * 100, *view.history))
    assert len(recent_hands(view.but(history=history), HANDS_REMEMBERED)) == HANDS_REMEMBERED
    assert min(read) == 100 - (HANDS_REMEMBERED - 1)


def test_a_cancelled_search_looks_at_fewer_answers(monkeypatch):
    asked, responses = [], Beliefs.responses
    monkeypatch.setattr(Beliefs, "responses", lambda *given: asked.append(1) or responses(*given))
    view, bot = play(start(*FOUR), "corto").view(0), game.bot("mus", "expert", seed=1)
    bot.choose(view)
    whole = len(asked)
    bot.cancel()
    assert bot.choose(view) in view.moves
    assert len(asked) - whole < whole * 0.7


# As a partner.


def test_the_expert_cuts_for_a_partner_who_has_signed_a_good_hand():
    match = start(RUBBISH, "9o 7o 5o 4o", "10o 10c 9c 9e", "1c 1e 7c 7e")
    assert choices(match, "expert").keys() == {"mus"}
    match.sign(2, "duples")
    assert choices(match, "expert").keys() == {"corto"}


def test_the_expert_does_not_give_up_a_lance_that_its_partner_has_signed():
    match = start("9o 7o 5o 4o", "10o 10c 10e 1o", "1c 1e 7c 7e", RUBBISH)
    assert mix(play(match, "corto envido:5 no-quiero"))["no-quiero"] > 0.7
    match.sign(1, "tres-reyes")
    assert mix(match)["no-quiero"] == 0


def test_the_expert_throws_no_ordago_with_nothing_however_bad_the_score():
    def ordagos(hand):
        match = play(start("9o 9c 7o 6o", hand), "corto paso envido:36 envido:2 no-quiero paso")
        assert match.scores == [36, 0]
        return mix(match)["ordago"]

    assert ordagos("9b 8b 7b 6b") == 0
    assert ordagos("1b 1c 7b 6b") > 0.9


# Self-play.


def test_self_play_converges_to_bluffing_the_worst_hands_and_betting_the_best():
    small = LanceGame([(0.0, 38, 38)])
    solver = SelfPlay(small)
    early = small.exploitability(solver.run(3))[0]
    strategy = solver.run(130)
    assert small.exploitability(strategy)[0] < min(0.02, early / 20)
    bets = 1 - strategy[True, ()][0, :, YIELD]
    assert bets[0] > 0.9 > 0.1 > bets[np.searchsorted(STRENGTHS, 0.4)]
    assert bets[-1] > 0.9


def test_the_shipped_table_is_hard_to_exploit():
    level = [each for each in SITUATIONS if each[1] == each[2]]
    lance, table = LanceGame(level), shipped(level)
    assert lance.exploitability(table).max() < 0.02
    # The measure does notice a weakness: here, never accepting an envido.
    timid = table[False, (SMALL,)]
    timid[:, :, YIELD] += timid[:, :, CALL]
    timid[:, :, CALL] = 0
    assert lance.exploitability(table).max() > 0.2


@pytest.mark.parametrize(
    ("hand", "remark"),
    [("10o 9c 8e 1o", "strong"), ("10o 10c 8e 9o", "something"), ("10o 9c 7e 6o", "nothing")],
)
def test_a_remark_is_about_the_cards_however_strong_the_bet_looks(hand, remark):
    deal = stacked("", "10e 9e 8b 1b", hand, "4o 5o 6c 1c", "4c 5c 6e 1e")
    match = game.start("mus", players=4, chance=[deal])
    match.play("corto")
    while match.view(0).lance.name != "juego":
        match.play("paso")
    match.play("envido:20")
    assert standing_of(match.view(1)) == remark


# Character.


def test_no_hint_gives_a_reason_against_its_own_move():
    """In the second match, the expert itself accepts a bet with no hope."""
    hints = [hint for seed in (0, 708) for hint in hints_in_a_match("honest", seed)]
    assert len(hints) > 50
    assert [hint for hint in hints if not hint.is_supported] == []
    assert not Hint("envido", 4, "met", 9, is_called_a_bluff=False, came_true=False).is_supported


@pytest.mark.slow(but="normal")
@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_temper_shows_in_the_mus_and_in_the_bets(level):
    prudent, bold = (
        sum((tally(f"{level}:{temper}", seed) for seed in range(8)), Counter())
        for temper in ("prudent", "bold")
    )
    assert prudent["served"] / prudent["hands"] > bold["served"] / bold["hands"]
    assert prudent["envido"] / prudent["turns"] < bold["envido"] / bold["turns"]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_beside_a_person_only_a_bold_bot_stakes_the_juego_on_a_bluff(level):
    """The rivals need two stones, so that any bet is for the juego."""
    match = play(
        start("8b 8c 7b 6b", *FOUR[1:], target=5), "corto envido:3 envido:2 no-quiero no-quiero"
    )

    def moves(temper):
        bots = [game.bot("mus", level, seed=seed, temper=temper) for seed in range(25)]
        for bot in bots:
            bot.is_beside_a_person = True
        return {bot.choose(match.view(0)) for bot in bots}

    assert match.scores == [0, 3]
    assert moves("balanced") == moves("prudent") == {"paso"}
    assert {"normal": "envido:2", "expert": "envido:5"}[level] in moves("bold")


@pytest.mark.slow
def test_in_short_juegos_the_expert_bluffs_for_the_juego_but_never_beside_a_person():
    def bluffs_the_juego(bot, view):
        advice = bot.advise(view)
        word, _, amount = advice.move.partition(":")
        they_need = view.setup["target"] - view.scores[1 - view.seat % 2]
        is_all_in = word == "ordago" or view.lance.stake + int(amount or 0) >= they_need
        return is_all_in and is_bluff(advice)

    alone, beside = (game.bot("mus", "expert", seed=1, effort=0.2) for _ in range(2))
    beside.is_beside_a_person = True
    views = []
    for seed in range(45):
        match = mus_matches.new_match(seed, target=5, juegos=1)
        normal = game.bot("mus", "normal", seed=seed)
        while match.turn is not None:
            views.append(view := match.view(match.turn))
            mus_matches.play(match, normal.choose(view))
    tempting = [view for view in views if view.lances and bluffs_the_juego(alone, view)]
    assert len(tempting) >= 3
    assert not any(bluffs_the_juego(beside, view) for view in tempting)


def test_an_unknown_temper_is_refused():
    with pytest.raises(ValueError, match="prudent, balanced, bold"):
        game.bot("mus", "expert", temper="rash")
