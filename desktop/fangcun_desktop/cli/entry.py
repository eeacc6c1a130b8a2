"""Starts the pet or a command, and turns whatever goes wrong into one line and an exit code."""

import logging
import sys
from collections.abc import Sequence

from fangcun.kernel.messages import Message, Refused, message
from fangcun.text.notation import Language
from fangcun_desktop.cli import streams
from fangcun_desktop.cli.opening import Opening, open_pet, read_opening

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    streams.prepare()
    opening = read_opening(arguments)
    try:
        code = _dispatch(opening, arguments)
        sys.stdout.flush()
    except Refused as refusal:
        return _fail(refusal.reason, opening.language)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return 1  # whoever was reading has what they wanted
    except OSError as error:
        return _fail(message("cli.system_error", detail=str(error)), opening.language)
    except Exception as error:
        log = logging.getLogger(__name__)
        if log.hasHandlers():  # otherwise the traceback meant for the log file would go to stderr
            log.exception("unexpected failure")
        return _fail(message("cli.fault", detail=f"{type(error).__name__}: {error}"), opening.language)
    finally:
        streams.release()
    return code


def _dispatch(opening: Opening, arguments: list[str]) -> int:
    if opening.is_everything:
        return open_pet(opening.data_dir, opening.language)
    # Typer and Rich take longer to import than the game does, and the pet needs neither.
    from fangcun_desktop.cli.commands import run

    return run(arguments, opening.language)


def _fail(reason: Message, language: Language | None) -> int:
    streams.warn(streams.translator_for(language).say(reason))
    return 1
