"""Mus as it is heard."""

import threading

import pytest

import game
from game.cli.reports import replay
from game.games.mus.bots.levels import MusBot
from game.locales.languages import SHIPPED
from game.storage import files
from game.table.phase import Phase
from tests.rules.test_mus import play, start

HANDS = ("3o 10c 8o 8c", "9o 7o 5o 4o", "9c 9e 9b 6o", "1c 2e 7c 7e")
BOTS = "human,normal,normal,normal"


@pytest.fixture
def table(launch):
    def sit(moves="", hands=HANDS, seats=BOTS, *argv, narration="brisk", **options):
        """The moves are made before anybody sits down, and then told."""
        player = launch("play", "mus", *argv)
        player.app.change(chatter=False, narration=narration)
        return player.sit(play(start(*hands, **options), moves), seats)

    return sit


def test_my_hand_is_read_as_players_say_it(table):
    player = table()
    assert player.said[-2:] == ["Primer juego. Eres mano. Llevas dos reyes y dos sotas.", "¿Mus?"]
    assert player.press("d") == "Duples de reyes y sotas, juego de 40."
    assert (
        player.press("shift+m")
        == "Tus cartas: rey de copas, tres de oros, sota de oros y sota de copas."
    )
    assert player.press("2") == "Rey, 2 de 4."


def test_runs_of_passes_are_told_in_one_breath_from_each_seats_place(table):
    player = table("corto paso paso paso paso")
    assert "Pasan Maite, Chema y Lola. Grande en paso." in player.said
    assert [azimuth for name, azimuth in player.cues if name == "paso"] == [0, 75, 0, -75]


def test_bots_that_ask_for_mus_are_told_together_as_they_play(table):
    player = table(hands=("3o 10c 8o 8c", "9o 7o 5o 4o", "9c 6c 5c 4c", "8e 6e 5e 4e"))
    assert player.press("q").startswith("Mus. Maite, Chema y Lola: mus. Descarte:")


def test_facing_a_bet_i_hear_it_and_nothing_is_preselected(table):
    player = table("corto envido:2 quiero paso paso paso envido:5")
    assert player.said[-2:] == ["Pasan Maite y Chema. Lola: envido 5.", "¿Quieres?"]
    assert player.press("r") == "Chica: Lola envida 5. ¿Quieres?"
    assert player.press("c") == (
        "Chica: van 5, envite de Lola. Grande: 2, queridas. Eres mano. Es postre Lola."
    )
    assert player.press("p").startswith("Ahora no puedes.")
    assert player.press("enter") == "No quiero, 1 de 4."
    assert [player.press("tab") for _ in range(3)] == [
        "Quiero, 2 de 4.",
        "Subo, 3 de 4.",
        "Órdago, 4 de 4.",
    ]
    assert player.moves == []


def test_an_amount_is_typed_or_stepped(table):
    player = table("corto")
    assert player.press("e") == "¿Cuántas envidas? 2."
    assert [player.press(key) for key in ("down", "up", "tab", "1", "2", "backspace")] == [
        "2, es el tope.",
        "3",
        "4",
        "1",
        "12",
        "1",
    ]
    assert player.press("enter") == "Puedes envidar de 2 a 40. Lo dejo en 2."
    assert player.press("escape") == "Grande: ¿paso, envido u órdago?"
    assert player.press("1") == "Rey, 1 de 4."
    assert player.press("e", "1", "5", "enter").startswith("Envido 15.")
    assert player.moves[0] == (0, "envido:15")


def test_a_raise_is_so_many_more(table):
    assert "Maite: 5 más." in table("corto envido:2 envido:5 no-quiero").said


@pytest.mark.parametrize(
    ("moves", "key", "question", "move"),
    [
        ("corto", "o", "¿Echas órdago a grande?", "ordago"),
        ("corto paso paso paso ordago", "q", "¿Quieres el órdago a grande?", "quiero"),
    ],
)
def test_an_ordago_and_accepting_one_ask_first(table, moves, key, question, move):
    player = table(moves)
    asked = player.press(key)
    assert asked.startswith(question)
    assert asked.endswith("el juego entero. No, 2 de 2.")
    player.press("enter")
    assert player.moves == []
    player.press(key, "up", "enter")
    assert player.moves[0] == (0, move)


def test_discards_are_marked_and_read_back(table):
    player = table("mus mus mus mus")
    assert player.press("end", "x") == "Tiras la sota."
    assert player.press("3", "x") == "Tiras dos sotas."
    assert player.press("right") == "Sota, para tirar, 4 de 4."
    assert player.press("x", "enter").startswith("Dame una.")
    assert player.moves[0] == (0, "descarte:8o")


def test_with_nothing_marked_enter_offers_the_suggested_discard(table):
    player = table("mus mus mus mus", ("3o 10c 5b 4b", *HANDS[1:]))
    assert player.press("enter").startswith("Te propongo tirar el cinco y el cuatro.")
    assert player.moves == []
    player.press("enter")
    assert player.moves[0] == (0, "descarte:5b+4b")


def test_the_suggestion_is_made_before_the_key(table):
    player = table("mus mus mus mus", ("3o 10c 5b 4b", *HANDS[1:]))
    player.patient = False
    assert player.press("enter").startswith("Te propongo tirar el cinco y el cuatro.")


@pytest.fixture
def slow_expert(table, monkeypatch):
    """A player at the discard, whose expert has no answer until the returned function is called."""
    may_answer, advise = threading.Event(), MusBot.advise
    monkeypatch.setattr(
        MusBot, "advise", lambda *given, **more: may_answer.wait(30) and advise(*given, **more)
    )
    player = table()

    def answer():
        mark, player.patient = len(player.entries), True
        may_answer.set()
        player.settle()
        return " ".join(player.texts("speech", mark))

    player.patient = False
    player.sit(play(start("3o 10c 5b 4b", *HANDS[1:]), "mus mus mus mus"), BOTS)
    yield player, answer
    may_answer.set()


def test_a_suggestion_that_is_not_ready_holds_up_no_key_and_is_the_same(slow_expert):
    player, answer = slow_expert
    assert player.press("enter") == ""
    assert player.of("cue")[-1]["name"] == "choose"
    assert player.press("s").startswith("Piedras")
    assert answer().startswith("Te propongo tirar el cinco y el cuatro.")


def test_a_late_suggestion_leaves_the_players_own_marks_alone(slow_expert):
    player, answer = slow_expert
    player.press("enter", "x")
    assert answer() == ""
    player.press("enter")
    assert player.moves[0] == (0, "descarte:10c")


def test_the_count_shows_the_hands_and_explains_each_lance(table):
    moves = "corto paso paso paso paso envido:2 quiero envido:2 envido:3 quiero"
    said = table(moves, narration="full").said
    count = said[said.index("Juego sí: solo Chema y tú.") + 1 :][:6]
    assert count == [
        "Cartas arriba. Maite: caballo, siete, cinco y cuatro. "
        "Chema: tres caballos y seis; medias y juego de 36. Lola: dos sietes y dos ases; duples.",
        "Grande: ganas con dos reyes y dos sotas. Una piedra en paso, para vosotros.",
        "Chica: gana Lola con dos ases y dos sietes. 2 piedras del envite, para los rivales.",
        "Pares: ganas con duples de reyes y sotas. "
        "Diez piedras para vosotros: cinco del envite, tres de tus duples "
        "y dos de las medias de Chema.",
        "Juego: ganas con 40. "
        "Cuatro piedras para vosotros: dos de tu juego y dos del juego de Chema.",
        "Piedras: vosotros 15, los rivales 2.",
    ]  # fmt: skip


def test_the_score_is_in_piedras_and_amarracos(table):
    player = table("corto envido:7 envido:2 no-quiero no-quiero")
    assert player.press("s").startswith(
        "Piedras: vosotros 0; los rivales 7, un amarraco y dos. Juegos:"
    )


def test_my_signs_are_listed_and_made_once(table):
    player = table()
    assert player.press("g") == "¿Qué seña haces? Duples, 1 de 3."
    assert player.press("enter") == "Tu seña: duples."
    assert player.match.view(2).signs_seen[0].sign == "duples"
    assert player.press("pageup") == "Levantas las cejas: duples."
    assert table(signs=False).press("g") == "En esta mesa no hay señas."


def test_all_signs_at_once_is_not_offered_when_it_would_repeat_one(table):
    player = table()
    player.press("g", "enter")
    assert player.press("g", "end") == "Dos reyes, 2 de 2."


def test_the_list_of_signs_holds_the_narration_until_it_closes(launch):
    player = launch("play", "mus", pace="normal").sit(start(*HANDS), BOTS)
    question = player.press("space", "n", "g")
    assert player.wait(60) == ""
    assert player.press("t") == player.press("p") == question
    player.press("escape")
    assert player.wait(10).startswith("No hay mus.")


def test_a_sign_that_a_skip_passes_over_is_told_with_the_prompt(launch):
    player = launch("play", "mus", pace="normal").sit(start(*HANDS), BOTS)
    assert "Seña de Chema: medias." in player.press("space", "n", "space")


def test_my_partner_signs_after_the_cut_and_a_setting_makes_mine(table):
    player = table(narration="full")
    player.app.change(auto_signs=True)
    player.settle()
    heard = player.press("n")
    assert "Levantas las cejas: duples." in heard
    assert "Chema tuerce la boca: medias." in heard
    assert ("sign-medias", 0) in player.cues
    assert "Seña de Chema: medias." in player.press("d")
    uncaught = [
        made
        for made in player.match.record()["signs"]
        if made["seat"] % 2 and 0 not in made["caught"]
    ]
    assert len(uncaught) == 2
    assert "Pillas" not in heard


@pytest.mark.parametrize(
    ("partner", "remark"), [("10o 10e 10b 6o", "yo, mucho"), ("6c 5c 4c 1o", "yo, poco")]
)
def test_a_bot_leaves_the_answer_to_its_human_partner(table, tmp_path, partner, remark):
    player = table("corto paso envido:2", (*HANDS[:2], partner, HANDS[3]), narration="full")
    line = f"Chema: {remark}."
    assert player.said[-2:] == [line, "Grande: Maite envida 2. ¿Quieres?"]
    saved = tmp_path / "saved.json"
    saved.write_bytes(files.encode(player.session.seated.document()))
    assert replay(saved, player.app.words)[-1] == line


def test_the_first_set_up_asks_about_the_reyes_and_offers_the_sorteo(menu):
    player = menu()
    assert player.choose_game("Mus").startswith("¿A ocho reyes o a cuatro?")
    assert player.press("down", "enter").startswith("Mus a cuatro reyes")
    draw = player.choose("Sortear")
    assert draw.startswith("Sorteo. Tú, ")
    player.press("enter")
    mano = player.session.seated.seats[0].name
    assert (f"Es mano {mano}." if mano else "Eres mano.") in draw
    assert player.match.setup.preset == "cuatro"


@pytest.mark.slow(but="human,human-real=yes-short-en|easy,human,normal-corrido=yes-full-es")
@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("narration", ["full", "short"])
@pytest.mark.parametrize(
    ("seats", "option"),
    [
        ("human,human", "real=yes"),
        ("easy,human,normal", "corrido=yes"),
        (BOTS, "corrido=yes"),
        ("easy,easy,human,easy,easy", "real=no"),
        ("human,easy,human,easy,normal,expert", "signs=yes"),
    ],
)
def test_enter_alone_plays_any_table_to_its_end(launch, language, narration, seats, option):
    flags = f"--seats {seats} --option {option} --option target=20 --option juegos=2 --seed 3"
    player = launch("play", "mus", *flags.split(), "--lang", language)
    player.app.change(narration=narration)
    player.enter_to_the_end()
    assert player.of("end")[0]["winners"] == game.load(player.match.record()).winners != []


def test_at_the_count_the_lances_are_told_in_their_order(launch):
    player = launch("play", "mus", "--seed", "21", pace="normal")
    while player.session.table.phase is not Phase.WAITING_FOR_ENTER:
        player.press("enter")
    lances = [each.partition(":")[0] for each in player.press("c").split(". ")]
    assert lances[:4] == ["Grande", "Chica", "Pares", "Juego"]
