from game.scenes.table.scene import TableScene
from game.ui.layout import cut_bottom


class NimScene(TableScene):
    def draw_board(self, canvas, area, view, narrator, offer):
        room = self.draw_position(canvas, area, view, narrator)
        if not self.draw_controls(canvas, room, offer) and offer.buttons:
            self.draw_buttons(canvas, room, offer.buttons)

    def draw_position(self, canvas, area, view, narrator):
        room, pile = cut_bottom(area, area.h / 3)
        canvas.text(narrator.pile(view), pile, 48)
        return room
