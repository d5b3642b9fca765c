"""What each "ou" and each "não" applies to. Where that is unclear, there are two readings."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product

from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language.tree import DENIALS, Filter
from lastro_query_interpreter.plan import Comparison, Condition, Exists, all_of, any_of, leaves

_MOST = 4
_JOINTS = frozenset({"and", "or", "comma", "nor"})
_WEIGHTY = DENIALS | {"and", "or"}
_FRESH = frozenset({"that", "be", "with", "of", "in", "by", "per", "event", "created", "ask"})


def about(condition: Condition) -> frozenset[object]:
    """The columns that it tests."""
    found: set[object] = set()
    for leaf in leaves(condition):
        if isinstance(leaf, Exists):
            found |= {(leaf.hop, each) for each in (about(leaf.where) if leaf.where else [None])}
        else:
            found.add(leaf.field)
    return frozenset(found)


def combined(filters: Sequence[Filter]) -> list[Condition]:
    """Each thing that the filters can mean together."""
    if not any(each.lead & _WEIGHTY for each in filters):
        return [all_of(each.condition for each in filters)]
    readings: list[Condition] = []
    filters = _with_causes(filters)
    for n, each in enumerate(filters):
        if "nor" in each.lead and not _is_paired(filters, n):
            return []
        if n and _may_be_another(filters[n - 1], each):
            options = (replace(each, lead=frozenset({joint})) for joint in ("and", "or"))
            return [c for o in options for c in combined([*filters[:n], o, *filters[n + 1 :]])]
    for denied in islice(product(*(_denials(filters, n) for n in range(len(filters)))), _MOST):
        readings += _joined(_gathered(filters, denied))
    for n, first in enumerate(filters[:-1]):
        # "Exceto os virtuais bloqueados" may leave out only those that are both.
        rest = filters[n + 1 :]
        is_bound = not (rest[0].lead & (_JOINTS | DENIALS) or _alike(first, rest[0]))
        is_wide = "except" in first.lead or ({"not", "be"} <= first.lead and not rest[0].lead)
        if is_bound and (is_wide or _says_how(first, rest[0])):
            both = negate(all_of([first.condition, rest[0].condition]))
            readings += combined([*filters[:n], Filter(both), *rest[1:]])
    return list(dict.fromkeys(readings))[:_MOST]


def _says_how(denied: Filter, then: Filter) -> bool:
    """ "Não pagas no pix" may have been paid in another way."""
    ways = {"in", "by", "per", *({"with"} if "be" in denied.lead else ())}
    is_a_verb = denied.inflected and denied.lead & {"not", "never"}
    return bool(is_a_verb and then.lead and then.lead - {"article"} <= ways)


def _is_paired(filters: Sequence[Filter], n: int) -> bool:
    return any(other.lead & DENIALS for other in (*filters[:n], *filters[n + 1 : n + 2]))


def _may_be_another(before: Filter, this: Filter) -> bool:
    """ "Um gold e um virtual" may be two cards."""
    is_new = {"and", "article"} <= this.lead and not this.lead & (_FRESH | DENIALS)
    return is_new and this.adjective is not None and not _alike(before, this)


def _with_causes(filters: Sequence[Filter]) -> list[Filter]:
    """ "Bloqueados por roubo" is one condition, which a "não" or an "ou" takes whole."""
    found: list[Filter] = []
    effect: list[Condition] = []
    for each in filters:
        is_alike = bool(found) and _alike(found[-1], each)
        if is_alike and each.lead and each.lead <= {"by", "per"}:
            effect = [] if found[-1].lead & DENIALS else [found[-1].condition]
            found[-1] = replace(found[-1], condition=all_of([*effect, each.condition]))
        else:  # "por roubo ou fraude"
            effect = effect if is_alike and not each.inflected else []
            found.append(replace(each, condition=all_of([*effect, each.condition])))
    return found


def _alike(first: Filter, second: Filter) -> bool:
    return about(first.condition) == about(second.condition)


def _denials(filters: Sequence[Filter], n: int) -> list[bool]:
    """Whether a filter is denied, by its own words or by an earlier one's."""
    this = filters[n]
    if this.lead & DENIALS:
        return [True]
    if not n or not this.lead & _JOINTS or True not in (before := _denials(filters, n - 1)):
        return [False]
    if this.lead & {"that", "be", "with", "ask"} or ("only" in this.lead):
        return [False]
    if _alike(filters[n - 1], this):
        return before
    is_of_a_kind = not (this.inflected and "without" in filters[n - 1].lead)
    return [False, True] if is_of_a_kind and not this.lead & _FRESH else [False]


def _gathered(filters: Sequence[Filter], denied: Sequence[bool]) -> list[Filter]:
    """Lists on one column become one filter: "roubados, perdidos ou extraviados"."""
    found: list[Filter] = []
    for n, this in enumerate(filters):
        condition = negate(this.condition) if denied[n] else this.condition
        lead = this.lead
        if denied[n] and not lead & DENIALS:
            lead -= {"or"}  # "não A ou B" is neither
        elif n and not denied[n] and not denied[n - 1] and _is_option(filters, n):
            earlier = found.pop()
            condition, lead = any_of([earlier.condition, condition]), earlier.lead
        found.append(Filter(condition, lead))
    return found


def _is_option(filters: Sequence[Filter], n: int) -> bool:
    this, before = filters[n], filters[n - 1]
    if not _alike(before, this):
        return False
    if "or" in this.lead:
        return "article" not in this.lead or n + 1 == len(filters) or "or" in filters[n + 1].lead
    if "comma" in this.lead and "and" not in this.lead:
        return n + 1 < len(filters) and _is_option(filters, n + 1)
    tests = [*leaves(before.condition), *leaves(this.condition)]
    are_values = all(
        isinstance(test, Comparison) and test.operator in ("=", "IN", "BETWEEN") for test in tests
    )
    # "De SP e RJ" and "os roubados e os perdidos" are lists; "roubados e perdidos" says both.
    is_listed = "article" in this.lead or (
        before.adjective is None
        and not any(isinstance(getattr(t, "value", 0), bool) for t in tests)
    )
    return "and" in this.lead and "with" not in this.lead and are_values and is_listed


def _joined(filters: list[Filter]) -> list[Condition]:
    sides: list[list[Filter]] = [[]]
    for each in filters:
        sides += [[]] * ("or" in each.lead and bool(sides[-1]))
        sides[-1] = [*sides[-1], each]
    wide = any_of(all_of(each.condition for each in side) for side in sides)
    if len(sides) == 1 or all(len(side) == 1 for side in sides):
        return [wide]
    if len({frozenset(about(each.condition) for each in side) for side in sides}) == 1:
        return [wide]  # "virtuais black ou físicos gold"
    groups: list[list[Condition]] = []
    for each in filters:
        groups += [] if "or" in each.lead and groups else [[]]
        groups[-1].append(each.condition)
    narrow = all_of(map(any_of, groups))
    is_set_apart = len(sides) == 2 and len(sides[1]) == 1 and "that" in sides[0][-1].lead
    return [narrow] if is_set_apart and "that" not in sides[1][0].lead else [narrow, wide]
