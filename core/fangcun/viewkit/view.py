"""The base classes for what a page is sent, and for what it sends to say what it wants to see."""

import msgspec


class View(msgspec.Struct):
    """Data that is formatted, translated and ready to draw.

    Large amounts travel as text. Only small numbers stay numbers: counts, shares and logarithms.
    """


class Params(msgspec.Struct, forbid_unknown_fields=True):
    """What the player has selected on the page. Every field of a subclass needs a default."""
