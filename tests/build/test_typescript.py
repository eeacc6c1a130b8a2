"""Python types as the pages see them."""

import enum
from decimal import Decimal
from typing import Any, Literal

import msgspec
import pytest

from generators.typescript import Declarations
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


def declared(sent=None, received=None):
    types = Declarations()
    types.sent(sent)
    types.received(received)
    return types.text()


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        (Decimal, "string"),
        (Any, "unknown"),
        (int | float | None, "number | null"),
        (list[str | None], "(string | null)[]"),
        (tuple[int, str], "[number, string]"),
        (tuple[bool, ...], "boolean[]"),
        (Literal[1, 10], "1 | 10"),
        (Element, '"wood" | "fire"'),
        (dict[int, str], "{ [key: string]: string }"),
        (dict[Element, int], '{ [key in "wood" | "fire"]?: number }'),
    ],
)
def test_a_type_is_written_as_the_json_it_becomes(annotation, expected):
    assert Declarations().received(annotation) == expected


def test_a_page_may_leave_out_a_default_at_any_depth():
    assert declared(sent=Table) == (
        "export interface Row {\n  name: string;\n  level?: number;\n}\n\n"
        'export interface Table {\n  type: "table";\n  rows?: Row[];\n}\n'
    )


def test_a_page_always_receives_a_default():
    assert "?" not in declared(received=Table)


def test_a_struct_that_goes_both_ways_is_complete():
    text = declared(sent=Table, received=Row)
    assert "  level: number;" in text
    assert "  rows?: Row[];" in text


@pytest.mark.parametrize("struct", [Sparse, Unsure])
def test_a_field_that_python_may_not_write_stays_optional(struct):
    assert "  level?: number;" in declared(received=struct)


def test_a_struct_may_contain_itself_and_rename_its_fields():
    assert declared(received=Tree) == 'export interface Tree {\n  "sub-trees": Tree[];\n}\n'


def test_two_structs_with_one_name_fail_the_build_and_both_are_named():
    twin = msgspec.defstruct("Row", [("price", str)], module="elsewhere")
    with pytest.raises(TaskError, match=r"test_typescript\.Row and elsewhere\.Row"):
        declared(sent=Table, received=twin)


def test_a_struct_may_not_take_the_name_of_a_union():
    types = Declarations()
    types.alias("Row", types.sent(Table))
    with pytest.raises(TaskError, match=r"test_typescript\.Row needs another name"):
        types.text()


def test_a_type_with_no_json_form_fails_the_build():
    with pytest.raises(TaskError, match="complex"):
        declared(received=complex)
