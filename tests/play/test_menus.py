import pytest


def test_a_quick_match_is_two_presses_away_and_asks_its_question_once(menu):
    player = menu()
    assert player.press("enter").startswith("¿Por suma o de quince? Por suma, 1 de 2.")
    assert "Te toca." in player.press("down", "enter")
    assert player.match.setup.preset == "quince"

    player = menu()
    assert player.choose("Partida rápida").endswith("Pulsa Intro para empezar.")
    assert "Te toca." in player.press("enter")
    assert player.match.setup.preset == "quince"


def test_a_table_is_set_up_without_arrows_and_remembered(menu):
    player = menu()
    player.choose("Escoba")
    player.press("enter", "tab", "enter", "end")
    assert player.press("enter") == "Variante: Scopone, 2 de 13."
    player.choose("Puntos para ganar")
    assert player.press("home", "enter").startswith("Puntos para ganar: 11,")
    assert player.choose("Científico").startswith("Científico: sí,")
    player.choose("Asiento 3, equipo 1")
    player.choose("Quién juega")
    player.choose("Ordenador fácil")
    player.choose("Nombre")
    player.type("Íñigo")
    player.press("enter")
    assert "Asiento 3, equipo 1: Íñigo, ordenador fácil" in player.press("escape")
    assert player.choose("Empezar").startswith(
        "Scopone, a 11 puntos. Juegas con Íñigo contra Maite y Chema."
    )
    assert len(player.match.view(0).hand) == 10

    assert menu().choose("Escoba").startswith("Scopone, a 11 puntos.")


def test_menus_say_where_they_end(menu):
    player = menu()
    first = player.press("up")
    assert "1 de " in first
    assert player.cues[-1] == ("edge", 0)
    assert player.press("end") == player.press("down")
    assert player.cues[-1] == ("edge", 0)


def test_leaving_asks_first(menu):
    player = menu()
    assert player.press("escape") == "¿Salir de Sobremesa? Sí, 1 de 2."
    player.press("escape")
    assert player.app.running
    player.press("enter", "enter", "escape")
    assert player.choose("Guardar y salir").startswith("¿Dejar la mesa? La partida queda guardada.")
    assert "Continuar: Escoba, 1 de" in player.press("enter")
    player.press("escape", "enter")
    assert not player.app.running


def test_the_tables_menu_lists_each_action_with_its_key_and_runs_it(launch):
    player = launch("play", "escoba")
    player.press("enter", "escape")
    assert player.choose("Marcador: S,") == player.press("s") == player.press("escape", "s")


def test_the_rules_are_those_of_this_table(launch):
    def rules(*flags):
        player = launch("play", "escoba", *flags)
        return " ".join([player.press("ctrl+f1"), *(player.press("down") for _ in range(20))])

    assert "sumen quince" in rules("--preset", "quince")
    assert "sumen quince" not in rules()
    assert "primiera" in rules("--option", "primiera=yes")
    assert "primiera" not in rules()


def test_help_reaches_the_diagnosis(menu, home):
    player = menu()
    player.choose("Ayuda")
    player.choose("Diagnóstico")
    assert str(home) in player.press("down", "down")


@pytest.mark.parametrize(
    ("variables", "greeting"),
    [
        ({"LANG": "en_GB.UTF-8"}, "Press Enter"),
        ({"LANG": "es_AR.UTF-8"}, "Pulsa Intro"),
        ({"LANG": "eu_ES.UTF-8"}, "Pulsa Intro"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "en_US.UTF-8"}, "Press Enter"),
    ],
)
def test_the_language_is_the_systems_and_otherwise_spanish(
    launch, monkeypatch, variables, greeting
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert greeting in launch("play", "escoba").said[0]
