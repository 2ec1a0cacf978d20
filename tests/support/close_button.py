"""What a window manager sends when a window's close button is pressed. Xvfb has no manager."""

import ctypes
from ctypes import c_char_p, c_int, c_long, c_ulong, c_void_p

_CLIENT_MESSAGE = 33


class _ClientMessage(ctypes.Structure):
    _fields_ = [
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 17),  # Five, and the padding of an XEvent.
    ]


def press_close_button(window):
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XInternAtom.restype = c_void_p, c_ulong
    display = c_void_p(x11.XOpenDisplay(c_char_p(window.desktop.display.encode())))
    assert display, "cannot reach the test's X server"
    message = _ClientMessage(type=_CLIENT_MESSAGE, window=int(window.id), format=32)
    message.message_type = x11.XInternAtom(display, b"WM_PROTOCOLS", False)
    message.data[0] = x11.XInternAtom(display, b"WM_DELETE_WINDOW", False)
    x11.XSendEvent(display, c_ulong(message.window), False, c_long(0), ctypes.byref(message))
    x11.XCloseDisplay(display)
