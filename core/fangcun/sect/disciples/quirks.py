"""When a disciple's quirk holds, and what it then does."""

import functools
from decimal import Decimal
from typing import get_args

from fangcun.content.disciples.quirks import CANDIDATES, QUIRKS, PostCondition, Quirk
from fangcun.content.halls.halls import HALL_RECIPES, HALLS, Element
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE
from fangcun.sect.state import Disciple

POST_CONDITIONS = frozenset(get_args(PostCondition))
_NAMES = {quirk: Message(f"quirk.{quirk}") for quirk in QUIRKS}
_WEIGHED_BY_POST = frozenset({"work", "study", "expedition_speed", "expedition_reward"})
"""These stats are also asked of a disciple for a post that they do not hold yet.

So a quirk that depends on the post never publishes them: their rules apply `post_factor` instead.
"""


def quirk_name(quirk: str) -> Message:
    return _NAMES[quirk]


def fits_post(quirk: Quirk, root: Element, post: str) -> bool:
    """Whether the quirk asks for this post, which is a hall or a duty other than work."""
    hall = HALLS.get(post)
    if hall is None:
        return quirk.when == post
    kind = "crafting" if HALL_RECIPES[post][0].inputs else "gathering"
    match = "own_element" if hall.element == root else "other_element"
    return quirk.when in ("work", kind, match, hall.element, hall.school)


def holds(disciple: Disciple, friend: Disciple | None) -> bool:
    """Whether their quirk is in force. `friend` is the one to whom they are bonded, if at the same post."""
    if disciple.quirk is None:
        return False
    quirk = QUIRKS[disciple.quirk]
    match quirk.when:
        case "friend":
            return friend is not None
        case "like_friend":
            return friend is not None and friend.element == disciple.element
        case "unlike_friend":
            return friend is not None and friend.element != disciple.element
        case "alone":
            return friend is None
        case "heir":
            return disciple.legacy is not None
        case "humble":
            return disciple.grade <= CANDIDATES.humble_grade
        case "late":
            return disciple.stage >= CANDIDATES.late_stage
        case _:
            return fits_post(quirk, disciple.element, disciple.hall or disciple.duty)


def changes(disciple: Disciple, stat: str) -> bool:
    """Whether their quirk could change this stat, at any post."""
    return disciple.quirk is not None and any(each.stat == stat for each in QUIRKS[disciple.quirk].effects)


def post_factor(disciple: Disciple, stat: str, post: str) -> Decimal:
    """What a quirk that asks for this post would multiply their `stat` by there."""
    return _post_factor(disciple.quirk, disciple.element, stat, post) if disciple.quirk else ONE


@functools.lru_cache(maxsize=4096)
def _post_factor(quirk: str, root: Element, stat: str, post: str) -> Decimal:
    effects = QUIRKS[quirk].effects if fits_post(QUIRKS[quirk], root, post) else []
    return next((effect.value for effect in effects if effect.stat == stat), ONE)


def modifiers(disciple: Disciple, friend: Disciple | None, scope: str) -> list[Modifier]:
    """What they get now from their own quirk and their friend's."""
    bonuses = []
    if disciple.quirk and holds(disciple, friend):
        quirk = QUIRKS[disciple.quirk]
        if quirk.when in POST_CONDITIONS:
            effects = [each for each in quirk.effects if each.stat not in _WEIGHED_BY_POST]
        else:
            effects = quirk.effects
        bonuses += [each.modifier(_NAMES[quirk.id], scope) for each in effects]
    if friend and friend.quirk and holds(friend, disciple):
        bonuses += [each.modifier(_NAMES[friend.quirk], scope) for each in QUIRKS[friend.quirk].for_friend]
    return bonuses
