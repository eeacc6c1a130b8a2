"""Writes msgspec types as TypeScript declarations of the JSON that they become.

JSON Schema cannot carry this: a field with a default may be left out of what a page sends, but is always in
what a page receives.
"""

import json
import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import inspect

from tasklib.process import TaskError

_PLAIN: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.DecimalType: "string",
    inspect.DateType: "string",
    inspect.DateTimeType: "string",
}
_Record = inspect.StructType | inspect.DataclassType | inspect.TypedDictType


class Declarations:
    """Collects one interface for each struct that the given types reach."""

    def __init__(self) -> None:
        self._records: dict[str, _Record] = {}
        self._received: set[str] = set()
        self._aliases: dict[str, str] = {}

    def sent(self, annotation: Any) -> str:
        """The TypeScript for a type that pages send."""
        return self._spell(inspect.type_info(annotation), set())

    def received(self, annotation: Any) -> str:
        """The TypeScript for a type that pages receive. A struct that goes both ways counts as received."""
        return self._spell(inspect.type_info(annotation), self._received)

    def alias(self, name: str, definition: str) -> None:
        if name != definition:
            self._aliases[name] = definition

    def text(self) -> str:
        for name in self._aliases.keys() & self._records.keys():
            raise TaskError(
                f"{_origin(self._records[name])} needs another name: the pages already have {name}"
            )
        interfaces = [self._interface(name) for name in sorted(self._records)]
        aliases = [f"export type {name} = {definition};\n" for name, definition in self._aliases.items()]
        return "\n".join([*interfaces, *aliases])

    def _interface(self, name: str) -> str:
        record = self._records[name]
        complete = name in self._received and _writes_defaults(record)
        lines = []
        if isinstance(record, inspect.StructType) and record.tag_field:
            lines.append(f"  {_key(record.tag_field)}: {json.dumps(record.tag)};\n")
        unset = _unset_fields(record)
        for field in record.fields:
            mark = "" if field.required or (complete and field.name not in unset) else "?"
            lines.append(
                f"  {_key(field.encode_name)}{mark}: {self._spell(field.type, set(self._records))};\n"
            )
        if not lines:
            return f"export type {name} = Record<string, never>;\n"
        return f"export interface {name} {{\n{''.join(lines)}}}\n"

    def _spell(self, kind: inspect.Type, seen: set[str]) -> str:
        if plain := _PLAIN.get(type(kind)):
            return plain
        match kind:
            case inspect.Metadata():
                return self._spell(kind.type, seen)
            case inspect.LiteralType():
                return union(map(json.dumps, kind.values))
            case inspect.EnumType():
                return union(json.dumps(member.value) for member in kind.cls)
            case inspect.UnionType():
                return union(self._spell(member, seen) for member in kind.types)
            case inspect.CollectionType():
                item = self._spell(kind.item_type, seen)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(self._spell(item, seen) for item in kind.item_types)}]"
            case inspect.NamedTupleType():
                return f"[{', '.join(f'{f.name}: {self._spell(f.type, seen)}' for f in kind.fields)}]"
            case inspect.DictType():
                key, value = self._spell(kind.key_type, seen), self._spell(kind.value_type, seen)
                if key in ("string", "number", "unknown"):
                    return f"{{ [key: string]: {value} }}"
                return f"{{ [key in {key}]?: {value} }}"
            case inspect.StructType() | inspect.DataclassType() | inspect.TypedDictType():
                return self._collect(kind, seen)
        raise TaskError(f"{kind} cannot be sent to a page: it has no JSON form")

    def _collect(self, record: _Record, seen: set[str]) -> str:
        name: str = record.cls.__name__
        known = self._records.setdefault(name, record)
        if known.cls != record.cls:
            raise TaskError(f"{_origin(known)} and {_origin(record)} share a name in the pages: rename one")
        if name not in seen:
            seen.add(name)
            for field in record.fields:
                self._spell(field.type, seen)
        return name


def union(members: Iterable[str], separator: str = " | ") -> str:
    return separator.join(dict.fromkeys(members)) or "never"


def _writes_defaults(record: _Record) -> bool:
    if isinstance(record, inspect.StructType):
        return not record.cls.__struct_config__.omit_defaults
    return isinstance(record, inspect.DataclassType)


def _unset_fields(record: _Record) -> set[str]:
    if not isinstance(record, inspect.StructType):
        return set()
    return {field.name for field in msgspec.structs.fields(record.cls) if field.default is msgspec.UNSET}


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_]\w*", name) else json.dumps(name)


def _origin(record: _Record) -> str:
    return f"{record.cls.__module__}.{record.cls.__name__}"
