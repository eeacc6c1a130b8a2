"""What deserves a desktop notification, and in what words."""

from collections.abc import Sequence
from typing import NamedTuple

from fangcun.content.words import Words
from fangcun.game.absence import Absence
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Event


class Notice(NamedTuple):
    kind: str
    title: str
    body: str


def for_events(events: Sequence[Event], words: Words) -> list[Notice]:
    """One for each kind: the latest headline, and how many more there were."""
    headlines: dict[str, list[Message]] = {}
    for event in events:
        if event.notice is not None and (headline := event.headline()) is not None:
            headlines.setdefault(event.notice, []).append(headline)
    title = words.text("game.title")
    return [
        Notice(
            kind,
            title,
            words.text("shell.notice.more", latest=latest, count=len(rest)) if rest else words.say(latest),
        )
        for kind, (*rest, latest) in headlines.items()
    ]


def for_return(absence: Absence, words: Words) -> Notice:
    qi = absence.gains.get("qi", ZERO)
    body = words.text("shell.notice.return", time=words.duration(absence.ms), qi=words.whole(qi))
    return Notice("return", words.text("shell.notice.welcome"), body)


def for_trouble(problem: Message, words: Words) -> Notice:
    return Notice("trouble", words.text("game.title"), words.say(problem))
