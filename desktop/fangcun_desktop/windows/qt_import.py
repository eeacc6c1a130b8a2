"""Loads Qt. It must come before any other module that uses Qt."""

import builtins


def load_qt() -> None:
    import PySide6.QtCore  # noqa: F401

    # To offer `from __feature__ import`, which nothing here uses, PySide reads and keeps the source of every
    # module imported after it. That is several megabytes, and a slower start.
    vars(builtins)["__import__"] = vars(builtins).get("__orig_import__", builtins.__import__)
