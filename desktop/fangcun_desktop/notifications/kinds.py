"""The kinds of desktop notification, and the words of each."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ZERO
from fangcun.text.translator import Translator

if TYPE_CHECKING:
    from fangcun.game.absence import Absence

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
"""Each kind of notification, most important first, and the screen that a click on it opens.

An event names its kind in `notice`. A screen of None shows the pet. The catalog names each kind under
`shell.kind.<kind>`.
"""


class Notification(NamedTuple):
    title: str
    body: str
    screen: str | None


class News(NamedTuple):
    """The waiting events of one kind: the headline of the latest, and how many there are."""

    latest: Message
    number: int


def summarise(news: Mapping[str, News], translator: Translator) -> Notification:
    """Merge waiting news into one notification, a line for each kind.

    A click opens the first kind's screen.
    """
    kinds = [kind for kind in KINDS if kind in news]
    lines = [
        translator.text("shell.notice.more", latest=latest, count=number - 1)
        if number > 1
        else translator.say(latest)
        for latest, number in map(news.__getitem__, kinds)
    ]
    title = translator.text("shell.notice.welcome" if kinds == ["return"] else "game.title")
    return Notification(title, "\n".join(lines), KINDS[kinds[0]])


def return_headline(absence: "Absence", translator: Translator) -> Message:
    qi = absence.gains.get("qi", ZERO)
    return message("shell.notice.return", time=translator.duration(absence.ms), qi=translator.whole(qi))


def for_focus(translator: Translator) -> Notification:
    return Notification(translator.text("game.title"), translator.text("focus.done"), None)


def for_trouble(problem: Message, translator: Translator) -> Notification:
    return Notification(translator.text("game.title"), translator.say(problem), "settings")
