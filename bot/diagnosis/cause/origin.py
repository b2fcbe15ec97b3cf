"""Follows a bad value back through assignments, the callers on the stack and one called function.

What it finds is a path that the value can have taken, and no proof.
"""

import re
from collections.abc import Sequence

from tree_sitter import Node

from bot.diagnosis.cause.fields import unset_field
from bot.diagnosis.cause.flow import always_sets, is_made, last_binding, literal_field, literal_in, replaces_nil
from bot.diagnosis.cause.site import Site, origin_at
from bot.diagnosis.result import Origin
from bot.diagnosis.source.go_source import function_name
from bot.diagnosis.source.syntax import (
    FUNCTIONS,
    bare,
    children,
    climb,
    enclosing_function,
    holds,
    part,
    spelled,
    text_of,
    walk,
)
from bot.diagnosis.types.infer import callee, kind, type_of
from bot.diagnosis.types.packages import Code
from bot.diagnosis.types.scope import Binding, bindings, loop_over_keys, result_types
from signatures.crash import Frame

MAX_STEPS = 12
ERROR = re.compile(r"(?i)\w*err\w*|e|_")
"""The names of an error whose type is unknown."""

Caller = tuple[Site, Frame]
"""A line on the stack, and the frame that it called."""


def origin_of(value: Code, callers: Sequence[Caller]) -> Origin | None:
    """Returns where a nil can come from. `callers` are the frames beneath the failing one, each calling the last."""
    return _trace(value, (), callers, MAX_STEPS)


def assignment_of(value: Code) -> Origin | None:
    """Returns where a function gave a variable its value."""
    binding = last_binding(value.node, spelled(value.node))
    if not (binding and binding.value):
        return None
    return origin_at(Code(binding.statement, value.file), f"the assignment to `{spelled(value.node)}`", telling=False)


def _trace(value: Code, path: tuple[str, ...], callers: Sequence[Caller], steps: int) -> Origin | None:
    """Where a nil can come from that is the value or, with `path`, that field of it."""
    node, file = bare(value.node), value.file
    if not steps or (is_made(node) and not path):
        return None
    if node.type == "nil":
        return None if path else origin_at(Code(node, file), "a `nil` in the source")
    if literal := literal_in(node):
        if given := literal_field(literal, path[0]):
            return _trace(Code(given, file), path[1:], callers, steps - 1)
        reason = f"a `{spelled(part(literal, 'type'))}` that is made without `{path[0]}`"
        return origin_at(value, reason) if _leaves_out(value, path) else None
    if node.type == "call_expression":
        return _returned(Code(node, file), 0, path)
    if node.type == "index_expression" and not path and kind(type_of(value.at(part(node, "operand")))) == "map":
        reason = f"a lookup in `{spelled(part(node, 'operand'))}`, whose key may be missing"
        return None if _has_key(node) else origin_at(value, reason)
    # The nearest assignment to the field itself, or to anything that it is reached through.
    names = [".".join((spelled(node), *path[:length])) for length in range(len(path) + 1)]
    found = [(binding, path[length:]) for length, name in enumerate(names) if (binding := last_binding(node, name))]
    traced = None
    if found:
        binding, rest = max(found, key=lambda pair: pair[0].statement.start_byte)
        traced = _bound(binding, rest, value, callers, steps - 1)
    elif node.type == "selector_expression" and (holder := value.at(part(node, "operand"))):
        traced = _trace(holder, (text_of(part(node, "field")), *path), callers, steps - 1)
    return traced or (None if path else unset_field(Code(node, file)))


def _bound(binding: Binding, path: tuple[str, ...], use: Code, callers: Sequence[Caller], steps: int) -> Origin | None:
    statement, name = Code(binding.statement, use.file), spelled(binding.target)
    if binding.is_parameter:
        given = _argument(binding, callers[0]) if callers else None
        if given and given.node.type == "nil" and not path:
            return origin_at(given, f"the caller, which passes `nil` as `{name}`", telling=False)
        return _trace(given, path, callers[1:], steps) if given else None
    if path and _may_be_filled(binding, use):
        return None
    if _is_conditional(binding, use.node):
        earlier = last_binding(binding.statement, name)
        if earlier and (unset := _bound(earlier, path, use, callers, steps - 1) if steps > 0 else None):
            return unset
    if binding.value is None:
        # Of an unknown type and never assigned, it is a struct that is filled in place, as by `Unmarshal(data, &v)`.
        if path or (not kind(type_of(use)) and last_binding(use.node, name) == binding):
            return None
        return origin_at(statement, f"the declaration of `{name}`, which not every path gives a value")
    if binding.role == "range" or binding.value == binding.target:
        return None
    value, status = Code(bare(binding.value), use.file), spelled(binding.others[-1]) if binding.others else None
    if value.node.type == "call_expression":
        function, fate = spelled(part(value.node, "function")), _fate_of_error(binding, value, use.node)
        if fate and not path:
            return origin_at(statement, f"`{function}`, whose error is {fate}")
        return _returned(value, binding.position, path)
    if value.node.type == "type_assertion_expression" and status == "_" and not path:
        return origin_at(statement, "a type assertion whose failure is ignored")
    return _trace(value, path, callers, steps) if status in (None, "_") and not binding.position else None


def _is_conditional(binding: Binding, use: Node) -> bool:
    """Whether a path to the use can pass an assignment by."""
    around = [parent for parent, _ in climb(binding.statement) if parent.end_byte <= use.start_byte]
    name = spelled(binding.target)
    is_passed_by = bool(around) and not (always_sets(around[-1], name) or replaces_nil(around[-1], name))
    return binding.role == "assignment" and is_passed_by


def _has_key(lookup: Node) -> bool:
    """Whether a function got a map's key by ranging over it, or has tested for that key or set it before."""
    if loop_over_keys(lookup):
        return True
    spelling = spelled(lookup)
    earlier = walk(enclosing_function(lookup), lambda node: node.start_byte < lookup.start_byte)
    bound = (binding for node in earlier if node.end_byte < lookup.start_byte for binding in bindings(node))
    return any(spelled(binding.value if binding.position else binding.target) == spelling for binding in bound)


def _may_be_filled(binding: Binding, use: Code) -> bool:
    """Whether a struct is handed to a function or method, which may set its fields, before it is used."""
    name = re.escape(binding.target.text or b"")
    between = use.file.source[binding.statement.end_byte : use.node.start_byte]
    return bool(re.search(rb"[(,]\s*&?%b[,)]|\b%b\.\w+\(" % (name, name), between))


def _argument(parameter: Binding, caller: Caller) -> Code | None:
    """What the caller passed for a parameter."""
    site, frame = caller
    group = parameter.statement.parent
    call = site.call_of(frame) if group and group.parent and group.parent.type in FUNCTIONS else None
    if call is None:
        return None
    if parameter.role == "receiver":
        return call.at(part(part(call.node, "function"), "operand"))
    return call.at(next(iter(children(part(call.node, "arguments"))[parameter.position :]), None))


def _fate_of_error(binding: Binding, call: Code, use: Node) -> str | None:
    """What became of the error that came with a value, if it did not keep the value from being used."""
    error = spelled(binding.others[-1]) if binding.others else ""
    last = type_of(call, binding.position + len(binding.others)) if error else None
    if not (text_of(last.node) == "error" if last else ERROR.fullmatch(error)):
        return None
    if error == "_":
        return "ignored"
    start, end, fate = binding.statement.end_byte, use.start_byte, "not checked before the value is used"
    for mention in walk(enclosing_function(use), lambda node: start < node.end_byte and node.start_byte < end):
        if not start <= mention.start_byte < end or mention.text != error.encode():
            continue
        branches = [parent for parent, _ in climb(mention) if parent.type == "if_statement" and parent.end_byte > start]
        tests = [branch for branch in branches if not holds(part(branch, "consequence"), binding.statement)]
        test = tests[-1] if tests else None
        condition, then = spelled(part(test, "condition")), part(test, "consequence")
        if test is None or then is None or f"{error} == nil" in condition or not re.search(rf"\b{error}\b", condition):
            return None  # It is handled in some other way.
        is_whole = re.search(rf"(?:^|\|\| ){error} != nil(?:$| \|\|)", condition)
        if holds(then, use):
            return "not nil on this path"
        if is_whole and (always_sets(then, spelled(binding.target)) or holds(test, use)):
            return None
        fate = "only logged" if is_whole else "let through in some cases"
    return fate


def _returned(call: Code, position: int, path: tuple[str, ...]) -> Origin | None:
    """The `return` by which a called function gives nil with no error, or a struct without the field."""
    function = callee(call)
    if function is None or function.node.type not in FUNCTIONS:
        return None
    name, count = function_name(function.node), len(result_types(function.node))
    for statement in walk(function.node, lambda child: child.type != "func_literal"):
        if statement.type != "return_statement" or not children(statement):
            continue
        results = [bare(result) for result in children(children(statement)[0])]
        failed = count > 1 and spelled(results[-1]) not in ("nil", "true")
        if len(results) != count or failed or position >= count:
            continue
        result, at = Code(results[position], function.file), Code(statement, function.file)
        if result.node.type == "nil" and not path:
            return origin_at(at, f"`{name}`, which returns nil{' and no error' * (count > 1 and position < count - 1)}")
        binding = last_binding(result.node, spelled(result.node))
        made = result.at(binding.value) if binding and not binding.others else result
        if path and binding and _may_be_filled(binding, result):
            continue
        literal = literal_in(made.node) if made else None
        if made and literal and path and not literal_field(literal, path[0]) and _leaves_out(made, path):
            return origin_at(at, f"`{name}`, which returns a `{spelled(part(literal, 'type'))}` without `{path[0]}`")
        if not path and made and made.node.type == "index_expression" and (lookup := _trace(made, (), (), 1)):
            return origin_at(at, f"`{name}`, which returns {lookup.reason}")
    return None


def _leaves_out(made: Code, path: tuple[str, ...]) -> bool:
    """Whether a struct literal without a field leaves that nil: it names its fields, and nothing sets it later on."""
    keyed = all(element.type == "keyed_element" for element in children(part(literal_in(made.node), "body")))
    function = enclosing_function(made.node)
    later = made.file.source[made.node.end_byte : function.end_byte]
    sets = re.search(rb"\.%b(?:, [\w.]+)* = " % re.escape(path[0].encode()), later)
    return keyed and len(path) == 1 and not sets
