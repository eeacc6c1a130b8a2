"""The closed set of effects from which calls, keywords, charms, house rules, stakes and perks are made.

Nothing here lets one throw change what a later throw of the same level scores. That keeps the exact odds
cheap: a level is a sum of independent throws.
"""

from typing import Literal

from fangcun.content.table import Row
from fangcun.text.catalog import Text

Condition = Literal[
    "always",
    "number",
    "pair",
    "triple",
    "straight",
    "no_call",
    "double_call",  # the called number together with a pair or a straight
    "all_odd",
    "all_even",
    "all_different",
    "small",
    "big",
    "odd_total",
    "first_throw",
    "late_throw",  # the fourth or later
    "nudged",
    "palmed",
    "each_one",
    "each_four",
    "each_six",
    "each_multiplier",
    "each_keyword",
    "each_gold",
    "each_jade",
    "each_iron",
]
"""When a bonus pays. One that starts with `each_` pays once for every die that meets it."""

Tally = Literal["number", "pair", "triple", "straight", "nudged"]
"""The kinds of throw that a run counts."""

Per = Literal[Tally, "chips", "suspicion", "spare_dice", "upgrades", "rival"]
"""What a bonus grows with. Each is counted as the level begins."""

ReadingBend = Literal[
    "even_steps",  # any three evenly spaced numbers are a straight
    "short_straight",  # a throw of just two numbers is a straight if they are neighbours
    "loose_pair",  # neighbouring numbers are a pair
    "mirror",  # blanks count towards pairs and triples
    "ones_wild",
    "no_losses",  # a multiplier below 1 counts as this many hundredths
    "bare_faces",  # keywords do nothing
    "drop_highest",  # the highest die adds no points
]
"""The bends that change how faces are read."""

Bend = Literal[
    ReadingBend,
    "near",  # the called number may be missed by this much
    "two_dice",  # any two dice may make the called number
    "mute_number",
    "mute_pair",
    "mute_straight",
    "study",  # every call pays as if this many more manuals were read
    "cap",  # a throw scores at most this percentage of the target
    "first_charm_sleeps",
    "throws",
    "target",  # in percent
    "risk",  # added to the chance of being caught
    "suspicion_rise",
    "suspicion_fall",
    "free_nudges",  # this many nudges in each level go unseen
    "soft_catch",  # a caught throw scores as it lay, with no fine
    "no_nudges",
    "no_blessings",
    "no_sleeve",
    "palms",  # further uses of each spare die
    "discount",
    "charm_price",
    "free_rerolls",
    "income",
    "interest",  # the most that savings earn in a level
    "gift",  # a blessing after each level
]
"""A change to a rule, with an amount. The amounts of one bend from all sources add up."""


class Effect(Row, kw_only=True):
    """A bonus to the score, some bends, or both."""

    about: Text
    """It may quote `points`, `mult`, `times`, `chips`, `every`, and as `n` the size of the first bend."""
    when: Condition | None = None
    points: int = 0
    mult: int = 0
    times: int = 100
    """In hundredths."""
    chips: int = 0
    per: Per | None = None
    every: int = 1
    """With `per`, the bonus is paid once for every this many."""
    bends: dict[Bend, int] = {}
