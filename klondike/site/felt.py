"""The felt's grain: a small tile of noise. An SVG filter would be redrawn at every repaint."""

import base64
import struct
import zlib
from random import Random

_SIDE = 96
_OPACITIES = bytes([0, 7, 14, 22])


def grain() -> str:
    """A PNG of four shades of black, two bits a pixel, as a CSS value."""
    random = Random(0)
    rows = b"".join(b"\0" + random.randbytes(_SIDE // 4) for _ in range(_SIDE))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", _SIDE, _SIDE, 2, 3, 0, 0, 0),
        b"PLTE": bytes(3 * len(_OPACITIES)),
        b"tRNS": _OPACITIES,
        b"IDAT": zlib.compress(rows, level=0),
        b"IEND": b"",
    }
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
    return f'url("data:image/png;base64,{base64.b64encode(png).decode()}")'
