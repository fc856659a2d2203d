"""Print whether the X server's screensaver is on or off."""

import ctypes

SCREEN_SAVER_ON = 1


class Info(ctypes.Structure):
    """XScreenSaverInfo, of which only the state matters here."""

    _fields_ = [("window", ctypes.c_ulong), ("state", ctypes.c_int), ("rest", ctypes.c_ulong * 4)]


x11, xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype = ctypes.c_void_p
display, info = ctypes.c_void_p(x11.XOpenDisplay(None)), Info()
xss.XScreenSaverQueryInfo(
    display, ctypes.c_ulong(x11.XDefaultRootWindow(display)), ctypes.byref(info)
)
print("on" if info.state == SCREEN_SAVER_ON else "off")
