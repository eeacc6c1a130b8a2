"""A player who sends any command at all, so that property tests cover each new command with no more work."""

from decimal import Decimal

import msgspec
from msgspec import inspect

from fangcun.content.halls.mountains import PLOTS
from fangcun.game.features import COMMANDS
from fangcun.kernel.content_files import documents

IDS = {}
for _document in documents("tables").values():
    for _table, _rows in _document.items():
        if isinstance(_rows, list):
            IDS.setdefault(_table, []).extend(row["id"] for row in _rows)
IDS["steward"] = IDS["unlock"]
IDS["plot"] = list(PLOTS)
IDS["ref"] = ["test/cat", "test/hat", "other/石頭"]


def any_command(random, game):
    return _value(random, game, inspect.type_info(random.choice(COMMANDS)), "")


def _value(random, game, kind, field):
    """Mostly a sensible value: a field named after a content table gets an id from it."""
    match kind:
        case inspect.Metadata():
            return _value(random, game, kind.type, field)
        case inspect.StructType():
            return kind.cls(**{f.name: _value(random, game, f.type, f.name) for f in kind.fields})
        case inspect.UnionType():
            return _value(random, game, random.choice(kind.types), field)
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.ListType() | inspect.VarTupleType():
            return [
                _value(random, game, kind.item_type, field) for _ in range(random.choice((0, 1, 1, 1, 2)))
            ]
        case inspect.DictType():
            return {_value(random, game, kind.key_type, field): _value(random, game, kind.value_type, "")}
        case inspect.StrType():
            return random.choice(_ids(random, game, field.removesuffix("s")))
        case inspect.IntType() if field.startswith("disciple"):
            return random.choice([0, *(disciple.id for disciple in game.sect.state.disciples)])
        case inspect.IntType() if field == "candidate":
            return random.choice([0, *(candidate.id for candidate in game.sect.state.candidates)])
        case inspect.IntType():
            return random.choice((-1, 0, 0, 1, 1, 1, 2, 3, 10, 10**30))
        case inspect.DecimalType():
            return Decimal(random.choice(("0", "0.5", "1", "1e9", "-1", "NaN", "1e999999999")))
        case inspect.BoolType():
            return random.random() < 0.7
        case inspect.NoneType():
            return None
    raise msgspec.ValidationError(f"the monkey cannot make a {kind}")


def _ids(random, game, table):
    if table not in IDS or random.random() < 0.05:
        return ["", "小白", "<b>'; --", "x" * 99]
    if table == "hall" and random.random() < 0.8:
        return sorted(game.sect.state.halls)
    return IDS[table]
