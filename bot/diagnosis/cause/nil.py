"""Works out which value on a line was nil: it strikes out what cannot be, and weighs the rest."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.diagnosis.cause.dereferences import Dereference, dereferences, proof_against
from bot.diagnosis.cause.fields import cleared_field
from bot.diagnosis.cause.flow import Proof, changes, last_binding
from bot.diagnosis.cause.origin import origin_of
from bot.diagnosis.source.syntax import enclosing_function, in_closure, line_of, operator_of, spelled
from bot.diagnosis.types.infer import kind
from bot.diagnosis.types.layout import Layout
from bot.diagnosis.types.packages import Code
from bot.diagnosis.types.scope import Binding

NIL_PAGE = 4096
"""A fault below this address is a nil pointer's, at the offset of the field or method that was used."""
BY_SOURCE = {
    "receiver": 0.02,
    "range": 0.05,
    "embedded": 0.05,
    "element": 0.1,
    "global": 0.1,
    "parameter": 0.2,
    "checked result": 0.2,
    "other": 0.25,
    "copied field": 0.5,
}
"""How likely a value is to be the nil one. The odds are rounded from a fit to the crashes of `benchmarks.causes`."""
BY_USE = {"star": 2.0, "interface": 0.5, "function": 0.5, "unknown method": 0.1}
MAY_BE_A_VALUE = 0.3
"""What has an unknown type may be a struct, which is never nil."""
ALWAYS_CHECKED = 10.0
"""The odds of a field that its package checks for nil at every use. They fall with the share of uses that it checks."""
HAS_AN_ORIGIN = 5.0
PRINTED_AS_NIL = 1e6
LIKELY_USED_BEFORE = 0.05
AT_THE_ADDRESS, TESTED_APART = 10.0, 0.02
"""The compiler may test a pointer apart from reading its field, and such a test faults at address 0."""


class Suspect(NamedTuple):
    """A value that the line can have failed on."""

    operand: str
    code: Code
    odds: float = 1.0
    reason: str = ""
    """What speaks for it or, with odds of 0, rules it out."""


class Printed(NamedTuple):
    """What the trace says of the values."""

    address: int | None
    layouts: Sequence[Layout]
    """One for each size of word that the machine can have had."""
    is_nil: Mapping[str, bool]
    """For each parameter whose printed value can be trusted."""


def nil_suspects(nodes: Sequence[Code], printed: Printed) -> list[Suspect]:
    """Returns each value that the nodes dereference, once, with its odds."""
    uses: dict[str, list[Suspect]] = {}
    for code in reversed(nodes):
        for use in dereferences(code):
            uses.setdefault(use.operand, []).append(_weighed(use, printed))
    return [max(found, key=lambda suspect: suspect.odds) for found in uses.values()]


def _weighed(use: Dereference, printed: Printed) -> Suspect:
    def suspect(odds: float, reason: str = "") -> Suspect:
        return Suspect(use.operand, use.code, odds, reason)

    name, binding = f"`{use.operand}`", last_binding(use.code.node, use.operand)
    is_parameter = binding and binding.is_parameter and not in_closure(binding.statement)
    as_passed = is_parameter and not changes(enclosing_function(use.code.node), use.operand)
    is_nil = printed.is_nil.get(use.operand) if as_passed else None
    if is_nil is False:
        return suspect(0, f"the trace prints {name} as an address")
    proof = proof_against(use.operand, use.code)
    # A call in between, or another goroutine, may have cleared a field.
    if proof and proof.sure and not cleared_field(use.code):
        return suspect(0, f"{name} was {proof.how} {_where(proof, use)}")
    spans = None if printed.address is None else _fault_addresses(use, printed.layouts)
    is_at_address = any(printed.address in span for span in spans or ())
    if spans and not is_at_address and printed.address:
        return suspect(0, f"a nil {name} would have faulted at {spans[0].start:#x}")
    if is_nil and use.how != "unknown method":
        return suspect(PRINTED_AS_NIL, f"the trace prints {name} as nil")
    odds = _prior(use, binding) * BY_USE.get(use.how, 1) * (LIKELY_USED_BEFORE if proof else 1)
    if spans is None:
        return suspect(odds)
    if is_at_address:
        reason = f"the fault address {printed.address:#x} is {_place(use, spans, printed.address)}"
        return suspect(odds * AT_THE_ADDRESS, reason)
    return suspect(odds * (TESTED_APART if use.loads and spans[0].start < NIL_PAGE else AT_THE_ADDRESS))


def _prior(use: Dereference, binding: Binding | None) -> float:
    node = use.code.node
    if use.operand != spelled(node):
        return BY_SOURCE["embedded"]
    if binding and binding.role in BY_SOURCE:
        return BY_SOURCE[binding.role]
    origin = origin_of(use.code, ())
    if node.type == "selector_expression":
        return _field_odds(use) * (HAS_AN_ORIGIN if origin else 1)
    if origin:
        return HAS_AN_ORIGIN
    return BY_SOURCE[_source(use, binding)]


def _source(use: Dereference, binding: Binding | None) -> str:
    if binding is None:
        return {"identifier": "global", "index_expression": "element"}.get(use.code.node.type, "other")
    if any(spelled(other) != "_" for other in binding.others):
        return "checked result"
    value = binding.value or binding.statement
    is_switched = value == binding.target  # The variable of a type switch.
    if is_switched or value.type == "index_expression" or (operator_of(value) == "*" and not kind(use.type)):
        return "element"
    return "copied field" if value.type == "selector_expression" else "other"


def _field_odds(use: Dereference) -> float:
    """A field that its package often compares with nil can be nil. One that it uses freely is as a rule set."""
    name = b"." + use.operand.rpartition(".")[2].encode()
    sources = [file.source for file in use.code.file.package.files.values() if name in file.source]
    checks = sum(source.count(name + compared) for source in sources for compared in (b" == nil", b" != nil"))
    uses = sum(source.count(name + (b"(" if use.how == "function" else b".")) for source in sources)
    unchecked_start = 0.3 * (1 if kind(use.type) or use.how == "star" else MAY_BE_A_VALUE)
    return ALWAYS_CHECKED * (checks + unchecked_start) / (checks + uses + 1 + (use.how == "star"))


def _fault_addresses(use: Dereference, layouts: Sequence[Layout]) -> list[range] | None:
    """Where a use faults if its operand is nil. None if the types do not tell."""
    found: list[range] = []
    for layout in layouts:
        if use.how == "function":
            found.append(range(1))
        elif use.how == "interface" and use.type and (slots := layout.slots(use.type, use.name)):
            found += slots
        elif use.how == "field" and use.fields:
            spans = [span for field in use.fields if (span := layout.span(field))]
            if len(spans) < len(use.fields):
                return None
            start = sum(span.start for span in spans)
            found.append(range(start, start + len(spans[-1])))
        else:
            return None
    return found


def _place(use: Dereference, spans: Sequence[range], address: int | None) -> str:
    if use.how == "interface":
        return f"the place of `{use.name}` among the interface's methods"
    if use.how == "function":
        return "that of a call of a nil function"
    exact = any(span.start == address for span in spans)
    holder = use.operand.rpartition(".")[2] if use.code.node.type == "selector_expression" else use.operand
    return f"{'the offset of' if exact else 'inside'} `{use.fields[-1].name}` in `{holder}`"


def _where(proof: Proof, use: Dereference) -> str:
    distance = line_of(use.code.node) - line_of(proof.node)
    return {0: "earlier on the line", 1: "on the line above"}.get(distance, f"on line {line_of(proof.node)}")
