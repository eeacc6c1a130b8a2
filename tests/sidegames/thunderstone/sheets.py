"""Card sheets with chosen names."""

from msgspec.structs import replace

from fangcun.sidegames.thunderstone.sheets.sheet import built_in, write_sheet


def cards_named(*names):
    """The built-in set in ASCII alone, but for these names on its first cards."""
    cards = [replace(card, name_zh="", text_zh="", text_en="") for card in built_in()]
    cards[: len(names)] = [replace(card, name_en=name) for card, name in zip(cards, names, strict=False)]
    return tuple(cards)


def sheet_named(*names, encoding):
    return write_sheet(cards_named(*names)).encode(encoding)
