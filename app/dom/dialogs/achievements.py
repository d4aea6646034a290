"""The part of Statistics with the next milestone, the achievements and the months' medals."""

from app.dom.browser import Element, by_id, make
from app.view import goals
from game.achievements import achievements
from game.deals import daily
from game.history.log import Log
from game.state import milestones
from game.words import trophies


def draw_achievements(log: Log) -> None:
    found = [goals.of_achievement(each) for each in achievements(log)]
    ahead = [goals.of_milestone(each, log.points) for each in milestones.ahead(log.points)[:1]]
    stars, most = sum(each.stars for each in found), sum(each.most_stars for each in found)
    by_id("stars").textContent = trophies.stars(stars, most)
    by_id("achievements").replaceChildren(*map(_item, ahead + found))
    won = reversed(daily.medals(log.days_won).items())
    medals = [make("li", trophies.medal(month, kind), {"class": kind}) for month, kind in won]
    by_id("medals").replaceChildren(*medals)


def _item(goal: goals.Goal) -> Element:
    item = by_id("achievement").content.firstElementChild.cloneNode(True)
    item.insertAdjacentHTML("afterbegin", goal.picture)
    item.style.setProperty("--done", float(goal.done))
    for tag, text in (("strong", goal.name), ("span", goal.about), ("small", goal.figure)):
        item.querySelector(tag).textContent = text
    stars = item.querySelector(".stars")
    stars.hidden = not goal.most_stars
    stars.textContent = ("★" * goal.stars).ljust(goal.most_stars, "☆")
    stars.setAttribute("aria-label", trophies.stars(goal.stars, goal.most_stars))
    return item
