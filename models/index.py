"""The keys that a report is filed under and looked up by, and an index of them in memory.

Keys only choose which reports are compared, so a checksum will do: a collision costs one comparison.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from models.outline import CACHED, name_words
from models.report import Filed, Rank, Report

MAX_NAME_WORDS = 8
NAME, SHORTENED_NAME = "n", "d"


def keys(report: Report) -> list[str]:
    """What the report is filed under: at most 32 keys of 9 ASCII characters."""
    return [*_place_keys(report), *_name_keys(report, NAME, SHORTENED_NAME), *far_keys(report)]


def close_keys(report: Report) -> list[str]:
    """Finds the crashes in the same function, renamed or not."""
    return [*_place_keys(report), *_name_keys(report, SHORTENED_NAME, NAME)]


def _place_keys(report: Report) -> list[str]:
    """The narrow keys reach past thousands of reports that share only the broad ones."""
    outline = report.outline
    if not (report.crash and outline.steps):
        return []
    site, *callers = outline.steps[outline.site :]
    found = [
        _key("l", f"{site.symbol or site.file} {site.line} {outline.message.text}"),
        _key("f", report.crash.fingerprint),
        _key("s", site.symbol or site.file),
    ]
    if callers:
        found.append(_key("c", f"{site.function} {site.line} {callers[0].function or callers[0].file}"))
    if report.statement:
        found.append(_key("t", f"{site.function} {report.statement.digest}"))
    return found


def far_keys(report: Report) -> list[str]:
    """Finds the crashes in the same file or library call, and those without function names or without a stack."""
    outline, message = report.outline, report.outline.message.text
    found = [_key("w", term) for term in report.terms]
    if message:
        found.append(_key("m", message))
    if outline.steps:
        top, site = outline.steps[0], outline.steps[outline.site]
        found.append(_key("p", f"{site.file} {message}"))
        found.append(_key("u", f"{top.file} {top.line}"))
        if outline.site:
            found.append(_key("u", f"{site.file} {site.line}"))
    return found


def _name_keys(report: Report, whole: str, shortened: str) -> tuple[str, ...]:
    steps = report.outline.steps
    return _variants(steps[report.outline.site].symbol, whole, shortened) if steps else ()


@lru_cache(CACHED)
def _variants(symbol: str, whole: str, shortened: str) -> tuple[str, ...]:
    """A name, and the name less each of its words. With the two kinds swapped, they find names a word apart."""
    words = name_words(symbol)
    if len(words) < 2:
        return ()
    gaps = range(min(len(words), MAX_NAME_WORDS))
    shorter = {_key(shortened, " ".join(words[:at] + words[at + 1 :])): None for at in gaps}
    return _key(whole, " ".join(words)), *shorter


@lru_cache(CACHED)
def _key(kind: str, value: str) -> str:
    return f"{kind}{crc32(value.encode(errors='replace')):08x}"


class MemoryIndex:
    """An `Index` for one run."""

    def __init__(self) -> None:
        # The serial number keeps entries of one issue in order, and comparisons away from the reports.
        self._filed: defaultdict[str, list[tuple[Rank, int, Filed]]] = defaultdict(list)
        self._originals: dict[int, Filed] = {}
        self._count = 0
        # As a rule reports come in order, and then no rank under any key needs looking at.
        self._newest: Rank | None = None

    def add(self, filed: Filed) -> None:
        self._count += 1
        rank = filed.report.rank
        entry = (rank, self._count, filed)
        self._newest = max(self._newest or rank, rank)
        insert = list.append if rank == self._newest else insort
        for key in keys(filed.report):
            insert(self._filed[key], entry)
        if filed.report.primary:
            self._originals[filed.report.number] = filed

    def lookup(self, keys: Sequence[str], before: Rank, limit: int) -> list[Filed]:
        found = {}
        all_older = self._newest is None or self._newest < before
        for key in keys:
            if entries := self._filed.get(key):
                end = len(entries) if all_older else bisect_left(entries, (before,))
                for _, serial, filed in entries[end - limit if end > limit else 0 : end]:
                    found[serial] = filed
        return list(found.values())

    def original(self, number: int) -> Filed | None:
        return self._originals.get(number)
