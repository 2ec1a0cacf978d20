"""Partners talking at Mus, the table's words, and what a player can find out."""

import re

import pytest

import game
from game.cli.reports import replay
from game.games.mus.bots.expert.beliefs import Beliefs
from game.games.mus.bots.levels import MusBot
from game.games.mus.bots.standing import standing_of
from game.games.mus.events import Talked
from game.games.mus.showdown import winning_cards
from game.games.mus.talking import STANDINGS
from game.storage import files
from tests.rules.test_mus import play, start

MINE, RIGHT, LEFT = "3o 10c 8o 8c", "9o 7o 5o 4o", "1c 2e 7c 7e"
GOOD, POOR = "10o 10e 10b 6o", "6c 5c 4c 1o"
BOTS = "human,normal,normal,normal"


@pytest.fixture
def table(launch):
    def sit(moves="", partner=POOR, seats=BOTS, narration="brisk", **options):
        match = play(start(MINE, RIGHT, partner, LEFT, **options), moves)
        player = launch("play", "mus")
        player.app.change(narration=narration)
        return player.sit(match, seats)

    return sit


@pytest.fixture
def bots_play(monkeypatch):
    """Gives a bot, by its seat, the move to make at grande."""
    choose = MusBot.choose

    def script(**by_seat):
        def scripted(bot, view):
            wanted = by_seat.get(f"seat{view.seat}", "")
            return wanted if wanted in view.moves and len(view.lances) == 1 else choose(bot, view)

        monkeypatch.setattr(MusBot, "choose", scripted)

    return script


def talk_of(match):
    return [(event.seat, event.word) for event in match.events if isinstance(event, Talked)]


@pytest.mark.parametrize(
    ("moves", "partner", "heard"),
    [
        ("", GOOD, "¿Corto? Chema: por mí corta, que llevo buenas."),
        ("", POOR, "¿Corto? Chema: yo necesito mus."),
        ("corto", GOOD, "¿Qué llevas? Chema: llevo mucho."),
        ("corto envido:2 envido:2 no-quiero", GOOD, "Chema: por mí quiere, que llevo mucho."),
        ("corto envido:2 envido:2 no-quiero", POOR, "Chema: por mí no quieras, que llevo poco."),
    ],
)
def test_my_partner_answers_truly_and_my_turn_stays_open(table, tmp_path, moves, partner, heard):
    player = table(moves, partner)
    assert player.press("a", "enter").endswith(heard)
    assert player.may_move
    assert player.moves == []
    assert player.press("a").startswith(heard[heard.index("Chema") :])
    assert not any("Preguntar" in each.label for each in player.session.acting.picker.choices)
    saved = tmp_path / "saved.json"
    saved.write_bytes(files.encode(player.session.seated.document()))
    assert heard.endswith(replay(saved, player.app.words)[-1])


def test_tu_mismo_leaves_the_answer_to_my_partner_in_those_words(table):
    player = table("corto paso paso paso envido:2", GOOD)
    heard = player.press("a", "end", "enter")
    assert heard.startswith("Tú mismo.")
    assert player.moves[0] == (0, "no-quiero")
    assert player.moves[1][0] == 2
    assert player.moves[1][1] != "no-quiero"


@pytest.mark.parametrize(
    ("moves", "wanted", "wish", "made"),
    [
        ("corto", "envido:2", "", "envido:2"),
        ("corto", "envido:2", "mine", "paso"),
        ("corto paso paso paso envido:2", "quiero", "", "no-quiero"),
        ("corto paso paso paso envido:2", "quiero", "yours", "quiero"),
    ],
)
def test_a_bot_heeds_dejame_a_mi_and_tu_mismo(launch, bots_play, moves, wanted, wish, made):
    bots_play(seat0=wanted)
    match = play(start(GOOD, RIGHT, MINE, LEFT), moves)
    if wish:
        match.talk(2, wish)
    player = launch("play", "mus").sit(match, "normal,normal,human,normal")
    assert player.moves[0] == (0, made)


@pytest.mark.parametrize(("keys", "answer"), [([], "strong"), (["down"], "yours")])
def test_a_bot_in_doubt_asks_me_and_waits_however_long(table, bots_play, keys, answer):
    bots_play(seat1="paso", seat2="ordago")
    player = table("corto")
    assert player.press("p").endswith("Chema: ¿Qué llevas? Contesta: Llevo mucho, 1 de 2.")
    assert player.wait(120) == ""
    assert player.press("h") == "Contesta: Llevo mucho, 1 de 2."
    resumed = game.load(player.match.record())
    assert (resumed.turn, resumed.awaited, resumed.events) == (2, 0, player.match.events)
    player.press(*keys, "enter")
    assert talk_of(player.match)[:2] == [(2, "ask"), (0, answer)]
    assert (2, "ordago") in player.moves


def test_a_partner_who_has_just_said_how_they_stand_is_not_asked_again(table, bots_play):
    bots_play(seat1="envido:2")
    player = table("corto")
    assert "Chema: yo, poco." in player.press("p")
    assert (
        player.press("a") == "Chema: yo poca cosa, tú mandas. ¿Qué dices? Decir cómo voy, 1 de 1."
    )
    assert "Chica" in player.press("escape", "n")
    assert player.press("a").startswith("¿Qué dices? Preguntar qué lleva")


def test_a_partner_who_has_been_asked_does_not_tell_me_again(table, bots_play):
    bots_play(seat1="envido:2")
    player = table("corto")
    assert player.press("a", "enter").endswith("Chema: llevo poca cosa.")
    assert "Chema: lo dicho, tú mandas." in player.press("p")


def test_a_question_that_was_left_unanswered_is_heard_on_resuming(table, bots_play, launch):
    bots_play(seat1="paso", seat2="ordago")
    table("corto").press("p")
    assert launch("resume").said[-1].endswith("Chema: ¿Qué llevas? Contesta: Llevo mucho, 1 de 2.")


def test_with_the_chatter_off_no_bot_asks(table, bots_play):
    bots_play(seat1="paso", seat2="ordago")
    player = table("corto")
    player.app.change(chatter=False)
    player.settle()
    player.press("p")
    assert (2, "ordago") in player.moves
    assert talk_of(player.match) == []


def test_two_people_at_one_computer_ask_and_answer_in_turn(table):
    player = table("corto", GOOD, "Ana=human,easy,Eva=human,easy")
    player.press("enter")
    assert "Eva" in player.press("a", "enter")
    assert player.press("enter").endswith("Contesta: Llevo mucho, 1 de 2.")
    player.press("enter", "enter")
    assert player.said[-1].endswith("Grande: ¿paso, envido u órdago?")
    assert talk_of(player.match) == [(0, "ask"), (2, "strong")]
    assert player.session.table.open_turn == 0


@pytest.mark.parametrize("key", ["enter", "p", "e"])
def test_my_question_is_told_and_ends_my_turn_though_my_partner_has_a_list_open(table, key):
    player = table("corto", GOOD, seats="ears,normal,eyes,normal")
    player.click_on("Hacer seña")
    assert player.press("a", "enter").startswith("¿Qué llevas?")
    assert player.match.awaited == 2
    assert not player.may_move
    assert player.press(key) == "Le toca al jugador 3."
    player.press("enter")
    assert player.moves == []
    player.click_on("Llevo mucho")
    player.press("p")
    assert talk_of(player.match)[:2] == [(0, "ask"), (2, "strong")]
    assert player.moves[0] == (0, "paso")


def test_the_rival_experts_use_what_they_overhear():
    def chance(*words):
        match = play(start(POOR, MINE, GOOD, LEFT), "corto paso")
        for word in words:
            match.talk(2, word)
        return game.bot("mus", "expert", seed=1).advise(match.view(1)).chance, match

    assert chance("nothing")[0] > chance()[0] > chance("mine")[0] > chance("strong")[0]
    beliefs = Beliefs(chance("strong")[1].view(1))
    assert beliefs.hands[2] @ beliefs.kinds.standing["grande"] > 0.78


@pytest.mark.slow
def test_whatever_is_said_of_a_hand_in_a_whole_match_is_true(launch):
    player = launch("play", "mus", "--seed", "2", "--option", "juegos=1")
    played = player.match
    for _ in range(400):
        if player.of("end"):
            break
        if player.may_move and player.session.offer(0).find("mus.talk"):
            player.press("a", "enter")
        player.press("enter")
    match, told = game.load(played.record()), 0
    assert match.events == played.events
    for seat in range(4):
        view = match.opening_view(seat)
        for event in match.view(seat).history:
            view = view.after(event)
            if isinstance(event, Talked) and event.seat == seat and event.word in STANDINGS:
                assert event.word == standing_of(view)
                told += 1
    assert told > 10


@pytest.mark.parametrize(
    "talk",
    [
        {"seat": 9, "word": "ask"},
        {"seat": 0, "word": "hola"},
        {"seat": 0, "word": "ask", "to": 1},
        {"word": []},
    ],
)
def test_a_record_with_impossible_talk_is_refused(talk):
    with pytest.raises(ValueError, match="talk"):
        game.load(start(MINE, RIGHT, POOR, LEFT).record() | {"talk": [{"after": 0, **talk}]})


@pytest.mark.slow
def test_each_bot_has_its_ways_unless_the_chatter_is_off_or_the_narration_short(launch):
    def calls(**settings):
        flags = ("--seats", "easy,normal,normal,normal", "--option", "juegos=1", "--seed", "5")
        player = launch("play", "mus", *flags)
        player.app.change(**{"chatter": True, "narration": "full"} | settings)
        player.enter_to_the_end()
        said = re.findall(r"(\w+): ([^.;]*quiero[^.;]*)\.", " ".join(player.said))
        return {name: {call for who, call in said if who == name} for name, _ in said}

    plain = {"quiero", "no quiero"}
    ways = [each - plain for each in calls().values()]
    assert sum(map(bool, ways)) >= 3
    assert len(set().union(*ways)) == sum(map(len, ways))
    for settings in ({"chatter": False}, {"narration": "short"}):
        assert set().union(*calls(**settings).values()) == plain


def test_a_pair_goes_adentro_and_then_se_sale_with_no_stones_beyond_the_target(table):
    counted = "corto paso paso paso paso paso paso paso paso paso paso"
    assert "Piedras: vosotros 6, los rivales 1. Estáis adentro." in table(counted, target=10).said
    player = table(counted, target=5, juegos=1)
    assert "¡Os salís! Juego para vosotros." in player.said
    assert "¡Habéis ganado la partida!" in player.said  # With no tally of the one juego.
    assert player.session.acting.narrator.scores(player.match.view(0)).startswith(
        "Piedras: vosotros 5,"
    )


def test_the_queries_tell_who_holds_pares_and_how_many_cards_each_drew(table):
    moves = "mus mus mus mus descarte:8o descarte:9o+7o descarte:6c+5c+4c descarte:1c"
    player = table(moves)
    assert player.press("c").endswith("Cartas pedidas: tú una, Maite dos, Chema tres, Lola una.")
    player = table("corto" + " paso" * 8)
    assert player.press("c").endswith("Es postre Lola. Con pares: Lola y tú.")


def test_one_key_repeats_the_last_count_during_the_next_hand(table):
    assert table().press("shift+c") == "Aún no se ha contado ninguna mano."
    player = table("corto" + " paso" * 10)
    count_in_full = player.press("shift+c")
    player = table("corto" + " paso" * 10, narration="full")
    first = next(n for n, line in enumerate(player.said) if line.startswith("Cartas arriba"))
    last = next(n for n, line in enumerate(player.said) if line.startswith("Piedras:"))
    count = " ".join(player.said[first:last])
    assert player.session.acting.view.hand_number == 2
    assert player.press("shift+c") == count == count_in_full


def test_several_signs_are_made_in_one_visit_and_read_by_player_partner_first(table):
    player = table(partner="10o 10e 9b 1o", narration="full")
    assert player.press("g", "end", "enter") == (
        "Levantas las cejas y te muerdes el labio: duples y dos reyes."
    )
    assert "Chema se muerde el labio y guiña un ojo: dos reyes y treinta y una." in player.press(
        "n"
    )
    assert re.search(
        r"40\. Señas de Chema: dos reyes y treinta y una\. .*Tus señas: duples y dos reyes\.$",
        player.press("d"),
    )


@pytest.mark.slow
def test_enters_suggested_discard_is_the_hints(launch):
    for seed in range(6):
        match = play(game.start("mus", players=4, seed=seed), "mus mus mus mus")
        player = launch("play", "mus").sit(match, BOTS)
        player.press("enter", "enter")
        advised = play(game.start("mus", players=4, seed=seed), "mus mus mus mus").view(0)
        assert player.moves[0] == (0, game.bot("mus", "expert", seed=0).advise(advised).move)


def test_the_cards_that_win_each_lance_are_marked_as_it_is_counted():
    match = play(
        start("10o 10c 9c 1o", RIGHT, "6c 5c 4c 3b", "1c 2e 6e 7e"), "corto" + " paso" * 10
    )
    view, marked = match.opening_view(0), {}
    for event in match.view(0).history:
        view = view.after(event)
        if view.count:
            marked[view.count[-1].name] = " ".join(sorted(map(str, winning_cards(view))))
    whole = "10c 10o 1o 9c"
    assert marked == {"grande": whole, "chica": "1c 2e 6e 7e", "pares": "10c 10o", "juego": whole}


@pytest.mark.slow
def test_the_review_jumps_by_hand(launch):
    player = launch("play", "mus", "--seed", "1", "--option", "juegos=1")
    player.enter_to_the_end()
    assert "Con H saltas" in player.press("ctrl+r", "enter")
    second, third = player.press("h"), player.press("h")
    assert second.startswith("Mano 2. ")
    assert third.startswith("Mano 3. ")
    assert second.partition(" lleva")[0] != third.partition(" lleva")[0]
    assert player.press("down", "down", "shift+h") == third
    assert player.press("shift+h") == second
    assert player.press("end", "shift+h", "h") == "No hay más apartados."


def test_left_and_right_change_what_is_reviewed(launch):
    player = launch("play", "mus", "--seed", "1", "--option", "juegos=1")
    player.enter_to_the_end()
    assert player.press("ctrl+r", "end", "right") == "La última mano."
    assert "Con H saltas" not in player.press("home", "enter")
    assert player.press("escape", "end", "left") == "Toda la partida."


def test_the_set_up_gives_a_bot_a_temper_which_its_save_keeps(menu, launch):
    player = menu()
    player.choose_game("Mus")
    player.press("enter")
    player.choose("Asiento 3")
    player.choose("Carácter")
    player.choose("Valiente")
    assert "Chema, ordenador normal, valiente" in player.press("escape")
    player.choose("Empezar")
    player.press("enter")
    bots = launch("resume").session.table.referee.bots
    assert [(bots[n].temper, bots[n].is_beside_a_person) for n in (1, 2)] == [
        *(("balanced", False), ("bold", True))
    ]
    seats = launch("play", "mus", "--seats", "human,Eva=expert:prudent").session.seated.seats
    assert (seats[1].name, seats[1].temper) == ("Eva", "prudent")


def test_a_new_keys_default_gives_way_to_a_stored_binding(launch, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "keys": {"table.scores": ["a"]}}')
    player = launch("play", "mus")
    assert player.app.keymap.rejected == []
    assert player.press("enter", "a").startswith("Piedras:")
    assert player.press("ctrl+shift+a").startswith("¿Qué dices? Preguntar si corto")
