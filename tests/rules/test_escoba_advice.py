"""Every fact that a hint states is checked against the position, by trying every set of cards."""

import re
from functools import cache, cached_property
from itertools import combinations

import pytest

import game
from game.engine.cards import DECK
from game.games.escoba.captures import Play
from game.games.escoba.words.coach import EscobaCoach
from game.games.escoba.words.facts import Reason
from game.games.escoba.words.narration import EscobaNarrator
from game.games.escoba.words.reasons import hindsight_reason, reasons_for
from game.locales.languages import FOLDER, LANGUAGES
from game.locales.words import Words
from game.table.seats import usual_seats
from tests.rules.test_escoba_bots import brute_force, last_round
from tests.support.matches import positions, stacked

# A preset, its players and options, and the turns to look at.
TABLES = [
    ("francesa", 2, (("target", 3),), 72),
    ("francesa", 3, (), 36),
    ("quince", 2, (("target", 5),), 72),
    ("quince", 4, (("bonuses", True),), 36),
    ("scopa", 2, (), 72),
    ("scopa", 6, (("teams", False),), 36),
    ("scopone", 4, (), 36),
    ("scopa", 2, (("napola", True), ("re_bello", True), ("asso_piglia_tutto", True)), 108),
    ("scopa", 2, (("inverse", True), ("napola", True), ("asso_piglia_tutto", True)), 72),
    ("scopone", 4, (("inverse", True), ("re_bello", True)), 36),
]
COUNTS_FOR = {
    "cards": lambda card: True,
    "oros": lambda card: card.suit == "o",
    "sevens": lambda card: card.value == 7,
    "seven": lambda card: str(card) == "7o",
    "re_bello": lambda card: str(card) == "10o",
}
SEVENS_IN_ITALIAN = {2: "un paio di sette", 3: "tre dei sette", 4: "tutti i sette"}
every_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table[0]}-{table[1]}")


def expert():
    return game.bot("escoba", "expert", seed=1, effort=0.05)


@cache
def decisions(preset, players, options, turns):
    match = game.start("escoba", players=players, preset=preset, options=dict(options), seed=11)
    views = [
        each.view(each.turn)
        for _, each in zip(range(turns), positions(match, seed=3), strict=False)
        if each.turn is not None
    ]
    return [(view, expert().advise(view)) for view in views]


def coach(view, language):
    seats = usual_seats(view.setup.players)
    return EscobaCoach(EscobaNarrator(Words(language), view.setup, seats, view.seat, view.seat))


@cache
def card_names(setup, language):
    narrator = EscobaNarrator(Words(language), setup, usual_seats(setup.players), 0, 0)
    return {card: narrator.cards.name(card) for card in DECK}


def cards_named(view, language, line):
    """Matches whole words, since "tre di spade" ends in "re di spade"."""
    names = card_names(view.setup, language).items()
    return {card for card, name in names if name in line and re.search(rf"\b{name}", line)}


class Position:
    """A move's consequences, worked out with nothing of the advice's own code."""

    def __init__(self, view, move):
        self.view = view
        self.card, self.taken = Play.parse(move)
        self.won = [self.card, *self.taken] if self.taken else []
        self.left = [card for card in (*view.table, self.card) if card not in self.won]
        self.total = sum(card.value for card in self.left)
        seen = [*view.hand, *view.table, *(card for pile in view.piles for card in pile)]
        self.unseen = [card for card in DECK if card not in seen]

    @cached_property
    def sets(self):
        return [
            cards
            for size in range(1, 9)
            for cards in combinations(self.left, size)
            if sum(card.value for card in cards) < 15
        ]

    def captures(self, card):
        equal = [(each,) for each in self.left if each.value == card.value]
        if self.takes_all(card):
            return [tuple(self.left)]
        if equal and self.view.setup["single_first"]:
            return equal
        wanted = 15 - card.value if self.view.setup.preset == "quince" else card.value
        return [cards for cards in self.sets if sum(each.value for each in cards) == wanted]

    def takes_all(self, card):
        has_no_ace = self.left and all(each.value > 1 for each in self.left)
        return self.view.setup["asso_piglia_tutto"] and card.value == 1 and has_no_ace

    def counts_for(self, point):
        """Returns a test of cards. An oro counts for a napola if some side needs it next."""
        if point != "napola":
            return COUNTS_FOR.get(point)
        return lambda card: any(self.needs(pile, card) for pile in self.view.piles)

    def needs(self, pile, card):
        run = [each for each in DECK if each.suit == "o"][: max(3, run_in(pile) + 1)]
        lost = [each for other in self.view.piles if other is not pile for each in other]
        return card in run and not set(run) & set(lost)

    def sweepers(self, cards):
        cards = [card for card in cards if not self.takes_all(card)]
        return [c for c in cards if any(len(each) == len(self.left) for each in self.captures(c))]

    def takers(self, point):
        counts = self.counts_for(point)
        return [c for c in self.unseen if any(any(map(counts, s)) for s in self.captures(c))]


def run_in(pile):
    held = {card.value for card in pile if card.suit == "o"}
    return min(set(range(1, 12)) - held) - 1


def check(view, advice, reason):
    best = Position(view, advice.move)
    other = Position(view, reason.than) if reason.than else None
    for checker in (check_capture, check_table, check_house, check_inverse, check_outlook):
        holds = checker(reason, best, other, advice)
        if holds is not None:
            assert holds, (reason, view.hand, view.table, advice.move)
            return
    raise AssertionError(f"nothing checks {reason}")


def check_capture(reason, best, other, advice):
    view, counts = best.view, best.counts_for(reason.point)
    match reason.kind:
        case "only":
            return len(view.moves) == 1
        case "escoba":
            return not best.left and bool(view.cards_to_play > 1 or view.setup["last_sweep"])
        case "takes":
            pile = [*view.piles[view.setup.side_of(view.seat)], *best.won]
            return (
                0 < reason.count == sum(map(counts, best.won))
                and reason.total in (0, sum(map(counts, pile)))
                and reason.oros in (0, sum(card.suit == "o" for card in best.won))
            )
        case "secures":
            figures = [sum(map(counts, pile)) for pile in view.piles]
            ours = figures.pop(view.setup.side_of(view.seat)) + sum(map(counts, best.won))
            free = sum(map(counts, DECK)) - ours - sum(figures)
            return reason.count == ours > max(figures) + free
        case "keeps":
            return reason.card in set(view.hand) - {best.card} and reason.card in other.left
        case "prepares":
            recovers = any(best.card in cards for cards in best.captures(reason.card))
            return reason.card in view.hand and recovers and not best.taken
    return None


def check_table(reason, best, other, advice):
    match reason.kind:
        case "safe":
            return reason.total == best.total and not best.sweepers(DECK)
        case "counted" | "fewer":
            values, count = {c.value for c in best.sweepers(DECK)}, len(best.sweepers(best.unseen))
            stated = (reason.total, {reason.value}, reason.count) == (best.total, values, count)
            fewer = count < len(other.sweepers(other.unseen))
            return stated and fewer and (reason.kind == "counted") == (count == 0)
        case "tempting" | "offered":
            values = {card.value for card in other.sweepers(other.unseen)}
            captures = bool(other.taken) or reason.kind == "offered"
            return captures and (reason.total, {reason.value}) == (other.total, values)
        case "shields":
            return not best.takers(reason.point)
        case "narrows":
            return (reason.count, reason.total) == (
                len(best.takers(reason.point)),
                len(best.unseen),
            )
    return None


def check_house(reason, best, other, advice):
    view = best.view
    pile = view.piles[view.setup.side_of(view.seat)]
    match reason.kind:
        case "all":
            return (
                best.card.value == 1
                and not best.left
                and not view.is_escoba(Play.parse(advice.move))
            )
        case "saves":
            return other.card.value == 1 != best.card.value
        case "napola":
            return reason.count == run_in([*pile, *best.won]) > max(2, run_in(pile))
        case "builds" | "breaks":
            is_needed = reason.card in best.won and best.counts_for("napola")(reason.card)
            return is_needed and best.needs(pile, reason.card) == (reason.kind == "builds")
    return None


def check_inverse(reason, best, other, advice):
    counts, point = best.counts_for(reason.point), reason.point
    hoped, feared = advice.outlooks[advice.move], advice.outlooks.get(reason.than)
    match reason.kind, point:
        case "unswept", _:
            by_ace = best.card.value == 1 and all(card.value > 1 for card in best.taken)
            return (bool(best.left) or by_ace) and not other.left
        case "baits", _:
            values = {card.value for card in best.sweepers(best.unseen)}
            return (reason.total, {reason.value}) == (best.total, values)
        case "avoids" | "lightens", _:
            ours, otherwise = (sum(map(counts, each.won)) for each in (best, other))
            return ours < otherwise and (ours == 0) == (reason.kind == "avoids")
        case "sheds", _:
            return reason.card == best.card and not best.taken
        case "dodges", _:
            return hoped.certain and hoped.ours[point] == 0 < feared.ours[point]
        case "spares", "sweeps":
            return hoped.ours["escobas"] < feared.ours["escobas"]
        case "spares", "escobas":
            return hoped.theirs["escobas"] > feared.theirs["escobas"]
        case "spares", _:
            return (
                hoped.ours[point] - hoped.theirs[point] < feared.ours[point] - feared.theirs[point]
            )
    return None


def check_outlook(reason, best, other, advice):
    if reason.kind == "even":
        return max(advice.costs.values()) < EscobaCoach.slight
    hoped, feared = advice.outlooks[advice.move], advice.outlooks[reason.than]
    point = reason.point
    known = not best.view.stock and len(best.unseen) == max(
        hand.count(None) for hand in best.view.hands
    )
    match reason.kind, point:
        case "score", _:
            return hoped.chance > feared.chance
        case "wins", _:
            return known and wins_by_force(best.view, tuple(best.unseen))[advice.move]
        case "likely" | "forces", "sweeps":
            return hoped.ours["escobas"] > feared.ours["escobas"]
        case "likely" | "forces", "escobas":
            return hoped.theirs["escobas"] < feared.theirs["escobas"]
        case "likely", _:
            return (
                hoped.ours[point] - hoped.theirs[point] > feared.ours[point] - feared.theirs[point]
            )
        case "forces", _:
            return known and hoped.ours[point] >= 1
        case "denies", _:
            return known and hoped.theirs[point] == 0 < feared.theirs[point]
    return None


def wins_by_force(view, other_hand):
    ours, theirs = (view.scores[s] - view.escobas[s] for s in (view.seat, 1 - view.seat))

    def wins(us, them):
        ahead, behind = ours + us, theirs + them
        if view.setup["inverse"]:
            ahead, behind = behind, ahead
        return ahead >= max(view.setup["target"], behind + 1)

    return brute_force(view, other_hand, wins)


def check_wording(view, language, line, reason):
    """Checks that the line holds the reason's own figures and cards, and no other figure."""
    stated = {reason.count, reason.oros} - {0, 1}
    if reason.kind not in ("fewer", "takes"):  # These may leave their total out.
        stated |= {reason.total} - {0}
    cards = coach(view, language).narrator.cards
    figures = {int(each) for each in re.findall(r"\d+", line)}
    figures |= {count for count, words in SEVENS_IN_ITALIAN.items() if words in line}
    assert stated <= figures <= stated | {reason.total}
    assert not reason.card or cards.name(reason.card) in line
    assert not reason.value or cards.name(DECK[reason.value - 1], "bare") in line
    assert not re.search("oros?\\b|coin" if view.setup.preset == "francesa" else "diam", line)


@pytest.mark.slow
@every_table
def test_advice_is_the_experts_move_with_a_cost_for_every_other(table):
    for view, advice in decisions(*table)[::3]:
        assert advice.move == expert().choose(view)
        assert advice.costs.keys() == set(view.moves)
        assert advice.costs[advice.move] == min(advice.costs.values()) == 0


@every_table
def test_a_hint_is_legal_and_what_it_states_is_true(table):
    for view, advice in decisions(*table):
        assert advice.move in view.moves
        reasons = reasons_for(view, advice)
        for reason in reasons:
            check(view, advice, reason)
        for language in LANGUAGES:
            speaker = coach(view, language)
            move, *lines = re.split(r"(?<=\.) ", speaker.hint(view, advice))
            card, taken = Play.parse(advice.move)
            assert cards_named(view, language, move) == {card, *taken}
            assert 1 <= len(lines) <= 2
            for line, reason in zip(lines, reasons, strict=True):
                check_wording(view, language, line, reason)


@every_table
def test_hindsight_stands_alone_and_is_true(table):
    assert any(max(advice.costs.values()) >= EscobaCoach.slight for _, advice in decisions(*table))
    for view, advice in decisions(*table):
        played = max(view.moves, key=advice.costs.get)
        for language in LANGUAGES:
            speaker = coach(view, language)
            position, verdict, *rest = re.split(
                r"(?<=\.) ", speaker.hindsight(view, played, advice)
            )
            name = speaker.narrator.cards.name
            assert cards_named(view, language, position) == {*view.hand, *view.table}
            assert name(Play.parse(played).card) in verdict
            if advice.costs[played] >= speaker.slight:
                reason = hindsight_reason(view, advice, played)
                check(view, advice, reason)
                assert name(Play.parse(advice.move).card) in verdict
                assert len(rest) == 2
                check_wording(view, language, rest[0], reason)


def test_a_forced_win_is_announced_and_is_one():
    announced = 0
    for seed in range(15):
        match = last_round(seed, preset="quince", options={"target": 3})
        view = match.view(match.turn)
        advice = expert().advise(view)
        wins = wins_by_force(view, match.view(1 - view.seat).hand)
        if reasons_for(view, advice)[0].kind == "wins":
            announced += 1
            assert wins[advice.move]
            assert not all(wins.values())
    assert announced


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_can_be_worded(language):
    view, _ = decisions(*TABLES[0])[0]
    text = "".join(file.read_text("utf-8") for file in (FOLDER / language).glob("escoba/*.ftl"))
    reasons = re.findall(r"^escoba-advice-(\w+)-(now|then) =", text, re.MULTILINE)
    assert len(reasons) > 20
    for kind, tense in reasons:
        for point in [*COUNTS_FOR, "napola", "sweeps", "escobas"]:
            reason = Reason(kind, "5c:2o+3e", point, count=2, total=9, value=6, card=DECK[0])
            assert re.fullmatch(r"[A-Z][^.\n]+\.", coach(view, language)._why(view, reason, tense))


def test_a_hint_and_its_hindsight_read_like_this():
    chance = [stacked("7o 10c 9c 3e", "8c 2b 4b", "1e 1b 1c")]
    view = game.start("escoba", players=2, preset="quince", chance=chance).view(0)
    advice = expert().advise(view)
    assert coach(view, "es").hint(view, advice) == (
        "Coge el siete de oros con la sota de copas. Te aseguras el punto del siete de oros."
    )
    assert (
        coach(view, "en")
        .hindsight(view, "2b:3e+10c", advice)
        .startswith(
            "You held the two of clubs, the four of clubs and the jack of cups; on the table were"
            " the seven of coins, the king of cups, the knight of cups and the three of swords."
            " You took the three of swords and the king of cups with the two of clubs, but it was"
            " better to take the seven of coins with the jack of cups. That would have made sure"
            " of the point for the seven of coins."
        )
    )
