"""Reads each SAPI voice's language, and the player's default voice, from Windows' registry.

Prism looks for the language in the wrong key, and so calls every voice "en-us". It finds the
default by comparing two objects that SAPI makes afresh, and so takes the first voice for it.
"""

import contextlib
import locale
import sys
from typing import NamedTuple

_VOICES = r"SOFTWARE\Microsoft\Speech\Voices"
_USER, _MACHINE = "HKEY_CURRENT_USER", "HKEY_LOCAL_MACHINE"
# The low bits of a Windows language id give the language, and the high bits its region.
_LANGUAGE_BITS, _USUAL_REGION = 0x3FF, 0x400


class SapiVoices(NamedTuple):
    # This maps a voice's name to a code such as "es".
    languages: dict[str, str]
    default: str


def registered_voices() -> SapiVoices:
    """Returns what the registry says. It lacks the voices that an engine lists only when asked."""
    folders = (rf"{root}\{_VOICES}\Tokens" for root in (_MACHINE, _USER))
    tokens = [rf"{folder}\{name}" for folder in folders for name in _subkeys(folder)]
    languages = {
        _value(token, ""): _language(_value(rf"{token}\Attributes", "Language")) for token in tokens
    }
    chosen = (
        _value(rf"{_USER}\{_VOICES}", "DefaultTokenId"),
        _value(rf"{_MACHINE}\{_VOICES}", "DefaultDefaultTokenId"),
    )
    return SapiVoices(languages, next(filter(None, (_value(token, "") for token in chosen)), ""))


def _language(ids: str) -> str:
    """Returns the code of the first language in a list of hexadecimal ids, such as "C0A;40A"."""
    try:
        number = int(ids.partition(";")[0], 16)
    except ValueError:
        return ""
    usual = locale.windows_locale.get(number & _LANGUAGE_BITS | _USUAL_REGION, "")
    return locale.windows_locale.get(number, usual).partition("_")[0]


def _value(path: str, name: str) -> str:
    """Returns a key's value, or "" if there is none. The value with no name is a voice's name."""
    if sys.platform == "win32":
        with contextlib.suppress(OSError), _open(path) as key:
            return str(winreg.QueryValueEx(key, name)[0])
    return ""


def _subkeys(path: str) -> list[str]:
    if sys.platform == "win32":
        with contextlib.suppress(OSError), _open(path) as key:
            return [winreg.EnumKey(key, n) for n in range(winreg.QueryInfoKey(key)[0])]
    return []


if sys.platform == "win32":
    import winreg

    def _open(path: str) -> winreg.HKEYType:
        root, _, rest = path.partition("\\")
        is_the_users = root.upper() == _USER
        return winreg.OpenKey(
            winreg.HKEY_CURRENT_USER if is_the_users else winreg.HKEY_LOCAL_MACHINE, rest
        )
