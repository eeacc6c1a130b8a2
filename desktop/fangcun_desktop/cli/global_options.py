"""Reads the global options before Typer does.

They pick the language of its help, and the pet starts without Typer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from fangcun.storage.folder import DataFolder
from fangcun.text.notation import LANGUAGES, Language
from fangcun_desktop.lasting import lasting_objects


class GlobalOptions(NamedTuple):
    data_dir: str | None
    language: Language | None
    opens_pet: bool
    """True if the command line holds valid global options and nothing else."""


def read_global_options(arguments: Sequence[str]) -> GlobalOptions:
    """Read options up to the first argument that is not a valid one. Reporting mistakes is left to Typer."""
    data_dir: str | None = None
    language: Language | None = None
    rest = iter(arguments)
    for argument in rest:
        name, equals, value = argument.partition("=")
        value = value if equals else next(rest, "")
        if name == "--data-dir" and value and not value.startswith("-"):
            data_dir = value
        elif name == "--language" and value in LANGUAGES:
            language = value
        else:
            return GlobalOptions(data_dir, language, False)
    return GlobalOptions(data_dir, language, True)


def open_pet(data_dir: str | None, language: Language | None) -> int:
    # Imported here, so that commands load no Qt.
    with lasting_objects():
        from fangcun_desktop.app import run

    return run(DataFolder.locate(data_dir), language)
