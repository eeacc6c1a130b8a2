"""Helpers for refusing a save whose state the rules could not have produced."""

from collections.abc import Container, Iterable

from fangcun.kernel.messages import Refused
from fangcun.kernel.stock import Stock


def require_known(ids: Iterable[str], table: Container[str], where: str) -> None:
    for content_id in ids:
        if content_id not in table:
            raise Refused("state.unknown_content", id=content_id[:80], where=where)


def require(holds: object, where: str) -> None:
    if not holds:
        raise Refused("state.inconsistent", where=where)


def require_stocks(stocks: Iterable[Stock], now: int, where: str) -> None:
    require(all(stock.amount >= 0 and stock.since <= now for stock in stocks), where)
