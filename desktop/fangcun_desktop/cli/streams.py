"""Makes stdout and stderr safe to write to: they may be absent, closed, full or unable to carry Chinese."""

import contextlib
import errno
import io
import os
import sys
from typing import TextIO

from fangcun.text.notation import Language
from fangcun.text.translator import Translator
from fangcun_desktop.settings.language import system_language


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build has no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def unseen_warnings() -> str:
    """What a build with no console has written to stderr."""
    return sys.stderr.getvalue() if isinstance(sys.stderr, io.StringIO) else ""


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader, such as `head`, has gone. Windows calls that an invalid argument."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def release() -> None:
    """Flush both streams.

    A broken one goes to the null device, so that Python does not complain again at exit.
    """
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def warn(text: str) -> None:
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr)


def translator_for(chosen: Language | None) -> Translator:
    """The chosen language; or else the system's, if the console can show it."""
    translator = Translator(chosen or system_language())
    if chosen or _can_show(sys.stdout, translator.text("game.title")):
        return translator
    return Translator("en")


def _can_show(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
