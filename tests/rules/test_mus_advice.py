import inspect
import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from statistics import fmean

import pytest

import game
from game.engine.cards import DECK, face_up
from game.games.mus.bots.advice import BetAdvice, CutAdvice, DiscardAdvice
from game.games.mus.bots.discards import cards_of
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.events import Discarded, HandBegan, Reshuffled
from game.games.mus.hands import Hand
from game.games.mus.scoring import best_hand
from game.games.mus.words import reasons
from game.games.mus.words.coach import MusCoach
from game.games.mus.words.narration import MusNarrator
from game.games.mus.words.reasons import bet_reason
from game.locales.languages import LANGUAGES
from game.locales.words import Words
from game.table.seats import Seat
from tests.rules.test_mus import FOUR, play, start
from tools.bench import mus_matches

NAMES = ("Ana", "Maite", "Chema", "Iker", "Lola", "Paco")
TABLES = [("ocho", 4), ("cuatro", 4), ("ocho", 2), ("cuatro", 3), ("ocho", 5), ("ocho", 6)]
RUBBISH = "7b 6b 5b 4b"
every_language = pytest.mark.parametrize("language", LANGUAGES)
# The quick run has one match at each table, and the whole run adds a second.
one_match_or_two = pytest.mark.parametrize("matches", [1, pytest.param(2, marks=pytest.mark.slow)])


def expert(effort=0.3):
    return game.bot("mus", "expert", seed=1, effort=effort)


def coach(view, language="es"):
    seats = tuple(Seat("human", name) for name in NAMES[: view.setup.players])
    return MusCoach(MusNarrator(Words(language), view.setup, seats, view.seat, view.seat))


def advised(match):
    view = match.view(match.turn)
    return view, expert(effort=1).advise(view)


@cache
def decisions_in_a_match(seed):
    """Returns views with their advice and every real hand. Even seats follow the advice."""
    preset, players = TABLES[seed % len(TABLES)]
    options = {"juegos": 2, "target": 25}
    match = game.start("mus", players=players, preset=preset, options=options, seed=seed)
    rival, found = game.bot("mus", "normal", seed=seed), []
    while match.turn is not None and len(found) < 70:
        view = match.view(match.turn)
        if view.seat % 2:
            mus_matches.play(match, rival.choose(view))
            continue
        hands = [match.view(seat).hand_of(seat) for seat in range(players)]
        found.append((view, expert().advise(view), hands))
        mus_matches.play(match, found[-1][1].move)
    return found


def decisions(matches=2):
    """Returns the decisions of that many matches at each of the tables."""
    return [each for seed in range(matches * len(TABLES)) for each in decisions_in_a_match(seed)]


def of_type(kind, matches=2):
    found = [each for each in decisions(matches) if isinstance(each[1], kind)]
    assert len(found) > 15 * matches
    return found


def we_win(view, hands):
    return view.setup.side_of(best_hand(view.lance, hands, view.setup)[0]) == view.setup.side_of(
        view.seat
    )


def first_odds(line):
    """Returns the first odds that a line gives, in tenths."""
    figures = {"menos de una": 0, "casi nunca": 0, "una de cada": 1, "casi siempre": 10}
    figures |= {"less than one": 0, "hardly ever": 0, "one time in": 1, "nearly every": 10}
    figures |= {"meno di una": 0, "quasi mai": 0, "una volta su": 1, "quasi sempre": 10}
    for numbers, times in (
        ("dos tres cuatro cinco seis siete ocho nueve", "de cada diez"),
        ("two three four five six seven eight nine", "times in ten"),
        ("due tre quattro cinque sei sette otto nove", "volte su dieci"),
    ):
        figures |= {f"{word} {times}": n for n, word in enumerate(numbers.split(), 2)}
    return figures[re.search("|".join(figures), line)[0]]


@pytest.mark.slow
def test_advice_is_the_move_that_the_bot_makes_with_a_cost_for_every_other():
    for view, advice, _ in decisions():
        assert advice.costs.keys() == set(view.moves)
        assert advice.costs[advice.move] == 0
        assert all(0 <= cost <= 1 for cost in advice.costs.values())
        assert 0 <= advice.outlook <= 1 + 1e-9
    for view, advice, _ in decisions()[::15]:
        if not isinstance(advice, CutAdvice):
            assert expert().choose(view) == advice.move
        easy = game.bot("mus", "easy", seed=1, effort=0.05)
        assert easy.advise(view).move == easy.choose(view)


@pytest.mark.slow
def test_a_move_that_the_expert_also_makes_costs_nothing():
    mixed = 0
    for view, advice, _ in of_type(BetAdvice)[::2]:
        mix = expert().mix(view)
        mixed += len(mix) > 1
        assert [advice.costs[move] for move in mix] == [0] * len(mix)
    assert mixed > 10


@pytest.mark.slow
def test_a_hint_never_gives_up_the_stones_that_the_expert_does_for_the_tables_mus():
    gifts = 0
    for view, advice, _ in of_type(CutAdvice):
        assert (advice.gain if advice.move == "mus" else -advice.gain) >= -0.5
        made = expert().choose(view)
        gifts += made == "mus" and advice.gain < -0.5
        assert made == advice.move or made == "mus" or view.servings > 2
    assert gifts


def test_mistakes_of_every_kind_rank_together():
    hands = ("10o 10c 10e 1o", RUBBISH)

    def cost(moves, played):
        return advised(play(start(*hands), moves))[1].costs[played]

    juego_thrown_away = cost("corto paso paso paso ordago", "quiero")
    assert juego_thrown_away > 0.3 > cost("mus mus", "descarte:10o+10c+10e") > MusCoach.slight
    assert juego_thrown_away > cost("", "mus") > 0.02
    assert cost("corto", "envido:3") < cost("mus mus", "descarte:10o+10c+10e")


@every_language
@one_match_or_two
def test_a_hint_is_short_whole_and_gives_the_odds_that_were_worked_out(language, matches):
    for view, advice, _ in decisions(matches):
        hint = coach(view, language).hint(view, advice)
        assert re.fullmatch(r"([A-ZÓÈ][^.{}]+\. ?){2,3}", hint), hint
        assert len(hint) < 175, hint
        if isinstance(advice, BetAdvice):
            assert abs(first_odds(hint) - 10 * advice.chance) <= 0.5
            is_bet = advice.move.startswith(("envido", "ordago"))
            is_bluff = bool(re.search("de farol|as a bluff|Bluffa:", hint))
            by_the_score = bet_reason(view, advice).name in ("cornered", "desperate")
            assert is_bluff == (is_bet and advice.chance < 0.45 and not by_the_score)


@every_language
@one_match_or_two
def test_hindsight_stands_alone_whatever_was_played(language, matches):
    rng, quoted = random.Random(1), 0
    for view, advice, _ in decisions(matches):
        teller, played = coach(view, language), rng.choice([*view.moves[:4], view.moves[-1]])
        line = teller.hindsight(view, played, advice)
        assert re.fullmatch(r"([A-ZÓÈ][^.{}]+\. ?){3,4}", line), line
        assert teller.narrator.hand_words.cards(view.hand_of(view.seat).ranks) in line
        assert not view.lances or Words(language).phrase(f"mus-lance-{view.lance.name}") in line
        if figures := re.search(r"(\d+) (?:al |allo |all'|to )(\d+) (?:por|per) c", line):
            drop = int(figures[1]) - int(figures[2])
            assert abs(drop - 100 * min(advice.costs[played], advice.outlook)) <= 1
            quoted += 1
    assert quoted > 20


@every_language
def test_every_reason_has_its_words(language):
    source = inspect.getsource(reasons).replace(inspect.getsource(reasons.hindsight_reason), "")
    names = set(re.findall(r'(?:Reason\(|else )"([\w-]+)"', source)) - {"odds"}
    assert len(names) > 15
    facts = {"name": "Maite", "times": "", "share": "", "stones": 2}
    for name in names:
        # Calling `Words` would hide a missing message behind another language's, or its own name.
        line = Words(language).as_shipped(f"mus-advice-why-{name}", **facts)
        assert re.fullmatch(r"[A-ZÓÈ][^.{}]+\.", line), (name, line)


@one_match_or_two
def test_the_odds_come_true_at_the_showdown(matches):
    told = [
        (advice.chance, we_win(view, hands)) for view, advice, hands in of_type(BetAdvice, matches)
    ]
    for low, high in ((0, 0.2), (0.2, 0.5), (0.5, 0.8), (0.8, 1.1)):
        chances, wins = zip(*(each for each in told if low <= each[0] < high), strict=True)
        assert fmean(wins) == pytest.approx(fmean(chances), abs=0.12)
    assert {won for chance, won in told if chance > 1 - 1e-9} == {True}
    assert {won for chance, won in told if chance == 0} == {False}


@one_match_or_two
def test_the_odds_before_the_cut_come_true(matches):
    told = []
    for view, advice, hands in of_type(CutAdvice, matches):
        setup, lance = view.setup, advice.best_lance
        seats = [
            seat
            for seat in setup.round_from(view.mano)
            if seat == view.seat or setup.side_of(seat) != setup.side_of(view.seat)
        ]
        told.append(
            (advice.chance, max(seats, key=lambda s: hands[s].strength(lance)) == view.seat)
        )
    chances, wins = zip(*told, strict=True)
    assert fmean(wins) == pytest.approx(fmean(chances), abs=0.08)


def test_the_odds_agree_with_dealing_every_hand_when_nothing_has_been_said():
    match = start("10o 9o 6o 1o", RUBBISH)
    view = play(match, "corto").view(0)
    mine, unseen = view.hand_of(0), [card for card in DECK if card not in view.hand]
    rivals = Counter(tuple(sorted(c.value for c in four)) for four in combinations(unseen, 4))
    as_counted = {3: 10, 2: 1}
    beaten = sum(
        count
        for values, count in rivals.items()
        if mine.ranks >= tuple(sorted((as_counted.get(v, v) for v in values), reverse=True))
    )
    assert advised(match)[1].chance == pytest.approx(beaten / rivals.total(), abs=0.005)


def test_the_odds_with_a_sign_agree_with_dealing_at_random():
    match = play(start("10o 9o 6o 1o", RUBBISH, "10c 10e 4o 5c", "1c 1e 7c 7e"), "corto")
    match.sign(2, "dos-reyes")
    view, advice = advised(match)
    rng, unseen, wins = random.Random(1), [card for card in DECK if card not in view.hand], []
    while len(wins) < 2000:
        cards = rng.sample(unseen, 12)
        if sum(card.value in (3, 10) for card in cards[4:8]) == 2:
            others = [Hand.of(cards[n : n + 4], view.setup) for n in (0, 4, 8)]
            wins.append(we_win(view, [view.hand_of(0), *others]))
    assert advice.chance == pytest.approx(fmean(wins), abs=0.03)


@one_match_or_two
def test_what_a_discard_is_said_to_bring_is_what_the_stock_brings(matches):
    aims = {
        "pares": lambda hand: hand.pares is not None,
        "medias": lambda hand: hand.own_stones("pares") >= 2,
        "juego": lambda hand: hand.points >= 31,
        "thirty-one": lambda hand: hand.points == 31,
        "chica": lambda hand: hand.ranks.count(1) >= 2,
    }
    checked = 0
    for view, advice, _ in of_type(DiscardAdvice, matches):
        seen, thrown = set(), cards_of(advice.move)
        for event in view.history:
            seen = set() if isinstance(event, HandBegan | Reshuffled) else seen
            seen |= set(face_up(event.cards)) if isinstance(event, Discarded) else set()
        if advice.aim in aims and checked < 15 and len(thrown) < 4:
            kept = [card for card in view.hand if card not in thrown]
            stock = set(DECK) - seen - set(view.hand)
            served = (
                Hand.of([*kept, *new], view.setup) for new in combinations(stock, len(thrown))
            )
            chance = fmean(map(aims[advice.aim], served))
            assert advice.chance == pytest.approx(chance)
            for language in LANGUAGES:
                assert (
                    abs(first_odds(coach(view, language).hint(view, advice)) - 10 * chance) <= 0.5
                )
            checked += 1
    assert checked >= 7.5 * matches


@one_match_or_two
def test_what_a_reason_says_of_the_table_is_so(matches):
    given = Counter()
    for view, advice, _ in of_type(BetAdvice, matches):
        reason, lance, setup = reasons.bet_reason(view, advice), view.lance, view.setup
        given[reason.name] += 1
        if reason.name in ("left", "to-come"):
            assert reason.seat in lance.waiting[1:]
            assert setup.side_of(reason.seat) == setup.side_of(view.seat)
        elif reason.name == "cornered" and not lance.is_accepted:
            theirs = view.scores[setup.side_of(lance.bettor)]
            assert theirs + lance.refusal_pays >= setup["target"]
        elif reason.name == "wait":
            assert {setup.side_of(seat) for seat in lance.waiting} - {setup.side_of(view.seat)}
        elif reason.name in ("enough", "short"):
            assert (advice.chance > reason.chance) == (advice.move == "quiero")
    assert given.keys() >= {"left", "wait", "enough", "short", "bluff"}


@one_match_or_two
def test_bets_are_refused_about_as_often_as_is_said(matches):
    said, refused = [], []
    for (view, advice, _), (later, _, _) in pairwise(decisions(matches)):
        is_bet = isinstance(advice, BetAdvice) and advice.move in advice.bets
        goes_on = later.setup == view.setup and later.hand_number == view.hand_number
        if is_bet and goes_on and view.setup.sides == 2:
            lance = later.lances[len(view.lances) - 1]
            said.append(advice.bets[advice.move].refused)
            refused.append(lance.is_refused and lance.bettor == view.seat)
    assert len(said) > 20 * matches
    assert fmean(refused) == pytest.approx(fmean(said), abs=0.15)


@one_match_or_two
def test_hindsight_gives_the_bare_odds_only_where_they_speak_for_the_advice(matches):
    checked = 0
    for view, advice, _ in of_type(BetAdvice, matches):
        for played in {*view.moves[:3], view.moves[-1]} - {advice.move}:
            if reasons.hindsight_reason(view, played, advice) == reasons.ODDS:
                assert (advice.chance < 0.5) == (advice.move in ("paso", "no-quiero"))
                checked += 1
    assert checked > 20
    view, advice = advised(play(start(*FOUR), "corto envido:2"))
    hopeless = replace(advice, move="quiero", chance=0.02, own_chance=0.02, break_even=0.01)
    hopeless = replace(hopeless, costs={**advice.costs, "no-quiero": 0.03})
    assert "casi nunca ganaba, pero por el tanteo" in coach(view).hindsight(
        view, "no-quiero", hopeless
    )


def test_a_hint_in_so_many_words():
    view, advice = advised(play(start(*FOUR), "corto"))
    advice = replace(advice, move="envido:2", chance=0.8, own_chance=0.8)
    assert coach(view).hint(view, advice) == "Envida. Tu grande gana ocho de cada diez veces."
    assert coach(view, "en").hint(view, advice) == "Bet 2. Your grande wins eight times in ten."
    shared = coach(view).hint(view, replace(advice, own_chance=0.3))
    assert shared == "Envida. Entre Chema y tú ganáis a grande ocho de cada diez veces."


def test_a_single_card_to_discard_is_not_heard_as_a_number_of_cards():
    view, advice = advised(play(start("10o 10c 10e 4o", RUBBISH), "mus mus"))
    assert coach(view).hint(view, advice).startswith("Tira un cuatro. Con tres reyes, ")


def test_hindsight_in_so_many_words():
    view, advice = advised(play(start("10o 10c 10e 10b", RUBBISH), "corto paso ordago"))
    assert re.fullmatch(
        r"Llevabas cuatro reyes\. A grande, Maite echó órdago y no quisiste\. "
        r"Era mejor querer: tu grande ganaba casi siempre"
        r"(, y bastaba con ganar \w+ de cada diez)?\. "
        r"Tus opciones de ganar el juego bajaron \d+ puntos, del 100 al \d\d por ciento\.",
        coach(view).hindsight(view, "no-quiero", advice),
    )


def test_the_odds_are_told_with_more_doubt_the_slyer_the_rivals(monkeypatch):
    match = play(start("10o 10c 9o 6o", RUBBISH), "corto envido:2 envido:2")

    def told(slyness):
        monkeypatch.setattr(Beliefs, "slyness_of", lambda *_: slyness)
        return advised(match)[1].chance

    assert 0.5 < told(1) < told(0.5) < told(0) < told(1) + 0.15
