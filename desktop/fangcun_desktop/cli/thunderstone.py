"""`fangcun thunderstone`: works out a battle, plays whole games, and checks a set of cards."""

import sys
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import typer

from fangcun.kernel.messages import excerpt, message
from fangcun.sidegames.thunderstone import bots
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules.battle import RANKS, battle
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.storybook import free_cards
from fangcun.sidegames.thunderstone.rules.table import HAND_LIMIT
from fangcun.sidegames.thunderstone.sheets.cells import plain
from fangcun.sidegames.thunderstone.sheets.decoding import ENCODINGS, Encoding
from fangcun.sidegames.thunderstone.sheets.importing import MOST_SAMPLES, import_sheet
from fangcun.sidegames.thunderstone.sheets.sheet import MOST_BYTES, built_in, write_sheet
from fangcun.storage.files import read_at_most
from fangcun_desktop.cli.terminal import JsonFlag, Terminal

app = typer.Typer(name="thunderstone", help="thunderstone.cli.help")

_MOST_RUNS = 1_000_000

CardsOption = Annotated[
    Path | None, typer.Option("--cards", metavar="FILE", readable=False, help="thunderstone.cli.file")
]
EncodingOption = Annotated[
    Encoding | None, typer.Option(case_sensitive=False, help="thunderstone.cli.encoding")
]


def _read_cards(terminal: Terminal, file: Path | None, encoding: Encoding | None) -> tuple[Card, ...]:
    """Read a set of cards.

    If the encoding was a guess, print sample names to standard error to be checked.
    """
    if file is None:
        return built_in()
    reading = import_sheet(read_at_most(file, MOST_BYTES + 1), encoding)
    names = reading.to_check()
    if reading.guess and not encoding and (names or (reading.refusal and reading.guess != "utf-8")):
        listed = ", ".join(names[:MOST_SAMPLES] + ["…"] * (len(names) > MOST_SAMPLES))
        key = "thunderstone.cli.check_names" if names else "thunderstone.cli.guessed"
        terminal.warn(message(key, encoding=reading.guess, names=listed))
        terminal.warn(message("thunderstone.cli.way_out", choices=", ".join(ENCODINGS)))
    if reading.refusal:
        raise reading.refusal
    return reading.cards


@app.command("battle", help="thunderstone.cli.battle")
def work_out_battle(
    context: typer.Context,
    hand: Annotated[str, typer.Option(metavar="ID,ID…", help="thunderstone.cli.hand")],
    rank: Annotated[int, typer.Option(metavar="R", min=1, max=RANKS, help="thunderstone.cli.rank")],
    health: Annotated[int, typer.Option(metavar="H", min=1, help="thunderstone.cli.health")],
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    known = {card.id: card for card in built_in()}
    ids = [name for name in map(str.strip, plain(hand).split(",")) if name]
    if not 1 <= len(ids) <= HAND_LIMIT:
        raise terminal.misuse("--hand", "thunderstone.cli.hand_size", most=HAND_LIMIT)
    for name in ids:
        if name not in known:
            raise terminal.misuse("--hand", "thunderstone.cli.unknown_card", value=excerpt(name, 30))
    result = battle([known[name] for name in ids], Card("", "monster", health=health), rank)
    if as_json:
        terminal.json({"final_attack": result.final_attack, "win": result.win})
    else:
        terminal.say(
            "thunderstone.cli.won" if result.win else "thunderstone.cli.lost",
            attack=result.attack_after_trait - result.curse_penalty,
            dark=result.light_penalty,
            final=result.final_attack,
            health=health,
        )


@app.command(help="thunderstone.cli.simulate")
def simulate(
    context: typer.Context,
    bot: Annotated[Literal["random", "sensible"], typer.Option(help="thunderstone.cli.bot")],
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=_MOST_RUNS, help="thunderstone.cli.runs")],
    seed: Annotated[int, typer.Option(metavar="S", help="thunderstone.cli.seed")],
    file: CardsOption = None,
    encoding: EncodingOption = None,
    difficulty: Annotated[
        Literal["easy", "normal", "hard"], typer.Option(help="thunderstone.cli.difficulty")
    ] = "normal",
    chapter: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=len(CHAPTERS), help="thunderstone.cli.chapter")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    terminal = Terminal.of(context)
    if chapter and file:
        raise terminal.misuse("--chapter", "thunderstone.cli.chapter_cards")
    translator, cards = terminal.translator, _read_cards(terminal, file, encoding) if file else free_cards()
    game = list(CHAPTERS.values())[chapter - 1] if chapter else cards
    with terminal.progress("cli.simulating", runs) as show:
        tally = bots.simulate(bots.BOTS[bot], game, runs, seed, difficulty, show)
    if as_json:
        terminal.json({"win_rate": tally.wins / runs, "fights_won_share": tally.fights_won / tally.turns})
        return
    rate = translator.percent(Fraction(tally.wins, runs))
    terminal.say(
        "thunderstone.cli.wins", wins=tally.wins, runs=runs, rate=rate, masters=tally.wins_with_level_3
    )
    terminal.say("thunderstone.cli.fights", share=translator.percent(Fraction(tally.fights_won, tally.turns)))
    terminal.say("thunderstone.cli.bought")
    terminal.table((f"  {card}", f"{share:.0%}") for card, share in tally.buy_rates().items())


@app.command(help="thunderstone.cli.cards")
def cards(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", readable=False, help="thunderstone.cli.file")
    ] = None,
    encoding: EncodingOption = None,
    as_json: JsonFlag = False,
) -> None:
    checked = _read_cards(Terminal.of(context), file, encoding)
    if as_json:
        Terminal.of(context).json({"cards": [msgspec.structs.asdict(card) for card in checked]})
    else:  # as bytes, since the console's own encoding may not be UTF-8
        sys.stdout.buffer.write(write_sheet(checked).encode())
