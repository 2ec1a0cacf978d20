"""The lesson of Mus, in short chapters. The learner is mano, and the third seat their partner."""

from game.engine.events import Event
from game.games.mus import keys
from game.games.mus.events import LanceOpened, Shown
from game.games.mus.hands import JUEGO, PARES
from game.games.mus.words.narration import MusNarrator
from game.interaction import actions
from game.interaction.lessons.script import (
    Aside,
    Chapter,
    Lesson,
    Make,
    Press,
    Step,
    Tell,
    dealt,
    deck,
    others,
)

_COUNT = "count"
_ALL_PASS = " paso" * 4
# Hands with neither pares nor juego, for the other three seats.
_BLANKS = ("9b 7b 5b 4b", "8e 6e 5e 1e", "9c 6c 4c 2c")


def _chapter(
    name: str,
    hands: tuple[str, ...],
    *steps: Step,
    lead_up: str = "",
    stock: str = "",
    until: str = "",
) -> Chapter:
    """Builds a chapter that stops before `until`: a lance, or the count, not yet taught."""

    def is_untaught(event: Event) -> bool:
        opens_it = isinstance(event, LanceOpened) and event.name == until
        return opens_it or (isinstance(event, Shown) and until == _COUNT)

    options = {"signs": any(isinstance(step, Aside) for step in steps)}
    return Chapter(name, [deck(dealt(*hands), stock)], steps, lead_up, options, is_untaught)


_CHAPTERS = (
    _chapter(
        "hands",
        ("10o 3c 9e 1b", *_BLANKS),
        Tell("aim"),
        Press("hand", keys.HAND),
        Tell("order"),
        Press("threes", keys.VERY_CARDS),
        Tell("lances"),
        Press("mano", keys.STAKES),
    ),
    _chapter(
        "discards",
        ("10o 7c 5o 4e", *_BLANKS),
        Make("mus", "mus"),
        *others("mus mus mus"),
        Make("discard", "descarte:7c+5o+4e"),
        *others("descarte:5b+4b descarte:6e descarte:6c+4c"),
        Make("cut", "corto"),
        stock="10c 10e 1o",
    ),
    _chapter(
        "grande",
        ("10o 10c 3e 9o", *_BLANKS),
        Tell("grande"),
        Tell("stakes"),
        Make("bet-grande", "envido:2"),
        *others("no-quiero no-quiero"),
        Tell("refused"),
        lead_up="corto",
    ),
    _chapter(
        "chica",
        ("1o 1c 2b 4o", *_BLANKS),
        Make("pass", "paso"),
        *others("paso paso paso"),
        Tell("chica"),
        Make("bet-chica", "envido:2"),
        *others("quiero"),
        Tell("accepted"),
        lead_up="corto",
        until=PARES,
    ),
    _chapter(
        "pares",
        ("10o 10c 7o 7c", "9b 9e 5b 4b", *_BLANKS[1:]),
        Tell("pares"),
        Press("holding", keys.HOLDING),
        Tell("declare"),
        Make("bet-pares", "envido:2"),
        *others("quiero"),
        Tell("own-pares"),
        lead_up="corto" + 2 * _ALL_PASS,
        until=JUEGO,
    ),
    _chapter(
        "juego",
        ("10o 9o 8o 1o", "10b 9b 8b 5b", *_BLANKS[1:]),
        Tell("juego"),
        Press("sum", keys.HOLDING),
        Tell("best-juego"),
        Make("bet-juego", "envido:2"),
        *others("no-quiero"),
        Tell("punto"),
        lead_up="corto" + 2 * _ALL_PASS,
        until=_COUNT,
    ),
    _chapter(
        "betting",
        ("10o 10c 3e 1o", *_BLANKS[:2], "10e 3b 9o 8o"),
        Make("raise", "envido:5"),
        *others("no-quiero quiero"),
        Make("pass-chica", "paso"),
        *others("paso paso envido:2"),
        Make("refuse", "no-quiero"),
        *others("no-quiero"),
        Make("lure", "paso"),
        *others("envido:2"),
        Make("accept", "quiero"),
        Tell("ordago"),
        Make("throw", "ordago"),
        *others("quiero"),
        Tell("rare"),
        lead_up="corto paso paso paso envido:2",
    ),
    _chapter(
        "count",
        ("10o 10c 9o 1o", "9b 7b 5b 4b", "6o 6e 5e 7e", "10e 8c 8o 4c"),
        Press("pending", keys.STAKES),
        Tell("count"),
        Make("close", "quiero"),
        Press("stones", actions.SCORES),
        Tell("match"),
        lead_up="corto envido:2 no-quiero quiero" + _ALL_PASS + " paso paso paso paso envido:2",
    ),
    _chapter(
        "signs",
        ("1o 2b 5o 6o", _BLANKS[0], "10o 10c 3e 7e", _BLANKS[2]),
        Tell("signs"),
        Make("cut-to-sign", "corto"),
        Press("seen", keys.HOLDING),
        Aside("sign", "dos-ases"),
        Make("trust", "envido:2"),
        *others("no-quiero no-quiero"),
        Tell("farewell"),
    ),
)

LESSONS = (Lesson("mus", "ocho", _CHAPTERS, MusNarrator.hand),)
