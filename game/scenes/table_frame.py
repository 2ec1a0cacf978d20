"""What is drawn round every game's board: the header, and the button that the table waits for."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.scenes.learning import review
from game.ui import actions
from game.ui.canvas import LEFT, Canvas
from game.ui.layout import centred, cut_bottom, cut_right, cut_top

if TYPE_CHECKING:
    from game.scenes.table_scene import TableScene


def draw_header(scene: "TableScene[Any, Any]", canvas: Canvas, area: FRect) -> FRect:
    """Returns the room that is left."""
    header, area = cut_top(area, 14 + canvas.line(20))
    buttons = {"table-menu-button": actions.BACK}
    if scene.coach_type and scene.screen_may_move:
        buttons["table-hint-button"] = actions.HINT
        if scene.occasion.can_take_back:
            buttons["table-take-back-button"] = actions.TAKE_BACK
    elif scene.table.paused and review.deals_at(scene):
        buttons["table-review-button"] = actions.REVIEW
    for message, action in buttons.items():
        button, header = cut_right(header, 70 + 60 * canvas.text_scale)
        act = scene.open_menu if action == actions.BACK else partial(scene.perform, action)
        canvas.button(scene.words(message), button, act, size=20)
    title = scene.occasion.heading().rstrip(".")
    canvas.text(title, header, 22, canvas.theme.accent, bold=True, align=LEFT)
    return area


def draw_controls(scene: "TableScene[Any, Any]", canvas: Canvas, area: FRect) -> bool:
    """Draws an open list, or the button that the table is waiting for. True if it did."""
    table, words, awaited = scene.table, scene.words, scene.table.channels.awaited
    if picker := scene.pickers.get(table.channels.eyes):
        cancel, area = cut_bottom(area, min(canvas.line(18) + 10, area.h / 5), 6)
        picker.draw(canvas, area, canvas.line(20) + 26, 19)
        canvas.button(words("menu-cancel"), cancel, scene.close_picker, size=18)
        return True
    if not table.started:
        label = words("table-start-button")
    elif awaited is not None and table.channels.may_confirm(by_mouse=True):
        label = words("table-ready-button", name=scene.on_screen.narrator.name(awaited))
    elif table.paused or table.finished:
        label = words("table-go-on-button")
    else:
        return False
    rect = centred(area, area.w, canvas.line(26) + 40)
    canvas.button(label, rect, scene.move_on, focused=True, size=26)
    return True
