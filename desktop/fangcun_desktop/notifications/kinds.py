"""The kinds of desktop notification, and the words of each."""

from collections.abc import Mapping
from typing import NamedTuple

from fangcun.game.absence import Absence
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ZERO
from fangcun.text.translator import Translator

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


class Notification(NamedTuple):
    title: str
    body: str
    screen: str | None


class News(NamedTuple):
    """All that has happened of one kind."""

    latest: Message
    number: int


def summarise(news: Mapping[str, News], translator: Translator) -> Notification:
    """A line for each kind. A click goes to the first."""
    kinds = [kind for kind in KINDS if kind in news]
    lines = [
        translator.text("shell.notice.more", latest=latest, count=number - 1)
        if number > 1
        else translator.say(latest)
        for latest, number in map(news.__getitem__, kinds)
    ]
    title = translator.text("shell.notice.welcome" if kinds == ["return"] else "game.title")
    return Notification(title, "\n".join(lines), KINDS[kinds[0]])


def return_headline(absence: Absence, translator: Translator) -> Message:
    qi = absence.gains.get("qi", ZERO)
    return message("shell.notice.return", time=translator.duration(absence.ms), qi=translator.whole(qi))


def for_focus(translator: Translator) -> Notification:
    return Notification(translator.text("game.title"), translator.text("focus.done"), None)


def for_trouble(problem: Message, translator: Translator) -> Notification:
    return Notification(translator.text("game.title"), translator.say(problem), "settings")
