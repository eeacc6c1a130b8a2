"""Works out ahead of time what every start would make of the content's TOML, and keeps it as JSON."""

from collections.abc import Iterator
from typing import get_args

import msgspec

from fangcun.kernel.content_files import PREPARED, Prepared, hash_tables, kinds, parse, sources_hash
from fangcun.text.catalog import gather
from fangcun.text.notation import Language
from tasklib.stamps import write


def generate() -> None:
    for name, value in _values():
        copy = Prepared(sources_hash(), msgspec.Raw(msgspec.json.encode(value)))
        write(PREPARED / f"{name}.json", msgspec.json.encode(copy).decode())


def _values() -> Iterator[tuple[str, object]]:
    """The later ones are worked out from the files of the earlier."""
    for kind in kinds():
        yield kind, parse(kind)
    yield "fingerprint", hash_tables()
    for language in get_args(Language):
        yield f"catalog.{language}", gather(language)
