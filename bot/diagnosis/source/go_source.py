"""Reads Go source with tree-sitter: a file's functions, and what a line of one can fail on."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from tree_sitter import Node

from bot.diagnosis.source.syntax import FUNCTIONS, listed, operator_of, parse, part, text_of, walk
from models.duplicates.stack import plain_frame
from models.fixes.evidence import Operands
from signatures.crash import Frame

CACHED_FILES = 64
CACHED_FUNCTIONS = 2048
HEADER = re.compile(rb"\nfunc[ \t]*(?:\(\s*(?:[\w\x80-\xff]+\s+)?\*?\s*([\w\x80-\xff]+)[^()]*\)\s*)?([\w\x80-\xff]+)")
MISLEADING = re.compile(rb"`|/\*|\n[^\t\n]")
"""Without a raw string, a block comment or an unindented line, a function's layout shows its end."""
CLOSURE = ".func"
OLD_CLOSURE = re.compile(r"\.func·\d+$")
VARIABLE = "var "
"""Before a variable's name, it names the declaration that holds package-level closures."""


class Function(Struct, frozen=True):
    """A top-level declaration that holds code."""

    name: str
    """`F`, `T.M` or `var x`."""
    line: int
    """The number of its first line."""
    text: str

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def holds(self, line: int) -> bool:
        return self.line <= line <= self.line + self.text.count("\n")


class Parameter(Struct, frozen=True):
    name: str
    type: str


def declared_name(frame: Frame) -> tuple[str, bool]:
    """Returns the name of the declaration that holds a frame's code, and whether the frame is a closure in it.

    The name is empty where the frame gives none, as for the closures of Go before 1.5.
    """
    symbol = plain_frame(frame).symbol
    unnamed = OLD_CLOSURE.search(frame.function or "")
    return "" if unnamed else symbol.removesuffix(CLOSURE), symbol.endswith(CLOSURE)


def function_at(source: bytes, name: str, closure: bool, line: int) -> Function | None:
    """Returns the declaration around a line, if it is the one that a frame names. Without a name, any will do."""
    found = (function for each in spellings(source, name, closure) for function in named(source, each))
    if declared := next((function for function in found if function.holds(line)), None):
        return declared
    # Go calls the code in a package's variables `init`.
    if not name or name == "init":
        around = (function for function in functions(source) if function.holds(line))
        return next((function for function in around if not name or function.name.startswith(VARIABLE)), None)
    return None


def spellings(source: bytes, name: str, closure: bool) -> list[str]:
    """Returns the names that a frame's declaration may have in a file.

    In a closure's name `T.M.func1`, nothing tells a type from a function that `M` was inlined into.
    """
    return [name, *(declared for declared in headers(source) if closure and declared.endswith(f".{name}"))]


@lru_cache(CACHED_FILES)
def functions(source: bytes) -> tuple[Function, ...]:
    """Returns all the functions of a file, and its variables' declarations."""
    found, line, counted = [], 1, 0
    for node in parse(source).children:
        for name, declared in _declared(node):
            start = source.rfind(b"\n", 0, declared.start_byte) + 1
            line, counted = line + source.count(b"\n", counted, start), start
            found.append(Function(name, line, _whole_lines(source, start, declared.end_byte)))
    return tuple(found)


def named(source: bytes, name: str) -> tuple[Function, ...]:
    """Returns the functions of a file that have a name: as a rule one, but `init` may be declared often.

    A history has hundreds of versions of a file, so where it can, this parses only the function itself.
    """
    starts = headers(source).get(name, [])
    alone = len(starts) == 1 and not _may_be_quoted(source, starts[0])
    if alone and (text := _leading_function(source[starts[0] : _likely_end(source, starts[0])])):
        return (Function(name, source.count(b"\n", 0, starts[0]) + 1, text),)
    if starts or (name.startswith(VARIABLE) and name.removeprefix(VARIABLE).encode() in source):
        return tuple(function for function in functions(source) if function.name == name)
    return ()


@lru_cache(CACHED_FILES)
def headers(source: bytes) -> dict[str, list[int]]:
    """Returns the offsets of the lines that look as if they declare a function, by its name. Nothing is parsed."""
    found: dict[str, list[int]] = {}
    for header in HEADER.finditer(source):
        name = header[1] + b"." + header[2] if header[1] else header[2]
        found.setdefault(name.decode(errors="replace"), []).append(header.start() + 1)
    return found


@lru_cache(CACHED_FUNCTIONS)
def operands(text: str, row: int) -> Operands:
    """Returns what a row of a function works on. Rows count from 0."""
    found: dict[str, list[str]] = {name: [] for name in Operands.__struct_fields__}
    for node in walk(parse(text.encode()), lambda child: child.start_point[0] <= row and child.end_point > (row, 0)):
        operator, operand = operator_of(node), text_of(part(node, "operand"))
        if node.type == "selector_expression" or (node.type == "unary_expression" and operator == "*"):
            found["dereferenced"].append(operand)
        elif node.type in ("index_expression", "slice_expression"):
            found["indexed"].append(operand)
            found["indexes"] += map(text_of, node.named_children[1:])
        elif node.type == "type_assertion_expression":
            found["asserted"].append(operand)
        elif operator in ("/", "%", "/=", "%="):
            found["divisors"].append(text_of(part(node, "right")))
        elif node.type == "argument_list":
            found["passed"] += (text_of(child) for child in node.named_children if child.type != "func_literal")
    # A reason quotes them between backticks.
    quotable = {name: [text for text in texts if "`" not in text] for name, texts in found.items()}
    return Operands(**{name: tuple(dict.fromkeys(texts)) for name, texts in quotable.items()})


def parameters(text: str) -> tuple[Parameter, ...]:
    """Returns a function's receiver, if it has one, and its parameters. Nothing for a generic function."""
    node = next((child for child in parse(text.encode()).children if child.type in FUNCTIONS), None)
    if part(node, "type_parameters"):
        return ()
    return tuple(
        Parameter(text_of(name), "[]" * declared.type.startswith("variadic") + text_of(part(declared, "type")))
        for declared, name in listed(part(node, "receiver")) + listed(part(node, "parameters"))
    )


def _may_be_quoted(source: bytes, start: int) -> bool:
    """Whether a raw string or a block comment may be open at an offset."""
    # Most often `/*` is part of a glob, and nothing closes it.
    commented = source.find(b"*/", start) >= 0 and source.rfind(b"/*", 0, start) > source.rfind(b"*/", 0, start)
    return commented or (source.find(b"`", start) >= 0 and source.count(b"`", 0, start) % 2 == 1)


def _likely_end(source: bytes, start: int) -> int:
    """Where gofmt would end the function. The parser has the last word, as a raw string may hold such a line."""
    brace = source.find(b"\n}", start)
    end = source.find(b"\n", brace + 1) if brace >= 0 else -1
    return len(source) if end < 0 else end


@lru_cache(CACHED_FUNCTIONS)
def _leading_function(source: bytes) -> str | None:
    """The function that the source starts with, if all of it is there."""
    plain = source.endswith(b"\n}") and not MISLEADING.search(source, 0, len(source) - 2)
    if plain and source.count(b"{") == source.count(b"}"):
        return source.decode(errors="replace")
    root = parse(source + b"\n")
    return None if root.has_error else _whole_lines(source, 0, root.children[0].end_byte)


def _whole_lines(source: bytes, start: int, end: int) -> str:
    end = source.find(b"\n", end)
    return source[start : end if end >= 0 else None].decode(errors="replace")


def function_name(declaration: Node) -> str:
    """Returns `F` for a function's declaration, and `T.M` for a method's."""
    name, receiver = text_of(part(declaration, "name")), part(declaration, "receiver")
    types = [text_of(node) for node in walk(receiver) if node.type == "type_identifier"] if receiver else []
    return ".".join(filter(None, [*types[:1], name]))


def _declared(node: Node) -> Iterator[tuple[str, Node]]:
    if node.type in FUNCTIONS:
        yield function_name(node), node
    elif node.type == "var_declaration":
        for spec in walk(node, lambda child: child.type in ("var_spec_list", "var_spec")):
            if spec.type == "var_spec":
                yield VARIABLE + text_of(part(spec, "name")), spec
