"""The regulars' stories: which chapter is due, and the telling of it."""

from fangcun.content.visitors.scripts import Chapter, stories
from fangcun.content.visitors.visitors import REGULARS, VISITING, Visitor
from fangcun.game.keepsakes import finding
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event


class ChapterTold(Event, tag="chapter_told"):
    visitor: str
    number: int

    def headline(self) -> Message:
        return message("visitors.event.chapter", name=visitor_name(self.visitor), number=self.number)


def visitor_name(visitor: str) -> Message:
    return Message(f"visitor.{visitor}")


def first_due(game: Subsystems, visitor: Visitor) -> int | None:
    """When they may first come, or None before the sect has entered their realm."""
    entered = [0, *game.sect.state.entered]
    return entered[visitor.realm - 1] + visitor.day * DAY if visitor.realm <= len(entered) else None


def next_chapter(game: Subsystems, regular: str) -> Chapter | None:
    story, told = stories()[regular], len(game.state.visitors.chapters.get(regular, ()))
    return story[told] if told < len(story) else None


def chapter_due(game: Subsystems, regular: Visitor) -> int | None:
    chapter, told = next_chapter(game, regular.id), game.state.visitors.chapters.get(regular.id)
    if chapter is None:
        return None
    return told[-1] + chapter.after_days * DAY if told else first_due(game, regular)


def rested_at(game: Subsystems) -> int:
    """The time before which no regular comes, since the last chapter is too fresh."""
    gap = VISITING.chapters_apart_hours * HOUR
    return max((told[-1] + gap for told in game.state.visitors.chapters.values()), default=0)


def regular_due(game: Subsystems) -> str | None:
    """The regular whose chapter is longest overdue. They come one at a time, and never close together."""
    if any(each in REGULARS for each in game.state.visitors.waiting) or game.now < rested_at(game):
        return None
    dues = ((chapter_due(game, each), each.id) for each in REGULARS.values())
    overdue = [(due, regular) for due, regular in dues if due is not None and due <= game.now]
    return min(overdue)[1] if overdue else None


def tell(game: Subsystems, regular: Visitor) -> None:
    """Put their next chapter in the book. The last one comes with their keepsake."""
    told = game.state.visitors.chapters.setdefault(regular.id, [])
    told.append(game.now)
    game.world.report(ChapterTold(regular.id, len(told)))
    if regular.keepsake and next_chapter(game, regular.id) is None:
        finding.grant(game, regular.keepsake)


def chapters_told(game: Subsystems) -> dict[str, int]:
    return {
        f"visitor_{regular}_chapter_{number}": at
        for regular, told in game.state.visitors.chapters.items()
        for number, at in enumerate(told, start=1)
    }
