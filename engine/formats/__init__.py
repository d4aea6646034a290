"""Reads deals and positions in every format of docs/formats.md, recognised by content."""

from engine.formats.files import Found, PassedOver, Reader, read

__all__ = ["Found", "PassedOver", "Reader", "read"]
