"""A game's summary, as rows for people."""

from decimal import Decimal

from fangcun.content.words import Words
from fangcun.game.game import Summary


def summary_rows(summary: Summary, words: Words) -> list[tuple[str, str]]:
    qi, rate = words.whole(Decimal(summary["qi"])), words.per_second(Decimal(summary["qi_per_s"]))
    rows = {
        "cli.label.realm": words.text("cli.realm", number=summary["realm"]),
        "cli.label.age": words.duration(summary["elapsed_ms"]),
        "currency.qi": f"{qi} ({rate})",
        "currency.cultivation": words.whole(Decimal(summary["cultivation"])),
        "cli.label.disciples": str(summary["disciples"]),
        "currency.echoes": str(summary["echoes"]),
        "cli.label.seed": str(summary["seed"]),
        "cli.label.digest": summary["digest"],
    }
    return [(words.text(key), value) for key, value in rows.items()]
