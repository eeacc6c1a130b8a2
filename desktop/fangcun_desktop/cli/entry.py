"""Starts the pet or a command, and turns whatever goes wrong into one line and an exit code."""

import logging
import sys
from collections.abc import Sequence

from fangcun.kernel.messages import Message, Refused, message
from fangcun.text.notation import Language
from fangcun_desktop.cli import streams
from fangcun_desktop.cli.global_options import GlobalOptions, open_pet, read_global_options

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    streams.prepare()
    options = read_global_options(arguments)
    try:
        code = _dispatch(options, arguments)
        sys.stdout.flush()
    except Refused as refusal:
        return _fail(refusal.reason, options.language)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return 1  # the reader, such as `head`, has closed the pipe
    except OSError as error:
        return _fail(message("cli.system_error", detail=str(error)), options.language)
    except Exception as error:
        log = logging.getLogger(__name__)
        if log.hasHandlers():  # otherwise the traceback meant for the log file would go to stderr
            log.exception("unexpected failure")
        return _fail(message("cli.fault", detail=f"{type(error).__name__}: {error}"), options.language)
    finally:
        streams.release()
    return code


def _dispatch(options: GlobalOptions, arguments: list[str]) -> int:
    if options.opens_pet:
        return open_pet(options.data_dir, options.language)
    # Typer and Rich take longer to import than the game does, and the pet needs neither.
    from fangcun_desktop.cli.commands import run

    return run(arguments, options.language)


def _fail(reason: Message, language: Language | None) -> int:
    streams.warn(streams.translator_for(language).say(reason))
    return 1
