"""Where each line of doctrine is drawn in its school's tree."""

import functools

from fangcun.content.doctrine.doctrine import LINES, Line

WIDEST_ROW = 4


@functools.cache
def branch_layout(school: str, realm: int) -> dict[str, tuple[int, float]]:
    """Each line's row and its position across the row, from 0 to 1.

    A line goes below the one that it needs.
    """
    rows: list[list[Line]] = []
    row_of: dict[str, int] = {}
    for line in LINES.values():
        if (line.school, line.realm) == (school, realm):
            row = row_of.get(line.after or "", -1) + 1
            while row < len(rows) and len(rows[row]) == WIDEST_ROW:
                row += 1
            if row == len(rows):
                rows.append([])
            rows[row].append(line)
            row_of[line.id] = row
    places: dict[str, tuple[int, float]] = {}
    for row, lines in enumerate(rows):
        lines.sort(key=lambda line: places.get(line.after or "", (0, 0.5))[1])
        for index, line in enumerate(lines):
            places[line.id] = row, 0.5 + (index - (len(lines) - 1) / 2) / WIDEST_ROW
    return places
