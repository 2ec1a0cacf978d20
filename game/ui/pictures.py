"""Renders SVG sharply, at whatever size the window needs."""

import io

import pygame
from cachetools import LRUCache, cached

from game.art.svg import svg

_CACHE_BYTES = 4 << 20


def bytes_of(image: pygame.Surface) -> int:
    """Returns an image's weight in a cache. Caches count bytes, as images grow with the window."""
    return 4 * image.width * image.height + 1000


@cached(LRUCache(_CACHE_BYTES, bytes_of))
def rendered(source: str, size: tuple[int, int]) -> pygame.Surface:
    """Returns an image of an SVG, as large as fits the size in its own proportions."""
    image = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    # Left in the loader's pixel format, the image would be some forty times as slow to draw.
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def draw_rounded(
    surface: pygame.Surface, rect: pygame.Rect, radius: int, fill: str, edge: str, edge_width: int
) -> None:
    """Draws a rounded box with the quarters of a smooth disc, as pygame's corners are jagged."""
    radius = min(max(radius, edge_width), rect.w // 2, rect.h // 2)
    if radius < 1:
        return
    # No pixel is filled twice, since a cloth is most of the window.
    across, down = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
    surface.fill(fill, across.inflate(0, -2 * edge_width))
    for x in (rect.left + edge_width, rect.right - radius):
        surface.fill(fill, (x, down.y, radius - edge_width, down.h))
    if edge_width:
        for y in (rect.top, rect.bottom - edge_width):
            surface.fill(edge, (across.x, y, across.w, edge_width))
        for x in (rect.left, rect.right - edge_width):
            surface.fill(edge, (x, down.y, edge_width, down.h))
    rings = f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="{edge}"/>' * bool(edge_width)
    rings += f'<circle cx="{radius}" cy="{radius}" r="{radius - edge_width}" fill="{fill}"/>'
    disc = rendered(svg(2 * radius, 2 * radius, rings), (2 * radius, 2 * radius))
    for x, disc_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, disc_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(disc, (x, y), (disc_x, disc_y, radius, radius))
