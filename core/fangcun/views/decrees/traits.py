"""Which trait of a hall a map should show, for a player who arranges the halls by a decree."""

from fangcun.content.decrees.decrees import Decree, Trait

_LABELLED: tuple[Trait, ...] = ("school", "realm", "travel", "tier", "recipes", "array")
_ELEMENT_TESTS = ("generating", "overcoming")


def trait_shown(decree: Decree | None) -> Trait | None:
    """None if it is too long for a label, as a hall's goods are. With no decree it is the element."""
    if decree is None or decree.loan or (decree.calling and decree.calling.root):
        return "element"
    for condition in decree.pattern.when if decree.pattern else ():
        if condition.of in _LABELLED:
            return condition.of
        if condition.of == "tiers":
            return "tier"
        if condition.of == "element" and condition.test in (*_ELEMENT_TESTS, "any_of", "shared", "at_least"):
            return "element"
    return None
