"""Values as the JSON text of a `data` column."""

import json
from datetime import datetime
from typing import TypeVar

import msgspec

T = TypeVar("T")


def dump(value: object) -> str:
    """Text that PostgreSQL accepts: JSON escapes NUL, and half a surrogate pair becomes a question mark."""
    plain = msgspec.to_builtins(value, builtin_types=[datetime])
    text = json.dumps(plain, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat)
    return text.encode(errors="replace").decode()


def load(text: str, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind)
