"""`fangcun export` and `fangcun import`: copy the sect out or in."""

from pathlib import Path
from typing import Annotated

import typer

from fangcun.runtime.clock import Clock
from fangcun.storage.export import transfer
from fangcun.storage.export.archive import read_archive
from fangcun.storage.history.copying import record_of
from fangcun_desktop.cli.saved import saved_sect, warn_of_missing_packs
from fangcun_desktop.cli.terminal import JsonFlag, Terminal
from fangcun_desktop.settings import portable
from fangcun_desktop.settings.preferences import Preferences, read_settings

app = typer.Typer()

# Not Typer's own check: a file that cannot be read is a refusal, not a usage error.
_File = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="cli.help.file")]


@app.command("export", help="cli.help.export")
def export_command(context: typer.Context, file: _File, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    folder, save = terminal.folder, saved_sect(terminal)
    if transfer.is_for_save_alone(file):
        transfer.export_save(folder, save, file)
    else:
        settings = portable.to_export(read_settings(folder.settings))
        if left_out := transfer.export_sect(
            folder, save, file, settings, lambda: record_of(save, folder.history)
        ):
            terminal.warn(left_out)
    if as_json:
        terminal.json({})
    else:
        terminal.say("cli.exported" if transfer.is_for_save_alone(file) else "export.done_to", path=str(file))


@app.command("import", help="cli.help.import")
def import_command(context: typer.Context, file: _File, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    sect = read_archive(file)
    kept, notes = transfer.import_sect(terminal.folder, sect, Clock().wall_ms())
    if changes := portable.from_export(sect.settings):
        Preferences(terminal.folder.settings).change(changes)
    for note in notes:
        terminal.warn(note)
    warn_of_missing_packs(terminal, sect.save)
    if as_json:
        terminal.json({})
        return
    terminal.say("cli.imported", path=str(file))
    if kept:
        terminal.say("cli.kept", path=str(kept))
