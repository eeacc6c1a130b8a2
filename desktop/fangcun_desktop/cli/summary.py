"""A game's summary, as rows for people."""

from decimal import Decimal

from fangcun.content.listing import listing
from fangcun.content.words import Words
from fangcun.game.game import Summary


def summary_rows(summary: Summary, words: Words) -> list[tuple[str, str]]:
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
