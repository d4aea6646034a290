import sys
from gettext import NullTranslations

from hypothesis import settings

from app import locales
from klondike.review_command import PlainFormats

# Pyodide repeats tests that CPython has run in full, so a sample of their examples will do there.
_EXAMPLES = 10 if sys.platform == "emscripten" else 100
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=_EXAMPLES
)
settings.load_profile("seeded")


locales.use(NullTranslations(), PlainFormats())
