"""`fangcun status`: the saved sect as of now."""

import typer

from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Duration, message
from fangcun.runtime.clock import Clock, PendingTime
from fangcun_desktop.cli.saved import saved_sect, warn_of_missing_packs
from fangcun_desktop.cli.summary import summary_rows
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer()


@app.command(help="cli.help.status")
def status(context: typer.Context, as_json: JsonFlag = False) -> None:
    terminal = Terminal.of(context)
    save = saved_sect(terminal)
    warn_of_missing_packs(terminal, save)
    game, pending_time = save.game, PendingTime(Clock(), save.saved_at, save.clock)
    if pending_time.doubted is not None:
        terminal.warn(message("runtime.shown_as_saved", gap=Duration(pending_time.doubted)))
    owed = pending_time.owed
    with terminal.progress("cli.catching_up", owed) as show:
        for played in range(0, owed, DAY):
            show(played)
            game.advance(min(DAY, owed - played))
    if as_json:
        terminal.json(game.summary())
    else:
        terminal.table(summary_rows(game.summary(), terminal.translator))
