"""The Oca as it is heard in the long form."""

import pytest

import game
from game.games.oca.board import board, cells
from game.games.oca.narration import step_cue
from game.locales.languages import SHIPPED
from tests.rules.test_oca import TO_62
from tests.support.player import in_full


@pytest.fixture
def table(launch):
    def sit(rolls, *argv, seats="human,easy", **options):
        match = game.start("oca", players=len(seats.split(",")), chance=rolls, seed=1)
        return in_full(launch("play", "oca", *argv, **options)).sit(match, seats)

    return sit


def steps(player, token):
    return [azimuth for name, azimuth in player.cues if name == token]


def test_the_die_rattles_the_number_is_said_and_the_token_steps(table):
    player = table([3, 2], pace="normal")
    assert player.press("enter") == ""
    assert player.cues[-1] == ("die", 0)
    assert player.wait(0.6) == "Sacas un 3."
    assert steps(player, "token-1") == []
    assert player.wait(30) == "Casilla 4. Maite saca un 2. Casilla 3. Te toca tirar."
    mine = steps(player, "token-1")
    assert len(mine) == 3
    assert mine == sorted(set(mine))
    assert steps(player, "token-2") == mine[:2]


def test_whoever_skips_their_own_walk_is_told_where_it_ended_and_nobody_else_is(table):
    player = table([3, 2, 1, 2, 1], pace="normal")
    player.press("enter")
    assert player.press("space") == "Estás en la 4. Te toca tirar."
    player.press("enter")
    assert player.press("space") == "Estás en la 9. Tira otra vez."
    player.press("enter")
    assert any("Casilla 11" in player.wait(0.1) for _ in range(100))
    assert player.press("space") == "Te toca tirar."


def test_the_token_moves_on_the_screen_in_step_with_its_sound(table):
    player = table([6, 1], pace="normal")
    player.press("enter")
    seen = {}
    while len(steps(player, "token-1")) < 6:
        player.wait(0.02)
        walking = player.scene._moment()[0] or player.session.on_screen.view
        seen[len(steps(player, "token-1"))] = walking.scores[0]
    assert seen == {heard: 1 + heard for heard in range(7)}


def test_each_kind_of_square_has_its_sound_and_its_words(table):
    player = table([4, 3, 1, 1])
    assert "Casilla 5. ¡De oca a oca y tiro porque me toca! A la 9. Tira otra vez." in player.press(
        "enter"
    )
    assert "me lleva la corriente! Atrás, a la 6." in player.press("enter")
    assert {"oca", "puente"} <= {name for name, _ in player.cues}
    player.press("shift+b", "home")
    for _ in range(22):
        player.press("down")
    kinds = {square.kind for square in board(player.match.setup).values()} - {"plain"}
    assert kinds <= {name for name, _ in player.cues}


def test_a_bounce_is_heard_going_back(table):
    player = table([*TO_62, 3])
    while player.match.scores[0] != 62:
        player.press("enter")
    assert player.press("6") == "Con un 6, de rebote: 58, la muerte: se vuelve a la 1."
    mark = len(player.cues)
    assert "¡Te pasas de la meta y rebotas! Casilla 61. A 2 de la meta." in player.press("enter")
    assert [name for name, _ in player.cues[mark:]][:5] == ["die", *["token-1"] * 3, "bounce"]


def test_the_keys_tell_where_things_are(table):
    player = table([2, 6], "--lang", "en")
    player.press("enter")
    assert player.press("u").startswith("You roll a 2. Square 3. Carmen rolls a 6.")
    assert player.press("c") == "You are on 3. Carmen is on 7."
    assert player.press("m") == "You are on 3. 60 to go."
    assert player.press("d").startswith("Ahead: a goose in 2; a bridge in 3; a goose in 6;")
    assert player.press("4") == "With a 4: Square 7. Carmen is there."
    assert player.press("b") == "Walking the board. Square 3. You are there."
    assert player.press("tab", "tab") == "5, a goose: fly to 9 and roll again."
    assert player.press("shift+b", "down", "down").startswith("9, a goose")
    assert player.press("enter") == "Your roll."
    assert len(player.moves) == 2


def test_missed_turns_say_who_and_for_how_long(table):
    player = table([1, 5, 2, 1, 1], seats="Ana=human,Luis=human")
    player.press("enter", "enter", "enter")
    assert "Luis se queda a dormir y pierde un turno." in player.press("enter")
    assert player.press("c").endswith("Luis, en la 19, la posada: un turno sin tirar.")
    assert (
        "Luis pierde el turno en la posada, pero en el siguiente ya tira. Ana, te toca"
        in player.press("enter")
    )


WELL_ALONE = [4, 5, 5, 4, 4, 5, 5, 4]


def test_the_well_and_being_freed_are_announced(table):
    player = table([*WELL_ALONE, 2])
    heard = player.press(*["enter"] * 4)
    assert "¡Al pozo! No sales hasta que alguien pase por ahí." in heard
    assert "¡Maite te saca del pozo!" in heard
    assert "Maite sigue en el pozo." in player.press("enter")


@pytest.mark.parametrize(
    ("key", "line"), [("home", "Maite, dos: a la 33."), ("end", "Maite saca un 2.")]
)
def test_a_person_left_in_the_well_is_offered_the_rest_quickly(launch, key, line):
    match = game.start("oca", players=2, first=1, chance=[*WELL_ALONE, 2], seed=1)
    player = in_full(launch("play", "oca")).sit(match, "human,easy")
    heard = player.press(*["enter"] * 4)
    assert "Nadie viene por detrás para sacarte del pozo" in heard
    assert heard.endswith("¿Quieres oír el resto deprisa? Sí, deprisa, 1 de 2.")
    assert player.press(key, "enter").startswith(line)
    assert ("choose", 0) in player.cues
    player.enter_to_the_end()


@pytest.mark.slow(but="es$|^es")
@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize(
    "seats", ["human,easy", "human,eyes,ears,easy,human,expert", "easy,easy,easy"]
)
@pytest.mark.parametrize("narration", ["full", "short"])
def test_enter_alone_plays_any_table_to_its_end(launch, language, seats, narration):
    player = launch("play", "oca", "--seats", seats, "--lang", language, "--seed", "11")
    player.app.change(narration=narration)
    player.enter_to_the_end()
    assert player.of("end")[0]["winners"] == player.match.winners != []


def test_a_step_sounds_higher_toward_the_goal_and_from_where_its_square_is_drawn():
    cues = {square: step_cue(0, square) for square in cells()}
    pitches = [cue.semitones for cue in cues.values()]
    assert pitches == sorted(set(pitches))
    by_column = [cues[square].azimuth for square in sorted(cues, key=lambda n: cells()[n][0])]
    by_row = [cues[square].distance for square in sorted(cues, key=lambda n: -cells()[n][1])]
    assert (by_column, by_row) == (sorted(by_column), sorted(by_row))
    assert (by_column[0], by_column[-1], by_row[0], by_row[-1]) == (-75, 75, 0, 1)
