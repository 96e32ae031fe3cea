"""Decoders of PNG and sixel that share nothing with the encoders.

Each returns a width, a height, and a dict of (x, y) to (red, green, blue, alpha) for the pixels
that are not wholly transparent.
"""

import re
import struct
import zlib


def read_png(data):
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    chunks, at = {}, 8
    while at < len(data):
        (length,) = struct.unpack_from(">I", data, at)
        named, at = data[at + 4 : at + 8 + length], at + 12 + length
        assert data[at - 4 : at] == zlib.crc32(named).to_bytes(4)
        chunks[named[:4]] = chunks.get(named[:4], b"") + named[4:]
    width, height, *kind = struct.unpack(">II5B", chunks[b"IHDR"])
    assert (kind, chunks[b"IEND"]) == ([8, 6, 0, 0, 0], b"")

    rows, stride, pixels = zlib.decompress(chunks[b"IDAT"]), 1 + 4 * width, {}
    assert len(rows) == height * stride
    for y in range(height):
        way, row = rows[y * stride], bytearray(rows[y * stride + 1 : (y + 1) * stride])
        assert way in (0, 1), "only the filters None and Sub are decoded"
        for at in range(4, len(row) if way and any(row) else 0):
            row[at] = (row[at] + row[at - 4]) % 256
        row_pixels = enumerate(struct.iter_unpack("4B", row))
        pixels.update({(x, y): pixel for x, pixel in row_pixels if pixel[3]})
    return width, height, pixels


def read_sixel(data, registers=256):
    whole = re.fullmatch(rb'\x1bP0;1q"1;1;(\d+);(\d+)(.*)\x1b\\', data, re.DOTALL)
    width, height, body = int(whole[1]), int(whole[2]), whole[3].decode()
    command = r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])"
    assert re.sub(command, "", body) == ""
    palette, pixels, x, top = {}, {}, 0, 0
    for register, red, green, blue, count, column, move in re.findall(command, body):
        if move:
            x, top = 0, top + 6 * (move == "-")
        elif red:
            assert int(register) < registers
            palette[register] = (*(round(int(it) * 2.55) for it in (red, green, blue)), 255)
        elif register:
            colour = palette[register]
        else:
            stop = x + int(count or 1)
            for bit in range(6):
                if (ord(column) - 63) >> bit & 1:
                    pixels.update({(at, top + bit): colour for at in range(x, stop)})
            x = stop
    assert all(x < width and y < height for x, y in pixels)
    assert top < height
    return width, height, pixels


def is_near(pixel, colour, tolerance=0):
    """Say whether a pixel is opaque, and has the colour 0xRRGGBB."""
    wanted = (*colour.to_bytes(3), 255)
    return all(abs(part - other) <= tolerance for part, other in zip(pixel, wanted, strict=True))
