"""Measures how often a table of four identical bots asks for mus, bets and throws órdago."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.games.mus.events import Discarded, HandBegan, LanceOpened, Said
from tools.bench.duel import print_headings, reported_seeds
from tools.bench.mus_matches import new_match, play, player

_TABLES = {
    level + temper: juegos
    for level, juegos in {"easy": 100, "normal": 100, "expert": 60}.items()
    for temper in (":prudent", "", ":bold")
}
_HEADINGS = (
    *("Four of", "Juegos", "Hands with mus", "Turns that bet", "Envidos of 2 or 3", "4 to 7"),
    *("8 or more", "Órdagos a juego", "Hands a juego"),
)


def tally(name: str, seed: int) -> Counter[str]:
    match, bot, seen = new_match(seed, juegos=1), player(name, seed), Counter(juegos=1)
    while match.turn is not None:
        play(match, bot.choose(match.view(match.turn)))
    is_served = in_lances = False
    for event in match.events:
        match event:
            case HandBegan():
                seen["hands"] += 1
                is_served = in_lances = False
            case Discarded():
                seen["served"] += not is_served
                is_served = True
            case LanceOpened():
                in_lances = True
            case Said(_, word, amount) if in_lances:
                seen.update(["turns", word])
                if word == "envido":
                    seen["small" if amount <= 3 else "middle" if amount <= 7 else "large"] += 1
    return seen


def row(name: str, seen: Counter[str]) -> str:
    shares = [seen["served"] / seen["hands"], (seen["envido"] + seen["ordago"]) / seen["turns"]]
    shares += [seen[size] / seen["envido"] for size in ("small", "middle", "large")]
    rates = [seen[what] / seen["juegos"] for what in ("ordago", "hands")]
    figures = [*(f"{share:.0%}" for share in shares), *(f"{rate:.1f}" for rate in rates)]
    return f"| {name.replace(':', ', ')} | {seen['juegos']} | {' | '.join(figures)} |"


def report(share: float, jobs: int) -> None:
    print_headings(*_HEADINGS)
    with ProcessPoolExecutor(jobs) as pool:
        for name, juegos in _TABLES.items():
            seeds = reported_seeds(juegos, share)
            print(row(name, sum(pool.map(partial(tally, name), seeds), Counter())), flush=True)
