"""Turns messages and numbers into text in one language."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.kernel.messages import Amount, Argument, Duration, Message, Percent
from fangcun.kernel.numbers import CONTEXT
from fangcun.text.catalog import catalog, in_language, translated_catalog
from fangcun.text.notation import PLAIN_DIGITS, Language, Notation, screen_number
from fangcun.text.player_text import in_sentence
from fangcun.text.translation import Translation

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")
"""`{name}` is an argument; `{count:level|levels}` is the first word if the argument is 1, else the second."""

_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", SECOND))


class Translator:
    """Two that say everything alike are equal, so a cache of finished text can be keyed by one."""

    def __init__(
        self, language: Language, notation: Notation | None = None, translation: Translation | None = None
    ) -> None:
        """A pack's `translation` lies over English."""
        language = "en" if translation else language
        self.language: Language = language
        self.notation: Notation = notation or ("plain" if language == "en" else "myriad")
        self.translation = translation
        self.tag = translation.tag if translation else language
        self.edition = f"en-x-{translation.checksum:08x}" if translation else language
        """A language tag for the pages, which lay a translation out as English. It changes with any word."""
        self.catalog = translated_catalog(translation) if translation else catalog(language)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Translator) and (self.edition, self.notation) == (
            other.edition,
            other.notation,
        )

    def __hash__(self) -> int:
        return hash((self.edition, self.notation))

    def pick(self, zh: str, en: str) -> str:
        """For text that is kept outside the catalog."""
        return self.translation.of(zh, en) if self.translation else in_language(zh, en, self.language)

    def text(self, key: str, /, **args: Argument) -> str:
        """The message `key` in this language. A key that is not in the catalog is returned as it is.

        That happens with history that another version wrote.
        """
        template = self.catalog.get(key, key)
        return self.fill(template, args) if args else template

    def fill(self, template: str, args: Mapping[str, Argument]) -> str:
        """Put the arguments into a template.

        Only a whole number named `count` gets separators, as in "3,126", since a year or a seed must not.
        """

        def fill(found: re.Match[str]) -> str:
            name, one, many = found.groups()
            if name not in args:
                return found[0]
            argument = args[name]
            counted = name == "count" and isinstance(argument, int) and self.notation != "myriad"
            shown = f"{argument:,}" if counted else self.say(argument)
            return in_sentence(shown) if one is None else str(one if shown == "1" else many)

        return PLACEHOLDER.sub(fill, template)

    def say(self, part: Argument) -> str:
        match part:
            case Message():
                return self.text(part.key, **part.args)
            case Amount():
                return self.price(part.value) if part.price else self.number(part.value)
            case Duration():
                return self.duration(part.ms)
            case Percent():
                return self.percent(part.share)
            case _:
                return str(part)

    def number(self, value: Decimal | int) -> str:
        """Write an amount held or a rate, rounded down."""
        return screen_number(value, self.notation, self.language)

    def count(self, value: Decimal | int) -> str:
        """Write a number that people give in full, such as a head count.

        It is "3,126" even in short notation.
        """
        in_full = self.notation != "myriad" and -(10**PLAIN_DIGITS) < value < 10**PLAIN_DIGITS
        return screen_number(value, "plain" if in_full else self.notation, self.language)

    def whole(self, value: Decimal) -> str:
        """Write an amount held, without its fraction."""
        return self.number(value.to_integral_value("ROUND_DOWN"))

    def price(self, value: Decimal | int) -> str:
        return screen_number(value, self.notation, self.language, round_up=True)

    def factor(self, value: Decimal) -> str:
        return "×" + self.number(value)

    def percent(self, share: Decimal | Fraction) -> str:
        if isinstance(share, Fraction):
            share = CONTEXT.divide(share.numerator, share.denominator)
        return self.count(share.scaleb(2, CONTEXT)) + "%"

    def per_second(self, rate: Decimal) -> str:
        return self.text("unit.per_second", amount=self._signed(rate))

    def per_minute(self, rate: Decimal) -> str:
        """Write a rate, which is given per second, as an amount per minute."""
        return self.text("unit.per_minute", amount=self._signed(CONTEXT.multiply(rate, 60)))

    def duration(self, ms: int | None) -> str:
        """Write a time in its two largest units, rounded up to a second. None is written as "never"."""
        if ms is None:
            return self.text("unit.never")
        ms = -(-ms // SECOND) * SECOND
        index = next((i for i, (_, size) in enumerate(_UNITS) if ms >= size), len(_UNITS) - 1)
        name, size = _UNITS[index]
        first = self.text(f"unit.{name}", count=ms // size)
        if size == SECOND or ms % size < _UNITS[index + 1][1]:
            return first
        name, smaller = _UNITS[index + 1]
        return self.text(
            "unit.pair", first=first, second=self.text(f"unit.{name}", count=ms % size // smaller)
        )

    def _signed(self, value: Decimal) -> str:
        return ("+" if value >= 0 else "") + self.number(value)
