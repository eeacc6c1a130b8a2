"""The `fangcun` command. Its commands and options are public; these modules are internal."""

from fangcun_desktop.lasting import lasting_objects

with lasting_objects():
    from fangcun_desktop.cli.entry import main

__all__ = ["main"]
