"""Every kind of row that a pack may hold, one line each."""

from typing import Any

from fangcun.content.packs.fields import Kind
from fangcun.content.packs.looks import CLOTHING, COMPANION, DECORATION, ISLAND
from fangcun.content.packs.translations import TRANSLATION
from fangcun.sidegames.thunderstone.sheets.pack_sets import CARD_SET
from fangcun.views.pet.lines import LINE

KINDS: tuple[Kind[Any], ...] = (
    COMPANION,
    CLOTHING,
    DECORATION,
    ISLAND,
    LINE,
    CARD_SET,
    TRANSLATION,
)
