"""Reads the saved sect for the commands that show or copy it."""

from fangcun.game.packs.naming import missing_notice, missing_packs, name_packs
from fangcun.kernel.messages import Refused
from fangcun.storage.loading import load
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.save import Save
from fangcun_desktop.cli.terminal import Terminal


def saved_sect(terminal: Terminal) -> Save:
    """The save that a launch would load. No lock is needed, because a save is only ever replaced whole."""
    loaded = load(terminal.folder)
    if loaded is None:
        raise Refused("cli.no_sect", path=str(terminal.folder.root))
    if loaded.fallback:
        terminal.warn(loaded.fallback)
    name_packs(loaded.save.game.state, Shelf(terminal.folder).packs)
    return loaded.save


def warn_of_missing_packs(terminal: Terminal, save: Save) -> None:
    if notice := missing_notice(missing_packs(save.game.state, Shelf(terminal.folder).packs)):
        terminal.warn(notice)
