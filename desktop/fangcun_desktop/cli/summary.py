"""A game's summary, as rows for people."""

from decimal import Decimal

from fangcun.game.game import Summary
from fangcun.text.translator import Translator


def summary_rows(summary: Summary, translator: Translator) -> list[tuple[str, str]]:
    qi, rate = translator.whole(Decimal(summary["qi"])), translator.per_second(Decimal(summary["qi_per_s"]))
    rows = {
        "cli.label.realm": translator.text("cli.realm", number=summary["realm"]),
        "cli.label.age": translator.duration(summary["elapsed_ms"]),
        "currency.qi": f"{qi} ({rate})",
        "currency.cultivation": translator.whole(Decimal(summary["cultivation"])),
        "cli.label.disciples": str(summary["disciples"]),
        "currency.echoes": str(summary["echoes"]),
        "cli.label.seed": str(summary["seed"]),
        "cli.label.digest": summary["digest"],
    }
    return [(translator.text(key), value) for key, value in rows.items()]
