"""The words of each activity, from the `fields` of the module that is named as its own is."""

from importlib import import_module

from app.state.activity import Activity


def fields_of(activity: Activity) -> dict[str, str]:
    words = import_module(f"{__name__}.{type(activity).__module__.rpartition('.')[2]}")
    return dict(words.fields(activity))
