"""What the disciples say on the pet: the game's own lines, from `content/pet/speech/`, and the packs'.

These are no part of the catalog: they are read when the first is wanted, and a page gets them one at a time.
"""

import functools

import msgspec

from fangcun.content.packs.faults import nearest
from fangcun.content.packs.fields import Fields, Kind
from fangcun.content.packs.manifest import plain
from fangcun.content.packs.own import own_rows
from fangcun.content.packs.words import Words
from fangcun.kernel.content_files import documents
from fangcun.text.translator import PLACEHOLDER
from fangcun.views.pet.situations import SITUATIONS

LONGEST_LINE = 100

LENDERS = {
    "hall": ("working", "suited", "unsuited"),
    "friend": ("bonded", "parted"),
    "item": ("short", "set_aside", "store_empty", "draining", "gift_loved", "gift_liked", "gift_disliked"),
    "upgrade": ("affordable",),
    "other": ("chatting",),
    "traveller": ("expedition_out",),
    "founder": ("founder_gone",),
    "time": ("long_away",),
    "giver": ("heir",),
    "stage": ("ready",),
    "days": ("old_sect",),
    "day": ("recounting", "uneventful"),
    "news": ("recounting",),
}
"""Each argument that a line may hold, and the situations that give it."""


class Line(msgspec.Struct, frozen=True):
    when: str
    """The situations that must all hold for the speaker, separated by spaces."""
    say: Words
    answer: Words | None = None
    """The reply of the disciple they chat with. A line that has one is said only in a chat."""
    who: str | None = None
    """The ref of a pack's companion. Only those who wear that look say the line."""


def _read(fields: Fields) -> Line:
    names = plain(fields.text("when", LONGEST_LINE, "")).replace(",", " ").replace("、", " ").split()
    for name in names:
        if name not in SITUATIONS:
            meant = nearest(name, SITUATIONS)
            fields.fault("when", "misspelt" if meant else "situation", value=name, meant=meant or "")
    say = fields.words("say", LONGEST_LINE)
    answer = fields.words("answer", LONGEST_LINE, required="chatting" in names)
    if answer and "chatting" not in names:
        fields.fault("answer", "answer")
    for key, words in (("say", say), ("answer", answer)):
        for tag, text in words.by_language.items():
            _check_arguments(fields, f"{key}.{tag}" if tag else key, text, names)
    return Line(" ".join(dict.fromkeys(names)), say, answer or None, fields.other_row("who", "companion"))


def _check_arguments(fields: Fields, key: str, text: str, names: list[str]) -> None:
    for argument, *_ in PLACEHOLDER.findall(text):
        if argument not in LENDERS:
            fields.fault(key, "argument", value=f"{{{argument}}}", choices=", ".join(LENDERS))
        elif not {*names} & {*LENDERS[argument]}:
            fields.fault(key, "unlent", value=f"{{{argument}}}", choices=", ".join(LENDERS[argument]))


LINE = Kind("line", _read, most=1000, has_id=False)


@functools.cache
def lines() -> list[Line]:
    """The game's own. Their files write the text beside `when`, and not under `say`."""
    found = []
    for file, document in documents("speech").items():
        rows = (
            {f"say.{key}" if key in ("zh", "en") else key: value for key, value in row.items()}
            for row in document["line"]
        )
        found += own_rows(LINE, file, rows)
    return found
