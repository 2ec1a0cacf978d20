"""Cuts rectangles into strips, rows and columns."""

from pygame import FRect

GAP = 10


def cut_top(area: FRect, height: float, gap: float = GAP) -> tuple[FRect, FRect]:
    """Returns the strip and what is left, as the other `cut_` functions do."""
    rest = FRect(area.x, area.y + height + gap, area.w, area.h - height - gap)
    return FRect(area.x, area.y, area.w, height), rest


def cut_bottom(area: FRect, height: float, gap: float = GAP) -> tuple[FRect, FRect]:
    rest, strip = cut_top(area, area.h - height - gap, gap)
    return strip, rest


def cut_left(area: FRect, width: float, gap: float = GAP) -> tuple[FRect, FRect]:
    rest = FRect(area.x + width + gap, area.y, area.w - width - gap, area.h)
    return FRect(area.x, area.y, width, area.h), rest


def cut_right(area: FRect, width: float, gap: float = GAP) -> tuple[FRect, FRect]:
    rest, strip = cut_left(area, area.w - width - gap, gap)
    return strip, rest


def columns(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (area.w - gap * (count - 1)) / max(count, 1)
    return [FRect(area.x + n * (width + gap), area.y, width, area.h) for n in range(count)]


def rows(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    height = (area.h - gap * (count - 1)) / max(count, 1)
    return [FRect(area.x, area.y + n * (height + gap), area.w, height) for n in range(count)]


def centred(area: FRect, width: float, height: float) -> FRect:
    """Returns a box of this size in the middle of an area, cut down to fit it."""
    return area.inflate(min(width - area.w, 0), min(height - area.h, 0))
