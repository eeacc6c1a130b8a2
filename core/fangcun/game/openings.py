"""Opens each realm's activities on their days. A sect that has passed some meets them one visit at a time."""

from typing import ClassVar

from fangcun.content.realms.openings import OPENING_RULES, OPENINGS, Opening
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require_known
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Event

_GAP = OPENING_RULES.catch_up_hours * HOUR

feature = Feature[Subsystems]()


class Opened(Event, tag="opened"):
    notice: ClassVar[str | None] = "unlock"
    opening: str

    def headline(self) -> Message:
        key = f"opening.{self.opening}"
        return message("event.opened", name=Message(key), about=Message(f"{key}.about"))


def due_at(game: Subsystems, opening: Opening) -> int | None:
    """The game time of its day, or None before the sect has entered its realm."""
    entered = [0, *game.sect.state.entered]
    return entered[opening.realm - 1] + int(opening.days * DAY) if opening.realm <= len(entered) else None


def next_opening(game: Subsystems) -> Opening | None:
    return next((each for each in OPENINGS.values() if each.id not in game.state.record.openings), None)


def opens_at(game: Subsystems, opening: Opening) -> int | None:
    """The earliest time for the next opening: its day or, if that is long past, a while after the last."""
    if _is_passed(game, opening):
        return max(game.state.record.openings.values()) + _GAP
    return due_at(game, opening)


def _is_passed(game: Subsystems, opening: Opening) -> bool:
    due = due_at(game, opening)
    return bool(game.state.record.openings) and due is not None and game.now - due > _GAP


def review(game: Subsystems, *, player_is_here: bool) -> None:
    opening = next_opening(game)
    at = None if opening is None else opens_at(game, opening)
    if opening and at is not None and at <= game.now and (player_is_here or not _is_passed(game, opening)):
        open_now(game, opening)
        # Otherwise an old sect would leave its realm before it had caught up with that realm's activity.
        while (wider := next_opening(game)) and wider.widens and _is_passed(game, wider):
            open_now(game, wider)


def open_now(game: Subsystems, opening: Opening) -> None:
    game.state.record.openings[opening.id] = game.now
    _publish(game)
    game.world.report(Opened(opening.id))


@feature.opener
def _publish(game: Subsystems) -> None:
    """Publish the openings as modifiers, because lower layers cannot import this one. See `Sect.has`."""
    source = Message("source.unlock")
    game.world.modifiers.replace(
        "openings",
        [Modifier(source, "unlock", each, "add", ONE) for each in sorted(game.state.record.openings)],
    )


@feature.check
def _check(game: Subsystems) -> None:
    require_known(game.state.record.openings, OPENINGS, "record.openings")
