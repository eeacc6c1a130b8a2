"""When each chapter of the nine heavens' tale opens, and reading it."""

from typing import ClassVar

from fangcun.content.heavens.heavens import CHAPTERS, TALE
from fangcun.kernel.checks import require
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.sect.sect import Sect

feature = Feature[Sect]()


class ReadChapter(Command, tag="read_chapter"):
    """The player has read a chapter, numbered from 1, to its end. Rereading changes nothing."""

    chapter: int


class ChapterOpened(Event, tag="chapter_opened"):
    notice: ClassVar[str | None] = "realm"
    chapter: int

    def headline(self) -> Message:
        return message("event.chapter_opened", number=self.chapter)


def chapter_waiting(sect: Sect) -> int | None:
    """The number of the next chapter, if it is open. The tale is told in order, and waits for ever."""
    state = sect.state.heavens
    return len(state.read) + 1 if state.chapter_waits else None


def can_read(sect: Sect, chapter: int) -> bool:
    return 1 <= chapter <= len(sect.state.heavens.read) or chapter == chapter_waiting(sect)


@feature.command(ReadChapter)
def read_chapter(sect: Sect, command: ReadChapter) -> None:
    if not can_read(sect, command.chapter):
        raise Refused("refused.chapter_not_open")
    if command.chapter == chapter_waiting(sect):
        sect.state.heavens.read.append(sect.now)
        sect.state.heavens.chapter_waits = False
        _schedule(sect)


@feature.opener
def _schedule(sect: Sect) -> None:
    """A heaven's chapter opens some days into it. Those of heavens already passed come some hours apart."""
    state, due = sect.state.heavens, None
    chapter = len(state.read) + 1
    if not state.chapter_waits and chapter <= min(sect.state.heaven, len(CHAPTERS)):
        due = max(sect.now, state.read[-1] + TALE.catch_up_hours * HOUR if state.read else 0)
        if chapter == sect.state.heaven:
            due = max(due, state.risen + int(TALE.days * DAY))
    sect.world.agenda.set("chapter", due)


@feature.reaction(CeremonyHeld)
def _arrive(sect: Sect, _: CeremonyHeld) -> None:
    _schedule(sect)


@feature.timer("chapter")
def _open_chapter(sect: Sect, _: str) -> None:
    sect.state.heavens.chapter_waits = True
    sect.world.report(ChapterOpened(len(sect.state.heavens.read) + 1))


@feature.check
def _check(sect: Sect) -> None:
    state = sect.state.heavens
    require(len(state.read) + state.chapter_waits <= min(sect.state.heaven, len(CHAPTERS)), "sect.heavens")
    require(max([state.risen, *state.read]) <= sect.now, "sect.heavens")
