"""The list of commands, and the Typer application made from it. Help texts are keys of the catalog."""

import importlib.metadata
from typing import Annotated, Any

import typer

from fangcun.storage.folder import DataFolder
from fangcun.text.notation import Language
from fangcun.text.translator import Translator
from fangcun_desktop.cli import content, dice, odds, packs, simulate, status, thunderstone, transfer
from fangcun_desktop.cli.global_options import open_pet
from fangcun_desktop.cli.streams import translator_for
from fangcun_desktop.cli.terminal import Terminal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, subcommand_metavar="[COMMAND]")
app.add_typer(status.app)
app.add_typer(transfer.app)
app.add_typer(simulate.app)
app.add_typer(content.app)
app.add_typer(dice.app, name="dice", help="dice.help.dice")
app.add_typer(odds.app)
app.add_typer(thunderstone.app)
app.add_typer(packs.app)


def _show_version(asked: bool) -> None:
    if asked:
        print("fangcun", importlib.metadata.version("fangcun"))
        raise typer.Exit


@app.callback(invoke_without_command=True, help="cli.help.fangcun")
def _begin(
    context: typer.Context,
    data_dir: Annotated[str | None, typer.Option(metavar="DIR", help="cli.help.data_dir")] = None,
    language: Annotated[Language | None, typer.Option(help="cli.help.language")] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="cli.help.version")
    ] = False,
) -> None:
    translator = translator_for(language)
    if data_dir == "":  # an unset shell variable must not fall through to the player's real save
        raise typer.BadParameter(translator.text("cli.usage.empty_path"), param_hint="--data-dir")
    if context.invoked_subcommand is None:
        raise typer.Exit(open_pet(data_dir, language))
    context.obj = Terminal(DataFolder.locate(data_dir), translator)


def run(arguments: list[str], language: Language | None) -> int:
    command = typer.main.get_command(app)
    _translate_help(command, translator_for(language))
    try:
        command.main(arguments, prog_name="fangcun")
    except SystemExit as ending:
        return int(ending.code or 0)
    return 0


def _translate_help(part: Any, translator: Translator) -> None:
    if part.help:
        part.help = translator.text(part.help)
    for child in (*getattr(part, "params", ()), *getattr(part, "commands", {}).values()):
        _translate_help(child, translator)
