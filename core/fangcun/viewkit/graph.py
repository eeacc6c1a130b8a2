"""A graph of items and the flows between them, as web/production/Graph.tsx draws it."""

from typing import Literal

from fangcun.viewkit.view import View


class GraphNode(View):
    id: str
    """An item, whose drawing it shows."""
    name: str
    note: str
    mark: str = ""
    """A word on a flag."""
    state: Literal["plain", "idle", "short", "bottleneck"] = "plain"


class GraphEdge(View):
    source: str
    target: str
    label: str
    """Shown while either end is picked."""
    state: Literal["plain", "idle", "short", "scrap"] = "plain"


class GraphView(View):
    nodes: list[GraphNode]
    edges: list[GraphEdge]
