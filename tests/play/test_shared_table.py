"""The one table on which every game is drawn."""

import math
import random
from itertools import combinations, pairwise

import pygame
import pytest
from pygame import FRect

import game
from game.art.cards import BACK, Face
from game.art.portraits import Gesture, Portrait
from game.art.theme import THEMES
from game.engine.cards import BY_CODE
from game.games.escoba.words.narration import EscobaNarrator
from game.games.mus.events import Reshuffled
from game.games.mus.position import GESTURES
from game.games.mus.signs import SIGNS
from game.games.oca.board import GOAL
from game.games.oca.pictures import BoardPicture, square_place
from game.interaction.offer import Item, Layout, Offer, Place, Zone
from game.interaction.players import players_at
from game.locales.words import Words
from game.scenes.table.drawing.table import draw_table
from game.table.seats import Seat
from game.ui.menu import Menu
from game.ui.pictures import rendered
from tests.support.frames import frame_of
from tests.support.matches import stacked

FAMILY = ["Begoña", "Maite", "Chema", "Lola", "Abuelo", "Inmaculada"]


def sit(launch, name, players, text_size=100, **start):
    player = launch("play", name, pace="step")
    player.app.change(text_size=text_size, animations=False)
    seats = ",".join(f"{n}={'easy' if at else 'human'}" for at, n in enumerate(FAMILY[:players]))
    return player.sit(game.start(name, players=players, seed=5, **start), seats)


def frames_of_a_deal(player):
    """Yields a frame for each line of the first deal, its count included."""
    has_counted = False
    for _ in range(90):
        is_counting = bool(getattr(player.session.on_screen.view, "count", ()))
        if isinstance(player.scene, Menu) or (has_counted and not is_counting):
            return
        has_counted |= is_counting
        yield frame_of(player)
        player.press("enter")


def tables(*sizes):
    options = {"escoba": [{}, {"teams": False}], "mus": [{}, {"teams": False}], "oca": [{}]}
    return [
        pytest.param(name, players, each, id=f"{name}{players}{'alone' * bool(each)}")
        for name, all_options in options.items()
        for players in sizes
        for each in all_options
        if (name, players) != ("escoba", 5) and (players in (4, 6) or not each)
    ]


@pytest.mark.slow(but="mus6-100")
@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize(("name", "players", "options"), tables(2, 3, 4, 5, 6))
def test_everybody_has_a_face_and_no_text_lies_over_a_card(
    launch, name, players, options, text_size
):
    player = sit(launch, name, players, text_size, options=options)
    for frame in frames_of_a_deal(player):
        cards = [card.rect.inflate(-4, -4) for card in frame.cards]
        assert [line.text for line in frame.lines if line.rect.collidelistall(cards)] == []
        faces = {each.picture.looks for each in frame.pictures if type(each.picture) is Portrait}
        assert len(faces) == players or (name == "escoba" and player.session.on_screen.view.count)


@pytest.mark.slow(but="mus6$")
@pytest.mark.parametrize(("name", "players", "options"), tables(6))
def test_six_players_are_legible_at_twice_the_text_size(launch, name, players, options):
    """However crowded, no name is smaller than at 100%, and nothing is below that small print."""
    for frame in frames_of_a_deal(sit(launch, name, players, 200, options=options)):
        large = {line.text for line in frame.lines if line.size >= 22}
        assert large >= set(FAMILY[:5])
        assert [line for line in frame.lines if line.size < 17] == []


@pytest.mark.slow(but="200-6")
@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("text_size", [100, 200])
def test_at_a_mus_count_each_rivals_card_is_whole_with_a_large_index(launch, players, text_size):
    player = sit(launch, "mus", players, text_size)
    while not player.session.on_screen.view.count:
        player.press("enter")
    view, cards = player.session.on_screen.view, frame_of(player).cards
    theirs = [each for each in cards if each.picture != BACK and each.picture.card not in view.hand]
    assert len(theirs) == 4 * (players - 1)
    assert not any(one.rect.colliderect(other.rect) for one, other in combinations(theirs, 2))
    for face, rect, is_small in theirs:
        index = next(
            part for part in face.parts(THEMES["felt"], is_small) if part[0] == face.corner
        )
        assert index.height * rect.h / face.size[1] >= 22


def test_cards_travel_from_the_deck_to_a_hand_and_from_the_table_to_a_pile(launch):
    def flight(card):
        """Returns where a card's face is seen, every twentieth of a second until all is still."""
        places = []
        for _ in range(12):
            places += filter(None, [frame_of(player).place_of(BY_CODE[card])])
            player.now += 0.05
        return places

    def at(zone):
        return player.app.window.motion.last_place(("zone", zone))

    player = launch("play", "escoba", pace="step")
    chance = [stacked("7o 3c 5e 10b", "10e 8b 9b", "2c 2e 2b")]
    player.sit(game.start("escoba", players=2, chance=chance), "human,easy")
    while not player.session.on_screen.view.hand:
        flight("10e")
        player.press("enter")
    dealt = flight("10e")
    assert dealt[0].center == at("stock").center
    assert math.dist(dealt[-1].center, at("hand-0").center) < 150
    while not player.may_move:
        player.press("enter")
    laid = frame_of(player).place_of(BY_CODE["10b"])
    player.click_on(BY_CODE["10e"])
    player.click_on(BY_CODE["10b"])
    [taken] = player.match.view(0).last_play.taken
    assert str(taken) == "10b"
    distances = [math.dist(each.center, at("pile-0").center) for each in flight("10b")]
    assert len(distances) > 4
    assert distances[0] == pytest.approx(math.dist(laid.center, at("pile-0").center), abs=8)
    assert all(later <= earlier for earlier, later in pairwise(distances))
    assert distances[-1] < distances[0] / 4
    assert frame_of(player).place_of(taken) is None  # It now lies face down.


def test_nothing_is_dealt_again_on_coming_back_from_the_menu(launch):
    player = launch("play", "escoba", pace="normal")
    player.press("enter", "space")
    player.pixels()
    player.now += 5
    still = frame_of(player).cards
    player.press("escape")
    player.pixels()
    player.press("escape")
    assert frame_of(player).cards == still


def test_the_faces_at_a_table_always_differ_in_their_hair_and_only_elders_and_bots_are_old():
    rng, words = random.Random(1), Words("es")
    names = [*FAMILY, "Abuela Pilar", "Ana", "Lucía", "Eva", "Rosa", "Paco", "Luis", "Xyz", "Q", ""]
    match = game.start("escoba", players=6, seed=1)
    for _ in range(200):
        seats = tuple(Seat(rng.choice(["eyes", "easy"]), name) for name in rng.sample(names, 6))
        narrator = EscobaNarrator(words, match.setup, seats, 0, 0)
        looks = [each.portrait.looks for each in players_at(match.view(0), narrator, {})]
        assert len({each.style for each in looks}) == 6
        for seat, face in zip(seats, looks, strict=True):
            if seat.name.startswith("Abuel") or not seat.is_bot:
                assert face.has("old") == seat.name.startswith("Abuel")


def test_each_sign_of_mus_changes_a_face_in_its_own_way(launch):
    def pixels(gesture):
        [shape] = Portrait(looks, gesture=gesture).parts(THEMES["felt"], True)
        return pygame.image.tobytes(rendered(shape.source, (64, 64)), "RGBA")

    looks = launch("play", "mus").session.offer(0).players[1].portrait.looks
    assert GESTURES.keys() == set(SIGNS)
    # The same wink means 31, or 30 when nobody has juego.
    assert len({pixels(each) for each in (Gesture.NONE, *GESTURES.values())}) == len(SIGNS)


def test_an_arrow_points_from_each_square_of_the_oca_to_the_next(launch):
    picture, theme = BoardPicture(launch("play", "oca").match.setup), THEMES["felt"]
    scale = 3
    image = rendered(next(picture.parts(theme, False)).source, (scale * picture.size[0],) * 2)
    for number in range(1, GOAL - 1):
        here, ahead = (pygame.Vector2(square_place(n)[:2]) for n in (number, number + 1))
        middle, way = (here + ahead) / 2, (ahead - here).normalize()
        behind, in_front = (middle + way * step + way.rotate(90) * 3 for step in (-2, 2))
        assert image.get_at(behind * scale) == pygame.Color(theme.red_ink)
        assert image.get_at(in_front * scale) != pygame.Color(theme.red_ink)


def drawn_alone(player, zone):
    """Draws a made-up zone among the table's players, and returns the frame and the places."""
    offer, places = Offer(players=player.session.offer(0).players, zones=[zone]), []
    player.loop.draw()
    canvas, area = player.app.window.canvas, FRect(12, 60, 976, 580)
    canvas.hotspots.clear()
    frame = frame_of(
        player, lambda: places.append(draw_table(canvas, area, offer, print, lambda _: False))
    )
    return frame, places[0]


def card(code, **fields):
    return Item(code, code, picture=Face(BY_CODE[code], "spanish", code[0]), **fields)


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_in_a_trick_each_card_lies_apart_and_towards_its_owner(launch, players):
    trick = [card(f"{seat + 1}o", owner=seat) for seat in range(players)]
    frame, places = drawn_alone(sit(launch, "escoba", players), Zone("t", "", Layout.SEAT, trick))
    rects = [each.rect for each in frame.cards]
    assert all(places.middle.inflate(2, 2).contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    for seat, place in places.seats.items():
        sits = pygame.Vector2((place.plate if seat else place.hand).center) - places.middle.center
        lies = pygame.Vector2(rects[seat].center) - places.middle.center
        assert sits.normalize().dot(lies.normalize()) > math.cos(math.radians(40))


def test_a_chain_keeps_its_shape_and_shrinks_to_fit_and_its_ends_can_be_clicked(launch):
    links = [card(f"{n + 1}c", place=Place(3 * n, 0, 3, 2, turn=90)) for n in range(9)]
    links.append(card("1e", place=Place(26.5, 0, 2, 3), act=lambda: None))
    player = sit(launch, "escoba", 4)
    frame, places = drawn_alone(player, Zone("chain", "", Layout.CHAIN, links))
    rects = [each.rect for each in frame.cards]
    assert places.middle.inflate(2, 2).contains(rects[0].unionall(rects))
    assert all(one.right == pytest.approx(other.left, abs=0.1) for one, other in pairwise(rects))
    assert [rect.w > rect.h for rect in rects] == [True] * 9 + [False]
    canvas = player.app.window.canvas
    assert [box for box, _ in canvas.hotspots] == [canvas.pixels(rects[-1])]


def test_the_deck_and_the_discards_of_mus_hold_as_many_cards_as_the_rules_do():
    match, rng, reshuffles = game.start("mus", players=6, seed=2), random.Random(2), 0
    for _ in range(60):
        events = match.play("mus" if "mus" in match.moves() else rng.choice(match.moves()))
        reshuffles += any(isinstance(event, Reshuffled) for event in events)
        view = match.view(0)
        assert (view.stock, len(view.thrown_by)) == (len(match._stock), len(match._discards))
    assert reshuffles
