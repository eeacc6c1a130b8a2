"""The names of a sect's packs, which its save carries so that another computer can say what it lacks."""

from typing import Annotated

from msgspec import Meta

from fangcun.content.packs.pack import LONGEST_NAME, LONGEST_VERSION
from fangcun.content.packs.refs import PackId
from fangcun.kernel.records import State

MOST_NAMED = 200


class PackName(State):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    version: Annotated[str, Meta(max_length=LONGEST_VERSION)]


PackNames = Annotated[dict[PackId, PackName], Meta(max_length=MOST_NAMED)]
