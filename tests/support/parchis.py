"""Positions of Parchís for tests."""

import game
from game.games.parchis.board import ENTRY, GOAL, WAYS, YARD, Piece, colour_of
from game.games.parchis.pieces import Pieces
from game.games.parchis.view import ParchisView


def step_of(colour, name):
    if name.startswith("p"):
        return ENTRY + int(name[1:])
    named = {"casa": YARD, "meta": GOAL}
    return named[name] if name in named else WAYS[colour].index(int(name))


def arranged(monkeypatch, *seats, rolls=(), first=0, **options):
    """A match that starts with each seat's pieces on these squares, and the rest in the yard."""
    pieces = tuple(
        Piece(seat, colour, number, step_of(colour, name))
        for seat, names in enumerate(seats)
        for colour in [colour_of(seat, len(seats))]
        for number, name in enumerate([*names.split(), *["casa"] * 4][:4])
    )

    def opening(setup, seat):
        scores = tuple(names.split().count("meta") for names in seats)
        placed = Pieces(pieces, setup["exit_breaks_barrier"])
        return ParchisView(setup=setup, seat=seat, scores=scores, pieces=placed)

    monkeypatch.setattr(ParchisView, "opening", staticmethod(opening))
    set_up = {"players": len(seats), "options": options, "first": first}
    return game.start("parchis", seed=1, chance=list(rolls), **set_up)


def squares(match, seat):
    return " ".join("meta" if p.step == GOAL else p.name for p in match.view(0).pieces.of(seat))
