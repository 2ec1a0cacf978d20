"""The page in Chromium as a phone, on a real link to the program."""

import json
from itertools import product
from urllib.parse import urlsplit

import pytest

import game
from game.art.cards import BACK
from game.art.portraits import WOMEN, Portrait
from game.engine.cards import DECK
from game.games.domino.pictures import OpenEnd, TileFace
from game.games.domino.tiles import NUMBERS, TILES
from game.games.mus.words.hand_words import face_of
from game.games.oca.pictures import BoardPicture
from game.games.parchis import pictures as parchis
from game.kit.track.pictures import token_picture
from game.phone.files import PAGE, file_at
from game.phone.pictures import Pictures
from tests.support.browsers import links_of
from tests.support.handsets import from_the_menu
from tests.support.network import Tap
from tests.support.parchis import arranged, squares
from tests.support.processes import until

ESCOBA = "play escoba --preset quince --seats Ana=phone,Eva=phone --seed 8"
MUS = "play mus --seats Ana=phone,Eva=phone --seed 3"


@pytest.fixture
def seated(computer, phone):
    def sit(argv, **options):
        host = computer(argv)
        phones = [phone(url, **options) for url in links_of(host).values()]
        for each in phones:
            each.is_let_in()
        host.key("Return")
        phones[0].shows("Te toca")
        return host, *phones

    return sit


@pytest.fixture
def over_wifi(computer, phone):
    """Ana is to play, and Eva's phone is on a link that can be cut."""
    host = computer(ESCOBA)
    port = urlsplit(links_of(host)[0]).port
    with Tap(port) as wifi:
        ana = phone(links_of(host)[0])
        eva = phone(links_of(host)[1].replace(f":{port}", f":{wifi.port}"))
        eva.is_let_in()
        host.key("Return")
        eva.shows("Le toca a Ana")
        yield host, ana, eva, wifi


def test_each_line_is_announced_once_an_answer_twice_and_my_turn_vibrates(in_browsers):
    _, ana, eva = in_browsers(ESCOBA)
    ana.tap("7b")
    eva.shows("Te toca")
    assert eva.announced[-3:] == [
        "Le toca a Ana.",
        "Ana juega el siete de bastos y coge la sota de oros.",
        "Te toca.",
    ]
    assert len(set(eva.announced)) == len(eva.announced)
    assert [each.page.evaluate("buzzes") for each in (ana, eva)] == [1, 1]
    for times in (1, 2):
        eva.from_more("table.scores")
        assert eva.announced[-times:] == ["Marcador: tú 0, Ana 0. Se juega a 21."] * times
    *_, first, again = eva.page.locator("#live p").all_text_contents()
    assert first != again  # Or Orca would say nothing.
    assert eva.page.eval_on_selector_all("main button", "all => all.length") == 6
    assert not any("/sounds/" in url for url in eva.requests)
    eva.page.locator("summary").tap()
    eva.page.locator("#sound").tap()
    eva.page.locator("summary").tap()
    eva.tap(eva.playable[0])
    until(
        lambda: eva.page.evaluate("0") or any("/sounds/lay" in url for url in eva.requests), "a cue"
    )


@pytest.mark.slow
def test_a_match_that_is_left_takes_its_cards_off_the_page(in_browsers):
    host, ana, _ = in_browsers(ESCOBA)
    from_the_menu(host, "Guardar y salir")
    ana.shows("Tienes el asiento 1")
    assert ana.page.locator("main .piece").count() == 0
    host.choose("Continuar")
    ana.shows("Te toca")
    assert ana.playable == ["2e", "5e", "7b"]


def test_a_confirmed_capture_says_yes_in_words_and_not_me_is_no_lost_tap(in_browsers):
    _, ana, _ = in_browsers(ESCOBA, size=(320, 568))
    ana.from_more("confirm-cards")
    ana.tap("7b")
    ana.shows("Sí", "#moves")
    assert ana.page.locator("#moves img").count() == 0
    ana.from_more("not-me")
    ana.shows("¿Quién eres?")
    assert ana.page.inner_text("#offline") == ""


def test_a_double_tap_plays_once_and_a_screen_that_changes_under_a_finger_plays_nothing(seated):
    host, ana = seated("play oca --seats Ana=phone,easy --seed 3")

    def my_rolls():
        ana.page.wait_for_timeout(500)
        ana.shows("Te toca")
        return sum(seat == 0 for seat, _ in host.moves)

    box = ana.button("roll").bounding_box()
    # The second comes as soon as the button is back, however fast or slow this machine is.
    ana.page.evaluate("""async () => {
        const now = performance.now();
        performance.now = () => now;
        document.querySelector("[data-key=roll]").click();
        while (announced.filter((line) => line === "Te toca tirar.").length < 2) {
            await new Promise((done) => setTimeout(done, 5));
        }
        document.querySelector("[data-key=roll]").click();
        delete performance.now;
    }""")
    assert my_rolls() == 1
    ana.page.mouse.move(box["x"] + 20, box["y"] + 20)
    ana.page.mouse.down()
    ana.page.evaluate("document.querySelector('[data-key=roll]').click()")
    assert my_rolls() == 2
    ana.page.mouse.up()
    assert my_rolls() == 2


@pytest.mark.slow
@pytest.mark.parametrize("is_shown_between", [True, False])
def test_a_double_tap_for_a_suggestion_throws_no_card_away(seated, is_shown_between):
    host, *phones = seated(MUS.replace("Eva=phone", "Eva=phone,Luis=phone,Rosa=phone"))
    for each in phones:
        each.tap("mus")
    ana = phones[0]
    ana.shows("tirar", "#note")
    ana.page.wait_for_timeout(500)
    ana.page.evaluate(
        """async (waits) => {
            const now = performance.now();
            performance.now = () => now;
            const button = document.querySelector("[data-key=discard]");
            button.click();
            while (waits && !button.textContent.includes("Tirar")) {
                await new Promise((done) => setTimeout(done, 5));
            }
            button.click();
            delete performance.now;
        }""",
        is_shown_between,
    )
    ana.hears("Te propongo")
    ana.page.wait_for_timeout(500)
    assert host.moves[-1] == (3, "mus")
    ana.tap("discard")
    assert host.moves[-1][1].startswith("descarte:")


@pytest.mark.slow
def test_an_update_keeps_the_focus_and_the_marks_and_so_does_a_reload(seated):
    host, ana, eva, luis, rosa = seated(MUS.replace("Eva=phone", "Eva=phone,Luis=phone,Rosa=phone"))
    for each in (ana, eva, luis, rosa):
        each.tap("mus")
    ana.shows("tirar", "#note")
    card = until(lambda: ana.playable, "the cards")[1]
    ana.tap(card)
    ana.button(card).focus()
    luis.tap("mus.signs")
    luis.tap("choice-0")
    ana.hears("Luis ")
    assert ana.page.evaluate("document.activeElement.dataset.key") == card
    ana.page.reload()
    ana.shows("Te toca")
    assert ana.button(card).get_attribute("aria-pressed") == "true"
    ana.tap("discard")
    assert host.moves[-1] == (0, f"descarte:{card}")
    assert ana.page.evaluate("document.activeElement.textContent") == "Tus jugadas"


@pytest.mark.slow
def test_after_a_long_outage_it_is_back_with_no_tap_and_hears_what_it_missed(over_wifi):
    host, ana, eva, wifi = over_wifi
    wifi.cut()
    eva.shows("Sin conexión", "#offline")
    assert eva.violations() == []
    ana.tap("7b")
    host.hear("Le toca a Eva, pero su móvil no está conectado.")
    eva.shows("misma wifi", "#offline")
    wifi.is_cut = False
    eva.shows("Te toca")
    eva.page.locator("#offline:empty").wait_for(state="attached")
    assert eva.announced[-3:] == [
        "Mientras no estabas:",
        "Ana juega el siete de bastos y coge la sota de oros.",
        "Te toca.",
    ]


@pytest.mark.slow
def test_a_link_that_dies_in_silence_is_replaced_and_loses_no_line(over_wifi):
    _, ana, eva, wifi = over_wifi
    wifi.silence()
    ana.tap("7b")
    eva.shows("Te toca")
    assert eva.announced.count("Ana juega el siete de bastos y coge la sota de oros.") == 1
    assert sum(frame["type"] == "welcome" for frame in eva.frames) > 1


@pytest.mark.slow
def test_what_is_said_while_the_page_is_hidden_is_announced_on_waking(seated):
    _, ana, eva = seated(ESCOBA)
    hide = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    eva.shows("Le toca a Ana")
    eva.page.evaluate(hide, True)
    ana.tap("7b")
    eva.shows("Te toca")
    assert eva.announced[-1] == "Le toca a Ana."
    eva.page.evaluate(hide, False)
    eva.hears("Mientras no estabas")
    assert eva.announced.count("Ana juega el siete de bastos y coge la sota de oros.") == 1


@pytest.mark.slow
def test_joining_by_address_and_code_with_a_name_that_stays_text(computer, phone):
    host = computer("play oca --seats phone,phone")
    code = host.hear("código").partition("código: ")[2][:7]
    ana = phone(links_of(host)[0].partition("#")[0], locale="en-GB", size=(320, 568))
    ana.shows("Type the code")
    for typed, answer in (("0", "not the code"), (code, "name")):
        assert ana.violations() == []
        ana.page.get_by_label("Code").fill(typed)
        ana.page.keyboard.press("Enter")
        ana.shows(answer)
    assert ana.violations() == []
    ana.page.get_by_label("Your name").fill("<b>Ana<img src=x>")
    ana.page.keyboard.press("Enter")
    host.hear("Llega <b>Ana<img src=x>")
    ana.is_let_in()
    assert ana.violations() == []
    host.key("Return")
    ana.shows("<b>Ana<img src=x>", "#players")
    assert not any(url.endswith("/x") for url in ana.requests)
    assert ana.page.get_attribute("html", "lang") == "en"


PARCHIS = "play parchis --preset rapido --seats phone,easy --seed 16"
SHAPES = {
    "small": {"size": (320, 568)},
    "dark landscape": {"size": (740, 360), "color_scheme": "dark", "reduced_motion": "reduce"},
    "large text": {"size": (320, 568), "color_scheme": "dark"},
}


@pytest.mark.slow(but="oca-small")
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("argv", "taps"),
    [
        (
            MUS,
            "0:mus 1:mus 0:discard 0:discard 1:discard 1:discard 0:corto 0:envido 0:bet 1:ordago",
        ),
        (ESCOBA, "0:7b 1:9o 0:5e 0:cancel 0:table.hint"),
        ("play oca --seats phone,phone,easy,easy,easy,easy --seed 3", "0:roll"),
        ("play tute --seats phone,easy,phone,easy --seed 2", "0:3b 1:table.hint"),
        ("play domino --seats phone,phone --seed 7", "0:5-5 1:5-2 0:5-3 1:3-2 1:end-left"),
        (PARCHIS, "0:roll 0:roll 0:roll 0:table.hint 0:move-5"),
    ],
    ids=["mus", "escoba", "oca", "tute", "domino", "parchis"],
)
def test_axe_finds_nothing_and_every_target_is_large_enough(in_browsers, shape, argv, taps):
    _, *phones = in_browsers(argv, **SHAPES[shape])
    for each in phones * (shape == "large text"):
        each.page.evaluate("document.documentElement.style.fontSize = '200%'")
        each.page.locator("body.large-text").wait_for()
    for seat, key in (tap.split(":") for tap in taps.split()):
        phones[int(seat)].tap(key)
        assert phones[int(seat)].violations() == [], key
    ana = phones[0]
    ana.page.locator("summary").tap()
    assert ana.violations() == []
    ana.tap("table-rules-title")
    assert ana.page.locator("dialog p").count() > 3
    assert ana.violations() == []


def test_the_page_with_all_the_art_of_any_game_is_under_150_kb(launch):
    def weight(art):
        pictures = Pictures()
        for picture, is_small in product(art, (False, True)):
            pictures.name(picture, is_small)
        return len(json.dumps(pictures.take_unsent()))

    page = sum(path.stat().st_size for path in PAGE.iterdir())
    page += weight(Portrait(looks) for looks in WOMEN[:6])
    for name, preset in (
        ("escoba", "francesa"),
        ("escoba", "quince"),
        ("mus", "ocho"),
        ("tute", "tute"),
    ):
        narrator = launch("play", name, "--preset", preset).session.acting.narrator
        faces = (
            face_of(card, narrator.setup, narrator.words) if name == "mus" else narrator.face(card)
            for card in DECK
        )
        assert page + weight([*faces, BACK]) < 150_000
    ends = [OpenEnd(number, is_disc) for number in NUMBERS for is_disc in (False, True)]
    assert page + weight([*map(TileFace, (*TILES, None)), *ends]) < 150_000
    board = BoardPicture(game.start("oca", players=6).setup)
    assert page + weight([board, *map(token_picture, range(6))]) < 150_000
    marks = [parchis.MoveMark(0, n, is_landing) for n in range(1, 5) for is_landing in (0, 1)]
    assert page + weight([parchis.BoardPicture(), *marks, *map(token_picture, range(4))]) < 150_000


def test_a_tap_on_the_board_moves_the_nearest_piece_which_hops_to_its_square(
    in_browsers, monkeypatch
):
    arranged(monkeypatch, "10 11", "")
    host, ana = in_browsers("play parchis --seats phone,easy --seed 0", size=(320, 568))
    ana.tap("roll")
    mark = ana.page.locator('[data-key="from-11"]')
    mark.wait_for()
    ana.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (stops, ...rest) {
            window.hops ??= stops.length - 1;
            return animate.call(this, stops, ...rest);
        };
    }""")
    ana.page.locator("main:not(.settling)").wait_for()
    box = mark.bounding_box()
    ana.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    ana.shows("A la 15", "#news")
    assert squares(host.match, 0) == "15 10 casa casa"
    assert ana.page.evaluate("window.hops") == 4


@pytest.mark.slow(but="360")
@pytest.mark.parametrize("size", [(360, 740), (320, 568), (740, 360)], ids="{0[0]}".format)
def test_a_grave_yes_is_never_where_the_last_tap_was(in_browsers, size):
    host, ana, eva = in_browsers(MUS, size=size)
    ana.tap("corto")
    for phone, move in ((ana, "ordago"), (eva, "quiero")):
        phone.shows("Te toca")
        tapped = phone.button(move).bounding_box()
        phone.tap(move)
        phone.shows("juego entero", "#note")
        yes = phone.button("choice-0").bounding_box()
        assert yes["y"] + yes["height"] < tapped["y"] or tapped["y"] + tapped["height"] < yes["y"]
        assert 0 <= yes["y"] <= size[1] - yes["height"]
        assert move not in [made for _, made in host.moves]
        phone.tap("choice-0")
        assert move in [made for _, made in host.moves]


@pytest.mark.slow
def test_an_advised_move_has_a_star_and_a_reader_is_told(in_browsers):
    _, ana, _ = in_browsers(ESCOBA)
    ana.tap("table.hint")
    ana.shows("recomendada", "#hand")
    assert ana.page.get_by_role("button", name="recomendada").count() == 2
    star = "(button) => getComputedStyle(button, '::after').clipPath"
    assert [ana.button(card).evaluate(star)[:4] for card in ("7b", "2e")] == ["poly", "none"]
    assert ana.violations() == []


def test_the_page_takes_its_direction_from_its_language_but_the_hand_keeps_its_order(
    home, in_browsers, caplog
):
    (home / "locales/he").mkdir(parents=True)
    _, ana, _ = in_browsers(ESCOBA)

    def places(selector):
        boxes = ana.page.locator(selector).all()
        return [each.bounding_box()["x"] for each in boxes]

    assert places("#players li") == sorted(places("#players li"))
    ana.page.click("#more summary")
    ana.page.select_option("#language", "he")
    ana.shows("", where="html[dir=rtl]")
    assert places("#players li") == sorted(places("#players li"), reverse=True)
    assert places("#hand .piece") == sorted(places("#hand .piece"))
    assert ana.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert b'dir="rtl"' in file_at("/", "he")[0]
    caplog.clear()  # This language has no messages of its own.
