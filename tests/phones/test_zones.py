"""The page draws each layout of an offer that no shipped game makes, knowing nothing of it."""

import json
from dataclasses import replace

import pytest

from game.art.cards import BACK, Face
from game.art.picture import Icon
from game.art.portraits import MEN, WOMEN, Gesture, Portrait
from game.art.svg import lettering, svg
from game.engine.cards import DECK
from game.interaction.offer import Item, Layout, Offer, Place, Player, State, Zone
from game.kit.hand import face_down
from game.locales.words import Words
from game.phone.pictures import Pictures
from game.phone.screen import offer_parts, wording
from tests.phones.replays import SIZES

PLAYERS = [
    Player(2, "Ana", Portrait(WOMEN[2]), True, 7, says=""),
    Player(3, "Luis", Portrait(MEN[0], 1), False, 30, says="Paso"),
    Player(0, "Eva", Portrait(WOMEN[0], 0, 0, Gesture.WINK), False, 7, says="", note="Seña: as"),
    Player(1, "Paco", Portrait(MEN[2], 1), False, 30, says=""),
]


def pick():
    pass


def card(index, **fields):
    face = Face(DECK[index], "spanish", str(DECK[index].value))
    return Item(str(DECK[index]), f"carta {index}", picture=face, **fields)


def tile(left, right, **fields):
    body = '<rect x="1" y="1" width="48" height="98" rx="6" fill="#fff" stroke="#000"/>'
    body += lettering(str(left), 25, 25, 36, "#000") + lettering(str(right), 25, 75, 36, "#c00")
    picture = Icon(svg(50, 100, body), (50, 100))
    return Item(f"{left}-{right}", f"{left} y {right}", picture=picture, **fields)


def with_hands(mine, *zones):
    others = [
        Zone(f"hand-{n}", "Mano", Layout.ROW, face_down(f"secret-{n}", 2, BACK), n)
        for n in (3, 0, 1)
    ]
    return Offer(players=PLAYERS, zones=[*zones, Zone("mine", "Mía", Layout.ROW, mine, 2), *others])


TRICK = with_hands(
    [card(n, act=pick) for n in range(3)],
    Zone("trick", "Baza", Layout.SEAT, [card(11, owner=3), card(22, owner=1)]),
    Zone("trump", "Triunfo", Layout.PILE, [card(30), card(31)]),
    Zone("won", "Bazas", Layout.PILE, [card(35), card(36)], 3, BACK),
)
LINE = [tile(n, n + 1, place=Place(2 * n + 1, 0, 2, 1, 270)) for n in range(5)]
CHAIN = with_hands(
    [tile(n, n, act=pick) for n in range(7)],
    Zone("chain", "Cadena", Layout.CHAIN, [*LINE, tile(5, 0, place=Place(9.5, 1.5, 1, 2))]),
)
GROUND = Icon(svg(200, 100, '<rect width="200" height="100" fill="#dc9"/>'), (200, 100))


def board(x):
    token = tile(1, 1, owner=2, place=Place(x, 50, 10, 20), act=pick)
    square = Item("square", "casilla", pick, State.IDLE, place=Place(5, 5, 10, 10))
    zone = Zone("board", "Tablero", Layout.BOARD, [square, token], None, GROUND)
    return Offer(players=PLAYERS, zones=[zone])


def frame(offer, pictures=None):
    words, pictures = Words("es"), pictures or Pictures()
    parts = offer_parts(offer, offer.buttons, words, pictures) | wording(words)
    parts |= {"status": "Te toca.", "mine": True, "recent": ["Luis pasa."], "stamp": str(id(offer))}
    fields = {"pictures": pictures.take_unsent(), "lines": [], "cues": [], "heard": ""}
    return {"type": "screen", "parts": parts, **fields}


def box(replay, selector):
    return replay.page.locator(selector).bounding_box()


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_what_lies_face_down_or_under_a_pile_is_sent_only_as_a_count():
    sent = frame(TRICK)
    text = json.dumps(sent["parts"])
    assert [
        name for name in ("secret", *map(str, (DECK[30], DECK[35]))) if f'"{name}' in text
    ] == []
    assert [player["holds"] for player in sent["parts"]["players"]] == [0, 2, 2, 2]
    assert [zone["text"] for zone in sent["parts"]["zones"]] == [
        "Baza: Luis, carta 11; Paco, carta 22",
        "Triunfo: 2, carta 31",
        "Bazas: 2",
    ]
    hidden = Pictures().name(card(35).picture, is_small=True)
    assert hidden not in sent["pictures"]
    assert Pictures().name(card(31).picture, is_small=True) in sent["pictures"]


def test_a_picture_is_sent_once_however_often_it_comes_and_goes():
    pictures = Pictures()
    sent = [frame(offer, pictures)["pictures"] for offer in (TRICK, CHAIN, TRICK, board(20))]
    assert [bool(each) for each in sent] == [True, True, False, True]
    names = [name for each in sent for name in each]
    assert len(names) == len(set(names))


@pytest.mark.slow(but="320x568")
@pytest.mark.parametrize("size", SIZES)
def test_each_layout_puts_its_pieces_where_the_offer_says(replay, size):
    def show(offer):
        [measure] = replay.run([frame(offer)])
        assert (measure["outOfReach"], measure["scrolls"]) == ([], False)
        assert measure["isTableSeen"]

    replay.resize(SIZES[size])
    show(TRICK)
    trick = box(replay, ".seat")
    across = [centre(box(replay, f'[data-key="{DECK[n]}"]'))[0] - trick["x"] for n in (11, 22)]
    assert [int(4 * x / trick["width"]) for x in across] == [1, 3]

    show(CHAIN)
    first, second, last = (box(replay, f'[data-key="{key}"] .art') for key in ("0-1", "1-2", "5-0"))
    assert first["width"] == pytest.approx(2 * first["height"], abs=1)
    assert second["x"] == pytest.approx(first["x"] + first["width"], abs=1)
    assert (last["y"], last["height"]) == pytest.approx(
        (first["y"] + first["height"], first["width"]), abs=1
    )

    show(board(20))
    token = replay.phone.button("1-1")
    assert replay.phone.button("square").count() == 0
    token.evaluate("(token) => { token.ontransitionend = () => { window.hasSlid = true; }; }")
    replay.run([frame(board(150))])
    replay.page.wait_for_function("() => window.hasSlid")
    ground, (x, y) = box(replay, ".ground"), centre(token.bounding_box())
    assert (x, y) == pytest.approx((ground["x"] + 0.75 * ground["width"], centre(ground)[1]), abs=1)
    assert min(box(replay, '[data-key="1-1"] .label')[side] for side in ("width", "height")) >= 47.9


@pytest.mark.slow
def test_axe_finds_nothing_in_a_trick_a_chain_or_a_pile_to_draw_from(replay):
    stock = Zone("stock", "Mazo", Layout.PILE, [replace(card(5), act=pick)], None, BACK)
    for offer in (TRICK, CHAIN, replace(TRICK, zones=[stock, *TRICK.zones])):
        replay.run([frame(offer)])
        assert replay.phone.violations() == []
    assert replay.page.get_by_role("button", name="carta 5").count() == 1
