"""Draws a frame: the top scene, the caption below it, and any notice of trouble above."""

from collections.abc import Callable

from game.art.theme import THEMES
from game.engine.steps import between_steps
from game.locales.words import sentences
from game.ui.app import App
from game.ui.layout import cut_bottom, cut_top


def draw_frame(app: App, must_yield: Callable[[], bool]) -> None:
    settings, announcer = app.settings, app.announcer
    stretch = announcer.pace.stretch if settings.animations else 0
    app.window.motion.begin_frame(announcer.clock(), stretch)
    app.window.scrolls.begin_frame(announcer.clock())
    canvas = app.window.begin_frame(THEMES[settings.theme], settings.text_size / 100, must_yield)
    theme = canvas.theme
    band, area = cut_bottom(canvas.area.inflate(-24, -20), 2 * canvas.line(23) + 12)
    if app.banner:
        banner, area = cut_top(area, 2 * canvas.line(19) + 14)
        canvas.panel(banner, theme.tinted_paper, theme.red_ink, width=4)
        canvas.passage(sentences(*app.banner), banner.inflate(-24, -10), 19, theme.dark_ink)
    # This stroke looks for a key between clearing the window and whatever the scene must work out.
    canvas.panel(band, theme.panel, theme.edge)
    # Wording a new position takes milliseconds, so the frame can be dropped between its lines too.
    before = between_steps.set(canvas.look_for_a_key)
    try:
        app.stack.top.draw(canvas, area)
    finally:
        between_steps.reset(before)
    box = canvas.passage(
        announcer.caption, band.inflate(-28, -8), 23, speed=announcer.letters_a_second
    )
    if hurry := app.stack.top.caption_action():
        canvas.hotspot(box, hurry)
    app.window.end_frame()
