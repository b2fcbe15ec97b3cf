"""Files as people save them, read as text."""

import sys
from pathlib import Path
from typing import BinaryIO

from bot.errors import InputError

# With "ascii" in the list the library stops as soon as the bytes are UTF-8, which matters for a large export.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
CHUNK_BYTES = 2**20
MAX_LOG_BYTES = 100_000_000


def decode(data: bytes) -> str:
    """The text in the bytes. What fits no encoding, such as a log cut inside a character, is UTF-8 with gaps."""
    from charset_normalizer import from_bytes  # Imported here, because a scan of a clean export does without it.

    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    return data.decode("utf-8-sig", errors="replace") if best is None else str(best)


def read_text(path: str | Path, limit: int) -> str:
    """The text of a file, as `read_bytes` finds it."""
    return decode(read_bytes(path, limit))


def read_bytes(path: str | Path, limit: int) -> bytes:
    """A file of at most `limit` bytes; `-` is standard input."""
    try:
        if str(path) == "-":
            data = _read(sys.stdin.buffer, 0, limit)
        else:
            with Path(path).open("rb") as file:
                data = _read(file, Path(path).stat().st_size, limit)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if data is None:
        raise InputError(f"{path}: larger than the limit of {limit / 1e6:g} MB")
    return data


def _read(file: BinaryIO, size: int, limit: int) -> bytes | None:
    """All of a file, or None if it is over the limit. `size` is 0 for a pipe.

    `read(limit)` would reserve that much memory, however small the file.
    """
    chunks, total = [], 0
    while max(size, total) <= limit:
        chunks.append(chunk := file.read(max(size - total + 1, CHUNK_BYTES)))
        total += len(chunk)
        if not chunk:
            return b"".join(chunks[:-1])
    return None
