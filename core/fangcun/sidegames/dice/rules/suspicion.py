"""The dealer's suspicion: the risk of a nudge, and how it rises and falls."""

from fangcun.sidegames.dice.content.records import RULES
from fangcun.sidegames.dice.rules.bends import at_table, between_levels
from fangcun.sidegames.dice.rules.faces import Face
from fangcun.sidegames.dice.rules.state import Run


def is_unseen(run: Run, onto: Face | None = None) -> bool:
    """Whether the next nudge cannot be caught, and raises no suspicion."""
    bends = at_table(run)
    oiled = onto is not None and onto.mark == "oiled" and not bends["bare_faces"]
    return oiled or run.level.tally.get("nudged", 0) < bends["free_nudges"]


def risk(run: Run, onto: Face | None = None) -> int:
    """The chance of being caught at the next nudge, in percent."""
    return 0 if is_unseen(run, onto) else max(0, min(100, run.suspicion + at_table(run)["risk"]))


def rise(run: Run) -> int:
    return max(0, RULES.suspicion_rise + at_table(run)["suspicion_rise"])


def fall(run: Run) -> int:
    return max(0, RULES.suspicion_fall + between_levels(run)["suspicion_fall"])
