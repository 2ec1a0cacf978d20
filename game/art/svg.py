"""Helpers that read and write SVG source."""

from functools import cache
from html import escape
from pathlib import Path

ART = Path(__file__).parent


@cache
def art(name: str, folder: Path = ART) -> str:
    return (folder / f"{name}.svg").read_text("utf-8")


def svg(width: float, height: float, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def inset(picture: str, x: float, y: float, extent: float) -> str:
    """Returns an SVG nested at a point of another. Only a browser can draw it."""
    box = f'x="{x - extent / 2:g}" y="{y - extent / 2:g}" width="{extent:g}" height="{extent:g}"'
    return picture.replace('xmlns="http://www.w3.org/2000/svg"', box, 1)


def lettering(text: str, x: float, y: float, size: float, colour: str) -> str:
    """Returns SVG text centred on a point. Only a browser can draw it."""
    style = f'font-family="sans-serif" font-weight="bold" font-size="{size:g}" fill="{colour}"'
    place = f'x="{x:g}" y="{y + size * 0.35:g}" text-anchor="middle"'
    return f"<text {place} {style}>{escape(text)}</text>"
