"""Where each kind of entry belongs in the chronicle."""

from typing import NamedTuple

from fangcun.kernel.records import tag_of
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.views.record.view_types import Topic


class Kind(NamedTuple):
    topic: Topic
    icon: str
    great: bool = False
    """True if its entries are highlighted and never folded."""


KINDS = {
    "ceremony_held": Kind("realm", "realm", great=True),
    "gate_opened": Kind("realm", "realm"),
    "offering_eased": Kind("realm", "production"),
    "trial_opened": Kind("realm", "affairs"),
    "trial_finished": Kind("feats", "affairs", great=True),
    "trial_graded": Kind("feats", "affairs"),
    "decree_kept": Kind("realm", "decrees", great=True),
    "combination_found": Kind("realm", "decrees", great=True),
    "chapter_opened": Kind("realm", "companions"),
    "unlocked": Kind("realm", "lock"),
    "opened": Kind("realm", "lock", great=True),
    "retuned": Kind("realm", "settings"),
    "recruited": Kind("disciples", "disciples"),
    "rare_recruit_joined": Kind("disciples", "disciples"),
    "broke_through": Kind("disciples", "seclusion"),
    "ready_to_ascend": Kind("disciples", "cultivation"),
    "ascended": Kind("disciples", "echoes"),
    "companion_chosen": Kind("disciples", "companions", great=True),
    "grew_closer": Kind("disciples", "companions"),
    "chapter_told": Kind("feats", "affairs"),
    "hall_opened": Kind("halls", "halls"),
    "levels_bought": Kind("halls", "halls"),
    "mastery_gained": Kind("halls", "production"),
    "commission_done": Kind("halls", "affairs"),
    "goal_reached": Kind("halls", "automation"),
    "expedition_returned": Kind("fate", "expedition"),
    "mansion_finished": Kind("feats", "stars"),
    "symbol_finished": Kind("feats", "stars", great=True),
    "set_completed": Kind("fate", "school_talisman", great=True),
    "huge_prize": Kind("fate", "chest"),
    "spin_ready": Kind("fate", "fate"),
    "welcomed": Kind("fate", "token"),
    "beast_hatched": Kind("feats", "beasts", great=True),
    "prayer_answered": Kind("feats", "village"),
    "village_grew": Kind("feats", "village", great=True),
    "achievement_earned": Kind("feats", "achievements"),
    "keepsake_found": Kind("feats", "island"),
    "thread_gained": Kind("fate", "island"),
    **{tag_of(event): Kind("games", game.id) for game in SIDE_GAMES for event in game.chronicle_events},
    "win_paid": Kind("games", "token"),
}
"""The kind of each entry, by its event's tag."""

_UNKNOWN = Kind("realm", "record")


def kind_of(tag: str) -> Kind:
    """History from another version may hold tags that this one lacks."""
    return KINDS.get(tag, _UNKNOWN)


def tags_of(topic: Topic) -> list[str]:
    return [tag for tag, kind in KINDS.items() if kind.topic == topic]
