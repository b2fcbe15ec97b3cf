"""An index of reports in memory."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Sequence

from models.report import Filed, Rank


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
        for key in filed.report.keys.filed:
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
