"""A passive effect runs some time after its thing shows, so a quick key would get there first."""

import re
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
TOO_LATE = re.compile(r"\.focus\(|addEventListener\(")


def passive_effects(source):
    """The text of each call of `useEffect`."""
    for call in re.finditer(r"\buseEffect\(", source):
        depth = 0
        for bracket in re.finditer(r"[()]", source[call.start() :]):
            depth += 1 if bracket[0] == "(" else -1
            if not depth:
                yield source[call.start() :][: bracket.end()]
                break


def test_an_effect_is_read_to_its_own_end():
    source = "useEffect(() => a(b), []); c.focus(); useEffect(() => d.focus());"
    assert list(passive_effects(source)) == ["useEffect(() => a(b), [])", "useEffect(() => d.focus())"]


def test_no_passive_effect_moves_the_focus_or_listens_for_input():
    folders = [each for each in WEB.iterdir() if each.name not in ("node_modules", "generated")]
    effects = [
        (path.relative_to(WEB), effect)
        for folder in folders
        for path in folder.rglob("*.ts*")
        for effect in passive_effects(path.read_text("utf-8"))
    ]
    assert effects
    assert not [path for path, effect in effects if TOO_LATE.search(effect)], "see web/ui/keyboard.ts"
