"""A graph of items and the flows between them, as web/production/Graph.tsx draws it."""

from typing import Literal

from fangcun.viewkit.view import View


class GraphNode(View):
    id: str
    """The id of the item whose drawing the node shows."""
    name: str
    note: str
    mark: str = ""
    """A word shown on a small flag beside the node."""
    state: Literal["plain", "idle", "short", "bottleneck"] = "plain"
    tier: int = 0
    side: Literal["upstream", "downstream"] | None = None
    """Where it lies from the picked item, if it is in that item's chain."""
    wanted: bool = False
    """True if a commission names it."""


class GraphEdge(View):
    source: str
    target: str
    label: str
    """Shown while either end is picked."""
    state: Literal["plain", "idle", "short", "scrap"] = "plain"


class GraphView(View):
    nodes: list[GraphNode]
    edges: list[GraphEdge]
