from enum import StrEnum


class Dialog(StrEnum):
    """A dialog, by its id in assets/dialogs.html."""

    MENU = "menu"
    CHOOSE = "choose"
    SETTINGS = "settings"
    GAMES = "games"
    DAILY = "daily"
    SHARE = "share"
    HANDOVER = "handover"
    ENTER = "enter"
    STATISTICS = "statistics"
    LEARN = "learn"
    LESSON = "lesson"
    BACKUP = "backup"
    KEEP_GAMES = "keep-games"
    KEYS = "keys"
    HELP = "help"
    CONFIRM_RESET = "confirm-reset"
    CONFIRM_RESET_TOTAL = "confirm-reset-total"
    CONFIRM_SHOW_ME = "confirm-show-me"
    CONFIRM_IMPORT = "confirm-import"


LEADING_TO_PUZZLES = (Dialog.LEARN, Dialog.LESSON, Dialog.STATISTICS)
