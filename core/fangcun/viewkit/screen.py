"""A screen is a function that a page can subscribe to: it turns a context and parameters into a view."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar, get_type_hints

from fangcun.kernel.numbers import in_game_context
from fangcun.viewkit.view import Params, View

Context = TypeVar("Context")
Outer = TypeVar("Outer")


class Screen(Generic[Context]):
    """Wraps `draw(context, params) -> view`. The pages' types are generated from its annotations."""

    def __init__(self, draw: Callable[[Context, Any], View]) -> None:
        hints = get_type_hints(draw)
        self.params_type: type[Params] = hints["params"]
        self.view_type: type[View] = hints["return"]
        self.draw = in_game_context(draw)

    def adapted(self, convert: Callable[[Outer], Context]) -> "Screen[Outer]":
        """The same screen for a caller that has another kind of context, which `convert` turns into ours."""

        @wraps(self.draw)
        def draw(context: Outer, params: Params) -> View:
            return self.draw(convert(context), params)

        return Screen(draw)
