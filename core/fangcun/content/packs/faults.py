"""What is wrong with a pack: where it is, and how to mend it."""

import functools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fangcun.content.packs.limits import MOST_FAULTS
from fangcun.kernel.messages import Argument, Message, Refused, excerpt, message

_LONGEST_QUOTE = 120


class Flaw(Exception):
    """A fault before its place is known. It has the messages `packs.fault.<name>.what` and `.mend`."""

    def __init__(self, name: str, /, **args: Argument) -> None:
        super().__init__(name)
        quoted = {
            key: excerpt(each, _LONGEST_QUOTE) if isinstance(each, str) and key != "choices" else each
            for key, each in args.items()
        }
        self.name = name
        self.what = Message(f"packs.fault.{name}.what", quoted)
        self.mend = Message(f"packs.fault.{name}.mend", quoted)

    def at(self, file: str, line: int = 0) -> "Fault":
        return Fault(excerpt(file, _LONGEST_QUOTE), line, self.name, self.what, self.mend)


class Fault(NamedTuple):
    file: str
    line: int
    """From 1, or 0 for a fault of the whole file. In a sheet it is the row."""
    name: str
    what: Message
    mend: Message

    @property
    def place(self) -> Message:
        if self.line:
            return message("packs.at_line", file=self.file, line=self.line)
        return message("packs.at_file", file=self.file)

    @property
    def told(self) -> Message:
        return message("packs.told", place=self.place, what=self.what, mend=self.mend)


class Faulty(Refused):
    """A pack was turned down. The reason has a line for each fault."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = tuple(faults)
        self.lines = [fault.told for fault in faults]
        if len(faults) >= MOST_FAULTS:
            self.lines.append(message("packs.more_faults"))
        reason = functools.reduce(
            lambda first, then: message("packs.lines", first=first, then=then), self.lines
        )
        super().__init__(reason.key, **reason.args)


class Faults:
    """Gathers a pack's faults, so that its author hears of them all at once."""

    def __init__(self) -> None:
        self._found: list[Fault] = []

    def add(self, fault: Fault) -> None:
        if fault not in self._found:
            self._found.append(fault)
        if len(self._found) >= MOST_FAULTS:
            self.refuse_if_any()

    def refuse_if_any(self) -> None:
        if self._found:
            raise Faulty(sorted(self._found, key=lambda fault: (fault.file, fault.line)))


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """What the author probably meant."""
    import difflib  # here, since a sound pack never needs it

    return next(iter(difflib.get_close_matches(typed[:_LONGEST_QUOTE], list(known), 1, 0.7)), None)
