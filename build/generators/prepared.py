"""Works out ahead of time what every start would make of the content's TOML, and keeps it as JSON."""

from collections.abc import Iterator
from typing import get_args

import msgspec

from fangcun.kernel.content_files import PREPARED, Prepared, hash_tables, kinds, parse, sources_hash
from fangcun.text.catalog import gather
from fangcun.text.notation import Language
from tasklib.stamps import write


def generate() -> None:
    for name, sources, value in _values():
        copy = Prepared(
            {kind: sources_hash(kind) for kind in sources}, msgspec.Raw(msgspec.json.encode(value))
        )
        write(PREPARED / f"{name}.json", msgspec.json.encode(copy).decode())


def _values() -> Iterator[tuple[str, list[str], object]]:
    """Each name, the kinds of file behind it, and its value. The later ones are made from the earlier."""
    for kind in kinds():
        yield kind, [kind], parse(kind)
    yield "fingerprint", ["tables"], hash_tables()
    for language in get_args(Language):
        yield f"catalog.{language}", ["messages", "tables"], gather(language)
