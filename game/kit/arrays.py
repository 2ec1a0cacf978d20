"""The arrays in which a bot holds many deals at once."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]


@dataclass(frozen=True, kw_only=True)
class Batch:
    """Some deals, in fields of the type `Ints` whose last axis is the deal."""

    # The seat to move in each deal.
    turn: Ints
    # The arrays that `only` leaves whole.
    shared: ClassVar[tuple[str, ...]] = ()

    @cached_property
    def columns(self) -> Ints:
        return np.arange(len(self.turn))

    def but(self, **changes: Any) -> Self:
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        vars(changed).pop("columns", None)
        return changed

    def only(self, rows: Ints) -> Self:
        names = (f.name for f in fields(self) if f.type is Ints and f.name not in self.shared)
        return self.but(**{name: vars(self)[name].take(rows, axis=-1) for name in names})
