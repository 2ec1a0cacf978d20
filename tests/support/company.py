"""Steps through the set-up that many tests share: naming people, and letting phones in."""

from tests.support.handsets import Handset


def know(player, owner="Ana", **others):
    """Names the owner, and adds others to the household with the way in which each plays."""
    player.app.change(name=owner)
    for name, kind in others.items():
        player.app.household.add(name, kind=kind, has_chosen_secrecy=kind in ("ears", "eyes"))
    return player


def open_set_up(player, game):
    """Goes from the main menu to a game's set-up, with the first answer to any question."""
    heard = player.choose_game(game)
    return player.press("enter") if heard.startswith("¿") else heard


def tick(player, *names):
    """Ticks or unticks people from a set-up or an ending, and goes back there."""
    player.choose("Quién juega")
    heard = [player.choose(name) for name in names]
    player.press("escape")
    return heard[-1]


def let_in(player, *names):
    """Lets a new phone in for each name, from a set-up or an ending, and goes back there."""
    player.choose("Quién juega")
    player.choose("Que entren con el móvil")
    phones = [arrive(player, name) for name in names]
    player.press("escape", "escape")
    return phones


def arrive(player, name):
    phone = Handset(player.app.phones.url, player.settle, name=name)
    player.settle()
    return phone


def seats_of(player):
    """Returns who sits at the open match, with only the level for a bot."""
    seats = player.session.seated.seats
    return [seat.kind if seat.is_bot else f"{seat.name}={seat.kind}" for seat in seats]


def items_of(player):
    return [player.press("home")] + [player.press("down") for _ in player.scene.picker.choices[1:]]
