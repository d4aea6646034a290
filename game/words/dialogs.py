"""What the dialogs say beyond their markup."""

from datetime import date

from engine.errors import printable
from engine.formats.entry import Entered
from engine.formats.text_lines import AS_IT_LOOKS
from engine.rules import LIMITS, USUAL_RULES
from game.locales import formats, tr, tr_plural
from game.words.joining import paragraph
from game.words.names import passes_name, rules_name, short_name

_LONGEST_QUOTE = 120


def day_name(day: date, *, won: bool) -> str:
    return tr("{day}, won", day=formats().day(day)) if won else formats().day(day)


def copied(*, worked: bool) -> str:
    return tr("Copied.") if worked else tr("It is selected: please copy it yourself.")


def as_read(entered: Entered) -> str:
    deal = entered.game.deal
    # Translators: above a picture of the deal, as the game has understood the text.
    sentences = [tr("{draw}, as read.", draw=rules_name(deal.rules))]
    passes = entered.game.position.passes
    if passes and (deal.rules.is_usual or passes != deal.rules.passes):
        sentences.append(
            tr_plural(
                "{count} round through the stock.", "{count} rounds through the stock.", passes
            )
        )
    if entered.unknown:
        sentences.append(tr("Some cards are unknown, so it opens in the helper."))
    elif entered.may_be_reversed:
        sentences.append(tr("The stock starts with {card}.", card=short_name(deal.start.stock[0])))
    if entered.has_more:
        sentences.insert(0, tr("This is the first of several deals."))
    if words := entered.passed_over:
        cut = "…" if len(words) > _LONGEST_QUOTE else ""
        # Translators: {text} is what stood around the deal in the player's text, and was not used.
        sentences.append(tr("Passed over: “{text}”.", text=printable(words[:_LONGEST_QUOTE]) + cut))
    return paragraph(*sentences)


def with_english_labels(text: str) -> str:
    """A text with the game's own labels for a deal in English, which is all that is read."""
    english = {tr("This deal:"): "deal:", tr("Daily"): "Daily"}
    english |= {passes_name(count): f"{count} passes" for count in filter(None, LIMITS)}
    english |= {tr("Untimed"): "untimed", tr("Vegas scoring"): "vegas scoring"}
    english |= {tr("No score"): "no score", tr("Open table"): "open table"}
    for rules in reversed(USUAL_RULES):  # Those of Vegas hold the others.
        english[rules_name(rules)] = f"{'vegas ' * rules.pays_by_the_card}draw {rules.draw}"
    for label, replacement in english.items():
        text = text.translate(AS_IT_LOOKS).replace(label.translate(AS_IT_LOOKS), replacement)
    return text


def days_won(count: int) -> str:
    # Translators: above a bar with the month's three medals.
    return tr("Days won, toward the medals: {won}", won=count)
