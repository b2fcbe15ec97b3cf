"""Follows the functions on a stack through commits, across moved files and renames."""

from collections.abc import Iterable, Iterator, Sequence
from time import monotonic

from msgspec import Struct

from bot.diagnosis.source import go_source
from bot.diagnosis.source.build import Unknown
from bot.diagnosis.source.go_source import Function
from bot.diagnosis.source.places import READ_TOGETHER, Place, is_program
from bot.git.clone import DIFFED_TOGETHER, Blobs, Clone, FileChange
from bot.git.commits import Commit
from models.fixes.evidence import Call, Edit, Failure
from models.fixes.lines import shared_lines

MAX_SECONDS = 60
MAX_COMMITS = 50_000
"""The limits of one walk: from the version to the head, or back to the last good version."""
MAX_FUNCTIONS = 5
"""How many functions of a stack are followed, from the culprit down."""
MAX_SEARCHED_FILES = 150
"""In how many of a commit's files a function that left its own is sought."""
SAME_BODY = 0.5
"""The share of its lines that a function under another name keeps."""


class Home(Struct, frozen=True):
    """Where a function is declared."""

    path: str
    name: str


class Trail:
    """A function on the stack, with every path and name that it has had so far."""

    def __init__(self, places: Sequence[Place]) -> None:
        self.places = places
        """Its frames: more than one if it is recursive, or calls a closure of its own."""
        self.text = places[0].function.text
        self.homes = [Home(places[0].path, places[0].function.name)]
        self.is_gone = False
        """Whether the last commit to change its file left it nowhere."""

    @property
    def paths(self) -> list[str]:
        """The files that it has been in, the latest first."""
        return list(dict.fromkeys(home.path for home in reversed(self.homes)))

    def find(self, path: str, source: bytes) -> Function | None:
        """Returns the function in a file, under whichever of its names."""
        names = (home.name for home in reversed(self.homes) if home.path == path)
        found = next(filter(None, (go_source.named(source, name) for name in names)), ())
        if len(found) == 1:
            return found[0]
        return max(found, key=lambda function: shared_lines(self.text, function.text), default=None)


class Step(Struct, frozen=True):
    """A commit that changed a file on the stack, or another path that was asked for."""

    commit: Commit
    files: list[FileChange]
    edits: list[Edit]


def trails_of(places: Iterable[Place]) -> list[Trail]:
    """Returns a trail for each function among the frames, the culprit's first."""
    by_function: dict[tuple[str, int], list[Place]] = {}
    for place in places:
        by_function.setdefault((place.path, place.function.line), []).append(place)
    return [Trail(frames) for frames in by_function.values()][:MAX_FUNCTIONS]


def failure_of(message: str, trails: Sequence[Trail], operands: tuple[str, ...] = ()) -> Failure:
    """Returns a crash as the features read it."""
    tops = (trail.places[0] for trail in trails)
    calls = (Call(top.function.name, top.path, top.function.text, top.row, top.operands) for top in tops)
    return Failure(message, tuple(calls), operands)


class Walk:
    """Goes through commits away from the crash's version, and extends the trails as their functions move.

    `trails` and `also`, the further paths to watch, may be cut short on the way to make the rest cheaper.
    """

    def __init__(self, trails: Sequence[Trail], clone: Clone, *, also: Sequence[str], backwards: bool = False) -> None:
        self.trails, self.also = trails, also
        self._clone, self._deadline, self._backwards = clone, monotonic() + MAX_SECONDS, backwards
        self._sources: Blobs = {}

    def through(self, commits: Sequence[Commit]) -> Iterator[Step]:
        """Yields a step for each commit that changed a watched path. It ends once the culprit's function is gone."""
        if len(commits) > MAX_COMMITS:
            raise Unknown(f"more than {MAX_COMMITS:,} commits would have to be examined")
        start = 0
        while start < len(commits):
            paths = self._paths()
            batch = commits[start : start + DIFFED_TOGETHER]
            changes = self._clone.changes(batch, sorted({*paths, *self.also}))
            touched = [(start + at, commit) for at, commit in enumerate(batch) if commit.id in changes]
            start += len(batch)
            for at, (position, commit) in enumerate(touched):
                if monotonic() > self._deadline:
                    raise Unknown(f"reading the history took more than {MAX_SECONDS} seconds")
                if at % READ_TOGETHER == 0:
                    self._read(file for _, later in touched[at : at + READ_TOGETHER] for file in changes[later.id])
                yield Step(commit, changes[commit.id], list(self._edits(commit, changes[commit.id])))
                if not paths >= self._paths():
                    start = position + 1  # After a move, the rest of the batch is examined again.
                    break
            else:
                if self.trails[0].is_gone and not self._backwards:
                    return

    def _paths(self) -> set[str]:
        return {home.path for trail in self.trails for home in trail.homes}

    def _read(self, files: Iterable[FileChange]) -> None:
        paths = self._paths()
        self._sources = self._clone.both_sides(file for file in files if file.path in paths)

    def _edits(self, commit: Commit, watched: list[FileChange]) -> Iterator[Edit]:
        everything: list[FileChange] = []
        for depth, trail in enumerate(self.trails):
            for file in self._oriented([file for file in watched if file.path in trail.paths]):
                near, far = (trail.find(file.path, self._sources[blob]) for blob in (file.old, file.new))
                if near is None:
                    trail.is_gone &= far is None
                    continue
                path = file.path
                if far is None or _lost_its_body(near, far):
                    everything = everything or self._oriented(self._clone.changed_by(commit.id))
                    if moved := _new_home(near, file, everything, self._clone):
                        path, far = moved
                        trail.homes.append(Home(path, far.name))
                trail.is_gone = far is None
                if far is None or far.text != near.text:
                    yield Edit(depth, path, near.text, far.text if far else None)
                    break

    def _oriented(self, files: list[FileChange]) -> list[FileChange]:
        return [FileChange(file.path, file.new, file.old) for file in files] if self._backwards else files


def locate(trail: Trail, commit: str, clone: Clone) -> tuple[str, Function] | None:
    """Returns the path and the declaration that a followed function has at a commit, or None if it is gone."""
    found = ((path, trail.find(path, source)) for path, source in clone.sources(commit, trail.paths).items())
    return next(((path, function) for path, function in found if function), None)


def _lost_its_body(near: Function, far: Function) -> bool:
    """Whether a function lost most of its lines, as when its body moves into a new one that it calls."""
    return 2 * len(far.text) < len(near.text) and shared_lines(near.text, far.text) < SAME_BODY


def _new_home(
    function: Function, left: FileChange, files: Sequence[FileChange], clone: Clone
) -> tuple[str, Function] | None:
    """Where a commit put a function: the one most like it among those that the commit declared anew."""
    folder, _, base = left.path.rpartition("/")

    def remoteness(file: FileChange) -> tuple[bool, ...]:
        place = file.path.rpartition("/")
        return file.new != left.old, file.path != left.path, place[2] != base, place[0] != folder, bool(file.old)

    searched = sorted((file for file in files if file.new and is_program(file.path)), key=remoteness)
    # Nearly always it is in one of the first few, and the rest need not be read.
    for some in (searched[:3], searched[3:MAX_SEARCHED_FILES]):
        sources = clone.both_sides(some)
        gained = [
            (file.path, other)
            for file in some
            for other in _declared_anew(function, sources[file.old], sources[file.new])
        ]
        best = max(gained, key=lambda found: _likeness(function, found[1]), default=None)
        if best and _likeness(function, best[1]) >= SAME_BODY:
            return best
    return None


def _declared_anew(function: Function, old: bytes, new: bytes) -> Iterator[Function]:
    """The functions that a file gained. To spare parsing, only namesakes unless it has many of the function's lines."""
    lines = {line for line in map(str.strip, function.lines[1:]) if len(line) > 3}
    telling = sorted(lines, key=lambda line: (-len(line), line))[:12]
    has_body = 3 * sum(line.encode() in new for line in telling) >= max(len(telling), 1)
    for name in dict.fromkeys([function.name, *go_source.headers(new)]):
        if (has_body or _short(name) == _short(function.name)) and name not in go_source.headers(old):
            yield from go_source.named(new, name)


def _likeness(function: Function, other: Function) -> float:
    """The share of lines in common, with a bonus for the same name, and a smaller one for another type's method."""
    bonus = 0.45 if other.name == function.name else 0.25 if _short(other.name) == _short(function.name) else 0.0
    return 2.0 if other.text == function.text else shared_lines(function.text, other.text) + bonus


def _short(name: str) -> str:
    return name.rpartition(".")[2].lower()
