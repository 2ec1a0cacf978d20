import random
from collections import Counter

import numpy as np
import pytest

import game
from game.engine.cards import DECK
from game.engine.events import Event
from game.mus.events import HandBegan
from game.mus.expert.beliefs import Beliefs
from game.mus.expert.blueprint import CALL, SMALL, STRENGTHS, YIELD
from game.mus.expert.habits import HANDS_REMEMBERED
from game.mus.expert.prospects import prospects
from game.mus.expert.story import chapters
from game.mus.kinds import kinds_of
from tests.rules.test_mus import FOUR, play, start
from tests.support.matches import random_move, stacked
from tools.bench.mus_matches import Pairing
from tools.solve_mus import SITUATIONS, LanceGame, SelfPlay, shipped

LEVELS = ["easy", "normal", "expert"]
every_level = pytest.mark.parametrize("level", LEVELS)
RUBBISH = "7b 6b 5b 4b"
QUICK = 0.1


def choices(match, level="normal", seeds=20):
    view = match.view(match.turn)
    moves = (game.bot("mus", level, seed=seed, effort=QUICK).choose(view) for seed in range(seeds))
    return Counter(move.partition(":")[0] for move in moves)


def mix(match):
    """How often the expert says each word."""
    shares = Counter()
    for move, share in game.bot("mus", "expert", seed=1).mix(match.view(match.turn)).items():
        shares[move.partition(":")[0]] += share
    return shares


# Every level.


@every_level
def test_a_bot_cuts_with_a_good_hand_and_asks_for_mus_with_a_poor_one(level):
    assert choices(start("10o 10c 3o 1o", *FOUR[1:]), level).keys() == {"corto"}
    assert choices(start(RUBBISH, *FOUR[1:]), level).keys() == {"mus"}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_keeps_its_reyes(level):
    match = play(start("10o 3c 5b 4b", *FOUR[1:]), "mus mus mus mus")
    assert game.bot("mus", level, seed=1).choose(match.view(0)) == "descarte:5b+4b"


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 1, 15), ("normal", 8, 50)])
def test_a_bot_bluffs_only_at_times_and_never_with_an_ordago(level, least, most):
    said = choices(play(start(RUBBISH, *FOUR[1:]), "corto"), level, seeds=200)
    assert said.keys() == {"paso", "envido"}
    assert least < said["envido"] < most


@every_level
def test_a_hopeless_ordago_is_refused_unless_refusing_loses_anyway(level):
    assert choices(play(start(FOUR[0], RUBBISH), "corto ordago"), level).keys() == {"no-quiero"}
    cornered = play(
        start(FOUR[0], RUBBISH, target=10), "corto paso envido:9 ordago no-quiero ordago"
    )
    assert cornered.scores == [9, 0]
    assert choices(cornered, level).keys() == {"quiero"}


@every_level
def test_an_unbeatable_hand_accepts_an_ordago(level):
    match = play(start("10o 10c 10e 10b", RUBBISH), "corto paso ordago")
    assert choices(match, level).keys() == {"quiero"}


def test_a_bot_bets_on_its_partners_sign():
    match = play(start(RUBBISH, "9o 7o 5o 4o", "10o 10c 10e 1o", "1c 1e 7c 7e"), "corto")
    assert choices(match)["paso"] > 13
    match.sign(2, "tres-reyes")
    assert choices(match)["paso"] == 0


@every_level
def test_a_weak_hand_leaves_a_raise_to_the_partner_who_bet(level):
    match = start("10o 10c 10e 1o", "9o 7o 5o 4o", RUBBISH, "1c 1e 7c 7e")
    match.sign(0, "tres-reyes")
    assert choices(play(match, "corto envido:2 envido:5"), level).keys() == {"no-quiero"}


@every_level
def test_the_stone_that_would_lose_the_juego_is_never_given_away(level):
    match = start("1c 1e 1o 1b", RUBBISH, target=10)
    play(match, "corto paso envido:9 ordago no-quiero envido:2")
    assert "no-quiero" not in choices(match, level)


@every_level
def test_a_remark_tells_the_partner_the_truth(level):
    def remark(hand):
        match = play(start("9o 7o 5o 4o", hand, "9c 9e 9b 6o", "1c 1e 7c 7e"), "corto envido:2")
        return game.bot("mus", level, seed=1).remark(match.view(1))

    assert (remark("10o 10c 10e 8o"), remark(RUBBISH)) == ("strong", "nothing")


@every_level
def test_changing_the_hidden_cards_never_changes_a_move(level):
    compared = Counter()
    for seed in range(12):
        luck = random.Random(seed)
        cards = [str(card) for card in luck.sample(DECK, len(DECK))]
        # The same ranks in the same hands would prove nothing, so the others swap hands and draws.
        other = list(cards)
        for first, second in [(1, 3), (5, 7), (9, 11), (13, 15), (2, 39), (6, 38), (17, 37)]:
            other[first], other[second] = other[second], other[first]
        twins = [game.start("mus", players=4, chance=[deck], seed=1) for deck in (cards, other)]
        while twins[0].view(0) == twins[1].view(0) and twins[0].view(0).hand_number == 1:
            if twins[0].turn == 0:
                bots = [game.bot("mus", level, seed=seed, effort=QUICK) for _ in twins]
                moves = {bot.choose(twin.view(0)) for bot, twin in zip(bots, twins, strict=True)}
                assert len(moves) == 1
                compared[twins[0].view(0).phase] += 1
            word = random_move(twins[0], luck)
            for twin in twins:
                twin.play(twin.moves()[0] if word.startswith("descarte") else word)
    assert min(compared[phase] for phase in ("mus", "descarte", "lances")) >= 3


@pytest.mark.parametrize("preset", ["ocho", "cuatro"])
@pytest.mark.parametrize(("players", "teams"), [*((n, True) for n in range(2, 7)), (6, False)])
def test_every_level_plays_every_table_to_the_end(preset, players, teams):
    options = {"juegos": 1, "target": 12, "teams": teams, "corrido": True, "real": players == 3}
    match = game.start("mus", players=players, preset=preset, options=options, seed=players)
    levels = ["expert", "normal", "expert", "easy", "expert", "normal"]
    bots = [game.bot("mus", level, seed=1, effort=0.01) for level in levels]
    for _ in range(600):
        if match.turn is not None:
            match.play(bots[match.turn].choose(match.view(match.turn)))
    assert match.winners


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_table_of_bots_makes_every_kind_of_move_and_few_ordagos(level):
    said = Counter()
    for seed in range(4):
        match = game.start("mus", players=4, options={"juegos": 1}, seed=seed)
        bot = game.bot("mus", level, seed=seed, effort=QUICK)
        while match.turn is not None:
            move = bot.choose(match.view(match.turn))
            said[move.partition(":")[0]] += 1
            match.play(move)
    words = "mus corto descarte paso envido quiero no-quiero ordago"
    assert said.keys() == set(words.split())
    assert said["ordago"] < said["envido"] / 4


@pytest.mark.parametrize(
    ("better", "worse", "seeds"), [("normal", "easy", 12), ("expert", "normal", 14)]
)
def test_the_levels_are_in_order(better, worse, seeds):
    duel = Pairing(better, worse, effort=QUICK)
    assert sum(duel(seed, side).won for seed in range(seeds) for side in (0, 1)) > seeds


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


def test_prospects_agree_with_counting_a_known_deal():
    match = start(*FOUR)
    kinds = kinds_of(match.setup)
    held = [kinds.index[match.view(seat).hand_of(seat)] for seat in range(4)]
    known = {seat: 1.0 * (np.arange(len(kinds.hands)) == held[seat]) for seat in range(4)}

    def for_seat(seat):
        others = {other: hand for other, hand in known.items() if other != seat}
        return prospects(match.view(seat), kinds, others)[held[seat]]

    stones = [for_seat(seat) for seat in range(4)]
    assert stones == pytest.approx([stones[0], -stones[0]] * 2)
    play(match, "corto")
    while match.view(0).hand_number == 1:
        match.play("paso")
    # Each side takes two lances, so what the bets would add nearly cancels out.
    assert stones[0] == pytest.approx(match.scores[0] - match.scores[1], abs=1.5)


# How it adjusts.


def after_hands_against(rival, mine, hands=6):
    """Two players. Seat 0 then holds `mine` as mano, and has cut."""
    luck = random.Random(1)
    decks = [[str(card) for card in luck.sample(DECK, len(DECK))] for _ in range(hands)]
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


def test_the_expert_minds_the_score():
    def accepts(target, moves):
        match = play(start("9o 8o 5o 1c", "10c 7c 4c 1o", target=target), moves)
        return match.scores, mix(match)["quiero"]

    assert accepts(40, "corto paso paso paso ordago") == ([0, 0], 0)
    assert accepts(40, "corto envido:36 envido:2 no-quiero paso ordago") == ([0, 36], 1)


def test_only_the_last_hands_are_read_however_long_the_match():
    class Trap(Event):
        pass

    match = game.start("mus", players=2, options={"target": 5, "juegos": 5}, seed=1)
    view = play(match, "corto").view(0)
    history = (*[HandBegan(0, opens_juego=True), Trap()] * 100, *view.history)
    read = chapters(type(view)(**{**vars(view), "history": history}), HANDS_REMEMBERED)
    assert len(read) == HANDS_REMEMBERED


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
    assert game.bot("mus", "expert").remark(match.view(1)) == remark
