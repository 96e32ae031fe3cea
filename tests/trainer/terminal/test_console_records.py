"""The stand-in for curses on Windows, as far as it can be tried on any system."""

import struct
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.events import WHEEL_DOWN, WHEEL_UP, Click, Key
from horse.trainer.terminal.console_records import RecordDecoder, cells

LEFT_ALT, ALT_GR, LEFT_CTRL = 2, 1 | 8, 8


def key(code, character="\0", held=0, down=True, repeats=1):
    return struct.pack("<HxxiHHHHI", 1, down, repeats, code, 0, ord(character), held)


def mouse(buttons, flags=0):
    return struct.pack("<HxxhhiII", 2, 7, 3, buttons, 0, flags)


@pytest.mark.parametrize(
    ("records", "events"),
    [
        ([key(0x10), key(0x46, "А"), key(0x46, "А", down=False)], [Key("А")]),
        ([key(0x79), key(0x25, held=LEFT_ALT, repeats=2)], [Key("F10"), Key("Left"), Key("Left")]),
        ([key(0x68, "8"), key(0x43, "\x03", LEFT_CTRL)], [Key("8"), Key("Ctrl-C")]),
        ([key(0x30, "0", LEFT_ALT), key(0x51, "@", ALT_GR)], [Key("@")]),
        ([key(0x12, held=LEFT_ALT), key(0x12, "é", down=False)], [Key("é")]),
        ([key(0, "\ud83d"), key(0, "\udc0e")], [Key("🐎")]),
        ([mouse(1), mouse(1, 1), mouse(3), mouse(0), mouse(1, 2), mouse(0)], [Click(7, 3)] * 2),
        ([mouse(2), mouse(120 << 16, 4), mouse(-120 << 16, 4)], [WHEEL_UP, WHEEL_DOWN]),
        ([struct.pack("<H18x", 16)], []),
    ],
)
def test_records_become_events(records, events):
    decoder = RecordDecoder()
    assert [event for record in records for event in decoder.decode(record)] == events


def test_a_row_becomes_one_cell_for_each_character():
    row = [("я", classic_styles.TEXT), ("\U0001d400", styles.ALARM)]
    assert struct.unpack("<4H", cells(row, True)) == (ord("я"), 0x1A, ord("?"), 0x4F)
    assert struct.unpack("<4H", cells(row, False)) == (ord("я"), 0x07, ord("?"), 0x70)


@pytest.mark.parametrize(
    ("machine", "version", "has_wheel"),
    [
        ("AMD64", "3.11", True),
        ("AMD64", "3.14", True),
        ("AMD64", "3.15", False),
        ("ARM64", "3.13", False),
    ],
)
def test_windows_curses_is_required_only_where_it_surely_has_a_wheel(machine, version, has_wheel):
    required = map(Requirement, metadata.requires("move-the-horse"))
    marker = next(it.marker for it in required if it.name == "windows-curses")
    python = {"python_version": version, "python_full_version": f"{version}.0"}
    assert (
        marker.evaluate({"sys_platform": "win32", "platform_machine": machine, **python})
        == has_wheel
    )
