"""`fangcun dice`: exact odds, and whole runs played by a bot."""

from typing import Annotated

import typer

from fangcun.game.game import SEEDS
from fangcun.kernel.messages import Refused
from fangcun.sidegames.dice.bots.players import PLAYERS, play_runs
from fangcun.sidegames.dice.content.records import STAKES, STARTING_DICE
from fangcun.sidegames.dice.rules.bare_odds import clear_chance
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, read_die
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer()

_MOST_THROWS = 30
_HIGHEST_TARGET = 1_000_000
_MOST_RUNS = 1_000_000


@app.command(help="dice.help.odds")
def odds(
    context: typer.Context,
    die: Annotated[list[str], typer.Option(metavar="FACES", help="dice.help.die")],
    throws: Annotated[int, typer.Option(metavar="N", help="dice.help.throws")],
    target: Annotated[int, typer.Option(metavar="T", help="dice.help.target")],
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    if len(die) > HAND_SIZE:
        raise Refused("dice.refused.hand_size", most=HAND_SIZE)
    if not 1 <= throws <= _MOST_THROWS:
        raise Refused("dice.limit.throws", most=_MOST_THROWS)
    if not 0 <= target <= _HIGHEST_TARGET:
        raise Refused("dice.limit.target", most=_HIGHEST_TARGET)
    hand = tuple(map(read_die, die))
    if all(each.kind != "number" for each in hand):
        raise Refused("dice.refused.needs_number")
    chance = clear_chance(hand, throws, target)
    exact = f"{chance.numerator}/{chance.denominator}"
    if as_json:
        terminal.json({"probability": exact})
    else:
        terminal.say("dice.cli.chance", exact=exact, percent=terminal.translator.percent(chance))


@app.command(help="dice.help.simulate")
def simulate(
    context: typer.Context,
    bot: Annotated[str, typer.Option(metavar="NAME", help="dice.help.bot")] = "sensible",
    start: Annotated[str, typer.Option(metavar="DIE", help="dice.help.start")] = "d6",
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=_MOST_RUNS, help="dice.help.runs")] = 200,
    seed: Annotated[int, typer.Option(metavar="S", min=SEEDS[0], max=SEEDS[-1], help="dice.help.seed")] = 1,
    stake: Annotated[int, typer.Option(metavar="N", help="dice.help.stake")] = 1,
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    terminal.require_one_of("--bot", bot, PLAYERS)
    terminal.require_one_of("--start", start, STARTING_DICE)
    if not 1 <= stake <= len(STAKES):
        raise Refused("dice.refused.stake", most=len(STAKES))
    with terminal.progress("cli.simulating", runs) as show:
        results = play_runs(PLAYERS[bot], start, runs, seed, show, stake)
    losses = dict(sorted(results.losses.items()))
    if as_json:
        terminal.json(
            {"win_rate": results.win_rate, "losses": losses, "charms": dict(results.charms.most_common())}
        )
        return
    terminal.say("dice.cli.wins", wins=results.wins, runs=runs, percent=f"{results.win_rate:.1%}")
    terminal.table(
        (terminal.translator.text("dice.cli.lost_at", level=at), str(n)) for at, n in losses.items()
    )
