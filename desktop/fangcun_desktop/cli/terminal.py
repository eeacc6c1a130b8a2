"""What every command is given: the data folder, a language, and ways to print."""

import json
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from fangcun.kernel.messages import Argument, Message, excerpt
from fangcun.storage.folder import DataFolder
from fangcun.text.translator import Translator
from fangcun_desktop.cli import streams

JsonFlag = Annotated[bool, typer.Option("--json", help="cli.help.json")]


@dataclass(frozen=True)
class Terminal:
    folder: DataFolder
    translator: Translator

    @staticmethod
    def of(context: typer.Context) -> "Terminal":
        terminal: Terminal = context.obj
        return terminal

    def say(self, key: str, /, **args: Argument) -> None:
        print(self.translator.text(key, **args))

    def warn(self, problem: Message) -> None:
        streams.warn(self.translator.say(problem))

    def json(self, value: Mapping[str, object]) -> None:
        # Escaped unless the console is UTF-8, so that it is valid JSON whatever reads it.
        is_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
        print(json.dumps(value, ensure_ascii=not is_utf8, allow_nan=False))

    def table(self, rows: Iterable[Iterable[str]]) -> None:
        """Print rows in columns, aligned by width on screen: a Chinese character takes two cells."""
        table = Table.grid(padding=(0, 2))
        table.add_column(style="dim", overflow="fold")
        table.add_column(overflow="fold")
        for row in rows:
            table.add_row(*row)
        console = Console(markup=False, highlight=False, emoji=False)
        with console.capture() as drawn:
            console.print(table)
        for line in drawn.get().splitlines():
            print(line.rstrip())

    @contextmanager
    def progress(self, key: str, total: int) -> Iterator[Callable[[int], None]]:
        """Gives a function to call with the amount done. It draws only on a terminal, and leaves no trace."""
        if not sys.stderr.isatty():
            yield lambda done: None
            return
        with Progress(console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
            task = bar.add_task(self.translator.text(key), total=total)
            yield lambda done: bar.update(task, completed=done)

    def misuse(self, option: str, key: str, /, **args: Argument) -> typer.BadParameter:
        """The usage error to raise: it exits with 2."""
        return typer.BadParameter(self.translator.text(key, **args), param_hint=option)

    def require_one_of(self, option: str, value: str, choices: Collection[str]) -> None:
        if value not in choices:
            raise self.misuse(
                option, "cli.usage.one_of", value=excerpt(value, 30), choices=", ".join(choices)
            )
