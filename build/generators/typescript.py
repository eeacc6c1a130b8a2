"""Turns msgspec types into a JSON schema, and that into TypeScript with json-schema-to-typescript."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from tasklib.process import TaskError, run
from tasklib.project import WEB

Schema = dict[str, Any]


class Declarations:
    """Collects one definition for each struct that the given types reach."""

    def __init__(self) -> None:
        self._definitions: dict[str, Schema] = {}
        self._aliases: dict[str, Schema] = {}
        self._classes: dict[str, type] = {}
        self._always_written: dict[str, set[str]] = {}

    def sent(self, annotation: Any) -> Schema:
        """The schema of a type that pages send."""
        for record in _records(inspect.type_info(annotation), set()):
            known = self._classes.setdefault(record.cls.__name__, record.cls)
            if known != record.cls:
                raise TaskError(f"{known} and {record.cls} share a name in the pages: rename one")
        try:
            (schema,), definitions = msgspec.json.schema_components([annotation])
        except TypeError as error:
            raise TaskError(f"{annotation} cannot be sent to a page: {error}") from None
        self._definitions |= definitions
        return schema

    def received(self, annotation: Any) -> Schema:
        """The schema of a type that pages receive. A struct that goes both ways counts as received."""
        for record in _records(inspect.type_info(annotation), set()):
            self._always_written[record.cls.__name__] = _always_written(record)
        return self.sent(annotation)

    def alias(self, name: str, schema: Schema) -> None:
        if schema != {"$ref": f"#/$defs/{name}"}:
            self._aliases[name] = schema | {"title": name}

    def schema(self) -> str:
        """The JSON text for `convert`. Its root names every type, since the converter skips unused ones."""
        for name in self._aliases.keys() & self._classes.keys():
            raise TaskError(f"{self._classes[name]} needs another name: the pages already have {name}")
        for name, fields in self._always_written.items():
            definition = self._definitions[name]
            definition["required"] = sorted({*definition.get("required", ()), *fields})
        definitions = self._definitions | self._aliases
        everything = table({name: {"$ref": f"#/$defs/{name}"} for name in definitions})
        document = json.dumps(everything | {"title": "AllTypes", "$defs": definitions})
        return json.dumps(json.loads(document, object_hook=lambda node: _for_converter(node, definitions)))


def convert(schema: Path, target: Path) -> None:
    run("npm", "run", "--silent", "types", "--", "--input", schema, "--output", target, cwd=WEB)


def union(members: Iterable[Schema]) -> Schema:
    return {"anyOf": list(members)}


def table(fields: dict[str, Schema]) -> Schema:
    """An object that has exactly these fields."""
    return {"type": "object", "properties": fields, "required": list(fields)}


def _for_converter(node: Schema, definitions: dict[str, Schema]) -> Schema:
    """Respells the parts of a schema that the converter would turn into a wrong or a duplicate type."""
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    if node.keys() == {"default"}:  # a field of type Any
        return {"tsType": "unknown"}
    if "prefixItems" in node:  # a tuple
        node["items"] = node.pop("prefixItems")
    elif node.get("type") == "array":  # a list with limits on its length would become a union of tuples
        node = {key: value for key, value in node.items() if key not in ("minItems", "maxItems")}
    elif node.get("type") == "object" and "properties" not in node:  # a dictionary, perhaps of Any
        node.setdefault("additionalProperties", True)
    names: Schema = node.get("propertyNames", {})
    if keys := definitions.get(names.get("$ref", "").rpartition("/")[2], names).get("enum"):  # fixed keys
        node["properties"] = dict.fromkeys(keys, node.pop("additionalProperties"))
    if node.get("type") == "object" and node.get("properties") == {}:  # a struct with no fields
        node["tsType"] = "Record<string, never>"
    return node


def _records(node: object, seen: set[type]) -> Iterator[Any]:
    """Every struct, dataclass and typed dictionary that a type reaches."""
    if isinstance(node, inspect.StructType | inspect.DataclassType | inspect.TypedDictType):
        if node.cls in seen:
            return
        seen.add(node.cls)
        yield node
    if isinstance(node, inspect.Type | inspect.Field):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for child in node:
            yield from _records(child, seen)


def _always_written(record: Any) -> set[str]:
    """The schema calls every field with a default optional, although Python writes most of them."""
    if isinstance(record, inspect.DataclassType):
        return {field.encode_name for field in record.fields}
    if not isinstance(record, inspect.StructType) or record.cls.__struct_config__.omit_defaults:
        return set()
    return {f.encode_name for f in msgspec.structs.fields(record.cls) if f.default is not msgspec.UNSET}
