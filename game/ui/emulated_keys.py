"""Lets SDL see the keys of braille displays, on-screen keyboards and voice control on Windows.

They send a key with no scan code, which SDL drops, or a character with no key, which SDL passes on
only in a text field. A hook on the window's messages mends both, and leaves a real key alone.
"""

import ctypes
import sys
from ctypes import wintypes

import pygame

assert sys.platform == "win32"

_WH_GETMESSAGE, _PM_REMOVE, _MAPVK_VK_TO_VSC = 3, 1, 0
_WM_NULL, _WM_CHAR = 0, 0x102
# These are WM_KEYDOWN and WM_KEYUP, each with the message that it becomes while Alt is held.
_KEY_DOWN, _KEY_UP = (0x100, 0x104), (0x101, 0x105)
# This virtual key only carries a character.
_VK_PACKET = 0xE7
_VK_NUMPAD = range(0x60, 0x6A)
# Page Up to Down, Insert and Delete share their scan codes with the keypad, but for one bit.
_VK_EXTENDED = (*range(0x21, 0x29), 0x2D, 0x2E)
_SCAN_CODE_SHIFT, _EXTENDED_BIT = 16, 1 << 24
_SURROGATES = range(0xD800, 0xE000)

_Message = ctypes.POINTER(wintypes.MSG)
_Hook = ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, _Message)
# Unlike WinDLL, PyDLL keeps the GIL, so a key need not win it back from a bot that is thinking.
_user32 = ctypes.PyDLL("user32")
_user32.SetWindowsHookExW.argtypes = (ctypes.c_int, _Hook, wintypes.HINSTANCE, wintypes.DWORD)
_user32.SetWindowsHookExW.restype = wintypes.HHOOK
_user32.CallNextHookEx.argtypes = (wintypes.HHOOK, ctypes.c_int, wintypes.WPARAM, _Message)
_user32.CallNextHookEx.restype = wintypes.LPARAM
_user32.UnhookWindowsHookEx.argtypes = (wintypes.HHOOK,)


class EmulatedKeys:
    """Hooks the messages of the calling thread, until it is closed."""

    def __init__(self) -> None:
        # Windows follows a key with the characters that it types, before any other key's message.
        self._follows_a_key = False
        self._callback = _Hook(self._on_message)
        thread = ctypes.windll.kernel32.GetCurrentThreadId()
        self._hook = _user32.SetWindowsHookExW(_WH_GETMESSAGE, self._callback, None, thread)

    def close(self) -> None:
        _user32.UnhookWindowsHookEx(self._hook)

    def _on_message(self, code: int, removal: int, message: "ctypes._Pointer[wintypes.MSG]") -> int:
        # A screen reader has a hook of its own, which must see the message as it was sent.
        result: int = _user32.CallNextHookEx(None, code, removal, message)
        if code >= 0 and removal & _PM_REMOVE:
            self._mend(message.contents)
        return result

    def _mend(self, message: wintypes.MSG) -> None:
        if message.message in (*_KEY_DOWN, *_KEY_UP):
            self._follows_a_key = message.message in _KEY_DOWN and message.wParam != _VK_PACKET
            if message.wParam == _VK_PACKET:
                # Its character is taken out now, lest SDL read part of it as a scan code.
                _user32.TranslateMessage(ctypes.byref(message))
                message.message = _WM_NULL
            elif not message.lParam >> _SCAN_CODE_SHIFT & 0xFF:
                message.lParam |= _scan_code_bits(message.wParam)
        elif message.message == _WM_CHAR:
            # Half of an emoji is left to SDL, which joins the halves. It can only be for a field.
            if self._follows_a_key or message.wParam in _SURROGATES:
                return
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=chr(message.wParam)))
            message.message = _WM_NULL


def _scan_code_bits(virtual_key: int) -> int:
    if virtual_key in _VK_NUMPAD:  # It means its digit, whatever the state of Num Lock.
        virtual_key = ord(str(_VK_NUMPAD.index(virtual_key)))
    scan_code: int = _user32.MapVirtualKeyW(virtual_key, _MAPVK_VK_TO_VSC)
    return scan_code << _SCAN_CODE_SHIFT | _EXTENDED_BIT * (virtual_key in _VK_EXTENDED)
