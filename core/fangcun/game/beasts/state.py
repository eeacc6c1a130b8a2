"""What the save holds of the spirit beasts. Each species hatches once, so its id stands for the beast."""

from fangcun.kernel.records import Count, State


class Beast(State, omit_defaults=True):
    hatched: Count
    name: str = ""
    """What the player calls it. Empty means the name of its species."""
    hall: str | None = None
    habit: str | None = None


class BeastState(State):
    hatched: dict[str, Beast] = {}
    nest: list[str] = []
    """The eggs to choose from."""
    warming: str | None = None
    """The egg that hatches when the timer `hatch` is due."""
