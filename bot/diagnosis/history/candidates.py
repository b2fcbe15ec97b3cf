"""Gathers the commits that may have fixed a crash, each with what it changed."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import islice

from bot.diagnosis.history.follow import SAME_BODY, Step, Trail, Walk, locate
from bot.diagnosis.source.places import is_program
from bot.git.clone import Blobs, Clone, FileChange
from bot.git.commits import Commit
from models.fixes.evidence import Candidate, Failure
from models.fixes.lines import code_of, shared_lines
from models.fixes.words import quotes_trace, speaks_of_fix

MAX_ON_STACK = 30
"""How many commits that change a function on the stack are weighed, the earliest first."""
LATE, MAX_BEFORE_LATE = 2000, 5
"""From `LATE` commits after the version on, only `MAX_BEFORE_LATE` are weighed: others would score too low."""
MAX_NEARBY = 20
"""How many commits are weighed that speak of a fix, and change only the stack's files or the culprit's package."""
MAX_QUOTING = 10
MAX_READ_FILES = 8
"""A commit that changes more Go files is large, and the lines that it changes off the stack are not read."""
MAX_READ_LINES = 500


def find_candidates(
    failure: Failure, trails: Sequence[Trail], commits: Sequence[Commit], head: str, clone: Clone
) -> list[tuple[Commit, Candidate]]:
    """Returns the candidates among the commits, in their order. It follows the culprit's trail to the head."""
    quoting = [Step(commit, [], []) for commit in commits if quotes_trace(commit.message, failure)]
    chosen = {step.commit.id: step for step in (*quoting[:MAX_QUOTING], *_steps(trails, commits, head, clone))}
    changes = clone.changes([step.commit for step in chosen.values()])
    programs = {name: [file for file in files if is_program(file.path)] for name, files in changes.items()}
    small = {name: files for name, files in programs.items() if len(files) <= MAX_READ_FILES}
    sources = clone.both_sides(file for files in small.values() for file in files)
    found = []
    for position, commit in enumerate(commits):
        if commit.id in chosen:
            files = programs.get(commit.id, [])
            added, removed = _changed_lines(small.get(commit.id, []), sources)
            in_file = any(file.path in trails[0].paths for file in files)
            edits, is_read = tuple(chosen[commit.id].edits), len(files) <= MAX_READ_FILES
            found.append((commit, Candidate(commit.message, position, edits, in_file, is_read, added, removed)))
    return found


def _steps(trails: Sequence[Trail], commits: Sequence[Commit], head: str, clone: Clone) -> list[Step]:
    """The commits on and near the stack, up to where a fix could no longer be told from other work."""
    package = trails[0].homes[0].path.rpartition("/")[0]
    walk = Walk(trails, clone, also=[package] if package else [])
    late = {commit.id for commit in commits[LATE:]}
    on_stack: list[Step] = []
    nearby: list[Step] = []
    steps = walk.through(commits)
    for step in steps:
        if len(on_stack) >= (MAX_BEFORE_LATE if step.commit.id in late else MAX_ON_STACK):
            break
        if step.edits:
            on_stack.append(step)
        elif len(nearby) < MAX_NEARBY and _may_be_fix(step):
            nearby.append(step)
        if len(nearby) == MAX_NEARBY:
            walk.also = []
    located = locate(trails[0], head, clone)
    if located is None or shared_lines(trails[0].text, located[1].text) < SAME_BODY:
        # The rest of the history matters only for where the culprit went.
        walk.trails, walk.also = trails[:1], []
        deque(steps, maxlen=0)
    return nearby + on_stack


def _may_be_fix(step: Step) -> bool:
    return any(is_program(file.path) for file in step.files) and speaks_of_fix(step.commit.message)


def _changed_lines(files: Iterable[FileChange], sources: Blobs) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines of code that the files gained and lost between them, so that a moved line is neither."""
    balance: Counter[str] = Counter()
    for file in files:
        before, after = (Counter(sources[blob].split(b"\n")) for blob in (file.old, file.new))
        balance.update(_surplus(after, before))
        balance.subtract(_surplus(before, after))
    return tuple((+balance).elements()), tuple((-balance).elements())


def _surplus(lines: Counter[bytes], others: Counter[bytes]) -> list[str]:
    """The code of the lines that one side has more often than the other."""
    more = Counter({line: extra for line, count in lines.items() if (extra := count - others.get(line, 0)) > 0})
    codes = (code_of(line.decode(errors="replace")) for line in islice(more.elements(), MAX_READ_LINES))
    return [code for code in codes if len(code) > 1]
