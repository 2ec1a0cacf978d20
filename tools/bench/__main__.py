"""`./run bench [program [MEASURE]... | bots [GAME] | chances [escoba|mus] | cues]`."""

import argparse
import os
from importlib import import_module

# The games whose hints quote chances, and those that one benchmark of trick games covers.
_WITH_CHANCES, _TRICK_GAMES = ("escoba", "mus"), ("brisca", "tute")
_WITH_BOTS = (*_WITH_CHANCES, *_TRICK_GAMES, "domino", "parchis")


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As in the game.
    parser = argparse.ArgumentParser(prog="run bench")
    subjects = parser.add_subparsers(dest="subject")
    program = subjects.add_parser("program", help="delays, memory and words (the default)")
    program.add_argument("measures", nargs="*", metavar="MEASURE")
    subjects.add_parser("cues", help="how long the mixer takes to place a cue")
    bots = subjects.add_parser("bots", help="how often each level wins")
    chances = subjects.add_parser("chances", help="whether the chances in hints come true")
    for each, games in ((bots, _WITH_BOTS), (chances, _WITH_CHANCES)):
        each.add_argument("game", nargs="?", choices=games)
        each.add_argument("--only", default="", metavar="TEXT", help="the rows whose names hold it")
        each.add_argument("--share", type=float, default=1.0, help="of the matches in the docs")
        each.add_argument("--jobs", type=int, default=1, help="processes to play in")
    given = parser.parse_args()
    if given.subject == "bots":
        for name in [given.game] if given.game else _WITH_BOTS:
            if name in _TRICK_GAMES:
                import_module("tools.bench.tricks").main(name, given.only, given.share, given.jobs)
            else:
                import_module(f"tools.bench.{name}").main(given.only, given.share, given.jobs)
    elif given.subject == "chances":
        for name in [given.game] if given.game else _WITH_CHANCES:
            import_module("tools.bench.chances").main(name, given.only, given.share, given.jobs)
    elif given.subject == "cues":
        import_module("tools.bench.cues").main()
    else:
        import_module("tools.bench.program").main(getattr(given, "measures", []))


if __name__ == "__main__":
    main()
