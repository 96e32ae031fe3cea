"""The few calls of the Windows console API that the trainer makes."""

from __future__ import annotations

import contextlib
import ctypes
import struct
import sys
from collections.abc import Iterator
from typing import NamedTuple

assert sys.platform == "win32"

import msvcrt  # noqa: E402 (only Windows has it)

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = _kernel.CreateConsoleScreenBuffer.restype = ctypes.c_void_p
_kernel.GlobalAlloc.restype = _kernel.GlobalLock.restype = ctypes.c_void_p
_kernel.GetConsoleWindow.restype = ctypes.c_void_p

Handle = ctypes.c_void_p

_INVALID_HANDLE = Handle(-1).value
_READ_AND_WRITE, _SHARED, _OPEN_EXISTING, _TEXT_MODE = ctypes.c_ulong(0xC0000000), 3, 3, 1
# Without QuickEdit, which would take the mouse, and without processing, so Ctrl-C is a key.
_WINDOW_INPUT, _MOUSE_INPUT, _EXTENDED_FLAGS = 0x08, 0x10, 0x80
_INPUT_RECORD_BYTES = 20
_MOVEABLE, _UNICODE_TEXT = 0x02, 13


class Window(NamedTuple):
    """A window is the part of a screen buffer that shows."""

    left: int
    top: int
    width: int
    height: int


def _checked(result: int) -> int:
    if not result or result == _INVALID_HANDLE:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


def _mode(handle: Handle) -> int | None:
    mode = ctypes.c_ulong()
    return mode.value if _kernel.GetConsoleMode(handle, ctypes.byref(mode)) else None


def copy(text: str) -> None:
    """Put the text on the clipboard, unless another program has that open."""
    user = ctypes.WinDLL("user32")
    encoded = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")
    if not user.OpenClipboard(Handle(_kernel.GetConsoleWindow())):
        return
    try:
        block = Handle(_checked(_kernel.GlobalAlloc(_MOVEABLE, ctypes.c_size_t(len(encoded)))))
        ctypes.memmove(_kernel.GlobalLock(block), encoded, len(encoded))
        _kernel.GlobalUnlock(block)
        user.EmptyClipboard()
        user.SetClipboardData(_UNICODE_TEXT, block)  # the system owns the block from now on
    finally:
        user.CloseClipboard()


def is_console(descriptor: int) -> bool:
    return _mode(Handle(msvcrt.get_osfhandle(descriptor))) is not None


@contextlib.contextmanager
def _closing(handle: int) -> Iterator[Handle]:
    opened = Handle(_checked(handle))
    try:
        yield opened
    finally:
        _kernel.CloseHandle(opened)


def _device(name: str) -> contextlib.AbstractContextManager[Handle]:
    return _closing(
        _kernel.CreateFileW(name, _READ_AND_WRITE, _SHARED, None, _OPEN_EXISTING, 0, None)
    )


def active_screen() -> contextlib.AbstractContextManager[Handle]:
    return _device("CONOUT$")


def keyboard() -> contextlib.AbstractContextManager[Handle]:
    return _device("CONIN$")


@contextlib.contextmanager
def own_screen() -> Iterator[Handle]:
    """Open a screen buffer in front of the shell's, which comes back untouched."""
    with (
        active_screen() as shells,
        _closing(
            _kernel.CreateConsoleScreenBuffer(_READ_AND_WRITE, _SHARED, None, _TEXT_MODE, None)
        ) as screen,
    ):
        _checked(_kernel.SetConsoleActiveScreenBuffer(screen))
        try:
            yield screen
        finally:
            _kernel.SetConsoleActiveScreenBuffer(shells)


@contextlib.contextmanager
def raw_keyboard() -> Iterator[Handle]:
    with keyboard() as handle:
        old_mode = _mode(handle) or 0
        _checked(_kernel.SetConsoleMode(handle, _WINDOW_INPUT | _MOUSE_INPUT | _EXTENDED_FLAGS))
        try:
            yield handle
        finally:
            _kernel.SetConsoleMode(handle, old_mode)


def window_of(screen: Handle) -> Window:
    info = ctypes.create_string_buffer(22)  # CONSOLE_SCREEN_BUFFER_INFO
    _checked(_kernel.GetConsoleScreenBufferInfo(screen, info))
    left, top, right, bottom = struct.unpack_from("<4h", info, 10)
    return Window(left, top, max(right + 1 - left, 1), max(bottom + 1 - top, 1))


def fit_to_window(screen: Handle) -> None:
    """Leave nothing to scroll, and hide the cursor. A console that won't is still usable."""
    _, _, width, height = window_of(screen)
    _kernel.SetConsoleWindowInfo(screen, True, _rectangle(Window(0, 0, width, height)))
    _kernel.SetConsoleScreenBufferSize(screen, _coordinates(width, height))
    _kernel.SetConsoleCursorInfo(screen, struct.pack("<Ii", 25, False))


def write_row(screen: Handle, x: int, y: int, cells: bytes) -> None:
    """Write a row of CHAR_INFOs. What no longer fits the window is cut off."""
    width = len(cells) // 4
    place = _rectangle(Window(x, y, width, 1))
    _kernel.WriteConsoleOutputW(screen, cells, _coordinates(width, 1), _coordinates(0, 0), place)


def wait_for_input(keyboard: Handle, milliseconds: int) -> None:
    """Wait until the console has any record to read, or the time is up."""
    _kernel.WaitForSingleObject(keyboard, milliseconds)


def next_record(keyboard: Handle, milliseconds: int) -> bytes | None:
    """Read an INPUT_RECORD, if one comes in time."""
    waiting = ctypes.c_ulong()
    wait_for_input(keyboard, milliseconds)
    _checked(_kernel.GetNumberOfConsoleInputEvents(keyboard, ctypes.byref(waiting)))
    if not waiting.value:
        return None
    record = ctypes.create_string_buffer(_INPUT_RECORD_BYTES)
    _checked(_kernel.ReadConsoleInputW(keyboard, record, 1, ctypes.byref(waiting)))
    return record.raw


def _coordinates(x: int, y: int) -> ctypes.c_uint32:
    """Pack a COORD, which is passed by value as a 32-bit number would be."""
    return ctypes.c_uint32(x | y << 16)


def _rectangle(window: Window) -> ctypes.Array[ctypes.c_short]:
    left, top, width, height = window
    return (ctypes.c_short * 4)(left, top, left + width - 1, top + height - 1)
