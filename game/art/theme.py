"""The colour themes. Every pair of ink and ground has a contrast of 7:1 or more."""

from typing import NamedTuple


class Theme(NamedTuple):
    ground: str
    felt: str
    panel: str
    button: str
    hover: str
    edge: str
    ink: str
    soft_ink: str
    # This marks the focus, and whoever has the turn.
    accent: str
    # These are the colours of cards and squares.
    paper: str
    tinted_paper: str
    dark_ink: str
    red_ink: str
    card_back: str
    road: str
    # This is the edge of the table.
    rim: str


THEMES = {
    "felt": Theme(
        ground="#0d2f25",
        felt="#124a37",
        panel="#08201a",
        button="#143f33",
        hover="#1b4f3f",
        edge="#5d9480",
        ink="#fff8e8",
        soft_ink="#dbe9df",
        accent="#ffdc73",
        paper="#fffcf2",
        tinted_paper="#fbe7b2",
        dark_ink="#1c1a17",
        red_ink="#960b17",
        card_back="#8c2330",
        road="#e6d3a3",
        rim="#7a5230",
    ),
    "contrast": Theme(
        ground="#000000",
        felt="#000000",
        panel="#000000",
        button="#000000",
        hover="#303030",
        edge="#ffffff",
        ink="#ffffff",
        soft_ink="#ffffff",
        accent="#ffff00",
        paper="#ffffff",
        tinted_paper="#ffff9e",
        dark_ink="#000000",
        red_ink="#9c0000",
        card_back="#0030c0",
        road="#b0b0b0",
        rim="#ffffff",
    ),
}
