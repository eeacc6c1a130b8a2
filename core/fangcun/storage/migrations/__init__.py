"""Brings a save of an earlier format up to the present one, a step at a time.

A new format N is a file `to_N.py` here with one function, `upgrade(document)`, listed last in `STEPS`. It
changes the plain JSON of format N - 1 in place, and imports none of the game's types, since those move on.
"""

from collections.abc import Callable
from typing import Any

from fangcun.kernel.messages import excerpt
from fangcun.storage.document import Damaged, check_values
from fangcun.storage.migrations import to_2

STEPS: tuple[Callable[[dict[str, Any]], None], ...] = (to_2.upgrade,)


def present_format() -> int:
    return 1 + len(STEPS)


def upgraded(document: Any) -> dict[str, Any]:
    """Raises `Damaged`. The caller has already turned away a save that a newer version wrote."""
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or not 1 <= version <= present_format():
        raise Damaged("storage.flaw.not_a_save")
    check_values(document)
    for step in STEPS[version - 1 :]:
        try:
            step(document)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise Damaged("storage.flaw.wrong_shape", detail=excerpt(repr(error), 200)) from error
    return {**document, "format": present_format()}
