"""Every table of the handbook by name, each generated from the content."""

from fangcun.views.handbook import fate_tables, game_tables, sect_tables

TABLES = sect_tables.TABLES | fate_tables.TABLES | game_tables.TABLES
