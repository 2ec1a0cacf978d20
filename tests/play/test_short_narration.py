"""Short narration of Escoba: half the words, and the whole deal can be rebuilt from it."""

import re

import pytest

import game
from game.engine.cards import DECK
from game.engine.events import Dealt
from game.games.escoba.events import DealCounted, Played, PointCounted, TableLaid
from game.locales.languages import LANGUAGES

MINE = r"Echas|Coges|Co[nl] |Played|Took|Cali|Prendi|¡?(Escoba|Scopa)(!| co[nl]| with)"


def deal_as_heard(player, preset, seed, narration):
    """The lines of the first deal, and its events."""
    player.app.change(narration=narration)
    mark = len(player.entries)
    player.sit(game.start("escoba", players=2, preset=preset, seed=seed), "human,easy")
    while (
        len(
            shuffles := [
                n for n, e in enumerate(player.entries) if n > mark and e.get("name") == "shuffle"
            ]
        )
        < 2
    ):
        player.press("enter")
    entries, events = player.entries[shuffles[0] - 1 : shuffles[1] - 1], player.match.events
    lines = [entry["text"] for entry in entries if entry["kind"] == "speech"]
    return lines, events[: events.index(DealCounted())]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_takes_half_the_words(launch, language):
    player, words = launch("play", "escoba", "--lang", language), {"full": 0, "short": 0}
    for seed, preset in enumerate(("francesa", "quince") * 3):
        for narration in words:
            words[narration] += len(
                " ".join(deal_as_heard(player, preset, seed, narration)[0]).split()
            )
    assert words["short"] <= words["full"] / 2


class Rebuilder:
    """Follows a deal from its lines alone, as a listener with a good memory does."""

    def __init__(self, narrator):
        self.names, self.table, self.hand = narrator.cards, [], []
        self.total = 15 if narrator.setup.preset == "quince" else None
        forms = {self.names.name(card, form) for card in DECK for form in ("full", "bare")}
        self.any_card = re.compile(rf"\b({'|'.join(sorted(forms, key=len, reverse=True))})\b")

    def named(self, line):
        return self.any_card.findall(line.lower())

    def only(self, name, row):
        (card,) = (c for c in row if name in (self.names.name(c), self.names.name(c, "bare")))
        return card

    def cards_in(self, line):
        return [self.only(name, DECK) for name in self.named(line)]

    def play(self, line, language):
        """Whether it was mine, its card, what it took, and whether it was an escoba."""
        names, escoba = self.named(line), re.search("escoba|scopa", line.lower()) is not None
        mine = re.match(MINE, line) is not None
        if language == "en" and line.startswith("Took") and " with " in line:
            names.insert(0, names.pop())
        implied = mine and re.fullmatch(
            r"(Coges|Took|Prendi) (?!.* with ).*|¡?(Escoba|Scopa)!", line
        )
        taken = self.table if escoba else [self.only(n, self.table) for n in names[not implied :]]
        if implied:
            worth = sum(card.value for card in taken)
            (card,) = (
                c for c in self.hand if c.value == (self.total - worth if self.total else worth)
            )
        else:
            card = self.only(names[0], self.hand if mine else DECK)
        self.hand = [each for each in self.hand if each != card]
        self.table = [each for each in self.table if each not in taken] + [card] * (not taken)
        return mine, card, set(taken), escoba


@pytest.mark.slow(but="1-en|2-es")
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("preset", "seed"), [("francesa", 1), ("quince", 2), ("quince", 3)])
def test_it_loses_no_fact(launch, language, preset, seed):
    player = launch("play", "escoba", "--lang", language)
    events = deal_as_heard(player, preset, seed, "short")[1]
    narrator = player.session.acting.narrator
    listener = Rebuilder(narrator)
    lines = iter(player.session.acting.perspective.history.lines[1:])
    for event in events:
        match event:
            case TableLaid(cards):
                listener.table = listener.cards_in(next(lines))
                assert listener.table == list(cards)
            case Dealt(0, cards):
                listener.hand = listener.cards_in(next(lines))
                assert set(listener.hand) == set(cards)
            case Played(seat, card, taken, escoba):
                assert listener.play(next(lines), language) == (seat == 0, card, set(taken), escoba)
            case PointCounted(point, figures, side):
                line = next(line for line in lines if line.startswith(narrator.point_name(point)))
                assert point == "seven" or tuple(map(int, re.findall(r"\d+", line))) == figures
                assert (narrator.name(1) in re.split("[.:] ", line)[-1]) == (side == 1)


def test_a_card_is_never_said_as_if_it_were_so_many_cards(launch):
    player = launch("play", "escoba")
    heard = " ".join(deal_as_heard(player, "quince", 2, "short")[0]).lower()
    number = "(dos|tres|cuatro|cinco|seis|siete)"
    assert "siete de oros" in heard
    assert not re.search(rf"{number} (oros|copas|espadas|bastos)", heard)
    assert not re.search(rf"(coges?|echas|turno:) {number}[.!]", heard)


def test_with_two_rivals_each_is_named(launch):
    player = launch("play", "escoba", "--seats", "human,easy,easy", "--seed", "1", "--first", "1")
    player.app.change(narration="short")
    player.press("enter")
    assert [line.partition(", ")[0] for line in player.said[-3:-1]] == ["Maite", "Chema"]
