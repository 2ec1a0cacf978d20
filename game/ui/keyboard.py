"""Gives a key press a name, such as "ctrl+s", that is the same on every keyboard layout."""

import string

import pygame

from game.interaction.keymap import is_key_name

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_SPACE: "space",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_COMMA: "comma",
    pygame.K_PERIOD: "period",
    pygame.K_PLUS: "plus",
    pygame.K_KP_PLUS: "plus",
    pygame.K_MINUS: "minus",
    pygame.K_KP_MINUS: "minus",
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
}
_DIGITS = {pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")}
_KEYPAD_DIGITS = {pygame.KSCAN_KP_1 + n: digit for n, digit in enumerate("1234567890")}
# What the keypad does with Num Lock off. Its 0 is then Insert, which is the screen reader's.
_KEYPAD_MOVES = {
    "1": "end", "2": "down", "3": "pagedown", "4": "left",
    "6": "right", "7": "home", "8": "up", "9": "pageup",
}  # fmt: skip
_BY_POSITION = {
    **{pygame.KSCAN_A + n: letter for n, letter in enumerate(string.ascii_lowercase)},
    pygame.KSCAN_COMMA: "comma",
    pygame.KSCAN_PERIOD: "period",
}
_SILENT = {
    pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI,
    pygame.K_MODE, pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_INSERT, pygame.K_PRINTSCREEN,
}  # fmt: skip
# The shifted comma and full stop type ; and : in Spain and Italy, but < and > in English.
_TYPED_BY = {
    "\r": "enter", "\n": "enter", "\t": "tab", "\b": "backspace", "\x1b": "escape", " ": "space",
    ",": "comma", ".": "period", "+": "plus", "-": "minus",
    ";": "shift+comma", "<": "shift+comma", ":": "shift+period", ">": "shift+period",
    **{chr(n): f"ctrl+{chr(n + 96)}" for n in range(1, 27) if chr(n) not in "\r\n\t\b"},
}  # fmt: skip
_SYSTEM_MODIFIERS = pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_LAST_LATIN = 0x24F
_LAST_CHARACTER = 0x10FFFF
UNKNOWN = "unknown"


def key_name(key: int, scancode: int, modifiers: int) -> str | None:
    """Returns a key's name, or None if the key belongs to the system or the screen reader."""
    if key in _SILENT or modifiers & _SYSTEM_MODIFIERS:
        return None
    if key in (pygame.K_LCTRL, pygame.K_RCTRL):
        return "ctrl"
    base = _base_name(key, scancode, bool(modifiers & pygame.KMOD_NUM))
    if base is None or base == UNKNOWN:
        return base
    # AZERTY needs Shift for its digits.
    shift = modifiers & pygame.KMOD_SHIFT and not base.isdigit()
    return "ctrl+" * bool(modifiers & pygame.KMOD_CTRL) + "shift+" * bool(shift) + base


def key_that_types(character: str) -> str:
    """Returns the name of the key that a character stands for, when it comes with no key."""
    name = _TYPED_BY.get(character) or "shift+" * character.isupper() + character.lower()
    return name if is_key_name(name) else UNKNOWN


def _base_name(key: int, scancode: int, num_lock: bool) -> str | None:
    if scancode in _DIGITS:
        return _DIGITS[scancode]
    if scancode in _KEYPAD_DIGITS:
        digit = _KEYPAD_DIGITS[scancode]
        return digit if num_lock else _KEYPAD_MOVES.get(digit)
    if key == pygame.K_SEMICOLON and scancode == pygame.KSCAN_COMMA:
        return "period"  # AZERTY's full stop is on this key.
    non_latin = _LAST_LATIN < key <= _LAST_CHARACTER or key == pygame.K_UNKNOWN
    if non_latin and scancode in _BY_POSITION:
        return _BY_POSITION[scancode]
    if key in _NAMED:
        return _NAMED[key]
    return chr(key).lower() if key <= _LAST_LATIN and is_key_name(chr(key).lower()) else UNKNOWN
