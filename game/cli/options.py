"""Reads an `--option`, whose name and value may be as the menus of any language say them."""

from collections.abc import Iterator
from typing import Any

from game.engine.errors import Refusal
from game.engine.setup import Rulebook, Setup
from game.interaction.rules_text import facts_of
from game.storage.spelling import as_number, as_switch, every_wording, meant, meant_among

_SWITCH_LABELS = {"true": ("menu-on", "menu-yes"), "false": ("menu-off", "menu-no")}


def read_option(rulebook: Rulebook, text: str) -> tuple[str, Any]:
    """Returns the name and value. A value of the wrong type stays text, for the rules to refuse."""
    name, equals, value = text.rpartition("=" if "=" in text else ":")
    if not equals:
        raise Refusal("option-form", given=text)
    options = {option.name: option for option in rulebook.options}
    name, value = meant(name.strip(), options), value.strip()
    if name not in options:
        name = meant_among(name, _option_labels(rulebook))
    if name in options and options[name].is_switch:
        return name, _switch(value)
    try:
        return name, int(as_number(value))
    except ValueError:
        return name, value


def _switch(value: str) -> Any:
    if isinstance(switch := as_switch(value), bool):
        return switch
    labels = {
        state: [words.phrase(message) for words in every_wording() for message in messages]
        for state, messages in _SWITCH_LABELS.items()
    }
    return as_switch(meant_among(value, labels))


def _option_labels(rulebook: Rulebook) -> dict[str, set[str]]:
    """Returns every label of each option. A label may vary with the preset or another option."""
    setups = list(_setups(rulebook))
    tables = [(words, facts_of(words, setup)) for words in every_wording() for setup in setups]
    messages = {option.name: f"{rulebook.game}-option-{option.name}" for option in rulebook.options}
    return {
        name: {words.phrase(message, **facts) for words, facts in tables}
        for name, message in messages.items()
    }


def _setups(rulebook: Rulebook) -> Iterator[Setup]:
    """Yields each preset twice: with all its changeable switches off, and with all of them on."""
    switches = {option.name for option in rulebook.options if option.is_switch}
    for preset in rulebook.presets:
        players = rulebook.default_players(preset.name)
        for state in (False, True):
            options = dict.fromkeys(switches - preset.fixed, state)
            yield rulebook.setup(players=players, preset=preset.name, options=options)
