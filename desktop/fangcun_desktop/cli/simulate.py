"""`fangcun simulate`: plays the real game as fast as it can, without the wall clock."""

import dataclasses
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Annotated

import typer

from fangcun.bots import simulation
from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.game import SEEDS, Game
from fangcun.kernel.clock import DAY, SECOND
from fangcun.kernel.messages import excerpt
from fangcun.runtime.clock import Clock
from fangcun.storage.export.archive import read_archived_save
from fangcun.storage.export.transfer import check_destination, export_save
from fangcun.storage.lineage import Lineage
from fangcun.storage.save import Save
from fangcun.text.translator import Translator
from fangcun_desktop.cli.summary import summary_rows
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer()

_MOST_DAYS = 36_500
_MOST_PIECES = 100_000_000


@app.command(help="cli.help.simulate")
def simulate(
    context: typer.Context,
    days: Annotated[str, typer.Option(metavar="D", help="cli.help.days")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="cli.help.seed")] = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", readable=False, help="cli.help.from")
    ] = None,
    bot: Annotated[str, typer.Option(metavar="|".join(simulation.BOTS), help="cli.help.bot")] = "none",
    until_realm: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=LAST_REALM, help="cli.help.until_realm")
    ] = None,
    step: Annotated[str | None, typer.Option(metavar="SECONDS", help="cli.help.step")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", readable=False, help="cli.help.out")] = None,
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    span = _milliseconds(terminal, "--days", days, DAY, least=0)
    piece = None if step is None else _milliseconds(terminal, "--step", step, SECOND, least=1)
    if piece and span // piece > _MOST_PIECES:
        raise terminal.misuse("--step", "cli.usage.too_many_pieces", most=_MOST_PIECES)
    terminal.require_one_of("--bot", bot, simulation.BOTS)
    game, lineage = _starting_sect(terminal, seed, source)
    lineage = lineage.begun(game.now)
    if out:
        check_destination(terminal.folder, out)  # before the wait, not after it
    with terminal.progress("cli.simulating", span) as show:
        outcome = simulation.simulate(
            game, span, simulation.BOTS[bot](), step=piece, until_realm=until_realm, on_progress=show
        )
    if out:
        now = Clock().wall_ms()
        export_save(terminal.folder, Save(game, now, lineage.with_choice(now)), out)
    if as_json:
        terminal.json({**game.summary(), **dataclasses.asdict(outcome)})
    else:
        terminal.table(
            summary_rows(game.summary(), terminal.translator) + _outcome_rows(outcome, terminal.translator)
        )


def _starting_sect(terminal: Terminal, seed: int | None, source: Path | None) -> tuple[Game, Lineage]:
    if source is not None and seed is None:
        save = read_archived_save(source)
        return save.game, save.lineage
    if source is not None or seed is None:
        raise terminal.misuse("--seed / --from", "cli.usage.seed_or_from")
    if seed not in SEEDS:
        shown = excerpt(str(seed), 30)
        raise terminal.misuse("--seed", "cli.usage.between", value=shown, least=SEEDS[0], most=SEEDS[-1])
    return Game.new(seed), Lineage()


def _milliseconds(terminal: Terminal, option: str, text: str, unit: int, *, least: int) -> int:
    """Parse an option's number of `unit`s as milliseconds. It uses Decimal, so that 0.1 of a day is exact."""
    lowest, highest = Decimal(least) / unit, _MOST_DAYS * DAY // unit
    try:
        if lowest <= (amount := Decimal(text)) <= highest:
            return round(amount * unit)
    except InvalidOperation:  # not a number; NaN fails the comparison in the same way
        pass
    raise terminal.misuse(
        option, "cli.usage.between", value=excerpt(text, 30), least=str(lowest), most=highest
    )


def _outcome_rows(outcome: simulation.Outcome, translator: Translator) -> list[tuple[str, str]]:
    milestones = [
        (translator.text("cli.label.first_ascension"), outcome.first_ascension_day),
        *((translator.text("cli.label.new_realm"), day) for day in outcome.realm_entry_days),
    ]
    return [
        *(
            (label, translator.text("cli.on_day", day=f"{day:.1f}"))
            for label, day in milestones
            if day is not None
        ),
        (translator.text("cli.label.purchases"), str(outcome.purchases_first_hour)),
        (translator.text("cli.label.cpu"), translator.text("unit.seconds", count=f"{outcome.cpu_s:.2f}")),
    ]
