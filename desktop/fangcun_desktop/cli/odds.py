"""`fangcun odds`: every table of luck, from the objects that do the drawing."""

from typing import Annotated

import typer

from fangcun.content.fate.fate import TALISMAN_RULES
from fangcun.fate.odds import TABLES, TALISMAN, LuckRow, sample
from fangcun.game.game import SEEDS
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer()

_MOST_DRAWS = 1_000_000


@app.command(help="fate.cli.odds")
def odds(
    context: typer.Context,
    draws: Annotated[
        int, typer.Option("--sample", metavar="N", min=0, max=_MOST_DRAWS, help="fate.cli.sample")
    ] = 0,
    seed: Annotated[int, typer.Option(metavar="S", min=SEEDS[0], max=SEEDS[-1], help="fate.cli.seed")] = 1,
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    tables = {name: sample(table, draws, seed) for name, table in TABLES.items()}
    if as_json:
        listed = {
            name: [{"id": row.id, "p": float(row.p), "drawn": row.drawn} for row in rows]
            for name, rows in tables.items()
        }
        terminal.json({"tables": listed})
        return
    for name, rows in tables.items():
        terminal.say("cli.heading", kind=TABLES[name].title, count=len(rows))
        terminal.table(_cells(terminal, row, sampled=draws > 0) for row in rows)
    for grade, every in reversed(TALISMAN_RULES.pity):
        terminal.say("fate.cli.pity", grade=TALISMAN.name_of(TALISMAN.lots[grade].id), count=every)


def _cells(terminal: Terminal, row: LuckRow, sampled: bool) -> list[str]:
    translator = terminal.translator
    return [
        "  " + translator.percent(row.p),
        translator.say(row.name),
        *([str(row.drawn)] if sampled else []),
    ]
