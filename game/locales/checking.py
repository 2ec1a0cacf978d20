"""Finds what is missing or wrong in a player's language, for `language check`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fluent.syntax import ast

from game.engine.registry import GAMES
from game.locales import ftl
from game.locales.bot_names import names_listed, that_fit
from game.locales.entries import (
    Entries,
    Entry,
    entries_in,
    keys_by_variable,
    name_of,
    quoted,
    shipped_entries,
)
from game.locales.ftl import Fault, FaultKind, File
from game.locales.languages import FALLBACKS, LANGUAGES, SHIPPED
from game.locales.names import LONGEST_NAME, as_heard
from game.locales.players import faulty_keys, unreadable_files
from game.locales.trials import Trials
from game.locales.variables import variables_of
from game.locales.words import Words

_FORMS = ("short", "touch")
# Finds a tab or a no-break space in an indent or before the "=", where Fluent allows only spaces.
_ODD_BLANK = re.compile(r"^(?:[ \w.-]*(?=\s+=)| +(?=\s+[\[*}]))?([^\S \n])", re.MULTILINE)


class Findings(NamedTuple):
    faults: list[Fault]
    # The messages that the language lacks, each with its file and line in the Spanish.
    missing: list[Fault]
    # How many of the player's messages read exactly as one of ours.
    untouched: int
    # How many messages the player has written.
    written: int


def check(code: str) -> Findings:
    folder = LANGUAGES[code].players_folder
    files = [ftl.read(path, with_lines=True) for path in (ftl.files_in(folder) if folder else ())]
    ours = {language: shipped_entries(language) for language in SHIPPED}
    own, spanish = entries_in(files), ours[FALLBACKS[0]]
    in_use = {**ours.get(code, {}), **own}
    faults = [
        *unreadable_files(code),
        *faulty_keys(code),
        *(fault for file in files for fault in _syntax_faults(file, own)),
        *_faulty_messages(code, own, in_use),
        *_faulty_names(code, own),
    ]
    missing = [entry.fault("missing") for name, entry in spanish.items() if name not in in_use]
    untouched = sum(
        any(
            name in each and each[name].node.equals(entry.node, ["span", "comment"])
            for each in ours.values()
        )
        for name, entry in own.items()
    )
    return Findings(sorted(faults, key=lambda each: each[1:3]), missing, untouched, len(own))


def _syntax_faults(file: File, own: Entries) -> Iterator[Fault]:
    """Yields a fault for each part that cannot be parsed, and for each repeated message."""
    for node in file.resource.body:
        if isinstance(node, ast.Junk):
            text, line = node.content or "", file.line_of(node)
            if blank := _ODD_BLANK.search(text):
                kind: FaultKind = "tab" if blank[1] == "\t" else "space"
                yield Fault(kind, file.path, line + text.count("\n", 0, blank.start()))
            else:
                yield Fault("syntax", file.path, line, text.strip().partition("\n")[0])
        elif isinstance(node, ast.Message | ast.Term) and own[name_of(node)].node is not node:
            yield Entry(node, file).fault("twice")


def _faulty_messages(code: str, own: Entries, in_use: Entries) -> Iterator[Fault]:
    spanish, trials = shipped_entries(FALLBACKS[0]), Trials(code, in_use)
    quotes = [node for entry in in_use.values() for node in entry.nodes if quoted(node)]
    are_quoted = set(map(quoted, quotes))
    forms = {*_FORMS, *(each.name for node in quotes if (each := getattr(node, "attribute", None)))}
    for name, entry in own.items():
        faults = list(_broken_quotes(entry, in_use))
        if name in spanish:
            faults += _variables_not_given(entry, code)
            failure = trials.failure(name, may_be_blank=name in are_quoted)
            if failure and not faults:  # A fault found above would be the failure's cause.
                faults.append(failure)
            faults += _variables_left_out(entry, in_use)
            faults += _unknown_forms(entry, forms)
        elif name not in are_quoted and not name.startswith("-"):
            faults.append(entry.fault("unknown"))
        yield from faults
    # One of our messages may quote one of the player's, and so reach more of its cases.
    for name in in_use.keys() - own.keys() if own.keys() & are_quoted else ():
        trials.failure(name, may_be_blank=True)
    yield from (fault for fault in trials.never_chosen() if fault.message in own)


def _broken_quotes(entry: Entry, in_use: Entries) -> Iterator[Fault]:
    for node in entry.nodes:
        if (name := quoted(node)) and name not in in_use:
            yield entry.fault("quote", node, name)
        elif isinstance(node, ast.FunctionReference) and node.id.name != "NUMBER":
            yield entry.fault("quote", node, node.id.name)


def _variables_not_given(entry: Entry, code: str) -> Iterator[Fault]:
    given = variables_of(name_of(entry.node), code)
    for node in entry.nodes:
        if isinstance(node, ast.VariableReference) and node.id.name not in given:
            yield entry.fault("variable", node, node.id.name)


def _variables_left_out(entry: Entry, in_use: Entries) -> Iterator[Fault]:
    """Yields a fault for each variable that all our languages say and this message omits."""
    name = name_of(entry.node)
    models = (each[name] for each in map(shipped_entries, SHIPPED) if name in each)
    said = set.intersection(*(_variables_said(model) for model in models))
    for variable in sorted(said - keys_by_variable(name, in_use).keys()):
        yield entry.fault("left-out", detail=variable)


def _variables_said(entry: Entry) -> set[str]:
    inner = (node.expression for node in entry.nodes if isinstance(node, ast.Placeable))
    return {each.id.name for each in inner if isinstance(each, ast.VariableReference)}


def _unknown_forms(entry: Entry, forms: set[str]) -> Iterator[Fault]:
    """Yields a fault for each attribute that nothing quotes and none of our languages has."""
    name = name_of(entry.node)
    models = (each[name] for each in map(shipped_entries, SHIPPED) if name in each)
    known = forms.union(*(model.forms() for model in models))
    for attribute in entry.node.attributes:
        if attribute.id.name not in known:
            yield entry.fault("form", attribute, attribute.id.name)


def _faulty_names(code: str, own: Entries) -> Iterator[Fault]:
    """Yields a fault for each seat's name that is too long, and one if the bots have too few."""
    words = Words(code)
    seats = max(max(each.players) for game in GAMES.values() for each in game.rulebook.presets)
    bots = names_listed(words("table-bot-names"))
    numbered = [words("table-numbered-player", number=seats)]
    for message, names in (("table-bot-names", bots), ("table-numbered-player", numbered)):
        for name in names if message in own else ():
            if not that_fit([name]):
                yield own[message].fault("long-name", None, name, str(LONGEST_NAME))
    different = len(set(map(as_heard, that_fit(bots))))
    if (entry := own.get("table-bot-names")) and different < seats - 1:
        yield entry.fault("few-names", None, str(different), str(seats - 1))
