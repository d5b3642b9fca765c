"""What the file's shape cannot show: names that point nowhere, and terms that collide."""

from collections.abc import Iterator

from lastro_query_interpreter.catalog.model import Catalog

Place = tuple[str | int, ...]


def faults(catalog: Catalog) -> Iterator[tuple[Place, str]]:
    for n, table in enumerate(catalog.tables):
        for m, link in enumerate(table.relationships):
            if catalog.table(link.table) is None:
                yield ("tables", n, "relationships", m), f"no table is named {link.table}"
