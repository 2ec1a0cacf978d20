import math
import random
from collections import Counter

import pytest

import game
from game.engine.cards import DECK
from game.games.mus.bots.standing import standing_of
from tests.rules.test_mus import FOUR, play, start
from tests.support.matches import random_move
from tools.bench.mus_matches import Pairing

LEVELS = ["easy", "normal", "expert"]
every_level = pytest.mark.parametrize("level", LEVELS)
RUBBISH = "7b 6b 5b 4b"
QUICK = 0.1


def choices(match, level="normal", seeds=20):
    view = match.view(match.turn)
    moves = (game.bot("mus", level, seed=seed, effort=QUICK).choose(view) for seed in range(seeds))
    return Counter(move.partition(":")[0] for move in moves)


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


def test_a_remark_tells_the_partner_the_truth():
    def remark(hand):
        match = play(start("9o 7o 5o 4o", hand, "9c 9e 9b 6o", "1c 1e 7c 7e"), "corto envido:2")
        return standing_of(match.view(1))

    assert (remark("10o 10c 10e 8o"), remark(RUBBISH)) == ("strong", "nothing")


@every_level
def test_changing_the_hidden_cards_never_changes_a_move(level):
    compared = Counter()
    for seed in range(12):
        rng = random.Random(seed)
        cards = [str(card) for card in rng.sample(DECK, len(DECK))]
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
            word = random_move(twins[0], rng)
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


@pytest.mark.slow(but="normal")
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "seeds"), [("normal", "easy", 60), ("expert", "normal", 120)]
)
def test_the_levels_are_in_order(better, worse, seeds):
    """The better level wins so many that a coin would match it under once in 100 tries."""
    duel, matches = Pairing(better, worse, effort=QUICK), 2 * seeds
    won = int(sum(duel(seed, side).won for seed in range(seeds) for side in (0, 1)))
    assert sum(math.comb(matches, wins) for wins in range(won, matches + 1)) / 2**matches < 0.01
