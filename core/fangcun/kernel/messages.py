"""Text that has no language yet: a catalog key and typed arguments."""

from decimal import Decimal

import msgspec


class _Part(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, tag_field="is"):
    pass


class Amount(_Part, tag="amount"):
    """A number in the player's notation. A price rounds up."""

    value: Decimal
    price: bool = False


class Duration(_Part, tag="duration"):
    ms: int


class Percent(_Part, tag="percent"):
    """A share, where 1 is the whole."""

    share: Decimal


class Message(_Part, tag="message"):
    """A key of the catalog, and its arguments.

    A plain `str` among the arguments is not translated. Use one for a name that the player typed, or a path.
    """

    key: str
    args: "dict[str, int | str | Amount | Duration | Percent | Message]" = {}


Argument = int | str | Amount | Duration | Percent | Message


def message(key: str, /, **args: Argument) -> Message:
    return Message(key, args)


class Refused(Exception):
    """A request was turned down and nothing changed. `reason` says why, in any language."""

    def __init__(self, key: str, /, **args: Argument) -> None:
        super().__init__(key)
        self.reason = Message(key, args)


def excerpt(text: str, length: int) -> str:
    """Shorten outside text and replace its unprintable characters, so that a refusal can quote it."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:length])
    return shown + "…" if len(text) > length else shown
