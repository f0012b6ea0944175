"""A Windows shortcut, written by Windows itself through its COM interfaces."""

import ctypes
from pathlib import Path
from typing import Any
from uuid import UUID

_WINDOWS: Any = ctypes  # some of its names exist only there

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1

# Each method's place in its interface's table.
_QUERY_INTERFACE, _RELEASE = 0, 2
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 7, 11, 17, 20
_SAVE = 6


def write_shell_link(path: Path, program: Path, arguments: str, icon: Path, description: str) -> None:
    """Raises OSError."""
    link, file = ctypes.c_void_p(), ctypes.c_void_p()
    ole = _WINDOWS.OleDLL("ole32")
    ole.CoInitialize(None)
    ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.byref(link))
    _call(link, _SET_PATH, ctypes.c_wchar_p(str(program)))
    _call(link, _SET_ARGUMENTS, ctypes.c_wchar_p(arguments))
    _call(link, _SET_DESCRIPTION, ctypes.c_wchar_p(description))
    _call(link, _SET_ICON_LOCATION, ctypes.c_wchar_p(str(icon)), ctypes.c_int(0))
    _call(link, _QUERY_INTERFACE, ctypes.c_char_p(_I_PERSIST_FILE), ctypes.pointer(file))
    _call(file, _SAVE, ctypes.c_wchar_p(str(path)), ctypes.c_int(True))
    _call(file, _RELEASE)
    _call(link, _RELEASE)


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    method = _WINDOWS.WINFUNCTYPE(_WINDOWS.HRESULT, *map(type, arguments))(place, "")
    method(interface, *arguments)
