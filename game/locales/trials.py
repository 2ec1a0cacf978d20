"""Formats each of a player's messages in all of its cases, with the values that the game passes."""

import contextlib
from collections.abc import Iterator, Mapping

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast

from game.locales.catalogue import catalogue
from game.locales.entries import (
    Entries,
    Entry,
    children,
    key_of,
    keys_by_variable,
    name_of,
    selector_of,
)
from game.locales.ftl import Fault
from game.locales.languages import FALLBACKS, LANGUAGES, SHIPPED
from game.locales.variables import Value, Variable, variables_of

# The values that each variable may still have, at some place in a message.
_Possible = Mapping[str, list[Value]]
# The chain of quotes that leads to a place, as the name and the form of each message.
_Route = tuple[tuple[str, str], ...]


class _Circle(Exception):
    """Raised when quotes lead back to a message. It holds another message of the circle, if any."""


class Trials:
    def __init__(self, code: str, in_use: Entries) -> None:
        self._code = code
        self._in_use = in_use
        self._plural = _locale_of(code).plural_form
        self._plural_forms = sorted({*self._plural.tags, "other"})
        self._variables: dict[str, Variable] = {}
        # These are keyed by a case's id(), and last from one message to the next, because each
        # message that quotes a case may pass it different values.
        self._chosen: set[int] = set()
        self._skipped: dict[int, Fault] = {}

    def failure(self, name: str, may_be_blank: bool) -> Fault | None:
        """Returns the first way in which a message fails, and notes which cases it can take."""
        entry, self._variables = self._in_use[name], variables_of(name, self._code)
        keys = keys_by_variable(name, self._in_use)
        possible = {
            each: self._values(variable, keys.get(each, []))
            for each, variable in self._variables.items()
        }
        try:
            trials = {
                (form, tuple((each, values[0]) for each, values in found.items())): None
                for form, pattern in entry.forms().items()
                for found in (possible, *self._walk(pattern, possible, ((name, form),)))
            }
        except _Circle as circle:
            other = circle.args[0]
            return (
                entry.fault("circle", detail=other) if other else entry.fault("quote", None, name)
            )
        except RecursionError as error:
            return entry.fault("fails", detail=str(error))
        faults = (
            self._try_format(entry, form, dict(facts), may_be_blank) for form, facts in trials
        )
        return next(filter(None, faults), None)

    def never_chosen(self) -> list[Fault]:
        """Returns a fault for each case that no message tried so far can reach."""
        return [fault for case, fault in self._skipped.items() if case not in self._chosen]

    def _values(self, variable: Variable, keys: list[str | float]) -> list[Value]:
        """Returns the values to try: the variable's own, and any other that a case names."""
        numbers = [int(key) for key in keys if isinstance(key, float) and key.is_integer()]
        words = [key for key in keys if isinstance(key, str) and key not in self._plural_forms]
        named: list[Value] = [*numbers, *words]
        return [*variable.values, *filter(variable.may_be, named)]

    def _walk(
        self, node: ast.SyntaxNode | None, possible: _Possible, route: _Route
    ) -> Iterator[_Possible]:
        """Yields the values that lead to each case under a node."""
        if isinstance(node, ast.SelectExpression) and selector_of(node) in possible:
            yield from self._cases(node, possible, route)
        elif isinstance(node, ast.MessageReference) and node.id.name in self._in_use:
            step = name, form = node.id.name, node.attribute.name if node.attribute else ""
            if step in route:
                raise _Circle(next((each for each, _ in route if each != route[0][0]), ""))
            yield from self._walk(self._in_use[name].forms().get(form), possible, (*route, step))
        elif node is not None:
            for child in children(node):
                yield from self._walk(child, possible, route)

    def _cases(
        self, select: ast.SelectExpression, possible: _Possible, route: _Route
    ) -> Iterator[_Possible]:
        name = selector_of(select)
        taken = [(value, self._case_for(value, select)) for value in possible[name]]
        for case in select.variants:
            if values := [value for value, chosen in taken if chosen is case]:
                self._chosen.add(id(case))
                narrowed = {**possible, name: values}
                yield narrowed
                yield from self._walk(case.value, narrowed, route)
            elif fault := self._why_never_chosen(case, select, self._in_use[route[-1][0]]):
                self._skipped.setdefault(id(case), fault)

    def _case_for(self, value: Value, select: ast.SelectExpression) -> ast.Variant:
        """Returns the case that Fluent takes: the first that fits, even before a more exact one."""
        keys = (value, self._plural(value)) if isinstance(value, int) else (value,)
        fitting = [case for case in select.variants if key_of(case) in keys]
        return (fitting or [case for case in select.variants if case.default])[0]

    def _why_never_chosen(
        self, case: ast.Variant, select: ast.SelectExpression, entry: Entry
    ) -> Fault | None:
        """Returns the fault that explains why a case is never chosen, or None if that is harmless.

        Fluent requires the default case, and a language may list all of its plural forms.
        """
        key, variable = key_of(case), self._variables[selector_of(select)]
        is_first = next(each for each in select.variants if key_of(each) == key) is case
        is_a_plural = variable.may_be_a_number and key in self._plural_forms
        if is_first and (case.default or is_a_plural or key == "other"):
            return None
        written = key if isinstance(key, str) else f"{key:g}"
        if not is_first or key in self._values(variable, [key]):
            return entry.fault("case-taken", case, written)
        if variable.any_number:
            return entry.fault("case-of-number", case, written, ", ".join(self._plural_forms))
        if variable.any_text:
            return entry.fault("case-of-text", case, written)
        return entry.fault("case", case, written, ", ".join(map(str, variable.values)))

    def _try_format(
        self, entry: Entry, form: str, facts: dict[str, object], may_be_blank: bool
    ) -> Fault | None:
        name = name_of(entry.node)
        try:
            line = catalogue(self._code, with_players=True).format(name, facts, form)
        except LookupError as error:
            return (
                entry.fault("fails", detail=str(error))
                if entry.node.value
                else entry.fault("blank")
            )
        if line.strip() or may_be_blank or _is_blank_in_ours(name, facts, form):
            return None
        return entry.fault("blank")


def _is_blank_in_ours(name: str, facts: dict[str, object], form: str) -> bool:
    ours = (each for each in map(catalogue, SHIPPED) if each.has(name))
    return any(not each.format(name, facts, form).strip() for each in ours)


def _locale_of(code: str) -> Locale:
    """Returns the locale that Fluent takes for the language's plurals."""
    with contextlib.suppress(UnknownLocaleError):
        return Locale.parse(LANGUAGES[code].numbers.replace("-", "_"))
    return Locale.parse(FALLBACKS[0])
