"""The kinds of desktop notification, and the words of each."""

from collections.abc import Mapping
from typing import NamedTuple

from fangcun.content.words import Words
from fangcun.game.absence import Absence
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ZERO

KINDS: dict[str, str | None] = {
    "realm": "realm",
    "ascension": "disciples",
    "disciple": "disciples",
    "hall": "halls",
    "unlock": "automation",
    "goal": "automation",
    "prize": "fate",
    "expedition": "fate",
    "spin": "fate",
    "achievement": "achievements",
    "return": None,
}
"""Each `notice` that an event may have, weightiest first, and the screen that a click opens; None shows the
pet. Its name is `shell.kind.<kind>` in the catalog."""


class Notice(NamedTuple):
    title: str
    body: str
    screen: str | None


class News(NamedTuple):
    """All that has happened of one kind."""

    latest: Message
    number: int


def summarise(news: Mapping[str, News], words: Words) -> Notice:
    """A line for each kind. A click goes to the first."""
    kinds = [kind for kind in KINDS if kind in news]
    lines = [
        words.text("shell.notice.more", latest=latest, count=number - 1) if number > 1 else words.say(latest)
        for latest, number in map(news.__getitem__, kinds)
    ]
    title = words.text("shell.notice.welcome" if kinds == ["return"] else "game.title")
    return Notice(title, "\n".join(lines), KINDS[kinds[0]])


def return_headline(absence: Absence, words: Words) -> Message:
    qi = absence.gains.get("qi", ZERO)
    return message("shell.notice.return", time=words.duration(absence.ms), qi=words.whole(qi))


def for_focus(words: Words) -> Notice:
    return Notice(words.text("game.title"), words.text("focus.done"), None)


def for_trouble(problem: Message, words: Words) -> Notice:
    return Notice(words.text("game.title"), words.say(problem), "settings")
