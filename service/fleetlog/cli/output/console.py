"""Readies standard output and standard error for Fleetlog's text."""

import io
import sys

__all__ = ["prepare_streams"]


def prepare_streams() -> bool:
    """Returns whether styles may be used: an old Windows console would print their codes."""
    styled = True
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in a code page that may lack Cyrillic.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
            if stream.isatty():
                styled &= _turn_styles_on(stream)
    return styled


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _PROCESSED_OUTPUT, _VIRTUAL_TERMINAL = 0x1, 0x4

    def _turn_styles_on(stream: io.TextIOWrapper) -> bool:
        """Command Prompt reads escape codes only when a program asks it to, and click does not."""
        kernel, mode = ctypes.windll.kernel32, wintypes.DWORD()
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            # NUL passes for a terminal, and shows nothing.
            return True
        wanted = mode.value | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL
        return bool(kernel.SetConsoleMode(handle, wanted))

else:

    def _turn_styles_on(stream: io.TextIOWrapper) -> bool:
        return True
