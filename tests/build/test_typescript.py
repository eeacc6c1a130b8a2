"""Python types as the pages see them."""

import enum
import json
import re
from decimal import Decimal
from typing import Annotated, Any, Literal

import msgspec
import pytest

from generators.typescript import Declarations, convert, table
from tasklib.process import TaskError


class Row(msgspec.Struct):
    name: str
    level: int = 0


class Table(msgspec.Struct, tag="table", tag_field="type"):
    rows: list[Row] = []


class Sparse(msgspec.Struct, omit_defaults=True):
    level: int = 0


class Unsure(msgspec.Struct):
    level: int | msgspec.UnsetType = msgspec.UNSET


class Tree(msgspec.Struct, rename={"branches": "sub-trees"}):
    branches: "list[Tree]"


class Element(enum.Enum):
    WOOD = "wood"
    FIRE = "fire"


class Empty(msgspec.Struct):
    pass


class Loose(msgspec.Struct):
    anything: Any = None
    element: Element = Element.WOOD


SPELLINGS = [
    (Decimal, "string"),
    (int | None, "(number | null)"),
    (list[str | None], "(string | null)[]"),
    (Annotated[list[str], msgspec.Meta(min_length=1, max_length=2)], "string[]"),
    (tuple[int, str], "[number, string]"),
    (tuple[bool, ...], "boolean[]"),
    (Literal[1, 10], "(1 | 10)"),
    (dict[int, str], "{ [k: string]: string }"),
    (dict[str, Any], "{ [k: string]: unknown }"),
    (dict[Literal["a", "b"], int], "{ a?: number b?: number }"),
    (dict[Element, int], "{ fire?: number wood?: number }"),
]


@pytest.fixture(scope="module")
def typescript(tmp_path_factory):
    """The real converter's output for all the cases, on one line and without comments."""
    types = Declarations()
    fields = {f"case{index}": types.received(annotation) for index, (annotation, _) in enumerate(SPELLINGS)}
    types.alias("Cases", table(fields))
    types.sent(Table)
    for struct in (Sparse, Unsure, Tree, Empty, Loose):
        types.received(struct)
    folder = tmp_path_factory.mktemp("types")
    (folder / "schema.json").write_text(types.schema(), "utf-8")
    convert(folder / "schema.json", folder / "types.ts")
    return " ".join(re.sub(r"(?s)/\*.*?\*/", "", (folder / "types.ts").read_text("utf-8")).split())


def declared(sent=None, received=None):
    """The required fields of each struct."""
    types = Declarations()
    types.sent(sent)
    types.received(received)
    return {name: set(each["required"]) for name, each in json.loads(types.schema())["$defs"].items()}


@pytest.mark.parametrize("index", range(len(SPELLINGS)))
def test_a_type_is_written_as_the_json_it_becomes(typescript, index):
    assert f" case{index}: {SPELLINGS[index][1]} " in typescript


def test_a_page_may_leave_out_a_default_at_any_depth(typescript):
    assert "interface Row { name: string level?: number }" in typescript
    assert 'interface Table { type: "table" rows?: Row[] }' in typescript


def test_a_page_always_receives_a_default(typescript):
    assert declared(received=Table) == {"Table": {"type", "rows"}, "Row": {"name", "level"}}
    assert "interface Loose { anything: unknown element: Element }" in typescript


def test_a_struct_that_goes_both_ways_is_complete():
    assert declared(sent=Table, received=Row) == {"Table": {"type"}, "Row": {"name", "level"}}


@pytest.mark.parametrize("struct", ["Sparse", "Unsure"])
def test_a_field_that_python_may_not_write_stays_optional(typescript, struct):
    assert f"interface {struct} {{ level?: number }}" in typescript


def test_a_struct_may_contain_itself_and_rename_its_fields(typescript):
    assert 'interface Tree { "sub-trees": Tree[] }' in typescript


def test_a_struct_with_no_fields_accepts_none(typescript):
    assert "type Empty = Record<string, never>" in typescript


def test_two_structs_with_one_name_fail_the_build_and_both_are_named():
    twin = msgspec.defstruct("Row", [("price", str)], module="elsewhere")
    with pytest.raises(TaskError, match=r"test_typescript\.Row.* and .*elsewhere\.Row"):
        declared(sent=Table, received=twin)


def test_a_struct_may_not_take_the_name_of_a_union():
    types = Declarations()
    types.alias("Row", types.sent(Table))
    with pytest.raises(TaskError, match=r"test_typescript\.Row.* needs another name"):
        types.schema()


def test_a_type_with_no_json_form_fails_the_build():
    with pytest.raises(TaskError, match="complex"):
        declared(received=complex)
