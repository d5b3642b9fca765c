"""The ways from one table to another, when a request names no link."""

from lastro_query_interpreter.catalog.inflection import roots
from lastro_query_interpreter.catalog.model import Catalog, Link, Table
from lastro_query_interpreter.plan import Hop

Route = tuple[Link, ...]

_LONGEST = 3


def path_of(route: Route) -> tuple[Hop, ...]:
    return tuple(link.hop for link in route)


def is_to_one(route: Route) -> bool:
    return all(link.to_one for link in route)


def routes_from(source: Table, catalog: Catalog) -> dict[Table, list[Route]]:
    """By the table reached, the most natural ones. Where there are several, the user is asked."""
    found: dict[Table, list[Route]] = {}
    routes: list[Route] = [()]
    for _ in range(_LONGEST):
        routes = [
            (*route, link)
            for route in routes
            for link in _onward(route[-1].target if route else source, catalog)
            if link.target is not source and all(link.target is not each.target for each in route)
            if _rank((*route, link)) < 4
        ]
        for route in routes:
            found.setdefault(route[-1].target, []).append(route)
    return {table: _best(each) for table, each in found.items()}


def _onward(table: Table, catalog: Catalog) -> list[Link]:
    links = catalog.links(table)
    chosen = {link.target.full_name for link in links if link.relationship.default}
    return [k for k in links if k.relationship.default or k.target.full_name not in chosen]


def _rank(route: Route) -> int:
    """A direct link; a chain of owners or of parts; across a junction; through a shared owner."""
    shape = "".join("^" if link.to_one else "v" if link.from_one else "?" for link in route)
    if len(shape) == 1:
        return 0
    if "?" in shape:
        return 3 if len(shape) == 2 else 4
    if len(set(shape)) == 1:
        return 1
    return 2 if "^v" not in shape else 3 if shape[0] == "^" or shape[-1] == "v" else 4


def _is_named_junction(route: Route) -> bool:
    """As `medico_convenio` is called after its two ends."""
    ends = roots(route[0].source.name) & roots(route[0].target.name)
    return len(route) == 2 and bool(
        ends and roots(route[1].target.name) & roots(route[0].target.name)
    )


def _best(routes: list[Route]) -> list[Route]:
    def order(route: Route) -> tuple[int, int]:
        # Two junctions tell two different stories, however long each is.
        return _rank(route), 0 if _rank(route) == 2 else len(route)

    if min(map(_rank, routes)) == 2:
        routes = [route for route in routes if _is_named_junction(route)] or routes
    least = min(map(order, routes))
    best = [route for route in routes if order(route) == least]
    # A route that passes all of another's tables, and more, is a detour.
    passed = [{link.target.full_name for link in route} for route in best]
    return [r for r, own in zip(best, passed, strict=True) if not any(p < own for p in passed)]
