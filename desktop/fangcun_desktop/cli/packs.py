"""`fangcun pack`: makes, checks, installs, lists and removes packs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from fangcun.content.packs.faults import Faulty
from fangcun.content.packs.pack import Shelved
from fangcun.storage.export.transfer import check_destination
from fangcun.storage.files import write_atomically
from fangcun.storage.packs.loader import check
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.packs.starting import EXAMPLE, STARTER, write_pack
from fangcun.storage.packs.texts import write_texts
from fangcun.views.packs.screen import holdings, installed_text
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer(name="pack", help="packs.cli.pack")

# Not Typer's own check: a file that cannot be read is a refusal, not a usage error.
_Path = Annotated[Path, typer.Argument(metavar="PATH", readable=False, help="packs.cli.path")]


@app.command("new", help="packs.cli.new")
def new_pack(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", readable=False, help="packs.cli.new_folder")],
    example: Annotated[bool, typer.Option("--example", help="packs.cli.example")] = False,
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    pack_id = write_pack(folder, EXAMPLE if example else STARTER)
    if as_json:
        terminal.json({"id": pack_id})
    else:
        terminal.say("packs.cli.started", id=pack_id, path=str(folder))


@app.command("check", help="packs.cli.check")
def check_pack(context: typer.Context, path: _Path, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    with _line_by_line(terminal):
        pack, _, notes = check(path)
    for note in notes:
        terminal.warn(note)
    if as_json:
        terminal.json({"id": pack.id})
    else:
        name, holds = pack.name.say(terminal.translator), holdings(terminal.translator, pack)
        terminal.say("packs.cli.sound", name=name, id=pack.id, holds=holds)


@app.command("install", help="packs.cli.install")
def install_pack(context: typer.Context, path: _Path, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    with _line_by_line(terminal):
        pack, replaced, notes = Shelf(terminal.folder).install(path)
    for note in notes:
        terminal.warn(note)
    if as_json:
        terminal.json({"id": pack.id})
    else:
        print(installed_text(terminal.translator, pack, replaced))


@app.command("list", help="packs.cli.list")
def list_packs(context: typer.Context, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    shelved = Shelf(terminal.folder).packs.shelved.values()
    for each in shelved:
        for fault in each.faults:
            terminal.warn(fault.told)
    if as_json:
        terminal.json({"packs": [_listed(terminal, each) for each in shelved]})
    elif shelved:
        terminal.table((each.id, _described(terminal, each)) for each in shelved)
    else:
        terminal.say("packs.cli.none")


@app.command("remove", help="packs.cli.remove")
def remove_pack(
    context: typer.Context,
    pack_id: Annotated[str, typer.Argument(metavar="ID", help="packs.cli.id")],
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    Shelf(terminal.folder).remove(pack_id.lower())
    if as_json:
        terminal.json({"id": pack_id.lower()})
    else:
        terminal.say("packs.cli.removed", id=pack_id.lower())


@app.command("zip", help="packs.cli.zip")
def zip_pack(
    context: typer.Context,
    path: _Path,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="packs.cli.zip_file")],
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    check_destination(terminal.folder, file)
    with _line_by_line(terminal):
        checked = check(path)
    write_atomically(file, checked.zipped())
    for note in checked.notes:
        terminal.warn(note)
    if as_json:
        terminal.json({"id": checked.pack.id})
    else:
        terminal.say("packs.shared", path=str(file))


@app.command("texts", help="packs.cli.texts")
def write_the_texts(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="packs.cli.texts_file")],
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    check_destination(terminal.folder, file)
    written = write_texts(file)
    if as_json:
        terminal.json(written._asdict())
    else:
        terminal.say("packs.texts_written", count=written.texts, done=written.translated, path=str(file))


@contextmanager
def _line_by_line(terminal: Terminal) -> Iterator[None]:
    """Give each fault a line of its own, and exit as for any refusal."""
    try:
        yield
    except Faulty as faulty:
        for line in faulty.lines:
            terminal.warn(line)
        raise typer.Exit(1) from None


def _listed(terminal: Terminal, shelved: Shelved) -> dict[str, str]:
    pack = shelved.pack
    name = pack.name.say(terminal.translator) if pack else shelved.id
    return {"id": shelved.id, "name": name, "version": pack.version if pack else ""}


def _described(terminal: Terminal, shelved: Shelved) -> str:
    pack, translator = shelved.pack, terminal.translator
    if pack is None:
        return translator.text("packs.unreadable")
    holds = holdings(translator, pack) if shelved.on else translator.text("packs.cli.off")
    return f"{pack.name.say(translator)} {pack.version} · {holds}"
