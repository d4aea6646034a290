"""Imports what goes into the start-up snapshot. None of it may touch the browser until used."""

import gc
from importlib import import_module

_FOR_PYSCRIPT = ("base64", "html", "inspect", "pathlib")

gc.disable()  # None of it will be garbage, and a later collection of it would delay a tap.
for _name in (*_FOR_PYSCRIPT, "app.dom.page"):
    import_module(_name)
gc.freeze()
gc.enable()
