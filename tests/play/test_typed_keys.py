"""Outside a field, text that comes with no key stands for keys. The hook is tested under Wine."""

import pytest


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("sC1 ,.", "s shift+c 1 space comma period"),
        ("\t\x1b\x1b\r\n", "tab escape escape enter enter"),
        (";>\x1a\x12", "shift+comma shift+period ctrl+z ctrl+r"),
    ],
)
def test_text_does_what_its_keys_do(launch, text, keys):
    by_keys = launch("play", "escoba", "--seed", "4")
    by_keys.press("enter", *keys.split())
    by_text = launch("play", "escoba", "--seed", "4")
    by_text.type(f"\r{text}")
    assert by_text.said == by_keys.said


@pytest.mark.parametrize("text", ["😀", "İ", "\u0301", "\0"])
def test_text_that_stands_for_no_key_is_answered(launch, text):
    assert "F1" in launch("play", "oca").type(text)


def test_text_types_in_a_field_where_its_enter_and_backspace_still_act(launch):
    player = launch("play", "oca")
    player.type("\r\x13Ocas\b\r")
    assert player.app.saves.has_name("Oca")


def test_an_amount_is_typed_at_mus(launch):
    player = launch("play", "mus", "--seed", "1")
    player.type("\rne12\r")
    assert (0, "envido:12") in player.moves
