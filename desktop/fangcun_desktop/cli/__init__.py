"""The `fangcun` command. Its commands and options are public; these modules are internal."""

import gc

# Loading the game makes many lasting objects and no garbage, so collecting meanwhile only delays the start.
gc.disable()
try:
    from fangcun_desktop.cli.entry import main
finally:
    gc.freeze()
    gc.enable()

__all__ = ["main"]
