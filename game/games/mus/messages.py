"""The names of messages that Mus's code builds from parts."""

from typing import get_args

from game.games.mus import talking
from game.games.mus.hands import CHICA, DECLARED, GRANDE, JUEGO, PARES, PUNTO
from game.games.mus.signs import SIGNS
from game.games.mus.words.reasons import HintReason
from game.kit.signs.words import sign_messages

# The first word of each move but a discard.
_CALLS = ("mus", "corto", "paso", "no-quiero", "quiero", "envido", "ordago")
_SAYINGS = (talking.ASK, talking.STANDING, talking.LEAVING, talking.YOURS, talking.MINE)

MESSAGES = (
    *(f"mus-lance-{lance}" for lance in (GRANDE, CHICA, PARES, JUEGO, PUNTO)),
    *(f"mus-for-{lance}" for lance in DECLARED),
    *(f"mus-choice-{call}" for call in _CALLS),
    *(f"mus-confirm-{call}" for call in ("ordago", "quiero")),
    *(f"mus-says-{call}" for call in (*_CALLS, "mas", "descarte", *talking.STANDINGS)),
    *(f"mus-chat-{call}" for call in (*_CALLS, "mas")),
    *(f"mus-all-say-{call}" for call in ("mus", "paso", "no-quiero")),
    *(f"mus-talk-{word}" for word in talking.WORDS if word != talking.LEAVING),
    *(f"mus-saying-{word}" for word in _SAYINGS),
    *sign_messages("mus", SIGNS),
    *(f"mus-advice-why-{reason}" for reason in get_args(HintReason)),
    # Shared pages use these if a game has them.
    *("mus-glossary", "mus-glossary-title"),
    *("mus-review-deal", "mus-review-last", "mus-review-too-soon"),
)
