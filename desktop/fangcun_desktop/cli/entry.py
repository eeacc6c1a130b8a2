"""Starts the pet or a command, and turns whatever goes wrong into one line and an exit code."""

import logging
import sys
from collections.abc import Sequence

from fangcun.kernel.messages import Message, Refused, message
from fangcun_desktop.cli import streams
from fangcun_desktop.cli.global_options import GlobalOptions, open_pet, read_global_options
from fangcun_desktop.lasting import lasting_objects
from fangcun_desktop.system.alert import alert, has_terminal

_MISUSED, _INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    streams.prepare()
    options = read_global_options(arguments)
    try:
        code = _dispatch(options, arguments)
        sys.stdout.flush()
    except Refused as refusal:
        return _fail(refusal.reason, options)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if streams.is_closed_pipe(error):
            return 1
        return _fail(message("cli.system_error", detail=str(error)), options)
    except Exception as error:
        log = logging.getLogger(__name__)
        if log.hasHandlers():  # otherwise the traceback meant for the log file would go to stderr
            log.exception("unexpected failure")
        return _fail(message("cli.fault", detail=f"{type(error).__name__}: {error}"), options)
    finally:
        streams.release()
    return code


def _dispatch(options: GlobalOptions, arguments: list[str]) -> int:
    if options.opens_pet:
        return open_pet(options.data_dir, options.language)
    # Typer and Rich take longer to import than the game does, and the pet needs neither.
    with lasting_objects():
        from fangcun_desktop.cli.commands import run

    code = run(arguments, options.language)
    if code == _MISUSED and (usage := streams.unseen_warnings()):  # a shortcut with a mistyped option
        alert(streams.translator_for(options.language).text("shell.start.failed"), usage)
    return code


def _fail(reason: Message, options: GlobalOptions) -> int:
    translator = streams.translator_for(options.language)
    streams.warn(translator.say(reason))
    if options.opens_pet and not has_terminal():
        alert(translator.text("shell.start.failed"), translator.say(reason))
    return 1
