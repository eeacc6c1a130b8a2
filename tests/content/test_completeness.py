"""No string or glyph is missing in any language, and no string is kept for nothing."""

import ast
import csv
import functools
import re
import tomllib
from pathlib import Path

import pytest

from fangcun.fate.odds import TABLES
from fangcun.kernel.content_files import PACKAGE, documents
from fangcun.sidegames.thunderstone.content.difficulties import BUILT_IN_CARDS
from fangcun.text.catalog import simplify, texts
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import PLACEHOLDER
from tests.content.proofreading import HAN, drawable, misprints

ROOT = Path(__file__).parents[2]
BRACES = re.compile(r"\{[^{}]*\}")
BLANK = "\0"
"""Stands for whatever an f-string or a template literal fills in."""


def sources(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return [
        path
        for path in paths
        if not {"node_modules", "generated"} & {*path.parts} and ".test." not in path.name
    ]


def python_strings(source):
    tree = ast.parse(source)
    skipped = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}  # docstrings
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            skipped |= {id(part) for part in node.values}
            yield "".join(part.value if isinstance(part, ast.Constant) else BLANK for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in skipped:
            yield node.value


def script_strings(source):
    yield from re.findall(r'"([^"\n]*)"', source)
    yield from (re.sub(r"\$\{.*?\}", BLANK, each) for each in re.findall(r"`([^`\n]*)`", source))


@functools.cache
def source_strings():
    readers = [
        (python_strings, sources("core/**/*.py", "desktop/**/*.py")),
        (script_strings, sources("web/**/*.ts", "web/**/*.tsx")),
    ]
    return {each for read, paths in readers for path in paths for each in read(path.read_text("utf-8"))}


def key_patterns(strings):
    """Those with a blank that start with an area of the catalog or end in a field, as expressions."""
    shaped = (each for each in strings if re.fullmatch(rf"[\w.{BLANK}]+", each) and BLANK in each)
    named = (each for each in shaped if "." in each and re.search("[a-z]{2}", each))
    return {each: re.compile(re.escape(each).replace(BLANK, r"([\w.]+)")) for each in named}


def unused(keys, strings, words):
    """A key is used if it is written out, or fits a pattern whose blanks are `words` that the game knows."""
    patterns = key_patterns(strings).values()

    def fits(key, pattern):
        found = pattern.fullmatch(key)
        return found and all(
            part in words or part.isdigit() for blank in found.groups() for part in blank.split(".")
        )

    return [key for key in keys if key not in strings and not any(fits(key, each) for each in patterns)]


def places_in_a_save():
    """Dotted like keys, these say where a load check failed."""
    code = "".join(path.read_text("utf-8") for path in sources("core/**/*.py"))
    checks = "".join(path.read_text("utf-8") for path in sources("core/**/checks.py"))
    said = set(re.findall(r'(?:Refused|[Mm]essage)\(\s*"([\w.]+)"', checks))
    return {*re.findall(r'"([\w.]+)"', checks), *re.findall(r'require(?:_known)?\(.*"([\w.]+)"', code)} - said


def pairs(node):
    """Whatever has a text in either language."""
    if isinstance(node, dict) and node.keys() & {"zh", "en"}:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from pairs(child)


@functools.cache
def every_text():
    """The catalog's, and those kept out of it until they are needed, such as the handbook's."""
    cards = csv.DictReader(BUILT_IN_CARDS.read_text("utf-8-sig").splitlines())
    printed = [
        {"zh": card[f"{field}_zh"], "en": card[f"{field}_en"]} for card in cards for field in ("name", "text")
    ]
    files = [tomllib.loads(path.read_text("utf-8")) for path in PACKAGE.rglob("*.toml")]
    return [*pairs(files), *(text for text in printed if any(text.values()))]


def written(text, language):
    return {"en": text["en"], "zh-Hant": text["zh"], "zh-Hans": simplify(text["zh"])}[language]


def test_no_text_lacks_a_language():
    assert list(pairs([{"name": {"en": "Herb"}}])) == [{"en": "Herb"}]
    assert len(every_text()) > len(texts())
    assert [text for text in every_text() if not (text.get("zh") and text.get("en"))] == []


def test_no_english_stands_in_for_chinese():
    bare = (PLACEHOLDER.sub("", text["zh"]) for text in every_text())
    assert [text for text in bare if re.search("[a-z]{3}", text) and not HAN.search(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_in_its_own_language_and_can_be_drawn(language):
    bare = (BRACES.sub(" ", written(text, language)) for text in every_text())
    assert [fault for text in bare for fault in misprints(text, language)] == []


def test_every_language_of_a_text_takes_the_same_arguments():
    def arguments(template):
        return frozenset(found[1] for found in PLACEHOLDER.finditer(template) if found[2] is None)

    assert [
        text for text in every_text() if len({arguments(written(text, each)) for each in LANGUAGES}) > 1
    ] == []


def test_every_character_in_the_source_and_the_content_can_be_drawn():
    files = [path for kind in ("toml", "csv", "json") for path in PACKAGE.rglob(f"*.{kind}")]
    shown = "".join([*source_strings(), *(path.read_text("utf-8-sig") for path in files)])
    shown += "".join(path.read_text("utf-8") for path in sources("web/**/*.tsx", "web/**/*.css"))
    assert {each for each in set(shown) if each.isprintable()} - drawable() == set()


def test_every_key_that_the_source_writes_or_builds_is_in_the_catalog():
    areas = {key.split(".")[0] for key in texts()}
    dotted = {each for each in source_strings() if re.fullmatch(rf"[a-z_]+(\.[\w{BLANK}]+)+", each)}
    named = {
        each for each in dotted if each.split(".")[0] in areas and not re.search(r"\.(json|toml|csv)$", each)
    }
    patterns = key_patterns(named)
    keys = {*texts(), *(key.rpartition(".")[0] for key in texts())}  # a key may be built in two steps
    assert len(patterns) > 20
    assert sorted(named - patterns.keys() - texts().keys() - places_in_a_save()) == []
    assert [each for each, pattern in patterns.items() if not any(map(pattern.fullmatch, keys))] == []


def test_every_message_is_used():
    assert unused(["a.kept", "ab.one", "ab.two", "a.lost"], {"a.kept", f"ab.{BLANK}"}, {"one"}) == [
        "ab.two",
        "a.lost",
    ]
    code = sources(
        "core/**/*.py",
        "desktop/**/*.py",
        "web/**/*.ts",
        "web/**/*.tsx",
        "core/**/tables/**/*.toml",
        "core/**/*.csv",
    )
    words = {word for path in code for word in re.findall(r"\w+", path.read_text("utf-8"))}
    words |= set(TABLES)  # some of the luck tables' ids are put together
    areas = {area for document in documents("messages").values() for area in document}
    assert unused([key for key in texts() if key.split(".")[0] in areas], source_strings(), words) == []


@pytest.mark.parametrize(
    ("text", "language", "fault"),
    [
        ("Qi 靈氣", "en", "Chinese"),
        ("尚缺 spirit herb", "zh-Hant", "English"),
        ("靈气", "zh-Hans", "the other script"),
        ("靈气", "zh-Hant", "the other script"),
        ("還差 currency.qi", "zh-Hant", "a bare key"),
        ("Lv undefined", "en", "a hole"),
        ("Qi ᚠ", "en", "the font lacks"),
    ],
)
def test_proofreading_finds_each_kind_of_fault(text, language, fault):
    assert fault in misprints(text, language)[0]
