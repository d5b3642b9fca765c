"""Prints the catalog's JSON Schema, which docs/catalog.schema.json keeps for editors."""

import json

from lastro_query_interpreter.catalog.model import Catalog


def json_schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(schema | Catalog.model_json_schema(), indent=2, ensure_ascii=False)


if __name__ == "__main__":
    print(json_schema())
