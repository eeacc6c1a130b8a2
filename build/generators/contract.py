"""Writes web/generated/types.ts: all that passes between Python and the pages."""

from typing import get_type_hints

from fangcun.game.features import EVENTS, PAGE_COMMANDS
from fangcun.text.catalog import texts
from fangcun.views.screens import SCREENS
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.requests.registry import REQUESTS
from fangcun_desktop.settings.settings import Settings
from generators.typescript import Declarations, convert, table, union
from tasklib.project import CACHE, GENERATED, WEB
from tasklib.stamps import refresh, write


def generate() -> None:
    types = Declarations()
    screens = {
        name: table({"params": types.sent(screen.params_type), "view": types.received(screen.view_type)})
        for name, screen in SCREENS.items()
    }
    types.alias("Screens", table(screens))
    answers = {
        str(request.__struct_config__.tag): types.received(get_type_hints(request.run)["return"])
        for request in REQUESTS
    }
    types.alias("Answers", table(answers))
    types.alias("ShellRequest", union(map(types.sent, REQUESTS)))
    types.alias("Command", union(map(types.sent, PAGE_COMMANDS)))
    types.alias("GameEvent", union(map(types.received, EVENTS)))
    types.alias("ShellAction", types.sent(protocol.ShellAction))
    types.alias("Settings", types.received(Settings))
    types.alias("FromPage", types.sent(protocol.FromPage))
    types.alias("ToPage", types.received(protocol.ToPage))
    types.alias("MessageKey", {"enum": sorted(texts())})
    schema, target = CACHE / "types.schema.json", GENERATED / "types.ts"
    write(schema, types.schema())
    inputs = [schema, WEB / "package.json", WEB / "package-lock.json"]
    refresh(CACHE / "types.stamp", inputs, [target], lambda: convert(schema, target))
