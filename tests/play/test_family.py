"""Several people at one computer, each with a secret hand."""

import contextlib
import random
import zlib

import pygame
import pytest
from pygame.event import Event

import game
from game.engine.events import Began
from tests.rules.test_mus import FOUR, start
from tests.support.matches import cards_in, positions, stacked

DEAL = stacked("7c 3c 4b 10e", "7o 9o 1b", "9c 2b 9e")
ANAS, LUISS = "siete de diamantes", "dos de tréboles"
REVIEW_KEYS = [
    "m",
    "shift+m",
    "d",
    "c",
    "1",
    "3",
    "right",
    "left",
    "u",
    "pageup",
    "r",
    "f1",
    "s",
    "t",
]


@pytest.fixture
def table(launch):
    def sit(seats, open_hands=False, **options):
        match = game.start("escoba", players=2, chance=[DEAL], seed=1)
        return launch("play", "escoba", **options).sit(match, seats, open_hands)

    return sit


def my_cards(player):
    """Where the cards of the hand on the screen are."""
    rects = player.hotspots()
    height = player.app.window.canvas.surface.height
    return [rect for rect in rects if rect.centery > 0.6 * height and rect.h > rect.w]


def test_the_ears_hand_is_only_spoken_and_the_eyes_hand_only_shown(table):
    player = table("Ana=ears,Luis=eyes")
    assert "Luis juega con el ratón. Ana, ¿llevas los auriculares" in " ".join(player.said)
    player.press(*REVIEW_KEYS, "home", "enter")
    spoken, shown = " ".join(player.said).lower(), " ".join(player.texts("caption")).lower()
    assert (ANAS in spoken, LUISS in spoken) == (True, False)
    assert (ANAS in shown, LUISS in shown) == (False, True)


def test_the_keyboard_stays_with_the_ears_and_cannot_play_for_the_eyes(table):
    player = table("Ana=ears,Luis=eyes")
    player.click(my_cards(player)[0].center)
    assert player.moves == []
    player.press("home", "enter")
    assert player.press("enter") == "Le toca a Luis."
    assert ANAS in player.press("m")
    assert player.click(my_cards(player)[0].center).startswith("Luis echa el dos de tréboles.")
    assert player.moves == [(0, "1b"), (1, "2b")]


def test_people_who_share_a_channel_hand_it_over_and_keep_their_own_histories(table):
    player = table("Ana=human,Luis=human")
    assert player.said[-1] == "Le toca a Ana. Dejadle el ordenador y que pulse Intro."
    assert ANAS not in " ".join(player.said)
    assert my_cards(player) == []
    assert ANAS in player.press("enter")
    player.press("home")
    assert player.press("enter").endswith("Le toca a Luis. Dejadle el ordenador y que pulse Intro.")
    assert my_cards(player) == []
    assert ANAS not in " ".join(player.press(key) for key in REVIEW_KEYS).lower()
    assert LUISS in player.press("enter")
    assert player.press("u").count("Tus cartas: dos de tréboles") == 1
    assert ANAS not in player.press("u")


def test_open_hands_are_all_read_out_and_nobody_waits(table):
    player = table("Ana=human,Luis=human", open_hands=True)
    assert ANAS in player.said[-2]
    assert LUISS in player.said[-2]
    player.press("home")
    assert player.press("enter").startswith("Ana echa el as de tréboles. Le toca a Luis. Dos de")
    player.press("enter")
    assert len(player.moves) == 2


@pytest.mark.parametrize("menu_is_open", [False, True])
def test_after_the_audio_device_changes_nothing_private_is_said_until_confirmed(
    table, menu_is_open
):
    player = table("Ana=ears,Luis=eyes", pace="normal")
    while ANAS not in player.said[-1]:
        player.wait(0.1)
    if menu_is_open:
        player.press("escape")
    mark = len(player.entries)
    assert "comprueba que llevas los auriculares" in player.send(
        Event(pygame.AUDIODEVICEREMOVED, iscapture=0, which=2)
    )
    if menu_is_open:
        player.press("escape")
    player.wait(60)
    player.press(*REVIEW_KEYS)
    assert ANAS not in " ".join(player.texts("speech", mark)).lower()
    assert ANAS in player.press("enter")
    assert player.moves == []


def test_a_resumed_family_table_asks_for_the_headphones_first(table, launch):
    table("Ana=ears,Luis=eyes")
    player = launch("resume")
    assert player.said == [
        "Ana, antes de oír tus cartas comprueba que llevas los auriculares y pulsa Intro."
    ]
    assert player.press("enter").startswith("Marcador: tú 0, Luis 0. En la mesa:")


def test_a_sign_reaches_only_its_own_channel(launch):
    player = launch("play", "mus").sit(start(*FOUR), "Ana=ears,Luis=eyes,easy,easy")
    before = player.pixels()
    assert player.press("g", "down", "enter") == "Tu seña: treinta y una."
    assert player.match.record()["signs"][0]["caught"] == []
    assert player.pixels() == before


def twin_with_other_cards(match, seat, rng):
    """The same match so far, but with other cards in one seat's hand; None if none would do.

    They are exchanged with cards at the bottom of the stock, which nobody has seen.
    """
    record, held = match.record(), [str(card) for card in match.view(seat).hand]
    order = record["chance"][-1]
    seen = {str(card) for other in (0, 1) for card in cards_in(this_deal(match.view(other)))}
    unseen = [code for code in order if code not in seen]
    if not held or len(unseen) < len(held) or len(order) < len(record["chance"][0]):
        return None
    for _ in range(30):
        exchange = dict(zip(held, rng.sample(unseen, len(held)), strict=True))
        exchange |= {new: old for old, new in exchange.items()}
        chance = [*record["chance"][:-1], [exchange.get(code, code) for code in order]]
        with contextlib.suppress(ValueError):  # At Mus, the new cards must declare the same.
            twin = game.load(record | {"chance": chance})
            if twin.view(1 - seat) == match.view(1 - seat):
                return twin
    return None


def this_deal(view):
    began = max(n for n, e in enumerate(view.history) if isinstance(e, Began))
    return view.history[began:]


@pytest.mark.slow(but="0-mus.*ears")
@pytest.mark.parametrize("hidden", [0, 1], ids=["the ears' hand", "the eyes' hand"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("escoba", {"target": 1}),
        ("mus", {"target": 12, "juegos": 1}),
        ("brisca", {"target": 1}),
        ("domino", {"target": 30}),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_other_hidden_cards_change_nothing_in_the_other_players_channel(
    launch, name, options, hidden, seed
):
    """At each position of a whole match, both twins are told from their first card on."""

    def other_channel(match):
        player = launch("play", name).sit(game.load(match.record()), "Ana=ears,Luis=eyes")
        frames = [zlib.crc32(player.pixels())]
        for key in REVIEW_KEYS + {
            "mus": ["x", "g"],
            "brisca": ["p", "b"],
            "domino": ["p", "5"],
        }.get(name, []):
            player.press(key)
        frames.append(zlib.crc32(player.pixels()))
        for card in my_cards(player) * (name == "mus" or match.turn == 0):
            player.click(card.center)
        sound = [entry | {"t": 0} for entry in player.entries if entry["kind"] in ("speech", "cue")]
        return (frames, player.texts("caption")) if hidden == 0 else sound

    compared, rng = 0, random.Random(seed)
    for match in positions(game.start(name, players=2, options=options, seed=seed), seed):
        if match.turn is not None and (twin := twin_with_other_cards(match, hidden, rng)):
            assert twin.view(hidden).hand != match.view(hidden).hand
            assert other_channel(twin) == other_channel(match)
            compared += 1
    assert compared >= 8


@pytest.mark.slow(but="mus")
@pytest.mark.parametrize(
    "argv",
    [
        "escoba --option target=2",
        "oca",
        "mus --option target=15 --option juegos=1",
        "brisca --option target=1",
        "tute --option target=1",
        "domino --option target=30",
    ],
)
def test_the_mouse_alone_plays_a_match_with_speech_off(launch, argv):
    player, rng = launch("play", *argv.split(), "--seed", "2"), random.Random(1)
    for _ in range(1500):
        if player.of("end"):
            break
        on_the_board = [spot for spot in player.hotspots() if spot.y > 40]  # Below the header.
        player.click(rng.choice(on_the_board[-8:]).center)
    assert player.of("end")
    assert player.of("key") == []


def until_hand_over(player, name):
    """Plays on by Enter, into the second round of cards."""
    for _ in range(200):
        if f"Le toca a {name}. Dejadle" in player.said[-1] and player.match.view(0).stock < 30:
            return
        player.press("enter")
    raise AssertionError("no hand-over")


def test_the_braille_line_never_joins_a_hand_to_the_hand_over(table):
    player = table("Ana=human,Luis=human", pace="normal")
    player.app.change(braille=True)
    until_hand_over(player, "Ana")
    assert (
        player.said[-1]
        == player.press("r")
        == "Le toca a Ana. Dejadle el ordenador y que pulse Intro."
    )


def test_a_click_on_my_cards_opens_nobody_elses_turn(launch):
    player = launch("play", "mus", pace="normal").sit(start(*FOUR[:2]), "Ana=human,Luis=human")
    player.press("space", "enter", "q")
    player.click(my_cards(player)[0].center)
    assert player.session.table.channels.ears == 0
    assert player.wait(30).endswith("Le toca a Luis. Dejadle el ordenador y que pulse Intro.")


def three_people(launch, **options):
    return launch("play", "mus", **options).sit(start(*FOUR), "Ana=ears,Bea=eyes,Cleo=eyes,easy")


def test_only_the_awaited_persons_own_device_confirms_a_hand_over(launch):
    player = three_people(launch)
    asked = "Le toca a Bea. Dejadle la pantalla y que pulse el botón."
    assert player.press("q").endswith(asked)
    assert player.press("enter") == asked
    assert my_cards(player) == []
    player.click(player.hotspots()[-1].center)
    assert len(my_cards(player)) == 4

    player.send(Event(pygame.AUDIODEVICEREMOVED, iscapture=0, which=2))
    for button in player.hotspots()[1:]:
        player.click(button.center)
    assert player.session.table.channels.ears is None


def test_a_list_left_open_by_somebody_who_has_handed_over_holds_nothing_up(launch):
    player = three_people(launch, pace="normal")
    player.press("space", "q", "space")
    for label in ("Soy Bea", "mus", "señas"):
        buttons = player.hotspots()
        player.click(buttons[-2 if label == "mus" else -1].center)
    assert list(player.session.pickers) == [1]
    player.press("enter", "enter")
    assert player.session.pickers == {}


def test_a_skip_is_made_up_for_to_each_person(table):
    player = table("Luis=eyes,Ana=ears", pace="normal")
    player.press("space")
    player.click(my_cards(player)[0].center)
    assert "Tus cartas: dos de tréboles" in player.wait(30)


def test_whoever_takes_over_hears_the_signs_made_meanwhile(launch):
    player = launch("play", "mus").sit(start(*FOUR), "Ana=human,Bea=human,easy,easy")
    assert "Seña de Chema: duples." in player.press("enter", "n", "p", "enter")
