"""Writes web/generated/types.ts: all that passes between Python and the pages."""

import json
from typing import get_type_hints

from fangcun.game.features import COMMANDS, EVENTS
from fangcun.text.catalog import texts
from fangcun.views.screens import SCREENS
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.requests.registry import REQUESTS
from fangcun_desktop.settings.settings import Settings
from generators.typescript import Declarations, union
from tasklib.project import GENERATED
from tasklib.stamps import write

_ONE_A_LINE = "\n  | "


def generate() -> None:
    types = Declarations()
    screens = "".join(
        f"  {json.dumps(name)}: {{ params: {types.sent(screen.params_type)};"
        f" view: {types.received(screen.view_type)} }};\n"
        for name, screen in SCREENS.items()
    )
    types.alias("Screens", f"{{\n{screens}}}")
    answers = "".join(
        f"  {json.dumps(request.__struct_config__.tag)}:"
        f" {types.received(get_type_hints(request.run)['return'])};\n"
        for request in REQUESTS
    )
    types.alias("Answers", f"{{\n{answers}}}")
    types.alias("ShellRequest", union(map(types.sent, REQUESTS), _ONE_A_LINE))
    types.alias("Command", union(map(types.sent, COMMANDS), _ONE_A_LINE))
    types.alias("GameEvent", union(map(types.received, EVENTS), _ONE_A_LINE))
    types.alias("ShellAction", types.sent(protocol.ShellAction))
    types.alias("Settings", types.received(Settings))
    types.alias("FromPage", types.sent(protocol.FromPage))
    types.alias("ToPage", types.received(protocol.ToPage))
    types.alias("MessageKey", union(map(json.dumps, sorted(texts())), _ONE_A_LINE))
    write(GENERATED / "types.ts", "// Made by build/generators/contract.py.\n\n" + types.text())
