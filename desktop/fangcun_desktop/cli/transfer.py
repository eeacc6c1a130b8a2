"""`fangcun export` and `fangcun import`: copy the save out or in."""

from pathlib import Path
from typing import Annotated

import typer

from fangcun.storage.transfer import export_save, import_save
from fangcun_desktop.cli.saved import saved_sect
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer()

# Not Typer's own check: a file that cannot be read is a refusal, not a usage error.
_File = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="cli.help.file")]


@app.command("export", help="cli.help.export")
def export_command(context: typer.Context, file: _File, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    export_save(terminal.folder, saved_sect(terminal), file)
    if as_json:
        terminal.json({})
    else:
        terminal.say("cli.exported", path=str(file))


@app.command("import", help="cli.help.import")
def import_command(context: typer.Context, file: _File, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    kept = import_save(terminal.folder, file)
    if as_json:
        terminal.json({})
        return
    terminal.say("cli.imported", path=str(file))
    if kept:
        terminal.say("cli.kept", path=str(kept))
