"""The actions of every trick game. Each game has its own copy, so that it can be rebound alone."""

from game.interaction.actions import game_action, numbered


class TrickKeys:
    def __init__(self, game: str, most_cards: int) -> None:
        self.swap = game_action(game, "swap", "x", "shift+x", is_play=True)
        self.trick = game_action(game, "trick", "c", "shift+t")
        self.last_trick = game_action(game, "last-trick", "shift+c", "shift+c")
        self.hand = game_action(game, "hand", "m", "m")
        self.hand_sounds = game_action(game, "hand-sounds", "shift+m", "shift+m")
        self.trumps = game_action(game, "trumps", "p", "shift+p")
        self.stock = game_action(game, "stock", "b", "shift+b")
        self.points = game_action(game, "points", "d", "d")
        self.all_points = game_action(game, "all-points", "shift+d", "shift+d")
        self.cards = [
            card._replace(spare_keys=(f"ctrl+{card.default_keys[0]}",))
            for card in numbered(game, "card", most_cards)
        ]
        self.all = (
            *(self.swap, self.trick, self.last_trick, self.hand, self.hand_sounds, self.trumps),
            *(self.stock, self.points, self.all_points, *self.cards),
        )
