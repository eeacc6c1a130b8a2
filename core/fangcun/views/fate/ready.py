"""Which of fate's pages have something waiting. This runs on every tick, so it must stay quick."""

from fangcun.fate.expeditions import waiting_tales
from fangcun.fate.fate import Fate
from fangcun.fate.furnaces import unseen


def ten_draws(fate: Fate) -> int:
    return fate.purse.tokens // 10


def ready_pages(fate: Fate) -> list[str]:
    waiting = {
        "wheel": fate.state.spins,
        "talismans": ten_draws(fate),
        "chests": sum(fate.purse.chests),
        "thunder": fate.state.stakes,
        "expeditions": waiting_tales(fate),
        "pill": unseen(fate, "pill"),
        "artifact": unseen(fate, "artifact"),
    }
    return [page for page, things in waiting.items() if things]
