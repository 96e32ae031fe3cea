"""The installed trainer in a real Windows console.

Run as a script, this is the host: it owns a hidden console, starts the trainer in it, injects the
events that it is sent as lines of JSON, and answers each with the text on the screen.
"""

import contextlib
import ctypes
import importlib.util
import json
import os
import struct
import subprocess
import sys
import time
from pathlib import Path

from support.driver import PATIENCE, Driver

_VIRTUAL_KEYS = {"Backspace": (8, "\b"), "Tab": (9, "\t"), "Enter": (13, "\r"), "Esc": (27, "\x1b")}
_VIRTUAL_KEYS |= {f"F{number}": (0x6F + number, "\0") for number in range(1, 11)}
_NAVIGATION = {"PgUp": 33, "PgDn": 34, "End": 35, "Home": 36, "Left": 37, "Up": 38, "Right": 39}
_NAVIGATION |= {"Down": 40, "Delete": 46}
_KEY_EVENT, _MOUSE_EVENT, _WHEELED, _LEFT_CTRL, _ENHANCED_KEY = 1, 2, 4, 8, 0x100

WAYS_TO_RUN = ["curses", "console"] if importlib.util.find_spec("_curses") else ["console"]
_PROGRAMS = {
    "curses": ["-m", "horse"],
    "console": [
        "-c",
        "import sys; sys.modules['_curses'] = None; import horse.cli.main as m; sys.exit(m.main())",
    ],
}


class WindowsConsole(Driver):
    def __init__(self, *options, way):
        hidden = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESHOWWINDOW)
        boot = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r}); "
        boot += "from support.windows_console import host; host()"
        self._host = subprocess.Popen(
            [sys.executable, "-c", boot, *_PROGRAMS[way], *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=subprocess.CREATE_NEW_CONSOLE,
            startupinfo=hidden,
        )
        self._ask("look")

    def _ask(self, *request):
        self._host.stdin.write(json.dumps(request).encode() + b"\n")
        self._host.stdin.flush()
        answer = self._host.stdout.readline()
        assert answer.startswith(b"["), answer + self._host.stdout.read()
        self.lines, self._status = json.loads(answer)

    def _key(self, key):
        self._ask("key", key)

    def click(self, x, y):
        self._ask("click", x, y)

    def wheel(self, down):
        self._ask("wheel", down)

    def resize(self, width, height):
        """Changes the window alone, of which a console sends no event."""
        self._ask("resize", width, height)

    def _pass_time(self):
        time.sleep(0.05)
        self._ask("look")

    def exit_status(self):
        self.wait(lambda: self._status is not None, "the trainer exit")
        return self._status

    def close(self):
        self._host.communicate(timeout=PATIENCE)


def _key_records(key):
    if key in _NAVIGATION:
        code, character, state = _NAVIGATION[key], "\0", _ENHANCED_KEY
    elif key.startswith("Ctrl-"):
        code, character, state = ord(key[-1]), chr(ord(key[-1]) - 64), _LEFT_CTRL
    else:
        on_layout = ctypes.windll.user32.VkKeyScanW(ord(key[0])) & 0xFF
        (code, character), state = _VIRTUAL_KEYS.get(key, (on_layout % 0xFF, key)), 0
    layout = "<HxxiHHHHI"
    return [
        struct.pack(layout, _KEY_EVENT, down, 1, code, 0, ord(character), state) for down in (1, 0)
    ]


def _mouse_record(x, y, buttons, flags=0):
    return struct.pack("<HxxhhiII", _MOUSE_EVENT, x, y, buttons, 0, flags)


@contextlib.contextmanager
def _device(name):
    descriptor = os.open(name, os.O_RDWR)
    yield descriptor
    os.close(descriptor)


def _screen_lines(kernel):
    import msvcrt

    # Opened anew each time: the trainer draws on a screen buffer of its own.
    with _device("CONOUT$") as screen:
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(screen))
        info = ctypes.create_string_buffer(22)
        assert kernel.GetConsoleScreenBufferInfo(handle, info)
        left, top, right, bottom = struct.unpack_from("<4h", info, 10)
        [stride] = struct.unpack_from("<h", info)
        # One call reads every row. Row by row, the top and the bottom could be of different frames.
        cells, count = stride * (bottom + 1 - top), ctypes.c_ulong()
        text = ctypes.create_unicode_buffer(cells + 1)
        kernel.ReadConsoleOutputCharacterW(handle, text, cells, top << 16, ctypes.byref(count))
    width = right + 1 - left
    lines = [text.value[start : start + width] for start in range(left, cells, stride)]
    # A console may be larger than the canvas, which is then centred.
    margin = max(width - 80, 0) // 2
    return [line[margin:] for line in lines], margin


def _set_window(kernel, width, height):
    import msvcrt

    with _device("CONOUT$") as screen:
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(screen))
        window = struct.pack("<4h", 0, 0, width - 1, height - 1)
        if not kernel.SetConsoleWindowInfo(handle, True, window):
            assert kernel.SetConsoleScreenBufferSize(handle, width | height << 16)
            assert kernel.SetConsoleWindowInfo(handle, True, window)


def host():
    import msvcrt

    kernel = ctypes.windll.kernel32
    subprocess.run("mode con cols=80 lines=25", shell=True, capture_output=True, check=False)
    with _device("CONIN$") as keyboard, _device("CONOUT$") as screen:
        command = [sys.executable, *sys.argv[1:]]
        trainer = subprocess.Popen(command, stdin=keyboard, stdout=screen, stderr=screen)
        handle, margin = ctypes.c_void_p(msvcrt.get_osfhandle(keyboard)), 0
        try:
            for request in sys.stdin.buffer:
                match json.loads(request):
                    case "key", key:
                        records = _key_records(key)
                    case "click", x, y:
                        records = [_mouse_record(margin + x, y, buttons) for buttons in (1, 0)]
                    case "wheel", down:
                        records = [_mouse_record(40, 12, (-120 if down else 120) << 16, _WHEELED)]
                    case "resize", width, height:
                        records = []
                        _set_window(kernel, width, height)
                    case _:
                        records = []
                for record in records:
                    written = ctypes.c_ulong()
                    assert kernel.WriteConsoleInputW(handle, record, 1, ctypes.byref(written))
                lines, margin = _screen_lines(kernel)
                print(json.dumps([lines, trainer.poll()]), flush=True)
        finally:
            trainer.kill()
            trainer.wait()
