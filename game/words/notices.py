"""What a notice says, and the buttons that it offers."""

from game.activities.review import ReviewCommand
from game.commands import Command
from game.deals.daily import is_a_challenge
from game.locales import tr, tr_plural
from game.play.games import is_unfinished
from game.state import News, State
from game.state.commands import Commands
from game.state.notices import Exported, Folded, Notice, SetAside, Unreadable, WentBack
from game.words import review
from game.words.errors import causes
from game.words.history import daily_streak
from game.words.joining import paragraph, sentence


def text(notice: Notice, state: State) -> str:
    return paragraph(*_sentences(notice, state))


def _sentences(notice: Notice, state: State) -> list[str]:
    match notice:
        case News.NOT_SAVING if state.log.has_games:
            return [_news(notice), tr("If it is full, deleting games frees room.")]
        case News.NEW_DAY:
            deal, days = state.own.game.deal, daily_streak(state)
            is_easy = not is_a_challenge(deal.day, deal.rules.draw, deal.name)
            news = tr("Here is today's easy deal.") if is_easy else _news(notice)
            return [news, sentence(days) if days else ""]
        case News.NEARLY_FULL:
            return [_news(notice), tr("Export now to keep their moves in a file.")]
        case News():
            return [_news(notice)]
        case WentBack():
            return [_went_back(notice), tr("The marked move still wins.")]
        case Unreadable("import", error):
            return [tr("This file cannot be imported."), causes(error), tr("Nothing has changed.")]
        case Unreadable(what, error):
            link, game = tr("This link cannot be opened."), tr("This game cannot be opened.")
            return [{"link": link, "game": game}.get(what, ""), causes(error)]
        case Exported(file_name, is_shared=True):
            return [tr("Exported as {file}.", file=file_name)]
        case Exported(file_name):
            return [tr("Export started: look for {file} among your downloads.", file=file_name)]
        case SetAside(errors):
            parts_by_cause: dict[str, list[str]] = {}
            for key, error in errors:
                parts_by_cause.setdefault(causes(error), []).append(_not_opened(key))
            told = [each for cause, parts in parts_by_cause.items() for each in (*parts, cause)]
            is_any_kept = notice.is_any_kept
            return [
                *dict.fromkeys(told),
                tr("The data has been kept aside.") if is_any_kept else "",
            ]
        case Folded(games, after_import):
            folded = tr_plural(
                "Storage ran short, so {count} old game now keeps only its result.",
                "Storage ran short, so {count} old games now keep only their results.",
                games,
            )
            imported = _news(News.IMPORTED) if after_import else ""
            export = tr("Export now to keep their moves in a file.")
            return [imported, folded, export, tr("Starred games always keep their moves.")]


def _news(news: News) -> str:
    return {
        News.NEW_GAME: tr("New game dealt."),
        News.RESTARTED: tr("Same deal, from the start."),
        News.GAME_KEPT: tr("Your last game has been kept."),
        News.TABLE_KEPT: tr("This table has replaced your last one. Undo brings that back."),
        News.NEW_DAY: tr("Here is today's deal."),
        News.LOST: tr("This game is lost."),
        News.NEVER_WINNABLE: tr("This deal was lost from the start."),
        News.MAY_SCORE_MORE: tr("This game cannot be won, but you may still raise your score."),
        News.STILL_A_WIN: tr("Stuck? There is still a way to win."),
        News.STILL_A_CARD: tr("Stuck? There is still a way to turn a card."),
        News.PRACTICE: tr("Practice: this game sets no records."),
        News.ALREADY_WON: tr("Your win stands. Playing this game another way is practice."),
        News.HINT_UNPROVED: tr(
            "No win was found in time. This move looks best, but it may not win."
        ),
        News.NO_LINE_TO_SHOW: tr("Not sure: no way to win was found in time."),
        News.NO_MORE_SEEN: tr("The coach sees no way to send more cards home."),
        News.NOTHING_PROVED: tr("Could not find a point where you could still win."),
        News.IMPORTED: tr("Imported."),
        News.READING_FILE: tr("Reading the file…"),
        News.EXPORT_CANCELLED: tr("The export was cancelled."),
        News.EXPORT_FAILED: tr("The export failed: this device could not share the file."),
        News.BRING_GAMES: tr(
            "Have you played in a browser? Export your games there, and import them here."
        ),
        News.NEARLY_FULL: tr(
            "Storage is nearly full, so old games will soon keep only their results."
        ),
        News.NOT_SAVING: tr(
            "Your game is not being saved: this browser's storage is full or blocked."
        ),
        News.SAVED_ELSEWHERE: tr(
            "Another tab has saved something that this one cannot read, so it is not saving."
        ),
        News.NO_LANGUAGE: tr(
            "That language could not be downloaded. Check your connection, and reload."
        ),
        News.NO_PUZZLES: tr(
            "The puzzles could not be downloaded. Check your connection, and try again."
        ),
        News.NO_COACH: tr(
            "The coach could not be downloaded. Check your connection, and try again."
        ),
        News.CHOOSE_ONE: tr("Here, choose one of the two moves."),
        News.UPDATE_READY: tr("A new version is ready. Your game will be kept."),
    }[news]


def _went_back(notice: WentBack) -> str:
    if notice.loss:
        where = tr("Back before move {number}.", number=notice.moves + 1)
        return paragraph(where, review.loss(notice.loss))
    if not notice.moves:
        return tr("Back at the start, which can be won. Some later positions might be too.")
    return tr(
        "Back to move {number}, where you can still win. Some later positions might be won too.",
        number=notice.moves,
    )


def _not_opened(key: str) -> str:
    return {
        "game": tr("Your saved game could not be opened."),
        "history": tr("Some of your records could not be opened."),
        "games": tr("Some of your earlier games could not be opened."),
        "tries": tr("Some of your tries at puzzles could not be opened."),
        "settings": tr("Your saved settings could not be opened."),
    }.get(key, tr("Some of your saved data could not be opened."))


def offers(state: State) -> list[Commands]:
    return [command for command in _ways_on(state) if command.allowed(state)]


def _ways_on(state: State) -> list[Commands]:
    review, can_go_back = ReviewCommand.REVIEW, is_unfinished(state.log.previous)
    match state.notice:
        case News.NEW_GAME | News.RESTARTED | News.GAME_KEPT if can_go_back:
            return [Command.PREVIOUS, ReviewCommand.REVIEW_PREVIOUS]
        case News.PRACTICE:
            return [Command.PREVIOUS, review] if can_go_back else [review]
        case News.NEW_DAY | News.NEVER_WINNABLE if not state.has_ended_in_loss:
            return [Command.NEW]
        case News.MAY_SCORE_MORE if not state.activity:
            return [Command.REWIND, Command.UNDO, review, Command.END_HERE]
        case News.LOST if not state.activity:
            return [Command.REWIND, Command.UNDO, review, Command.NEW]
        case News.NO_MORE_SEEN if Command.END_HERE.allowed(state):
            return [Command.END_HERE]
        case News.STILL_A_WIN | News.STILL_A_CARD:
            return [Command.HINT]
        case WentBack():
            return [review]
        case News.NOTHING_PROVED:
            return [Command.RESTART]
        case News.NOT_SAVING:
            return [Command.EXPORT, Command.LIST_GAMES]
        case SetAside(is_any_kept=True) | Folded() | News.NEARLY_FULL:
            return [Command.EXPORT]
        case News.BRING_GAMES:
            return [Command.PICK_IMPORT]
        case News.SAVED_ELSEWHERE:
            return [Command.RELOAD]
        case News.UPDATE_READY:
            return [Command.UPDATE]
    return []
