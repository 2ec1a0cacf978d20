"""A position of Parchís, as the players and zones that a screen shows."""

from collections.abc import Sequence

from game.games.parchis.board import Piece, colour_of
from game.games.parchis.layout import TOKEN_OF, piece_place, square_place
from game.games.parchis.pictures import BoardPicture
from game.games.parchis.view import ParchisView
from game.games.parchis.words import ParchisWords
from game.interaction.offer import Item, Offer, Player
from game.kit.track.pictures import token_picture
from game.kit.track.position import zones_of


def position_of(view: ParchisView, narrator: ParchisWords, players: Sequence[Player]) -> Offer:
    in_order = sorted(view.pieces.all, key=lambda piece: (piece.seat, piece.number))
    tokens = [_token(view, narrator, piece) for piece in in_order]
    return Offer(
        players=[_player(view, narrator, player) for player in players],
        zones=zones_of(narrator.words, BoardPicture(), tokens, view.last_roll),
    )


def _token(view: ParchisView, narrator: ParchisWords, piece: Piece) -> Item:
    """A seat's first piece is labelled with where all of them are."""
    move = view.last_move
    passed = move.hops[:-1] if move and move.landed == piece else ()
    return Item(
        f"token{piece.seat}-{piece.number}",
        "" if piece.number else narrator.pieces_of(view, piece.seat),
        picture=token_picture(TOKEN_OF[piece.colour]),
        owner=piece.seat,
        place=piece_place(piece, view.pieces),
        via=tuple(square_place(each.square) for each in passed),
    )


def _player(view: ParchisView, narrator: ParchisWords, player: Player) -> Player:
    seat, setup = player.seat, view.setup
    detail = narrator.words("parchis-plate", count=player.score, total=setup["pieces"])
    moving = view.last_roll.seat if view.last_roll and view.turn is None else view.turn
    return player._replace(
        details=(detail, str(player.score)),
        token=token_picture(TOKEN_OF[colour_of(seat, setup.players)]),
        has_turn=seat == moving,
    )
