"""The ascension dialog: who may inherit and succeed, and what the choices made in it would bring."""

from fangcun.content.words import Words
from fangcun.game.disciple_preview import AscensionOutcome, preview_ascension
from fangcun.kernel.messages import Message, Refused
from fangcun.present.effects import effect_text
from fangcun.present.gains import GainLine, gain_lines, share_text
from fangcun.present.held_posts import post_title, whole_percent
from fangcun.present.parts import joined
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.duties import post_name
from fangcun.sect.held_posts import earning_post, output
from fangcun.sect.names import name_of
from fangcun.sect.roster import Ascend, can_succeed, grade_name, legacy_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.sect.training import stage_name


class AscensionParams(Params):
    disciple: int = 0
    heir: int | None = None
    successor: int | None = None


class DiscipleChoice(View):
    value: int
    label: str


class AscensionView(View):
    heirs: list[DiscipleChoice] = []
    successors: list[DiscipleChoice] = []
    """The best for the post first."""
    gains: list[GainLine] = []
    """For an ascension that would be refused, the reason."""
    legacy: str = ""
    post: str = ""
    """What becomes of it. Empty for one in seclusion."""


def draw(scene: Scene, params: AscensionParams) -> AscensionView:
    sect, words = scene.game.sect, scene.words
    leaver = sect.roster.get(params.disciple)
    if leaver is None:
        return AscensionView()
    view = AscensionView(_heirs(sect, words, leaver), _successors(sect, words, leaver))
    try:
        outcome = preview_ascension(scene.game, Ascend(leaver.id, params.heir, params.successor))
    except Refused as refusal:
        view.gains = [GainLine(words.say(refusal.reason), True)]
        return view
    cultivation = words.text("gain.cultivation", share=share_text(words, outcome.gain.cultivation.share))
    view.gains = gain_lines(words, outcome.gain)
    view.gains.insert(1, GainLine(cultivation, outcome.gain.cultivation.amount < 0))
    view.legacy = words.text(
        "ascension.legacy_to_recruit" if params.heir is None else "ascension.legacy",
        node=Message(f"tree_node.{legacy_of(leaver).node}"),
        effect=effect_text(words, outcome.legacy),
    )
    view.post = _post(words, leaver, sect.roster.get(params.successor or 0), outcome)
    return view


def _heirs(sect: Sect, words: Words, leaver: Disciple) -> list[DiscipleChoice]:
    return [
        _choice(
            words, each, joined(words, words.say(grade_name(each.grade)), words.say(stage_name(each.stage)))
        )
        for each in sect.state.disciples
        if each is not leaver and not each.legacy
    ]


def _successors(sect: Sect, words: Words, leaver: Disciple) -> list[DiscipleChoice]:
    post = earning_post(leaver)
    if post is None:
        return []
    able = [each for each in sect.state.disciples if can_succeed(leaver, each)]
    able.sort(key=lambda each: output(sect, post, [each]), reverse=True)
    return [_choice(words, each, words.say(post_name(each))) for each in able]


def _choice(words: Words, disciple: Disciple, about: str) -> DiscipleChoice:
    return DiscipleChoice(disciple.id, joined(words, words.say(name_of(disciple.name)), about))


def _post(words: Words, leaver: Disciple, successor: Disciple | None, outcome: AscensionOutcome) -> str:
    post = earning_post(leaver)
    if post is None:
        return ""
    state = "relieved" if outcome.taken_over == 1 else "shared" if outcome.taken_over else "held"
    text = words.text(f"ascension.{state}", post=post_title(post), share=whole_percent(outcome.taken_over))
    if successor and (left := earning_post(successor)):
        return words.text("ascension.old_post_held", first=text, post=post_title(left))
    return text
