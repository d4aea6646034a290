from gettext import NullTranslations

from hypothesis import settings

from app import locales

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class PlainFormats:
    """In place of the browser's Intl."""

    number = staticmethod("{:,}".format)
    percent = staticmethod("{:.0%}".format)
    day = short_day = month = weekday = day_of = moment = embedded = staticmethod(str)


locales.use(NullTranslations(), PlainFormats())
