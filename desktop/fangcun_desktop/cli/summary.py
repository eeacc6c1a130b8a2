"""A game's summary, as rows for people."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from fangcun.content.listing import listing
from fangcun.content.words import Words


def summary_rows(summary: Mapping[str, Any], words: Words) -> list[tuple[str, str]]:
    _, realm_name = listing()["realms"][summary["realm"] - 1]
    qi, rate = words.whole(Decimal(summary["qi"])), words.per_second(Decimal(summary["qi_per_s"]))
    rows = {
        "cli.label.realm": words.text(realm_name),
        "cli.label.age": words.duration(summary["elapsed_ms"]),
        "currency.qi": f"{qi} ({rate})",
        "currency.cultivation": words.whole(Decimal(summary["cultivation"])),
        "cli.label.disciples": str(summary["disciples"]),
        "currency.echoes": str(summary["echoes"]),
        "cli.label.seed": str(summary["seed"]),
        "cli.label.digest": summary["digest"],
    }
    return [(words.text(key), value) for key, value in rows.items()]
