"""The words of each activity, from the module that is named as its own is.

That module has `fields`, and may have `strip_rows`.
"""

from importlib import import_module
from types import ModuleType

from app.view.strip import Row
from game.state.activity import Activity


def fields_of(activity: Activity) -> dict[str, str]:
    return dict(_view(activity).fields(activity))


def strip_of(activity: Activity) -> list[Row]:
    return list(getattr(_view(activity), "strip_rows", lambda _: ())(activity))


def _view(activity: Activity) -> ModuleType:
    return import_module(f"{__name__}.{type(activity).__module__.rpartition('.')[2]}")
