"""What a frame does in a crash: raise the panic, handle it, or merely pass a call on."""

import re
from functools import lru_cache

from signatures import rules
from signatures.crash import Frame
from signatures.names import CACHED_NAMES, base_name, function_name

_names_handler = rules.globs(rules.FOLDER / "handlers.txt")
_names_generic = rules.globs(rules.FOLDER / "generic.txt")
RAISERS = frozenset({"panic", "runtime.gopanic", "runtime.panic", "runtime.sigpanic", "runtime.throw", "runtime.fatal"})
PANIC_FILE = re.compile(r"runtime[/\\](?:panic\.(?:go|c)|(?:signal|sigpanic)_(?:unix|windows)\.go)$")
RUNTIME_FUNCTIONS = ("runtime.", "runtime/", "internal/runtime/")
RUNTIME_FILE = re.compile(r"(?:^|/src/(?:pkg/)?)runtime/(?:debug/)?\w+\.\w+$")


def raises(frame: Frame) -> bool:
    """The runtime starting a panic or a fatal error: the fault is below, and what is above ran because of it."""
    if frame.function:
        return frame.function in RAISERS
    return bool(PANIC_FILE.search(frame.file)) and "/util/" not in frame.file


def is_runtime(frame: Frame) -> bool:
    if frame.function:
        return frame.function == "panic" or frame.function.startswith(RUNTIME_FUNCTIONS)
    return bool(RUNTIME_FILE.search(frame.file))


@lru_cache(CACHED_NAMES)
def is_handler(frame: Frame) -> bool:
    return _names_handler(function_name(frame).lower())


def is_generic(frame: Frame) -> bool:
    return _names_generic(frame.function or "") or _names_generic(base_name(frame))
