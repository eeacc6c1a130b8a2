"""Words for how a technique or a ceremony changes the whole sect's qi, cultivation and insight."""

from fangcun.content.words import Words
from fangcun.game.preview import Change, Gain
from fangcun.kernel.messages import Message
from fangcun.present.gains import share_text
from fangcun.present.parts import TENTH_OF_A_PERCENT


def rate_changes_text(words: Words, gain: Gain, always: str = "") -> str:
    """A rate that hardly changes is left out, unless its stat is `always`."""
    changes = {"qi": gain.steady_qi, "cultivation": gain.cultivation, "insight": gain.insight}
    return words.text("doctrine_screen.comma").join(
        words.text("effect.change", stat=Message(f"stat.{stat}"), amount=_amount_text(words, change))
        for stat, change in changes.items()
        if stat == always or abs(change.share) >= TENTH_OF_A_PERCENT
    )


def _amount_text(words: Words, change: Change) -> str:
    return share_text(words, change.share) if change.share < 1 else words.factor(change.share + 1)
