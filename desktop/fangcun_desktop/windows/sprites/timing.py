"""Which frame a sprite shows at a given time, and where. Imports no Qt."""

from fangcun_desktop.bridge.stage import TICK_MS, Caption, Sheet, StageSprite


def frame_at(sprite: StageSprite, sheet: Sheet, now: float) -> int:
    if sprite.frame is not None:
        return sprite.frame % sheet.frames
    tick, order = int((now - sprite.since) / TICK_MS) if now > sprite.since else 0, sheet.order
    return order[min(tick, len(order) - 1) if sheet.once else tick % len(order)]


def place_at(sprite: StageSprite, now: float) -> tuple[float, float]:
    x, y, since = sprite.x, sprite.y, sprite.since
    for point in sprite.path:
        if now < point.at:
            share = (now - since) / (point.at - since) if now > since else 0
            return x + (point.x - x) * share, y + (point.y - y) * share
        x, y, since = point.x, point.y, point.at
    return x, y


def loops(sprite: StageSprite, sheet: Sheet) -> bool:
    """Whether its frame ever changes."""
    return sprite.frame is None and len(set(sheet.order)) > 1


def text_at(caption: Caption, now: float) -> str:
    return caption.texts[min(max(0, int((now - caption.since) / caption.every)), len(caption.texts) - 1)]


def next_text_at(caption: Caption, now: float) -> float | None:
    """When the caption next changes, or None once it shows its last text."""
    following = max(0, (now - caption.since) // caption.every) + 1
    return caption.since + following * caption.every if following < len(caption.texts) else None
