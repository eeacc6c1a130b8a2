"""Writes web/generated/types.ts: all that passes between Python and the pages."""

import importlib
import json

from fangcun.content.catalog import texts
from generators.typescript import Declarations, union
from tasklib.project import GENERATED
from tasklib.stamps import write

_ONE_A_LINE = "\n  | "


def _get(module: str, name: str, default):  # type: ignore[no-untyped-def]
    try:
        return getattr(importlib.import_module(module), name)
    except ModuleNotFoundError as error:
        print(f"no {name} yet: {error}")
        return default


def generate() -> None:
    types = Declarations()
    screens = "".join(
        f"  {json.dumps(name)}: {{ params: {types.sent(screen.params_type)};"
        f" view: {types.received(screen.view_type)} }};\n"
        for name, screen in _get("fangcun.present.screens", "SCREENS", {}).items()
    )
    types.alias("Screens", f"{{\n{screens}}}")
    types.alias("Command", union(map(types.sent, _get("fangcun.game.features", "COMMANDS", ())), _ONE_A_LINE))
    types.alias(
        "GameEvent", union(map(types.received, _get("fangcun.game.features", "EVENTS", ())), _ONE_A_LINE)
    )
    types.alias("ShellAction", types.sent(_get("fangcun_desktop.protocol", "ShellAction", None)))
    types.alias("Settings", types.received(_get("fangcun_desktop.protocol", "Settings", None)))
    types.alias("FromPage", types.sent(_get("fangcun_desktop.protocol", "FromPage", None)))
    types.alias("ToPage", types.received(_get("fangcun_desktop.protocol", "ToPage", None)))
    types.alias("MessageKey", union(map(json.dumps, sorted(texts())), _ONE_A_LINE))
    write(GENERATED / "types.ts", "// Made by build/generators/contract.py.\n\n" + types.text())
