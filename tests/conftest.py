from gettext import NullTranslations

from hypothesis import settings

from game import locales
from klondike.review_command import PlainFormats

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


locales.use(NullTranslations(), PlainFormats())
