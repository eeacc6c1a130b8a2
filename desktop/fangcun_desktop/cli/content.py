"""`fangcun content`: everything that the game holds, by id and name."""

import typer

from fangcun.content.listing import listing
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer()


@app.command(help="cli.help.content")
def content(context: typer.Context, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    translator = terminal.translator
    named = {kind: [(id_, translator.say(name)) for id_, name in rows] for kind, rows in listing().items()}
    if as_json:
        terminal.json({kind: [{"id": id_, "name": name} for id_, name in named[kind]] for kind in named})
        return
    for kind, rows in named.items():
        if rows:
            terminal.say("cli.heading", kind=translator.text(f"cli.kind.{kind}"), count=len(rows))
            terminal.table(("  " + id_, name) for id_, name in rows)
