"""Writes first inputs for the schema target, which between them use every keyword."""

import json
import sys
from pathlib import Path

SCHEMAS = [
    {"type": ["object", "null"], "required": ["a"], "dependentRequired": {"a": ["b"]}, "minProperties": 1,
     "maxProperties": 3, "propertyNames": {"maxLength": 2}},
    {"properties": {"a": {"enum": [1, "x"]}}, "patternProperties": {"^b+$": {"const": [1.0]}},
     "additionalProperties": False},
    {"prefixItems": [{"type": "integer"}], "items": {"minLength": 1}, "contains": {"type": "string"},
     "minContains": 1, "maxContains": 2, "uniqueItems": True, "minItems": 1, "maxItems": 4},
    {"minimum": 0, "maximum": 1e3, "exclusiveMinimum": -1, "exclusiveMaximum": 7.5, "multipleOf": 0.25},
    {"pattern": "^(\\p{Letter}|[\\s.]){1,4}\\S?$", "format": "email", "x-note": 1},
    {"anyOf": [{"items": True}, {"properties": {"a": True}}], "unevaluatedItems": False,
     "unevaluatedProperties": {"type": "array"}},
    {"if": {"type": "array"}, "then": {"oneOf": [{"minItems": 2}, {"maxItems": 3}]},
     "else": {"allOf": [{"not": {"type": "string"}}], "dependentSchemas": {"a": {"required": ["c"]}}}},
    {"$defs": {"a/b": {"$anchor": "list", "items": {"$ref": "#list"}}}, "$ref": "#/$defs/a~1b"},
    {"$id": "https://example.com/a/b.json", "$ref": "../c.json#/$defs/%25",
     "$defs": {"c": {"$id": "/c.json", "$defs": {"%": {"additionalProperties": {"$ref": "a/./b.json"}}}}}},
]
VALUES = [None, 2.5, "é a", [1, "x", [[]]], {"a": 1, "b": [1]}]

for i, pair in enumerate([schema, value] for schema in SCHEMAS for value in VALUES):
    (Path(sys.argv[1]) / f"seed-{i}").write_text(json.dumps(pair, separators=(",", ":")))
