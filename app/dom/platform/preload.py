"""Imports what goes into the start-up snapshot. None of it may touch the browser until used."""

from importlib import import_module

_FOR_PYSCRIPT = ("base64", "html", "inspect", "pathlib")

for _name in (*_FOR_PYSCRIPT, "app.dom.page"):
    import_module(_name)
