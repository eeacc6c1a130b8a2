"""Words for how a technique or a ceremony changes the whole sect's qi, cultivation and insight."""

from fangcun.game.previews.preview import Change, Gain
from fangcun.kernel.messages import Message
from fangcun.text.translator import Translator
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT
from fangcun.views.common.gains import share_text


def rates_of(gain: Gain) -> dict[str, Change]:
    """The sect's three rates, by their stats."""
    return {"qi": gain.steady_qi, "cultivation": gain.cultivation, "insight": gain.insight}


def rate_changes_text(translator: Translator, gain: Gain, always: str = "") -> str:
    """A rate that hardly changes is left out, unless its stat is `always`."""
    return translator.text("doctrine_screen.comma").join(
        translator.text(
            "effect.change", stat=Message(f"stat.{stat}"), amount=_amount_text(translator, change)
        )
        for stat, change in rates_of(gain).items()
        if stat == always or abs(change.share) >= TENTH_OF_A_PERCENT
    )


def _amount_text(translator: Translator, change: Change) -> str:
    return share_text(translator, change.share) if change.share < 1 else translator.factor(change.share + 1)
