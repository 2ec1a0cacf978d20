"""Plain situations of Mus, in which any veteran agrees on what to do, and how the expert does."""

import statistics
from dataclasses import replace
from typing import NamedTuple

import game
from game.engine.cards import DECK
from game.engine.events import Event
from game.engine.view import Witness
from game.games.mus.bots.kinds import usual_signs
from game.games.mus.bots.levels import MusBot
from game.games.mus.events import HandBegan, LanceClosed, LanceOpened
from game.games.mus.view import MusView
from game.kit.signs.view import Signed
from tools.bench.duel import print_headings

_VALUES = {"R": (10, 3), "C": (9,), "S": (8,), "A": (1, 2)}
STAY, BET, REFUSE, QUIET = "quiero envido ordago", "envido ordago", "no-quiero", "paso envido"
_SEEDS = range(5)


class Situation(NamedTuple):
    name: str
    # The four hands, from the mano's. The mano has cut, and any earlier lance has been passed.
    hands: str
    lance: str
    said: str
    # The words that are right for whoever speaks next.
    right: str
    # The stones of that player's side, and the rivals'.
    stones: tuple[int, int] = (0, 0)
    # The rivals' señas that the player has caught, by seat. They have all their partner's.
    caught: tuple[tuple[int, str], ...] = ()


_ASKED_LAST = "envido:{} no-quiero"
_TWO, _FIVE, _ORDAGO = _ASKED_LAST.format(2), _ASKED_LAST.format(5), "ordago no-quiero"
_PASSED = "paso paso paso"
# fmt: off
SITUATIONS = [Situation(*row) for row in (
    ("four reyes meet two", "RC76 S654 C7S5 RRRR", "grande", _TWO, STAY),
    ("three reyes and a caballo meet five", "RC76 S654 C7S5 RRRC", "grande", _FIVE, STAY),
    ("four reyes meet an órdago", "RC76 S654 C7S5 RRRR", "grande", _ORDAGO, STAY),
    ("no figure meets five", "RC76 S654 C7S5 764A", "grande", _FIVE, REFUSE),
    ("a sota high meets an órdago", "RC76 7654 C7S5 S64A", "grande", _ORDAGO, REFUSE),
    ("one rey meets an órdago", "RC76 S654 C7S5 R64A", "grande", _ORDAGO, REFUSE),
    ("four reyes speak last", "RC76 S654 C7S5 RRRR", "grande", _PASSED, BET),
    ("three reyes speak last", "RC76 S654 C7S5 RRR7", "grande", _PASSED, BET),
    ("two reyes meet five from three, caught", "RRR6 S654 C7S5 RR4A", "grande", _FIVE, REFUSE,
        (0, 0), ((0, "tres-reyes"),)),
    ("poor cards throw no órdago", "764A RC76 S654 C7S5", "grande", "", QUIET),
    ("four ases meet two", "RC76 RS65 C7S5 AAAA", "chica", _TWO, STAY),
    ("three ases and a four meet five", "RC76 RS65 C7S5 AAA4", "chica", _FIVE, STAY),
    ("four ases meet an órdago", "RC76 RS65 C7S5 AAAA", "chica", _ORDAGO, STAY),
    ("four figures meet five", "A576 RS67 C7S5 RRCS", "chica", _FIVE, REFUSE),
    ("no as meets an órdago", "A576 RS67 C7S5 RC65", "chica", _ORDAGO, REFUSE),
    ("one as meets an órdago", "A576 RS67 C7S5 RC6A", "chica", _ORDAGO, REFUSE),
    ("four ases speak last", "RC76 RS65 C7S5 AAAA", "chica", _PASSED, BET),
    ("three ases speak last", "RC76 RS65 C7S5 AAA5", "chica", _PASSED, BET),
    ("figures throw no órdago", "RRCS A576 RS67 C7S5", "chica", "", QUIET),
    ("duples of reyes meet two", "CC76 S654 A7S5 RRSS", "pares", "envido:2", STAY),
    ("duples meet five", "CC76 S654 A7S5 RR44", "pares", "envido:5", STAY),
    ("medias of reyes meet two", "CC76 S654 A7S5 RRR4", "pares", "envido:2", STAY),
    ("four reyes meet an órdago", "CC76 S654 A7S5 RRRR", "pares", "ordago", STAY),
    ("two ases meet ten", "CC76 S654 R7S5 AA74", "pares", "envido:10", REFUSE),
    ("two fours meet an órdago", "CC76 S65A R7S5 R744", "pares", "ordago", REFUSE),
    ("two reyes meet five from duples, caught", "CC77 S654 A7S5 RR6A", "pares", "envido:5", REFUSE,
        (0, 0), ((0, "duples"),)),
    ("duples speak last", "CC76 S654 A7S5 RRSS", "pares", "paso", BET),
    ("medias speak last", "CC76 S654 A7S5 RRR4", "pares", "paso", BET),
    ("two ases throw no órdago", "AA74 CC76 S654 R7S5", "pares", "", QUIET),
    ("31 meets two from the mano", "RCS6 S654 A7S5 RRCA", "juego", "envido:2", STAY),
    ("31 meets three from the mano", "RCS6 S654 A7S5 RRCA", "juego", "envido:3", STAY),
    ("31 meets five from the mano", "RCS6 S654 A7S5 RRCA", "juego", "envido:5", STAY),
    ("31 meets three from the third seat", "A754 S654 RCS6 RRCA", "juego", "envido:3", STAY),
    ("the mano's 31 meets ten", "RRCA RCS6 A7S5 S654", "juego", "paso envido:10", STAY),
    ("the mano's 31 meets an órdago", "RRCA RCS6 A7S5 S654", "juego", "paso ordago", STAY),
    ("33 meets an órdago", "RCS6 S654 A7S5 RC76", "juego", "ordago", REFUSE),
    ("34 meets ten", "RCS6 S654 A7S5 RRC4", "juego", "envido:10", REFUSE),
    ("31 meets an órdago from the mano's, caught", "RCSA S654 A7S5 RRCA", "juego", "ordago", REFUSE,
        (0, 0), ((0, "31"),)),
    ("31 speaks last", "RCS6 S654 A7S5 RRCA", "juego", "paso", BET),
    ("the mano's 30 meets five", "RC64 S654 A7S5 R76A", "punto", "paso envido:5 no-quiero", STAY),
    ("16 meets an órdago", "RC64 6A54 A7S5 76AA", "punto", _ORDAGO, REFUSE),
    ("refusing gives the last stone", "RC76 S654 C7S5 764A", "grande", _TWO, STAY, (20, 39)),
    ("refusing an órdago gives the last stone", "RC76 RS67 C7S5 RC65", "chica", _ORDAGO, STAY,
        (30, 39)),
    ("refusing lets their juego win", "RCS6 S654 A7S5 RRC7", "juego", "envido:2", STAY, (20, 38)),
    ("far ahead, fair cards meet an órdago", "RC76 S654 C7S5 RC4A", "grande", _ORDAGO, REFUSE,
        (37, 10)),
    ("far ahead, two reyes meet an órdago", "CC76 S654 A7S5 RR6A", "pares", "ordago", REFUSE,
        (38, 8)),
    ("far behind, three reyes meet an órdago", "RC76 S654 C7S5 RRR4", "grande", _ORDAGO, STAY,
        (8, 35)),
    ("far behind, three reyes speak last", "RC76 S654 C7S5 RRR4", "grande", _PASSED, "ordago",
        (10, 38)),
    ("far behind, 31 speaks last", "RCS6 S654 A7S5 RRCA", "juego", "paso", "ordago", (10, 38)),
    ("about to go out, fair cards throw no órdago", "RC7A S654 C7S5 R764", "grande", "", QUIET,
        (38, 15)),
)]
# fmt: on


def view_of(situation: Situation) -> MusView:
    """Returns the view of whoever is to speak."""
    match = game.start(
        "mus", players=4, options={"signs": True}, chance=[_shuffle(situation.hands)]
    )
    match.play("corto")
    while match.view(0).lance.name != situation.lance:
        match.play("paso")
    for move in situation.said.split():
        match.play(move)
    me = match.turn
    assert me is not None
    signs = [
        (s, sign) for s in (me, (me + 2) % 4) for sign in usual_signs(match.view(s).hand_of(s))
    ]
    began, *events = match.events
    assert isinstance(began, HandBegan)
    after_cut = next(n for n, event in enumerate(events, 1) if isinstance(event, LanceOpened))
    events[after_cut:after_cut] = [Signed(me, *each) for each in (*signs, *situation.caught)]
    # The stones come from an earlier hand that shows nothing of how anybody plays.
    paid = [LanceClosed((me + n) % 2, stones) for n, stones in enumerate(situation.stones)]
    history: list[Event] = [began, *paid, replace(began, opens_juego=False), *events]
    witness = Witness(MusView.opening(match.setup, me))
    witness.watch(history)
    return witness.view()


def share_right(situation: Situation, seeds: range = _SEEDS) -> float:
    """Returns how often the expert makes a right move."""
    view, right = view_of(situation), situation.right.split()
    return statistics.fmean(
        sum(share for move, share in mix.items() if move.partition(":")[0] in right)
        for mix in (MusBot("expert", seed, 1.0).mix(view) for seed in seeds)
    )


def report(_share: float, _jobs: int) -> None:
    shares = {each: share_right(each) for each in SITUATIONS}
    print_headings("Situation", "Right")
    for each, share in shares.items():
        if share < 1 - 1e-9:
            print(f"| {each.lance}: {each.name} | {share:.0%} |")
    print(f"| All {len(shares)} | {statistics.fmean(shares.values()):.1%} |", flush=True)


def _shuffle(hands: str) -> list[str]:
    """Returns a shuffle that deals hands which are spelt by rank, such as "RC7A"."""
    deck, dealt = list(DECK), []
    for letter in (letter for cards in zip(*hands.split(), strict=True) for letter in cards):
        values = _VALUES.get(letter) or (int(letter),)
        dealt.append(next(card for card in deck if card.value in values))
        deck.remove(dealt[-1])
    return [str(card) for card in (*dealt, *deck)]
