"""What can be wrong with a translation, short of its meaning."""

import re
from collections.abc import Iterator
from gettext import c2py

from babel.messages import Catalog, Message

from game.locales import FORM, PLACE

_NAMES = ("card", "suit", "pile", "move")  # The contexts whose messages may list other forms.
_TAG = re.compile("</?[A-Za-z][^>]*>")


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    have, wanted = (
        {(each.context, each.id) for each in c if each.id} for c in (catalogue, template)
    )
    yield from (f"{text!r} is missing" for _, text in wanted - have)
    yield from (f"{text!r} is no longer used" for _, text in have - wanted)
    forms = {kind: _forms_of_all(catalogue, kind) for kind in _NAMES}
    for message in catalogue:
        if message.id:
            found = dict.fromkeys(_faults_of(message, catalogue, forms))
            yield from (f"{message.id!r} {fault}" for fault in found)


def _forms_of_all(catalogue: Catalog, kind: str) -> set[str]:
    """Those that a sentence may ask for, since every name of the kind has them."""
    each = [set(FORM.findall(str(name.string))) for name in catalogue if name.context == kind]
    return set.intersection(*each) if each else set()


def _faults_of(message: Message, catalogue: Catalog, forms: dict[str, set[str]]) -> Iterator[str]:
    english = message.id if isinstance(message.id, str) else message.id[-1]
    strings = message.string if isinstance(message.string, list | tuple) else [message.string or ""]
    if message.fuzzy:
        yield "is marked as needing work"
    if message.pluralizable and len(strings) != catalogue.num_plurals:
        yield f"needs {catalogue.num_plurals} plural forms"
    for index, string in enumerate(strings):
        # "Tap once" needs no number, but Russian's first form is also that of 21.
        optional = {"count"} if message.pluralizable and _is_of_one_number(catalogue, index) else ()
        for text in FORM.split(string)[::2] if message.context in _NAMES else [string]:
            yield from _faults_of_text(text, english, set(optional), forms)


def _is_of_one_number(catalogue: Catalog, index: int) -> bool:
    return list(map(c2py(catalogue.plural_expr), range(200))).count(index) == 1


def _faults_of_text(
    text: str, english: str, optional: set[str], forms: dict[str, set[str]]
) -> Iterator[str]:
    if not text:
        yield "is not translated"
        return
    places, wanted = ({name for name, _ in PLACE.findall(each)} for each in (text, english))
    yield from (f"lacks {{{name}}}" for name in wanted - places - optional)
    yield from (f"has no {{{name}}} to fill" for name in places - wanted)
    if re.search(r"[][{}|]", PLACE.sub("", text)):
        yield "has a stray bracket or bar"
    for name, form in PLACE.findall(text):
        if form and form not in forms.get(name, ()):
            yield f"asks for [{form}], which not every {name} has"
    if sorted(_TAG.findall(text)) != sorted(_TAG.findall(english)):
        yield "has other tags than the English"
