"""A position at the Oca, as the players and zones that a screen shows."""

from collections.abc import Sequence

from game.games.oca.narration import OcaNarrator
from game.games.oca.pictures import BoardPicture, die_picture, token_picture, token_place
from game.games.oca.view import OcaView
from game.interaction.offer import Item, Layout, Offer, Player, Zone

BOARD_ZONE, DIE_ZONE = "board", "die"


def position_of(view: OcaView, narrator: OcaNarrator, players: Sequence[Player]) -> Offer:
    words, picture = narrator.words, BoardPicture(view.setup)
    face = view.last_roll.face if view.last_roll else 1
    return Offer(
        players=[_player(view, narrator, player) for player in players],
        zones=[
            Zone(
                BOARD_ZONE,
                words("screen-board"),
                Layout.BOARD,
                tokens(view, narrator),
                None,
                picture,
            ),
            Zone(DIE_ZONE, words("screen-die"), Layout.ROW, [die(face)]),
        ],
    )


def tokens(view: OcaView, narrator: OcaNarrator) -> list[Item]:
    return [
        Item(
            f"token{seat}",
            narrator.whereabouts(view, seat),
            picture=token_picture(seat),
            owner=seat,
            place=token_place(seat, view.scores),
        )
        for seat in range(view.setup.players)
    ]


def die(face: int) -> Item:
    return Item("die", str(face), picture=die_picture(face))


def _player(view: OcaView, narrator: OcaNarrator, player: Player) -> Player:
    seat, square = player.seat, view.scores[player.seat]
    state = "free" if not view.is_waiting(seat) else "pozo" if seat == view.in_well else "waiting"
    detail = narrator.words("oca-plate", square=square, state=state, turns=view.turns_to_miss[seat])
    rolling = view.last_roll.seat if view.last_roll and view.turn is None else view.turn
    return player._replace(details=(detail,), token=token_picture(seat), has_turn=seat == rolling)
