"""Imports what can go into the start-up snapshot: all that leaves the browser alone until used."""

import gc
from importlib import import_module
from pkgutil import iter_modules

import app

_FOR_PYSCRIPT = ("base64", "html", "inspect", "pathlib")

for _name in (*_FOR_PYSCRIPT, *(f"app.{module.name}" for module in iter_modules(app.__path__))):
    import_module(_name)
import_module("app.dom.page")

gc.freeze()  # These live for ever, and a collection that walks them all would delay a move.
