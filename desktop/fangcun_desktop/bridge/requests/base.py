"""What a request is, and what it has to work with. Imports no Qt."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from fangcun.kernel.records import AbstractStruct
from fangcun.runtime.runtime import Runtime
from fangcun.text.translator import Translator


class FileQuestion(NamedTuple):
    title: str
    kind: str = ""
    """What the player calls such files."""
    suffixes: tuple[str, ...] = ()
    """File suffixes, without the dot. If there are none, the dialog asks for a folder."""
    new_name: str | None = None
    """The name to suggest for a file to write. None asks for one that exists."""


AskForFile = Callable[[FileQuestion], Path | None]
"""Shows a file dialog and blocks until the player answers. Returns None if they cancel."""


class Cancelled(Exception):
    """The player closed a dialog. The page gets neither an answer nor a refusal."""


@dataclass(frozen=True)
class RequestContext:
    runtime: Runtime
    translator: Translator
    ask_for_file: AskForFile
    dropped: deque[Path] = field(default_factory=deque)
    """What the player has dropped on the panel, and no request has taken yet."""

    def file_to_open(self, title: str, kind: str, *suffixes: str) -> Path:
        """Ask for an existing file. `title` and `kind` are message keys. Raises `Cancelled`."""
        return self._ask(FileQuestion(self.translator.text(title), self.translator.text(kind), suffixes))

    def file_to_save(self, title: str, kind: str, name: str) -> Path:
        """As `file_to_open`, suggesting `name`. The player has agreed to replace a file that exists."""
        suffix = name.rpartition(".")[2]
        return self._ask(
            FileQuestion(self.translator.text(title), self.translator.text(kind), (suffix,), name)
        )

    def folder_to_pick(self, title: str) -> Path:
        return self._ask(FileQuestion(self.translator.text(title)))

    def _ask(self, question: FileQuestion) -> Path:
        path = self.ask_for_file(question)
        if path is None:
            raise Cancelled
        return path


class Request(msgspec.Struct, forbid_unknown_fields=True, tag_field="type", metaclass=AbstractStruct):
    """Each subclass names its own `tag`. The return annotation of its `run` gives the pages their type."""

    @abstractmethod
    def run(self, context: RequestContext) -> object:
        """Do the work and return the answer.

        It runs on a thread of its own, so it may wait for the player or the runtime. It may raise `Refused`.
        """
