"""Writes a palette picture as PNG. Pillow's own encoder took three quarters of a picture's time."""

import struct

from isal import isal_zlib
from PIL import Image

from canasta_bot.pictures.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def encode(image: Image.Image) -> bytes:
    width, height = image.size
    # Each row starts with its filter, 0 for none, which is what cropping past the edge supplies.
    rows = image.crop((-1, 0, width, height)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, _BITS, _INDEXED_COLOUR),
        b"PLTE": bytes(PALETTE),
        b"IDAT": isal_zlib.compress(rows, 2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
