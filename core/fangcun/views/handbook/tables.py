"""Every table of the handbook by name, each generated from the content."""

from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.views.handbook import fate_tables, sect_tables

TABLES = {
    **sect_tables.TABLES,
    **fate_tables.TABLES,
    **{name: table for game in SIDE_GAMES for name, table in game.load_handbook().tables.items()},
}
