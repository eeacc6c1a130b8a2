"""What the save holds of the visitors."""

from fangcun.kernel.records import Count, State


class VisitorState(State):
    waiting: dict[str, Count] = {}
    """When each visitor on the island came."""
    called: list[str] = []
    """The passers-by who have had their turn. Nobody comes again until everyone has."""
    answered: dict[str, Count] = {}
    """How often the player has answered each visitor."""
    pleased: Count = 0
    """How many answers were not the lesser offer."""
    chapters: dict[str, list[Count]] = {}
    """When each chapter of each story was told. Chapters are told in order."""
    seen_to: Count = 0
    """How many visitors the doorkeeper has seen to."""
    unpaid: list[str] = []
    """The latest of those, whose thanks the doorkeeper has yet to hand over."""

    def in_order(self) -> list[str]:
        """Those who wait, the longest first."""
        return sorted(self.waiting, key=lambda visitor: (self.waiting[visitor], visitor))
