"""A position at the Oca, as the players and zones that a screen shows."""

from collections.abc import Sequence

from game.games.oca.narration import OcaNarrator
from game.games.oca.pictures import BoardPicture, token_place
from game.games.oca.view import OcaView
from game.interaction.offer import Item, Offer, Player
from game.kit.track.pictures import token_picture
from game.kit.track.position import zones_of


def position_of(view: OcaView, narrator: OcaNarrator, players: Sequence[Player]) -> Offer:
    tokens = [
        Item(
            f"token{seat}",
            narrator.whereabouts(view, seat),
            picture=token_picture(seat),
            owner=seat,
            place=token_place(seat, view.scores),
        )
        for seat in range(view.setup.players)
    ]
    return Offer(
        players=[_player(view, narrator, player) for player in players],
        zones=zones_of(narrator.words, BoardPicture(view.setup), tokens, view.last_roll),
    )


def _player(view: OcaView, narrator: OcaNarrator, player: Player) -> Player:
    seat, square = player.seat, view.scores[player.seat]
    state = "free" if not view.is_waiting(seat) else "pozo" if seat == view.in_well else "waiting"
    detail = narrator.words("oca-plate", square=square, state=state, turns=view.turns_to_miss[seat])
    rolling = view.last_roll.seat if view.last_roll and view.turn is None else view.turn
    return player._replace(details=(detail,), token=token_picture(seat), has_turn=seat == rolling)
