"""Echoes that hold a post, so that an ascension never lowers what a hall or the students give.

A post is a hall, or study. Its echo does what the post lost when the disciple left, and never grows stronger.
Those who served there already go on adding to it, even if they were away on an expedition. Anyone who comes
later is a successor: the echo makes up what the successors together fall short by, and leaves once they do as
much. So a post never gives more through an echo than living disciples have given it.
"""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.disciples.disciples import DUTIES
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.disciples.duties import own_work, study
from fangcun.sect.disciples.names import check_full_name
from fangcun.sect.sect import Sect, disciple_scopes
from fangcun.sect.state import Disciple, HeldPost, Honoured

STUDY = "study"

feature = Feature[Sect]()


class Output(NamedTuple):
    """What disciples give a post. At study, `work` is counted in students with no bonus, and `craft` is 0."""

    work: Decimal = ZERO
    craft: Decimal = ZERO


_NOTHING = Output()


def earning_post(disciple: Disciple) -> str | None:
    """The disciple's hall, or "study". None in seclusion or on an expedition, where they add to no income."""
    return disciple.hall or (STUDY if disciple.duty == STUDY else None)


def serving(sect: Sect, post: str) -> list[Disciple]:
    return [each for each in sect.state.disciples if each.hall == post or each.duty == post]


def output(sect: Sect, post: str, disciples: Iterable[Disciple]) -> Output:
    """What these disciples give the post, or would."""
    work = craft = ZERO
    for each in disciples:
        if post == STUDY:
            work += study(sect, each)
        else:
            work += own_work(sect, each, post)
            craft += sect.modifiers.value("craft", disciple_scopes(each, "work"), DUTIES.craft)
    return Output(work, craft)


def successors(sect: Sect, post: str, staff: Iterable[Disciple]) -> list[Disciple]:
    held = sect.state.held_posts.get(post)
    return [each for each in staff if each.id not in held.colleagues] if held else []


def echo_output(sect: Sect, post: str, staff: Iterable[Disciple]) -> Output:
    """What the echo adds, or would with this staff at the post."""
    held = sect.state.held_posts.get(post)
    if held is None:
        return _NOTHING
    done = output(sect, post, successors(sect, post, staff))
    return Output(max(ZERO, held.work - done.work), max(ZERO, held.craft - done.craft))


def total_output(sect: Sect, post: str, staff: list[Disciple]) -> Output:
    """What this staff and the echo give the post together."""
    living, echo = output(sect, post, staff), echo_output(sect, post, staff)
    return Output(living.work + echo.work, living.craft + echo.craft)


def share_taken_over(sect: Sect, post: str) -> Decimal:
    """How near the successors are to relieving the echo, from 0 to 1; 1 if there is no echo."""
    held = sect.state.held_posts.get(post)
    if held is None:
        return ONE
    done = output(sect, post, successors(sect, post, serving(sect, post)))
    return min(
        ONE, done.work / held.work if held.work else ONE, done.craft / held.craft if held.craft else ONE
    )


def hold(sect: Sect, post: str, who: Honoured, before: Output, movers: Iterable[Disciple]) -> None:
    """Put an echo at the post, to keep its output at `before` now that the `movers` have left."""
    staff, earlier = serving(sect, post), sect.state.held_posts.get(post)
    staying = sect.roster.keys() - {each.id for each in movers}
    served = earlier.colleagues if earlier else [each.id for each in staff] + sect.travellers_from(post)
    colleagues = [number for number in served if number in staying]
    kept = output(sect, post, [each for each in staff if each.id in colleagues])
    work, craft = max(ZERO, before.work - kept.work), max(ZERO, before.craft - kept.craft)
    sect.state.held_posts[post] = HeldPost(who, work.normalize(), craft.normalize(), colleagues)


def release_if_relieved(sect: Sect, post: str, staff: list[Disciple]) -> Output:
    """Return what the echo still adds to the post. If that is nothing, the echo is removed."""
    echo = echo_output(sect, post, staff)
    if not any(echo):
        sect.state.held_posts.pop(post, None)
    return echo


@feature.check
def _check(sect: Sect) -> None:
    for post, held in sect.state.held_posts.items():
        require(post == STUDY or post in sect.state.halls, "sect.held_posts")
        require(min(held.work, held.craft) >= 0, "sect.held_posts")
        check_full_name(held.who.name, "sect.held_posts")
