"""What a subject uses to register its previews, and to compare what is shown with what happens."""

import re
from decimal import Decimal
from random import Random

import msgspec

from fangcun import Game
from fangcun.game.state import GameState
from fangcun.kernel.stock import Stock
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS

CHECKS = {}
"""Each check, with the commands whose previews it covers."""
WITHOUT_PREVIEW = {}
"""Each command before which no screen shows a figure, with the reason."""

_NUMBER = re.compile(r"([-−]?)(\d[\d,]*(?:\.\d+)?(?:e-?\d+)?)(%?)")
_FOUR_DIGITS = Decimal("0.001")


def covers(*commands):
    """Register `check(trial)`. It may pass over a sect that cannot show its preview, but not every sect."""

    def register(check):
        CHECKS[check] = commands
        return check

    return register


def no_preview(reason, *commands):
    WITHOUT_PREVIEW.update(dict.fromkeys(commands, reason))


def figures(text):
    """Every number in a text. A percentage is read as a share: "+50%" is 0.5."""
    return [
        Decimal(digits.replace(",", "")) * (-1 if minus else 1) / (100 if percent else 1)
        for minus, digits, percent in _NUMBER.findall(text)
    ]


def share(before, after):
    return after / before - 1


class Trial:
    """One check run on one sect. Only read `game`, and make any change on a `copy`."""

    def __init__(self, game, seed):
        self.game, self.random = game, Random(seed)
        self.translator = Translator("en", "scientific")
        self.compared = 0

    def view(self, screen, game=None, **params):
        """What the page draws."""
        chosen = SCREENS[screen]
        return chosen.draw(
            ViewContext(game or self.game, self.translator), msgspec.convert(params, chosen.params_type)
        )

    def copy(self, game=None, *, qi=0, insight=0, items=None):
        """The sect as if saved and opened, which shares no cache with it, holding at least these amounts."""
        state = msgspec.json.decode(msgspec.json.encode((game or self.game).state), type=GameState)
        sect, now = state.sect, state.world.now
        stocks = [(sect.items.setdefault(item, Stock()), count) for item, count in (items or {}).items()]
        for stock, least in [(sect.qi, qi), (sect.insight, insight), *stocks]:
            if stock.at(now) < least:
                stock.put(now, Decimal(least))
        return Game(state)

    def after(self, *commands, game=None, **holdings):
        """A copy on which the real commands have been carried out."""
        copy = self.copy(game, **holdings)
        for command in commands:
            copy.apply(command)
        return copy

    def some(self, choices, count=1):
        choices = list(choices)
        return self.random.sample(choices, min(count, len(choices)))

    def same(self, shown, got, within=0):
        """A shown figure is right to its four digits, or to `within` where the page rounds it further."""
        self.compared += 1
        if isinstance(got, Decimal):
            assert abs(shown - got) <= max(abs(got) * _FOUR_DIGITS, Decimal(within)), (
                f"shown {shown}, got {got}"
            )
        else:
            assert shown == got, f"shown {shown!r}, got {got!r}"
