"""Draws a frame: the top scene, the caption and any QR code below it, and any trouble above."""

from collections.abc import Callable

from game.art.theme import THEMES
from game.engine.steps import between_steps
from game.locales.words import sentences
from game.ui.app import App
from game.ui.layout import cut_bottom, cut_top

# The caption's band is at least this tall beside a QR code. Large text makes it taller anyway.
_WAY_IN_HEIGHT = 112


def draw_frame(app: App, must_yield: Callable[[], bool]) -> None:
    settings, announcer = app.settings, app.announcer
    stretch = announcer.pace.stretch if settings.animations else 0
    app.window.motion.begin_frame(announcer.clock(), stretch)
    app.window.scrolls.begin_frame(announcer.clock())
    canvas = app.window.begin_frame(THEMES[settings.theme], settings.text_size / 100, must_yield)
    theme, canvas.is_right_to_left = canvas.theme, app.words.is_right_to_left
    height = max(2 * canvas.line(23) + 12, _WAY_IN_HEIGHT if app.phones else 0)
    band, area = cut_bottom(canvas.area.inflate(-24, -20), height)
    if app.banner:
        banner, area = cut_top(area, 2 * canvas.line(19) + 14)
        canvas.panel(banner, theme.tinted_paper, theme.red_ink, width=4)
        canvas.passage(sentences(*app.banner), banner.inflate(-24, -10), 19, theme.dark_ink)
    # A key may have come while the window was cleared, and the scene may have much to work out.
    canvas.look_for_a_key()
    # Wording a new position takes milliseconds, so the frame can be dropped between its lines too.
    before = between_steps.set(canvas.look_for_a_key)
    try:
        app.stack.top.draw(canvas, area)
    finally:
        between_steps.reset(before)
    if app.phones and not canvas.has_way_in:
        from game.ui.way_in import draw_small_way_in  # Only a table with phones needs it.

        band = draw_small_way_in(canvas, band, app)
    canvas.panel(band, theme.panel, theme.edge)
    box = canvas.passage(
        announcer.caption, band.inflate(-28, -8), 23, speed=announcer.letters_a_second
    )
    if hurry := app.stack.top.caption_action():
        canvas.hotspot(box, hurry)
    app.window.end_frame()
