"""A thoughtful player's layout: swap halls for as long as feng shui gains."""

import functools

from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.game.game import Game
from fangcun.sect.halls.layout import MoveHall, link_kinds, open_plots, worth

_PAIRS_AT = {plot: [pair for pair in NEIGHBOURS if plot in pair] for plot in PLOTS}


def arrange(game: Game) -> None:
    sect = game.sect
    hall_at: dict[str, str | None] = dict.fromkeys(PLOTS)
    for hall, state in sect.built():
        hall_at[state.plot] = hall.id

    @functools.cache
    def value(first: str | None, second: str | None, by_stair: bool) -> int:
        return int(100 * worth(link_kinds(sect, first, second, by_stair))) if first and second else 0

    def around(*plots: str) -> int:
        pairs = {pair for plot in plots for pair in _PAIRS_AT[plot]}
        return sum(value(hall_at[a], hall_at[b], PLOTS[a].terrace != PLOTS[b].terrace) for a, b in pairs)

    plots, gained = open_plots(sect), True
    while gained:
        gained = False
        for count, one in enumerate(plots):
            for other in plots[:count]:
                before = around(one, other)
                hall_at[one], hall_at[other] = hall_at[other], hall_at[one]
                if around(one, other) > before:
                    gained = True
                else:
                    hall_at[one], hall_at[other] = hall_at[other], hall_at[one]
    for plot, hall_id in hall_at.items():
        if hall_id and sect.state.halls[hall_id].plot != plot:
            game.apply(MoveHall(hall_id, plot))
