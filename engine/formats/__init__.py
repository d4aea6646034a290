"""Reads deals and positions in every format of docs/formats.md, recognised by content."""

from engine.formats.files import read_deals, read_text
from engine.formats.found import Found

__all__ = ["Found", "read_deals", "read_text"]
