"""Packs the runtime's files. xz makes them a quarter smaller than gzip does."""

import hashlib
import lzma

from klondike.site.template import asset
from klondike.workspace import NODE_MODULES

_KEPT = NODE_MODULES / ".packed"
_SLOW_BYTES = 5_000_000  # Pyodide takes seconds to pack, and changes seldom.


def pack(content: bytes) -> bytes:
    if len(content) < _SLOW_BYTES:
        return _compressed(content)
    kept = _KEPT / hashlib.sha256(content).hexdigest()
    if not kept.exists():
        _KEPT.mkdir(exist_ok=True)
        kept.with_suffix(".new").write_bytes(_compressed(content))
        kept.with_suffix(".new").replace(kept)
    return kept.read_bytes()


def _compressed(content: bytes) -> bytes:
    """The page needs as much memory as the dictionary is large. None of the data is aligned."""
    options = {"id": lzma.FILTER_LZMA2, "dict_size": max(len(content), 4096), "pb": 0}
    options |= {"nice_len": 273, "depth": 512}  # It searches harder, and unpacks as fast.
    options["lc"] = 4 if content.startswith(b"PK") else 3  # Bytecode gains by more context.
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[options])


def unpacker() -> str:
    """The script that undoes `pack`, for the page and the service worker."""
    library = NODE_MODULES / "xz-decompress/dist/package/xz-decompress.min.js"
    return asset("scripts/unpack.js").replace("{{library}}", library.read_text("utf-8"))
