"""What a page needs to draw a person. The side games show it too, so it knows nothing of the sect."""

from typing import Literal

from fangcun.viewkit.view import View


class FigureOutfit(View):
    """The ids of the keepsakes worn."""

    head: str | None
    robe: str | None
    back: str | None


class FigureLook(View):
    grade: int
    element: Literal["wood", "fire", "earth", "metal", "water"]
    hair: int
    hair_colour: int
    robe: int
    outfit: FigureOutfit | None = None
    who: int | None = None
    """The id of one of the sect's own people, by which a page finds what they wear from packs."""
