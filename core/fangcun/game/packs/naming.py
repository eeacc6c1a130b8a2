"""Keeps the names of a sect's packs up to date, and finds those that this computer lacks."""

import itertools
from typing import NamedTuple

from fangcun.content.packs.pack import Packs
from fangcun.content.packs.refs import pack_of
from fangcun.content.packs.words import harmless
from fangcun.game.packs.looks import used_refs
from fangcun.game.packs.names import MOST_NAMED, PackName
from fangcun.game.state import GameState
from fangcun.kernel.messages import Message, message
from fangcun.sidegames.thunderstone.game import THUNDERSTONE

_MOST_LISTED = 5


class Missing(NamedTuple):
    id: str
    title: Message
    """Its name and version, as far as the save knows them."""
    is_used: bool


def packs_used(state: GameState) -> set[str]:
    """Those of which something is worn, placed or chosen."""
    return {pack_of(ref) for ref in used_refs(state) | THUNDERSTONE.state_in(state).pack_sets()}


def name_packs(state: GameState, packs: Packs) -> None:
    """Name the packs that are on, before saving, and keep the names of those that are only away."""
    here = {each.id: PackName(each.name.first, each.version) for each in packs.in_use.values()}
    used = packs_used(state)
    unwanted = {*packs.removed, *(each.id for each in packs.shelved.values() if not each.on)} - used
    away = {each: name for each, name in state.packs.items() if each not in here and each not in unwanted}
    state.packs = dict(sorted(itertools.islice((here | away).items(), MOST_NAMED)))


def missing_packs(state: GameState, packs: Packs) -> list[Missing]:
    """Those not installed, or unreadable. One that was removed counts only if it is still used."""
    used = packs_used(state)
    readable = {each.id for each in packs.shelved.values() if each.pack}
    wanted = {*state.packs} - {*packs.removed} | used
    return [
        Missing(each, _title(each, state.packs.get(each)), each in used) for each in sorted(wanted - readable)
    ]


def missing_notice(missing: list[Missing]) -> Message | None:
    if not missing:
        return None
    listed = missing[0].title
    for each in missing[1:_MOST_LISTED]:
        listed = message("packs.and", first=listed, then=each.title)
    if len(missing) > _MOST_LISTED:
        listed = message("packs.and_more", first=listed, count=len(missing) - _MOST_LISTED)
    return message("packs.missing", packs=listed, count=len(missing))


def _title(pack_id: str, known: PackName | None) -> Message:
    if known is None:
        return message("packs.unnamed", id=pack_id)
    return message("packs.named", name=harmless(known.name), version=harmless(known.version), id=pack_id)
